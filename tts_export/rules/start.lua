-- Section 3: shuffling, dealing and rolling for the first turn.
local catalogue = require("catalogue")
local declared = require("rules.settings")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local random = require("deckbuilder.random")
local settings = require("deckbuilder.settings")
local turn = require("rules.turn")

local start = {}

local PILES = { draw = {}, vampires = {} }
for _, entry in ipairs(catalogue.cards) do
  local pile = PILES[entry.kind == "vampire" and "vampires" or "draw"]
  for _, id in ipairs(entry.copies) do
    pile[#pile + 1] = id
  end
end

local function seat_players(state, seats)
  state.seats = lists.copy(seats)
  state.hands = {}
  state.kills = {}
  state.last_kill = {}
  for _, seat in ipairs(seats) do
    state.hands[seat] = {}
    state.kills[seat] = {}
    state.last_kill[seat] = 0
  end
end

local function lay_crosses(state)
  state.crosses = {}
  for number = 1, state.settings.max_vampires do
    state.crosses[number] = { vampire = false, above = false, right = false, below = false, left = false }
  end
end

---@param options { seed: number, seats?: string[], settings?: table }
---@return State
function start.setup(options)
  local state = {
    rng = random.new(options.seed).rng,
    settings = settings.resolve(declared, catalogue.rules, options.settings),
    phase = "shuffle",
    shuffled = { draw = false, vampires = false },
    piles = { draw = lists.copy(PILES.draw), vampires = lists.copy(PILES.vampires), discard = {} },
    contenders = {},
    rolls = {},
    turn = 0,
    active = false,
    pending = false,
    effect = false,
    winner = false,
  }
  seat_players(state, options.seats or {})
  lay_crosses(state)
  return state
end

---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function start.shuffle(state, seat, action)
  if action.pile ~= "draw" and action.pile ~= "vampires" then
    return nil, lang.say("Only the draw pile and the vampire pile are shuffled.")
  end
  random.stir(state, action.entropy)
  random.shuffle(state, state.piles[action.pile])
  state.shuffled[action.pile] = true
  return { { type = "shuffled", seat = seat, pile = action.pile } }
end

---At a table, who plays and by which house rules is known only now, so the action may bring both.
---@param state State
---@param _ string
---@param action Action
---@return Event[]? events
---@return string? reason
function start.deal(state, _, action)
  local shuffled = state.shuffled
  if state.phase ~= "shuffle" then
    return nil, lang.say("The cards are already dealt.")
  elseif not (shuffled.draw and shuffled.vampires) then
    local reason = (shuffled.draw and lang.say("Shuffle the vampire pile first: point at a pile and press R."))
      or (shuffled.vampires and lang.say("Shuffle the draw pile first: point at a pile and press R."))
      or lang.say("Shuffle both piles first: point at a pile and press R.")
    return nil, reason
  end
  local values = lobby.settings(declared, state, action)
  local seats = action.seats or state.seats
  local fault = lobby.seats_fault(seats, values)
  if fault then
    return nil, fault
  end
  state.settings = values
  seat_players(state, seats)
  lay_crosses(state)
  local events = { { type = "dealt" } }
  turn.refill_vampires(state, events)
  for _, seat in ipairs(state.seats) do
    turn.refill_hand(state, seat, events)
  end
  state.phase = "roll"
  state.contenders = lists.copy(seats)
  return events
end

---@param state State
---@return string[] seats that have yet to roll in this round
function start.yet_to_roll(state)
  local seats = {}
  for _, seat in ipairs(state.contenders) do
    if not state.rolls[seat] then
      seats[#seats + 1] = seat
    end
  end
  return seats
end

local function settle_round(state, events)
  local highest, best = {}, 0
  for _, seat in ipairs(state.contenders) do
    if state.rolls[seat] > best then
      highest = {}
      best = state.rolls[seat]
    end
    if state.rolls[seat] == best then
      highest[#highest + 1] = seat
    end
  end
  state.rolls = {}
  if #highest > 1 then
    state.contenders = highest
    events[#events + 1] = { type = "tied", seats = lists.copy(highest), total = best }
  else
    state.contenders = {}
    state.phase = "play"
    state.active = highest[1]
    state.turn = 1
    events[#events + 1] = { type = "starts", seat = highest[1] }
  end
end

local function is_face(value)
  return type(value) == "number" and value % 1 == 0 and value >= 1 and value <= 6
end

---`action.dice` holds what the table's dice showed. Without it, the rules roll their own.
---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function start.roll(state, seat, action)
  local dice = action.dice
  if state.phase ~= "roll" then
    return nil, lang.say("The dice only decide who starts, straight after the deal.")
  elseif not lists.has(start.yet_to_roll(state), seat) then
    return nil, state.rolls[seat] and lang.say("You have already rolled.") or lang.say("You are not in this roll.")
  elseif dice == nil then
    dice = { random.draw(state, 6), 0 }
    dice[2] = random.draw(state, 6)
  elseif type(dice) == "table" and #dice == 2 and is_face(dice[1]) and is_face(dice[2]) then
    state.rng = random.mix(state.rng, dice[1] * 6 + dice[2])
  else
    return nil, lang.say("Roll two six-sided dice.")
  end
  state.rolls[seat] = dice[1] + dice[2]
  local events = { { type = "rolled", seat = seat, dice = { dice[1], dice[2] } } }
  if #start.yet_to_roll(state) == 0 then
    settle_round(state, events)
  end
  return events
end

return start
