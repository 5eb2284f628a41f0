-- The game that the kit is working on, so that game.lua need not pass a state around. Each call of the rules sets it.
local lists = require("deckbuilder.lists")
local mistakes = require("deckbuilder.kit.mistakes")

local function too_early()
  mistakes.raise("No game is being played yet.", "Move this into a function, such as that of game.setup.")
end

local current = {
  state = setmetatable({}, { __index = too_early, __newindex = too_early }),
  ---Whose zones and counters are meant when game.lua names no seat.
  seat = false,
  events = {},
  ---Legal actions are being listed, so nobody will read a refusal.
  is_listing = false,
}

---Stops the game if this is not one of its players.
---@param seat any
---@return integer index
function current.index_of(seat)
  local seats = current.state.seats
  local index = lists.index_of(seats, seat)
  if not index then
    local known = {}
    for _, each in ipairs(seats) do
      known[each] = true
    end
    mistakes.unknown("player", seat, known)
  end
  return index
end

---The key in the state of a seat's zone or counter, or of the shared one.
---@param item table
---@param seat? string
---@return string
function current.key(item, seat)
  if seat ~= nil then
    current.index_of(seat)
  end
  return item.keys[seat or current.seat]
end

---@param event table
function current.tell(event)
  local events = current.events
  events[#events + 1] = event
end

---@param text string a public line for the log
---@param reveals? boolean it may name a hidden card
function current.say(text, reveals)
  current.tell({ type = reveals and "revealed" or "said", text = text })
end

return current
