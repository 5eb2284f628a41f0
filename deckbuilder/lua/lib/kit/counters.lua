-- The numbers and short texts that a game keeps, and the comparing of players by them.
local current = require("deckbuilder.kit.current")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local zones = require("deckbuilder.kit.zones")

local counters = {}

local function key_of(name, seat)
  return current.key(model.counter[name] or mistakes.unknown("counter", name, model.counter), seat)
end

---@param name string a counter or a setting
---@param seat? string
---@return integer|string|boolean
function counters.get(name, seat)
  local state = current.state
  local setting = state.settings[name]
  if setting ~= nil then
    return setting
  elseif not model.counter[name] then
    local known = {}
    for _, item in ipairs(model.counters) do
      known[item.name] = true
    end
    for _, item in ipairs(model.settings) do
      known[item.name] = true
    end
    mistakes.unknown("counter or setting", name, known)
  end
  return state.counters[key_of(name, seat)]
end

---@param name string
---@param value integer|string
---@param seat? string
function counters.set(name, value, seat)
  local all, key = current.state.counters, key_of(name, seat)
  if type(value) ~= "string" and (type(value) ~= "number" or value % 1 ~= 0) then
    local given = type(value) == "table" and "a table" or tostring(value)
    local message = "The counter '" .. name .. "' cannot hold " .. given .. "."
    mistakes.raise(message, "A counter holds a whole number or a short text. math.floor rounds a number down.")
  end
  all[key] = value
end

---@param name string
---@param amount integer
---@param seat? string
function counters.add(name, amount, seat)
  local value = current.state.counters[key_of(name, seat)]
  if type(amount) ~= "number" or type(value) ~= "number" then
    local message = "Only a number can be added to the counter '" .. name .. "', and only while it holds one."
    mistakes.raise(message, "If the amount is a card's field, check that every card has that field.")
  end
  counters.set(name, value + amount, seat)
end

---@param only_each_turn boolean
function counters.reset(only_each_turn)
  local state = current.state
  for number = 1, #model.counters do
    local counter = model.counters[number]
    for index = 1, (counter.each_turn or not only_each_turn) and #state.seats or 0 do
      state.counters[counter.keys[state.seats[index]]] = counter.start
    end
  end
end

---@param name string a counter, or a zone whose cards are counted
---@param seat string
---@return integer
function counters.measure(name, seat)
  local value = model.zone[name] and #zones.ids(name, seat) or current.state.counters[key_of(name, seat)]
  if type(value) ~= "number" then
    local message = "The counter '" .. name .. "' holds text, so it has no highest or lowest."
    mistakes.raise(message, "Keep a number in it.", { "counter", name })
  end
  return value
end

---@param name string as for `measure`
---@param sign integer 1 for the highest, -1 for the lowest
---@return integer
function counters.best(name, sign)
  local seats = current.state.seats
  local best = counters.measure(name, seats[1]) * sign
  for index = 2, #seats do
    best = math.max(best, counters.measure(name, seats[index]) * sign)
  end
  return best * sign
end

return counters
