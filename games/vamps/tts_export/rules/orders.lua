-- Section 4: secret orders. Giving one has no event and draws no random number, so nothing gives it away.
local city = require("rules.city")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local report = require("rules.report")
local vamps = require("rules.vamps")

local orders = {}

-- An order is saved as one number: these, plus MOVE times the number of the district.
local EMBRACE, FEED, MOVE = 1, 2, 4

---@param vamp Vamp
---@return Order
function orders.of(vamp)
  local code = vamp.order
  local rest = code % MOVE
  return { move = city.ids[(code - rest) / MOVE] or false, feed = rest >= FEED, embrace = rest % FEED == EMBRACE }
end

---@param vamp Vamp
---@return boolean
function orders.harvests(vamp)
  return vamp.order % MOVE > 0
end

---@param state State
---@return string[] seats
function orders.unconfirmed(state)
  local waiting, seats = {}, state.seats
  for index = 1, #seats do
    if not state.families[seats[index]].confirmed then
      waiting[#waiting + 1] = seats[index]
    end
  end
  return waiting
end

---Every order that a seat could give.
---@param state State
---@param seat string
---@return Action[]
function orders.possible(state, seat)
  local actions, count = {}, 0
  for _, vamp in ipairs(state.vamps) do
    if vamp.seat == seat and vamp.blood > 0 then
      local borders = city.districts[vamp.at].borders
      for way = 0, #borders do
        for rest = 0, MOVE - 1 do
          count = count + 1
          actions[count] = {
            type = "order",
            vamp = vamp.id,
            move = borders[way] or false,
            feed = rest >= FEED,
            embrace = rest % FEED == EMBRACE,
          }
        end
      end
    end
  end
  return actions
end

local function fault_in(vamp, seat, order)
  if not vamp or vamp.seat ~= seat then
    return lang.say("That is not one of your vamps.")
  elseif vamp.blood == 0 then
    return lang.say("{name} lies in a casket.", { name = vamp.name })
  elseif order.move and not lists.has(city.districts[vamp.at].borders, order.move) then
    local values = { name = vamp.name, district = city.districts[vamp.at].name }
    return lang.say("{name} can only move to a district next to {district}.", values)
  elseif (order.feed and order.feed ~= true) or (order.embrace and order.embrace ~= true) then
    return lang.say("Feed and Embrace are either on or off.")
  end
  return nil
end

---Give all of the orders, or none.
---@param state State
---@param seat string
---@param list any
---@return string? fault
function orders.give_all(state, seat, list)
  if state.phase ~= "orders" then
    return lang.say("Orders are given at the start of a turn.")
  elseif type(list) ~= "table" then
    return lang.say("That is not a list of orders.")
  end
  local ordered = {}
  for index = 1, #list do
    ordered[index] = type(list[index]) == "table" and vamps.find(state, list[index].vamp) or false
    local fault = fault_in(ordered[index], seat, list[index])
    if fault then
      return fault
    end
  end
  for index = 1, #list do
    local order = list[index]
    local move = order.move and city.districts[order.move].number or 0
    ordered[index].order = move * MOVE + (order.feed and FEED or 0) + (order.embrace and EMBRACE or 0)
  end
  return nil
end

---@param state State
---@param seat string
---@param action Action
---@return Event[]? events
---@return string? reason
function orders.give(state, seat, action)
  local fault = orders.give_all(state, seat, { action })
  return not fault and {} or nil, fault
end

---Begin the next turn. A family with no awake vamp is not waited for (4.5).
---@param state State
---@param events Event[]
function orders.open(state, events)
  state.turn = state.turn + 1
  state.phase = "placement"
  for _, seat in ipairs(state.seats) do
    state.families[seat].confirmed = true
  end
  for _, vamp in ipairs(state.vamps) do
    vamp.order = 0
    if vamp.blood > 0 then
      state.families[vamp.seat].confirmed = false
      state.phase = "orders"
    end
  end
  events[#events + 1] = { type = "turn", turn = state.turn }
end

---Placement (4.4), which also begins the turn's report.
---@param state State
---@param events Event[]
function orders.place(state, events)
  state.report = report.new(state.turn)
  for _, vamp in ipairs(state.vamps) do
    if vamp.order >= MOVE then
      vamps.befall(state, events, vamp, { type = "moved", to = city.ids[math.floor(vamp.order / MOVE)] })
    end
  end
end

return orders
