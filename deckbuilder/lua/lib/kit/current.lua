-- The game that the kit is working on, so that game.lua need not pass a state around. Each call of the rules sets it.
local mistakes = require("deckbuilder.kit.mistakes")

local function too_early()
  mistakes.raise("No game is being played yet.", "Move this into a function, such as that of game.setup.")
end

local current = {
  state = setmetatable({}, { __index = too_early, __newindex = too_early }),
  ---Whose zones and counters are meant when game.lua names no seat.
  seat = false,
  events = {},
}

---@param event table
function current.tell(event)
  local events = current.events
  events[#events + 1] = event
end

---@param text string a public line for the log
function current.say(text)
  current.tell({ type = "said", text = text })
end

return current
