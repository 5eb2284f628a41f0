-- Section 3: the lobby, founding and naming, and the choice of a starting district.
local catalogue = require("catalogue")
local city = require("rules.city")
local declared = require("rules.settings")
local dice = require("rules.dice")
local families = require("rules.families")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local names = require("rules.names")
local orders = require("rules.orders")
local random = require("deckbuilder.random")
local report = require("rules.report")
local settings = require("deckbuilder.settings")
local vamps = require("rules.vamps")

local start = {}

local function default_name(seat, figure)
  local offered = families[seat].first_names
  return figure == "dame" and offered[2] or offered[1]
end

local function family_fault(seats)
  for _, seat in ipairs(seats) do
    if not families[seat] then
      return lang.say("No family has the seat {player}.", { player = lang.seat(seat) })
    end
  end
  return nil
end

---@param state State
---@param action Action
---@return Event[]? events
---@return string? reason
function start.start(state, action)
  if state.phase ~= "lobby" then
    return nil, lang.say("The game has already started.")
  end
  local values = lobby.settings(declared, state, action)
  local fault = lobby.seats_fault(action.seats, values) or family_fault(action.seats)
  if fault then
    return nil, fault
  end
  dice.stir(state, action.entropy)
  state.settings = values
  state.seats = lists.copy(action.seats)
  state.phase = "founding"
  for index, seat in ipairs(state.seats) do
    local figure = index % 2 == 1 and "sire" or "dame"
    state.families[seat] =
      { surname = families[seat].surname, founder = figure, births = 0, confirmed = false, out = false }
    vamps.create(state, seat, default_name(seat, figure), false, values.founder_blood)
  end
  return { { type = "started", seats = lists.copy(state.seats) } }, nil
end

---@param options { seed: number, seats?: string[], settings?: table } with seats, it skips the lobby
---@return State
function start.setup(options)
  local state = {
    rng = random.new(options.seed).rng,
    settings = settings.resolve(declared, catalogue.rules, options.settings),
    phase = "lobby",
    turn = 0,
    seats = {},
    families = {},
    vamps = {},
    last_id = 0,
    prey = {},
    queue = {},
    fighting = false,
    report = report.new(0),
    ending = false,
  }
  if options.seats and #options.seats > 0 then
    local events, reason = start.start(state, { seats = options.seats })
    assert(events, reason)
  end
  return state
end

local function cleaned(text, kind)
  local name, fault = names.clean(text, kind.longest)
  return name, fault and lang.say(kind[fault], kind)
end

local function first_name(state, vamp, text)
  local name, fault = cleaned(text, names.FIRST_NAME)
  local bearer = name and vamps.called(state.vamps, vamp.seat, name)
  if bearer and bearer ~= vamp then
    return nil, lang.say("Your family already has a {name}.", { name = bearer.name })
  end
  return name, fault
end

local function surname(state, seat, text)
  local name, fault = cleaned(text, names.SURNAME)
  for _, other in ipairs(name and state.seats or {}) do
    if other ~= seat and names.same(state.families[other].surname, name) then
      return nil, lang.say("{player}'s family already has that surname.", { player = lang.seat(other) })
    end
  end
  return name, fault
end

---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function start.found(state, seat, action)
  if state.phase ~= "founding" then
    return nil, lang.say("The families have been founded.")
  end
  local family, founder = state.families[seat], state.vamps[lists.index_of(state.seats, seat)]
  local figure = action.figure or family.founder
  if figure ~= "sire" and figure ~= "dame" then
    return nil, lang.say("A founder is a Sire or a Dame.")
  end
  -- A name that was only offered follows the figure.
  local kept = founder.name == default_name(seat, family.founder) and default_name(seat, figure) or founder.name
  local first, first_fault = first_name(state, founder, action.name or kept)
  local last, last_fault = surname(state, seat, action.surname or family.surname)
  if not (first and last) then
    return nil, first_fault or last_fault
  end
  family.founder = figure
  family.surname = last
  founder.name = first
  return {}, nil
end

---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function start.rename(state, seat, action)
  local vamp = vamps.find(state, action.vamp)
  if not vamp or vamp.seat ~= seat then
    return nil, lang.say("That is not one of your vamps.")
  end
  local was = vamp.name
  local name, fault = first_name(state, vamp, action.name)
  if not name then
    return nil, fault
  end
  vamp.name = name
  return name == was and {} or { vamps.about(state, vamp, { type = "renamed", was = was }) }, nil
end

---Make the names final, and draw the order of choosing (3.3).
---@param state State
---@param events Event[]
function start.close_founding(state, events)
  for _, vamp in ipairs(state.vamps) do
    events[#events + 1] = vamps.about(state, vamp, { type = "founded", figure = state.families[vamp.seat].founder })
  end
  state.phase = "choosing"
  state.queue = lists.copy(state.seats)
  dice.shuffle(state, state.queue)
end

---Place the next founder. After the last, roll the prey (3.4).
---@param state State
---@param district string an empty one
---@param events Event[]
function start.settle(state, district, events)
  local seat = table.remove(state.queue)
  local founder = state.vamps[lists.index_of(state.seats, seat)]
  founder.at = district
  events[#events + 1] = vamps.about(state, founder, { type = "chose" })
  if #state.queue == 0 then
    for _, id in ipairs(city.ids) do
      state.prey[id] = dice.roll(state)
      report.add(state, events, { type = "stocked", district = id, roll = state.prey[id] })
    end
    orders.open(state, events)
  end
end

---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function start.choose(state, seat, action)
  if state.phase ~= "choosing" then
    return nil, lang.say("Starting districts are chosen just after the families are founded.")
  elseif state.queue[#state.queue] ~= seat then
    return nil, lang.say("It is {player}'s turn to choose.", { player = lang.seat(state.queue[#state.queue]) })
  elseif not lists.has(vamps.empty_districts(state), action.district) then
    return nil, lang.say("Choose a district that nobody has taken.")
  end
  local events = {}
  start.settle(state, action.district, events)
  return events, nil
end

return start
