-- Waiting for everybody, while founding and in orders (4.3), and moving on without those who are absent.
local dice = require("rules.dice")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local orders = require("rules.orders")
local start = require("rules.start")
local vamps = require("rules.vamps")

local waiting = {}

local function is_open(state)
  return state.phase == "orders" or state.phase == "founding"
end

local function close_if_ready(state, events)
  if #orders.unconfirmed(state) > 0 then
    return
  elseif state.phase == "founding" then
    start.close_founding(state, events)
  else
    state.phase = "placement"
  end
end

---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function waiting.confirm(state, seat, action)
  if not is_open(state) then
    return nil, lang.say("There is nothing to confirm now.")
  elseif state.families[seat].confirmed then
    return nil, lang.say("The game is not waiting for you.")
  end
  local fault = action.orders and orders.give_all(state, seat, action.orders)
  if fault then
    return nil, fault
  end
  dice.stir(state, action.entropy)
  state.families[seat].confirmed = true
  local events = { { type = "confirmed", seat = seat } }
  close_if_ready(state, events)
  return events, nil
end

---@param state State
---@param seat string
---@return Event[]? events
---@return string? reason
function waiting.unconfirm(state, seat)
  local _, blood = vamps.tally(state)
  if not is_open(state) then
    return nil, lang.say("It is too late: everybody has confirmed.")
  elseif not state.families[seat].confirmed then
    return nil, lang.say("You have not confirmed.")
  elseif blood[seat] == 0 then
    return nil, lang.say("You have no vamp awake.")
  end
  state.families[seat].confirmed = false
  return { { type = "unconfirmed", seat = seat } }, nil
end

---The names and orders that an absent player has given so far stand.
---@param state State
---@param action Action
---@return Event[]? events
---@return string? reason
function waiting.move_on(state, action)
  local awaited = is_open(state) and orders.unconfirmed(state)
    or state.phase == "choosing" and { state.queue[#state.queue] }
    or {}
  local events = {}
  for _, seat in ipairs(awaited) do
    if not action.seats or (type(action.seats) == "table" and lists.has(action.seats, seat)) then
      events[#events + 1] = { type = "moved_on", seat = seat }
    end
  end
  if #events == 0 then
    return nil, lang.say("There is nobody to move on past.")
  end
  dice.stir(state, action.entropy)
  if state.phase == "choosing" then
    start.settle(state, dice.pick(state, vamps.empty_districts(state)), events)
  else
    for _, event in ipairs(events) do
      state.families[event.seat].confirmed = true
    end
    close_if_ready(state, events)
  end
  return events, nil
end

return waiting
