-- The action that begins a game: at a table, it brings who plays and the host's house rules.
local lists = require("deckbuilder.lists")
local settings = require("deckbuilder.settings")

local lobby = {}

---Every setting's value, once the action's house rules are laid over the state's.
---@param declared Setting[]
---@param state { settings: table }
---@param action { settings?: any }
---@return table values
function lobby.settings(declared, state, action)
  return settings.resolve(declared, state.settings, type(action.settings) == "table" and action.settings or nil)
end

---Why these seats cannot begin a game, if they cannot.
---@param seats any
---@param values { min_players: integer, max_players: integer }
---@return string? fault
function lobby.seats_fault(seats, values)
  if type(seats) ~= "table" or #seats < values.min_players or #seats > values.max_players then
    return string.format("The game needs %d to %d players.", values.min_players, values.max_players)
  end
  for index = 1, #seats do
    if type(seats[index]) ~= "string" or lists.index_of(seats, seats[index]) ~= index then
      return "Each player needs a seat of their own."
    end
  end
  return nil
end

return lobby
