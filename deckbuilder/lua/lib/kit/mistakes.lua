-- Stops the game at a mistake in game.lua. Only text can be thrown, so the details wait here for `validate`.
local mistakes = {}

---@alias Mistake { message: string, suggestion?: string, word?: string, choices?: string[], at?: string[] }

---@type Mistake?
mistakes.last = nil

---@param message string
---@param suggestion string
---@param at? string[] the declaration to blame if no line of game.lua is running: its kind, name and perhaps a key
function mistakes.raise(message, suggestion, at)
  mistakes.last = { message = message, suggestion = suggestion, at = at }
  error(message, 0)
end

---@param what string such as "zone"
---@param word any
---@param known table<string, any>
---@return Mistake
function mistakes.no_such(what, word, known)
  local choices = {}
  for name in pairs(known) do
    choices[#choices + 1] = name
  end
  if type(word) == "string" then
    return { message = "There is no " .. what .. " '" .. word .. "'.", word = word, choices = choices }
  end
  local given = word == nil and "nothing" or "a " .. type(word)
  return { message = "This needs the name of a " .. what .. ", but was given " .. given .. ".", choices = choices }
end

---@param what string
---@param word any
---@param known table<string, any>
function mistakes.unknown(what, word, known)
  mistakes.last = mistakes.no_such(what, word, known)
  error(mistakes.last.message, 0)
end

return mistakes
