--- Small tools for plain data that give the same answer on every interpreter.
local plain = {}

local byte = string.byte
local MODULUS = 2147483647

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

---@param source table
---@return table
function plain.shallow(source)
  local copy = {}
  for key, item in pairs(source) do
    copy[key] = item
  end
  return copy
end

---@param list any[]
---@return table
function plain.set(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

---@return integer?
function plain.index_of(list, item)
  for index = 1, #list do
    if list[index] == item then
      return index
    end
  end
  return nil
end

function plain.remove(list, item)
  local index = plain.index_of(list, item)
  if index then
    table.remove(list, index)
  end
end

--- Order by character codes, since `<` on text follows MoonSharp's locale.
---@return boolean
function plain.before(a, b)
  for index = 1, math.min(#a, #b) do
    local difference = byte(a, index) - byte(b, index)
    if difference ~= 0 then
      return difference < 0
    end
  end
  return #a < #b
end

---@return string[]
function plain.split(text, separator)
  local parts = {}
  local from = 1
  while from <= #text do
    local at = string.find(text, separator, from, true) or #text + 1
    parts[#parts + 1] = string.sub(text, from, at - 1)
    from = at + #separator
  end
  return parts
end

--- Only ASCII counts, and not "?", which is MoonSharp's byte for a wide character.
---@param text string
---@return integer
function plain.hash_text(text)
  local hash = 7
  for index = 1, #text do
    local code = byte(text, index)
    if code < 128 and code ~= 63 then
      hash = (hash * 131 + code) % MODULUS
    end
  end
  return hash
end

---@param depth integer how far into tables to look
---@return integer
function plain.hash(world, value, depth)
  local kind = type(value)
  if kind == "string" then
    local hash = world.hashes[value]
    if not hash then
      hash = plain.hash_text(value)
      world.hashes[value] = #value < 400 and hash or nil
    end
    return hash
  elseif kind == "number" then
    -- An odd offset keeps round numbers away from the edge, where a last digit could tip them.
    return value > -1e9 and value < 1e9 and math.floor(value * 1000 + 0.4137) % MODULUS or 5
  elseif kind ~= "table" then
    return value == true and 3 or value == false and 2 or 1
  elseif world.proxies[value] then
    return world.proxies[value].handle or 4
  end
  local sum = 0
  if depth > 0 then
    for key, item in next, value do
      sum = (sum + (plain.hash(world, key, 0) % 65521 + 1) * plain.hash(world, item, depth - 1)) % MODULUS
    end
  end
  return sum
end

return plain
