-- Every tracked value, position and dice pool can be set by hand (1.1), with `correct {who, field, ...}`:
--   value   sets it. A pool takes text such as "2d8", or false for the profile's. `at` takes a Spot, or false to
--           take the Vampire, the Ghost or a marker ("rice-1") off the table
--   step    1 or -1: the next or the previous value; for a pool, a die more or fewer
--   shift   1 or -1: a pool's dice one size up or down
-- `who` is a hunter, "vampire", "ghost" or "game"; for `at`, also a plot point or a marker.
-- A correction changes only what it names. What follows from it waits until play goes on (see `rules.upkeep`), and
-- until then `state.corrected` remembers whatever a step back needs.
local lookup = require("rules.lookup")
local challenges = require("rules.challenges")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local pools = require("deckbuilder.pools")
local positions = require("rules.positions")

local corrections = { correct = {} }

local MOST_DICE = 12
local SIDES = { 6, 8, 10, 12 }
local SWITCH = { false, true }
local VALUE_NAMES = {
  motionless = lang.mark("motionless"),
  winded = lang.mark("winded"),
  unlit = lang.mark("unlit"),
  lit = lang.mark("lit"),
  waiting = lang.mark("waiting"),
  active = lang.mark("active"),
  done = lang.mark("done"),
  deck = lang.mark("deck"),
  spent = lang.mark("spent"),
  held = lang.mark("held"),
}

---@class Field
---@field id string
---@field label string
---@field values? any[]|fun(state: State, who: string): any[] what it may be, in order; or
---@field range? fun(state: State, who: string): integer, integer its lowest and highest; or
---@field pool? boolean
---@field stride? integer how much one step adds
---@field words? fun(value: any): string
---@field get? fun(state: State): any unless it is the owner's key `id`
---@field set? fun(state: State, value: any, who: string)

local function up_to(highest)
  return function()
    return 0, highest
  end
end

local function steps_besides(other)
  return function(state, who)
    return 0, health.full(who) - (lookup.figure(state, who)[other] or 0)
  end
end

local function name_or_none(id)
  return id and lookup.name(id) or lang.say("none")
end

