-- The action that begins a game: at a table, it brings who plays and the host's house rules.
local lang = require("deckbuilder.lang")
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
    return lang.say("The game needs {min} to {max} players.", { min = values.min_players, max = values.max_players })
  end
  for index = 1, #seats do
    if type(seats[index]) ~= "string" or lists.index_of(seats, seats[index]) ~= index then
      return lang.say("Each player needs a seat of their own.")
    end
  end
  return nil
end

---"Red, White and Blue", in the players' language.
---@param seats string[]
---@return string
function lobby.in_words(seats)
  local names = {}
  for index, seat in ipairs(seats) do
    names[index] = lang.seat(seat)
  end
  return lang.list(names)
end

return lobby
