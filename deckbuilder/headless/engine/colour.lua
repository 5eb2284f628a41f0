--- The seats' colours, and the game's `Color`.
local colour = {}

colour.seats = { "White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink" }

colour.named = {
  White = { 1, 1, 1 },
  Brown = { 0.443, 0.231, 0.09 },
  Red = { 0.856, 0.1, 0.094 },
  Orange = { 0.956, 0.392, 0.113 },
  Yellow = { 0.905, 0.898, 0.172 },
  Green = { 0.192, 0.701, 0.168 },
  Teal = { 0.129, 0.694, 0.607 },
  Blue = { 0.118, 0.53, 1 },
  Purple = { 0.627, 0.125, 0.941 },
  Pink = { 0.96, 0.439, 0.807 },
  Grey = { 0.5, 0.5, 0.5 },
  Black = { 0.25, 0.25, 0.25 },
}

local methods = {}
local meta = { __metatable = false }
local CHANNELS = { "r", "g", "b", "a" }

colour.methods = methods

function methods.new(r, g, b, a)
  if type(r) == "table" then
    return methods.new(r.r or r[1], r.g or r[2], r.b or r[3], r.a or r[4])
  end
  return setmetatable({ r = r or 0, g = g or 0, b = b or 0, a = a or 1 }, meta)
end

methods.copy = methods.new

function methods.fromString(name)
  return methods.new(colour.named[name] or error(tostring(name) .. " is not a colour", 2))
end

function methods.fromHex(text)
  local digits = string.lower(string.sub(text, 1, 1) == "#" and string.sub(text, 2) or text)
  if (#digits ~= 6 and #digits ~= 8) or string.find(digits, "%X") then
    error(text .. " is not a colour", 2)
  end
  local function digit(at)
    return (string.find("0123456789abcdef", string.sub(digits .. "ff", at, at), 1, true)) - 1
  end
  local function channel(at)
    return (digit(at) * 16 + digit(at + 1)) / 255
  end
  return methods.new(channel(1), channel(3), channel(5), channel(7))
end

function methods.get(self)
  return self.r, self.g, self.b, self.a
end

function methods.setAt(self, key, value)
  self[CHANNELS[key] or key] = value
  return self
end

function methods.toHex(self, with_alpha)
  local text = ""
  for index = 1, with_alpha and 4 or 3 do
    text = text .. string.format("%02x", math.floor(self[index] * 255 + 0.5))
  end
  return text
end

function methods.equals(self, other, margin)
  local distance = 0
  for _, channel in ipairs(CHANNELS) do
    distance = distance + math.abs(self[channel] - other[channel])
  end
  return distance < (margin or 0.01)
end

function methods.lerp(self, other, share)
  local mixed = {}
  for _, channel in ipairs(CHANNELS) do
    mixed[channel] = self[channel] + (other[channel] - self[channel]) * share
  end
  return methods.new(mixed)
end

--- A `Color` from anything that the game accepts as one.
---@return table
function colour.from(value)
  return methods.new(colour.named[value] or value)
end

function meta.__index(self, key)
  if key == "set" or key == "toString" or key == "dump" then
    error("Color." .. key .. " is not modelled by the stand-in", 2)
  end
  return CHANNELS[key] and rawget(self, CHANNELS[key]) or methods[key]
end

function meta.__eq(a, b)
  return methods.equals(a, b)
end

return colour
