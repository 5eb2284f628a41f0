-- Setting up, and the lobby (4.1 to 4.3).
local lookup = require("rules.lookup")
local catalogue = require("catalogue")
local declared = require("rules.settings")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local random = require("deckbuilder.random")
local settings = require("deckbuilder.settings")
local turn = require("rules.turn")

local start = { start = {}, place = {} }

local GATE = { x = ground.SIDE / 2, y = 0 }
local GATE_REACH = 3 * ground.INCH + ground.BASE / 2

function start.start.fault(state, action)
  if state.phase ~= "lobby" then
    return lang.say("The game has already started.")
  end
  return lobby.seats_fault(action.seats, lobby.settings(declared, state, action))
end

function start.start.run(state, action, events)
  state.settings = lobby.settings(declared, state, action)
  state.seats = lists.copy(action.seats)
  events[#events + 1] = { type = "started", seats = lists.copy(state.seats) }
  turn.begin(state, events)
end

function start.place.fault(state, action)
  if state.phase ~= "lobby" then
    return lang.say("The game has already started.")
  elseif not (lookup.is_hunter(action.who) or lists.has(lookup.points, action.who)) then
    return lang.say("Only the plot points and the hunters can be arranged before the game.")
  end
  local fault = ground.fault(action.to)
  if not fault and lookup.is_hunter(action.who) and distance.between(ground.spot(action.to), GATE) > GATE_REACH then
    return lang.say("The hunters start within 3 inches of the middle of the south edge.")
  end
  return fault
end

function start.place.run(state, action, events)
  local hunter, spot = state.hunters[action.who], ground.spot(action.to)
  if hunter then
    hunter.at = ground.free_spot(spot, ground.bases(state, action.who, {}), hunter.at)
  else
    state.points[action.who] = spot
  end
  events[#events + 1] = { type = "placed", who = action.who }
end

local function new_hunter(index)
  return {
    at = ground.spot({ x = GATE.x + (index - (#lookup.hunters + 1) / 2) * 2 * ground.INCH, y = 1.5 * ground.INCH }),
    injuries = 0,
    wounds = 0,
    bitten = false,
    out = false,
    breath = 0,
    holding = false,
    strain = false,
    firebrand = false,
    ward = false,
    cooked = false,
    uncooked = false,
    reward = false,
    challenge = false,
    kept = 0,
    pools = {},
    activation = "waiting",
    moved = 0,
    acted = false,
    fought = false,
    imperilled = false,
    carried = false,
  }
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
    points = {},
    hunters = {},
    vampire = { at = false, injuries = 0, out = false, ward = 0, checks = 0, pools = {}, done = false },
    ghost = { at = false, done = false, pools = {} },
    rice = {},
    deck = lists.copy(lookup.rewards),
    spent = {},
    closing = false,
    queue = {},
    question = false,
    rolls = {},
    ending = false,
  }
  for _, id in ipairs(lookup.points) do
    local point = lookup.entries[id]
    state.points[id] = ground.spot({ x = point.east * ground.INCH, y = point.north * ground.INCH })
  end
  for index, id in ipairs(lookup.hunters) do
    state.hunters[id] = new_hunter(index)
  end
  if options.seats and #options.seats > 0 then
    local action = { seats = options.seats }
    local fault = start.start.fault(state, action)
    assert(not fault, fault)
    start.start.run(state, action, {})
  end
  return state
end

return start
