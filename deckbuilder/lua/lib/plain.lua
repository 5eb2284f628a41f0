-- Plain data: strings, whole numbers, booleans, lists, and tables with ASCII keys.
local plain = {}

---@generic T
---@param value T
---@return T
function plain.copy(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = type(item) == "table" and plain.copy(item) or item
  end
  return copy
end

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\" }
for code = 1, 31 do
  ESCAPES[string.char(code)] = string.format("\\u%04x", code)
end

local function quoted(text)
  return '"' .. (text:gsub('[%c"\\]', ESCAPES)) .. '"'
end

-- MoonSharp compares strings by the host's locale, so keys are ordered by a number: four letters, then a hash.
local ranks = setmetatable({}, {
  __index = function(known, key)
    local prefix, hash = 0, 0
    for index = 1, 4 do
      prefix = prefix * 128 + (index <= #key and key:byte(index) or 0)
    end
    for index = 1, #key do
      hash = (hash * 131 + key:byte(index)) % 16777213
    end
    known[key] = prefix * 16777216 + hash
    return known[key]
  end,
})

local function by_rank(first, second)
  return ranks[first] < ranks[second]
end

---A table's keys, which are ASCII text, in an order that is the same on every Lua.
---@param map table<string, any>
---@return string[]
function plain.sorted_keys(map)
  local keys, count = {}, 0
  for key in pairs(map) do
    count = count + 1
    keys[count] = key
  end
  table.sort(keys, by_rank)
  return keys
end

-- Records mostly share their keys, so each set of keys is sorted and quoted once. The sum of ranks finds it again.
local shapes = {}

local function shape_of(record)
  local sum, count = 0, 0
  for key in pairs(record) do
    sum = (sum + ranks[key]) % 4503599627370449
    count = count + 1
  end
  local known = shapes[sum] and shapes[sum].keys
  for index = 1, known and count or 0 do
    known = known and #known == count and record[known[index]] ~= nil and known
  end
  if not known then
    local keys, openings = plain.sorted_keys(record), {}
    for index, key in ipairs(keys) do
      openings[index] = quoted(key) .. ":"
    end
    shapes[sum] = { keys = keys, openings = openings }
  end
  return shapes[sum].keys, shapes[sum].openings
end

---JSON text, the same on every Lua. The game's own encoder is many times slower, and orders keys as it finds them.
---@param value any
---@return string
function plain.to_json(value)
  local kind = type(value)
  if kind == "string" then
    return quoted(value)
  elseif kind == "boolean" then
    return value and "true" or "false"
  elseif kind == "number" and value % 1 == 0 then
    return string.format("%d", value)
  elseif kind ~= "table" then
    error("Saved state holds only whole numbers, text, booleans and tables, not " .. tostring(value))
  end
  local parts = {}
  if value[1] ~= nil or next(value) == nil then
    for index = 1, #value do
      parts[index] = plain.to_json(value[index])
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  local keys, openings = shape_of(value)
  for index = 1, #keys do
    parts[index] = openings[index] .. plain.to_json(value[keys[index]])
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

return plain