local function hunter_rewards(state, who)
  local held, values = state.hunters[who].reward, { false }
  for _, id in ipairs(lookup.rewards) do
    if id == held or lists.has(state.deck, id) or lists.has(state.spent, id) then
      values[#values + 1] = id
    end
  end
  return values
end

-- A reward that is stepped past goes back to the pile that it came from.
local function set_reward(state, value, who)
  local hunter = state.hunters[who]
  if hunter.reward then
    table.insert(hunter.reward_was_spent and state.spent or state.deck, hunter.reward)
  end
  hunter.reward_was_spent = lists.has(state.spent, value) or nil
  lists.remove(state.deck, value)
  lists.remove(state.spent, value)
  hunter.reward = value
end

-- The count of checks belongs to the ward, and comes and goes with it.
local function set_ward(state, sides)
  local vampire = state.vampire
  if sides == 0 and vampire.ward > 0 then
    state.corrected.checks = vampire.checks
    vampire.checks = 0
  elseif sides > 0 and vampire.ward == 0 then
    vampire.checks = state.corrected.checks or 0
  end
  vampire.ward = sides
end

-- A marker comes back where it lay. A new one appears in the middle of the mat, to be dragged from there.
local function set_rice(state, count)
  local removed = state.corrected.rice or {}
  for index = #state.rice + 1, count do
    state.rice[index] = table.remove(removed)
      or distance.clock({ x = ground.SIDE / 2, y = ground.SIDE / 2 }, index, 2 * ground.INCH)
  end
  for _ = count + 1, #state.rice do
    removed[#removed + 1] = table.remove(state.rice)
  end
  state.corrected.rice = removed
end

local CHALLENGES = lists.copy(lookup.challenges)
table.insert(CHALLENGES, 1, false)

local function touched_challenges(state, who)
  local values = {}
  for _, id in ipairs(CHALLENGES) do
    if not id or challenges.in_reach(state, who, id) then
      values[#values + 1] = id
    end
  end
  return values
end

local HUNTER = {
  { id = "injuries", label = lang.mark("Injuries"), range = steps_besides("wounds") },
  { id = "wounds", label = lang.mark("Vampire wounds"), range = steps_besides("injuries") },
  { id = "bitten", label = lang.mark("Put down by the Vampire"), values = SWITCH },
  { id = "out", label = lang.mark("Knocked out"), values = SWITCH },
  {
    id = "breath",
    label = lang.mark("Steps lost to breath"),
    range = function(state, who)
      return 0, math.max(0, health.maximum(state, who) - 1)
    end,
  },
  { id = "holding", label = lang.mark("Holding breath"), values = SWITCH },
  { id = "strain", label = lang.mark("Out of breath"), values = { false, "motionless", "winded" } },
  { id = "firebrand", label = lang.mark("Firebrand"), values = { false, "unlit", "lit" } },
  { id = "ward", label = lang.mark("Ward"), values = SWITCH },
  { id = "cooked", label = lang.mark("Cooked rice"), values = SWITCH },
  { id = "uncooked", label = lang.mark("Uncooked rice"), values = SWITCH },
  { id = "reward", label = lang.mark("Reward"), values = hunter_rewards, words = name_or_none, set = set_reward },
  {
    id = "challenge",
    label = lang.mark("Challenge begun"),
    values = touched_challenges,
    words = name_or_none,
    keeping = true,
  },
  { id = "kept", label = lang.mark("Successes kept"), range = up_to(MOST_DICE), keeping = true },
  { id = "activation", label = lang.mark("Activation"), values = { "waiting", "active", "done" } },
  {
    id = "moved",
    label = lang.mark("Inches moved"),
    range = up_to(ground.RUN),
    stride = ground.INCH,
    words = ground.inches,
  },
  { id = "acted", label = lang.mark("Action taken"), values = SWITCH },
  { id = "fought", label = lang.mark("Has brawled"), values = SWITCH },
  { id = "imperilled", label = lang.mark("Peril faced"), values = SWITCH },
}
for _, skill in ipairs(lookup.skills) do
  HUNTER[#HUNTER + 1] = { id = skill, label = lookup.skill_names[skill], pool = true }
end

local FIELDS = {
  vampire = {
    { id = "injuries", label = lang.mark("Injuries"), range = steps_besides("wounds") },
    { id = "out", label = lang.mark("Knocked out"), values = SWITCH },
    {
      id = "ward",
      label = lang.mark("Ward's die"),
      values = { 0, 6, 8, 10, 12 },
      words = function(sides)
        return sides > 0 and string.format("d%d", sides) or lang.say("none")
      end,
      set = set_ward,
    },
    {
      id = "checks",
      label = lang.mark("Ward checks made"),
      range = function(state)
        return 0, state.vampire.ward > 0 and MOST_DICE or 0
      end,
    },
    { id = "done", label = lang.mark("Has activated"), values = SWITCH },
    { id = "brawl", label = lang.mark("Brawl"), pool = true },
    { id = "hop", label = lang.mark("Move"), pool = true },
    { id = "wander", label = lang.mark("Random move"), pool = true },
  },
  ghost = {
    { id = "done", label = lang.mark("Has activated"), values = SWITCH },
    { id = "drift", label = lang.mark("Move"), pool = true },
  },
  game = {
    {
      id = "turn",
      label = lang.mark("Turn"),
      range = function(state)
        return 1, math.max(999, state.turn)
      end,
    },
    {
      id = "rice",
      label = lang.mark("Rice markers"),
      range = up_to(ground.MOST_RICE),
      get = function(state)
        return #state.rice
      end,
      set = set_rice,
    },
  },
}

local function place_of(state, reward)
  return lists.has(state.deck, reward) and "deck" or lists.has(state.spent, reward) and "spent" or "held"
end

for _, id in ipairs(lookup.rewards) do
  FIELDS.game[#FIELDS.game + 1] = {
    id = id,
    label = lookup.name(id),
    values = function(state)
      return place_of(state, id) == "held" and { "held" } or { "deck", "spent" }
    end,
    get = function(state)
      return place_of(state, id)
    end,
    set = function(state, place)
      if place ~= "held" then
        lists.remove(state[place_of(state, id)], id)
        table.insert(state[place], id)
      end
    end,
  }
end

---Whose values can be corrected.
---@type { who: string, name: string }[]
corrections.owners = {}
for index, id in ipairs(lookup.hunters) do
  FIELDS[id] = HUNTER
  corrections.owners[index] = { who = id, name = lookup.name(id) }
end
for _, who in ipairs({ "vampire", "ghost", "game" }) do
  table.insert(corrections.owners, { who = who, name = who == "game" and lang.say("The game") or lookup.name(who) })
end

local function owner_of(state, who)
  return who == "game" and state or lookup.figure(state, who)
end

local function value_of(state, owner, who, field)
  if field.pool then
    return owner.pools[field.id] or lookup.printed(who, field.id)
  elseif field.get then
    return field.get(state)
  end
  return owner[field.id]
end

local function words(field, value)
  if field.words then
    return field.words(value)
  elseif type(value) == "boolean" then
    return lang.say(value and "yes" or "no")
  end
  return type(value) == "number" and string.format("%d", value) or lang.say(VALUE_NAMES[value] or value)
end

---One owner's values, for a panel. A row's buttons send `correct {who, field, step}`, and a pool's also `shift`.
---@param view View
---@param who string
---@return { field: string, label: string, text: string, pool: boolean }[]
function corrections.rows(view, who)
  local owner, rows = who == "game" and view or view[who], {}
  for _, hunter in ipairs(view.hunters) do
    owner = hunter.id == who and hunter or owner
  end
  for _, field in ipairs(FIELDS[who]) do
    if not (field.keeping and view.settings.single_roll_challenges) then
      local text = words(field, value_of(view, owner, who, field))
      rows[#rows + 1] = { field = field.id, label = lang.say(field.label), text = text, pool = field.pool or false }
    end
  end
  return rows
end

local function direction(value)
  return (value == 1 or value == -1) and value or nil
end

-- Nil if the action asks for what the field cannot be.
local function wanted_pool(action, now)
  if action.value == false then
    return lookup.printed(action.who, action.field)
  end
  local pool = pools.parse(action.value == nil and now or action.value)
  if pool and action.value == nil then
    pool.count = pool.count + (direction(action.step) or 0)
    pool.sides = pool.sides + 2 * (direction(action.shift) or 0)
  end
  return pool and pool.count >= 0 and pool.count <= MOST_DICE and lists.has(SIDES, pool.sides) and pools.words(pool)
    or nil
end

-- A stride that passes the end of its range stops there. The second result is the part that was cut off.
local function wanted_value(state, action, field)
  local who, value, step = action.who, action.value, direction(action.step)
  local now = value_of(state, owner_of(state, who), who, field)
  if value == nil and not (step or (field.pool and direction(action.shift))) then
    return nil
  elseif field.pool then
    return wanted_pool(action, now)
  elseif field.range then
    local lowest, highest = field.range(state, who)
    if value == nil then
      local cut_off = field.stride and state.corrected and state.corrected[who] or 0
      local unbounded = now + cut_off + step * (field.stride or 1)
      value = math.max(lowest, math.min(highest, unbounded))
      return value ~= now and value or nil, unbounded - value
    end
    return type(value) == "number" and value % 1 == 0 and value >= lowest and value <= highest and value or nil
  end
  local values = type(field.values) == "table" and field.values or field.values(state, who)
  if value == nil then
    return values[((lists.index_of(values, now) or 1) + step + #values - 1) % #values + 1]
  end
  return values[lists.index_of(values, value) or 0]
end

local function field_of(action)
  for _, field in ipairs(FIELDS[action.who or false] or {}) do
    if field.id == action.field then
      return field
    end
  end
  return nil
end

function corrections.correct.fault(state, action)
  if action.field == "at" then
    return positions.fault(state, action.who, action.value)
  end
  local field = field_of(action)
  if not field then
    return lang.say("There is no such value to correct.")
  end
  return wanted_value(state, action, field) == nil
      and lang.say("{value} cannot be set to that.", { value = lang.say(field.label) })
    or nil
end

function corrections.correct.run(state, action, events)
  local who = action.who
  local event = { type = "corrected", who = who, field = action.field, label = lang.say("Position") }
  events[#events + 1] = event
  state.corrected = state.corrected or {}
  if action.field == "at" then
    event.text = positions.set(state, who, action.value)
    return
  end
  local field, owner = field_of(action), owner_of(state, who)
  local value, cut_off = wanted_value(state, action, field)
  if field.stride then
    state.corrected[who] = cut_off
  end
  if field.pool then
    owner.pools[field.id] = value ~= lookup.printed(who, field.id) and value or nil
  elseif field.set then
    field.set(state, value, who)
  else
    owner[field.id] = value
  end
  event.label = lang.say(field.label)
  event.text = words(field, value)
end

return corrections
