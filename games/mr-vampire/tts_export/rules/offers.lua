-- What the players can do now, worded for a panel.
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local challenges = require("rules.challenges")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local moves = require("rules.moves")
local pools = require("deckbuilder.pools")
local questions = require("rules.questions")
local rewards = require("rules.rewards")
local turn = require("rules.turn")
local upkeep = require("rules.upkeep")

local offers = {}

local RICE = { "cooked", "uncooked" }
local NO_RICE = { false }
local WITH_RICE = { cooked = lang.mark("{name} (cooked)"), uncooked = lang.mark("{name} (uncooked)") }

local function allowed(state, action)
  return not activation.handlers[action.type].fault(state, action)
end

local function challenge_offer(state, action)
  local id, challenge = action.hunter, action.challenge
  local pool, odds = pools.words(health.pool(state, id, action.skill)), challenges.odds(state, action)
  local chance = odds.percent
  if odds.numerator == 0 then
    chance = lang.say(challenges.keeps(state, challenge) and "not in one roll" or "impossible")
  end
  local name = action.rice and lang.say(WITH_RICE[action.rice], lookup.named(challenge)) or lookup.name(challenge)
  local test = lang.say("{skill} {dice}, needs {successes}", {
    skill = lookup.skill_names[action.skill],
    dice = pool,
    successes = string.format("%d", challenges.needed(state, id, challenge)),
  })
  return {
    label = name .. ", " .. test .. ": " .. chance,
    lines = name .. "\n" .. test .. "\n" .. chance,
    action = action,
    pool = pool,
    odds = odds,
  }
end

local function add_challenges(state, id, list)
  for _, challenge in ipairs(lookup.challenges) do
    local skills = challenges.in_reach(state, id, challenge) and lookup.entries[challenge].skills or {}
    for _, skill in ipairs(skills) do
      for _, rice in ipairs(challenge == "find-rice" and RICE or NO_RICE) do
        local action = { type = "challenge", hunter = id, challenge = challenge, skill = skill, rice = rice or nil }
        if not challenges.attempt.fault(state, action) then
          list[#list + 1] = challenge_offer(state, action)
        end
      end
    end
  end
end

local function add_activation(state, id, list)
  local hunter = state.hunters[id]
  local function add(action, label, values)
    if allowed(state, action) then
      list[#list + 1] = { label = lang.say(label, values), action = action }
    end
  end
  if ground.touch(hunter.at, state.vampire.at) then
    add({ type = "brawl", hunter = id }, lang.mark("Brawl with the Vampire"))
  end
  if not activation.action_fault(state, id) then
    add_challenges(state, id, list)
    if hunter.firebrand == "unlit" then
      add({ type = "light", hunter = id }, lang.mark("Light the firebrand"))
    end
    for _, other in ipairs(hunter.cooked and lookup.hunters or {}) do
      add({ type = "heal", hunter = id, other = other }, lang.mark("Heal {name} with cooked rice"), lookup.named(other))
    end
    for _, item in ipairs(lookup.items) do
      for _, other in ipairs(hunter[item] and lookup.hunters or {}) do
        if other ~= id and ground.touch(hunter.at, state.hunters[other].at) then
          local values = { item = lookup.item_names[item], name = lookup.name(other) }
          add({ type = "give", hunter = id, other = other, item = item }, lang.mark("Hand {item} to {name}"), values)
        end
      end
    end
  end
  local label = lang.say(hunter.activation == "active" and "End the activation" or "Stay put")
  list[#list + 1] = { label = label, action = { type = "finish", hunter = id } }
end

local function reward_label(hunter)
  local values, effect = { reward = lookup.name(hunter.reward) }, belongings.effect(hunter)
  if effect == "carry" then
    return lang.say(hunter.carried and 'Keep "{reward}" for later' or 'Use "{reward}" for the next move', values)
  end
  return lang.say(effect == "help" and 'Use "{reward}" on a peril' or 'Use "{reward}"', values)
end

---@param state State
---@param id string
---@return Offer[]
function offers.of_hunter(state, id)
  local hunter, list = state.hunters[id], {}
  if state.phase == "lobby" or state.ending or upkeep.question(state) then
    return list
  end
  local use = { type = "reward", hunter = id }
  if hunter.reward and not rewards.use.fault(state, use) then
    list[1] = { label = reward_label(hunter), action = use }
  end
  if state.phase == "breath" then
    local action = { type = "breath", hunter = id, hold = not hunter.holding }
    if not turn.breath.fault(state, action) then
      local sides = health.sides(state, id)
      local label = lang.say(
        hunter.holding and "Breathe after all"
          or sides > 6 and "Hold breath (Health {die})"
          or "Hold breath (no move, no action)",
        { die = string.format("d%d", sides - 2) }
      )
      table.insert(list, 1, { label = label, action = action })
    end
  elseif not activation.fault(state, id) then
    add_activation(state, id, list)
  end
  return list
end

---@param state State
---@return Offer[]
function offers.general(state)
  if turn.next.fault(state) or upkeep.question(state) then
    return {}
  elseif state.phase == "breath" then
    return { { label = lang.say("Begin the turn"), action = { type = "next" } } }
  end
  local list = { { label = lang.say("End the hunters' turn"), action = { type = "next" } } }
  for _, who in ipairs({ "vampire", "ghost" }) do
    if not state[who].done then
      list[#list + 1] =
        { label = lang.say("{name} goes now", lookup.named(who)), action = { type = "initiative", who = who } }
    end
  end
  return list
end

-- A walk towards each thing of interest.
local function add_moves(state, id, actions)
  local hunter, goals = state.hunters[id], { state.vampire.at, state.ghost.at }
  local reach = math.min(ground.WALK, moves.reach(hunter)) - 1
  for index, point in ipairs(lookup.points) do
    goals[index + 2] = state.points[point]
  end
  for _, goal in ipairs(reach > ground.INCH and goals or {}) do
    if goal and not ground.touch(hunter.at, goal) then
      local length = math.min(reach, distance.between(hunter.at, goal) - ground.BASE - 10)
      local action = { type = "move", hunter = id, to = distance.towards(hunter.at, goal, length) }
      if allowed(state, action) then
        actions[#actions + 1] = action
      end
    end
  end
end

---Every offer's action, and a few moves.
---@param state State
---@return Action[]
function offers.actions(state)
  local actions, pending = {}, questions.pending(state)
  local function take(list)
    for _, offer in ipairs(list) do
      actions[#actions + 1] = offer.action
    end
  end
  take(pending and pending.answers or offers.general(state))
  for _, id in ipairs(lookup.hunters) do
    take(offers.of_hunter(state, id))
    if not (pending or activation.fault(state, id)) then
      add_moves(state, id, actions)
    end
  end
  return actions
end

return offers
