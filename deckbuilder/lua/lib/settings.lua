-- A game's rule settings: their defaults and limits, applied alike to the catalogue and to the host's choices.
local settings = {}

---@class Setting
---@field id string its key under `rules:`
---@field default integer|boolean
---@field min? integer
---@field max? integer
---@field label? string offers it to the host before a game
---@field choices? integer[] what the host may choose from, in place of a range
---@field names? table<integer, string> words for some values
---@field offer? integer[] the lowest and highest that the host may choose, if not `min` and `max`

---@param setting Setting
---@param value any
---@return string? fault
local function fault_in(setting, value)
  if type(setting.default) == "boolean" then
    return type(value) ~= "boolean" and (setting.id .. " must be true or false.") or nil
  end
  if type(value) ~= "number" or value % 1 ~= 0 or value < setting.min or value > setting.max then
    return string.format("%s must be a whole number from %d to %d.", setting.id, setting.min, setting.max)
  end
  return nil
end

---Every setting's value: the first sound one among `chosen` and `base`, else its default.
---@param declared Setting[]
---@param base table
---@param chosen? table
---@return table
function settings.resolve(declared, base, chosen)
  local values = {}
  for _, setting in ipairs(declared) do
    local id = setting.id
    if chosen and not fault_in(setting, chosen[id]) then
      values[id] = chosen[id]
    elseif not fault_in(setting, base[id]) then
      values[id] = base[id]
    else
      values[id] = setting.default
    end
  end
  return values
end

---What is wrong with a catalogue's `rules:`, in the form that `rules/check.lua` returns.
---@param declared Setting[]
---@param values table
---@return table[] problems
function settings.check(declared, values)
  local problems, known, names = {}, {}, {}
  for index, setting in ipairs(declared) do
    known[setting.id] = true
    names[index] = setting.id
    local fault = values[setting.id] ~= nil and fault_in(setting, values[setting.id])
    if fault then
      local suggestion = "Left out, it is " .. tostring(setting.default) .. "."
      problems[#problems + 1] = { setting = setting.id, message = fault, suggestion = suggestion }
    end
  end
  for key in pairs(values) do
    if not known[key] then
      problems[#problems + 1] = {
        setting = key,
        message = "Unknown rule setting '" .. tostring(key) .. "'.",
        suggestion = "Use one of: " .. table.concat(names, ", ") .. ".",
      }
    end
  end
  return problems
end

return settings
