--- The game's `Vector`: a plain table with methods, called with a colon.
local vector = {}

local methods = {}
local meta = {}
local AXES = { "x", "y", "z" }

local function new(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, meta)
end

vector.new = new
vector.methods = methods

--- The three numbers of `{1, 2, 3}` or `{x = 1, y = 2, z = 3}`.
---@return number, number, number
function vector.parts(value)
  return value.x or value[1] or 0, value.y or value[2] or 0, value.z or value[3] or 0
end

function methods.new(x, y, z)
  if type(x) == "table" then
    return new(vector.parts(x))
  end
  return new(x or 0, y or 0, z or 0)
end

function methods.set(self, x, y, z)
  self.x = x or self.x
  self.y = y or self.y
  self.z = z or self.z
  return self
end

function methods.setAt(self, key, value)
  self[key] = value
  return self
end

methods.get = vector.parts
methods.copy = methods.new

function methods.add(self, other)
  return self:set(self.x + other.x, self.y + other.y, self.z + other.z)
end

function methods.sub(self, other)
  return self:set(self.x - other.x, self.y - other.y, self.z - other.z)
end

function methods.scale(self, by)
  if type(by) == "number" then
    return self:set(self.x * by, self.y * by, self.z * by)
  end
  return self:set(self.x * by.x, self.y * by.y, self.z * by.z)
end

function methods.inverse(self)
  return self:scale(-1)
end

function methods.dot(self, other)
  return self.x * other.x + self.y * other.y + self.z * other.z
end

function methods.cross(a, b)
  return new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
end

function methods.sqrMagnitude(self)
  return self:dot(self)
end

function methods.magnitude(self)
  return math.sqrt(self:dot(self))
end

function methods.between(from, to)
  return methods.new(to):sub(from)
end

function methods.sqrDistance(self, other)
  return methods.between(self, other):sqrMagnitude()
end

function methods.distance(self, other)
  return methods.between(self, other):magnitude()
end

function methods.normalize(self)
  local length = self:magnitude()
  return length > 0 and self:scale(1 / length) or self
end

function methods.normalized(self)
  return self:copy():normalize()
end

function methods.clamp(self, most)
  local length = self:magnitude()
  return length > most and self:scale(most / length) or self
end

function methods.moveTowards(self, target, most)
  return self:add(methods.between(self, target):clamp(most))
end

function methods.lerp(self, other, share)
  return methods.between(self, other):scale(share):add(self)
end

function methods.equals(self, other, margin)
  return methods.sqrDistance(self, other) < (margin or 0.001)
end

function methods.min(a, b)
  return new(math.min(a.x, b.x), math.min(a.y, b.y), math.min(a.z, b.z))
end

function methods.max(a, b)
  return new(math.max(a.x, b.x), math.max(a.y, b.y), math.max(a.z, b.z))
end

local UNMODELLED = " project projectOnPlane reflect rotateTowards rotateTowardsUnit rotateOver string angle"
  .. " orthoNormalize heading "

function meta.__index(self, key)
  if AXES[key] then
    return rawget(self, AXES[key])
  elseif type(key) == "string" and string.find(UNMODELLED, " " .. key .. " ", 1, true) then
    error("Vector." .. key .. " is not modelled by the stand-in", 2)
  end
  return methods[key]
end

function meta.__newindex(self, key, value)
  rawset(self, AXES[key] or key, value)
end

function meta.__add(a, b)
  return methods.new(a):add(b)
end

function meta.__sub(a, b)
  return methods.new(a):sub(b)
end

function meta.__mul(a, b)
  if type(a) == "number" then
    return methods.new(b):scale(a)
  end
  return methods.new(a):scale(b)
end

function meta.__eq(a, b)
  return methods.equals(a, b)
end

function meta.__tostring(self)
  return string.format("Vector: { %f, %f, %f }", self.x, self.y, self.z)
end

-- Every world shares this, so no script may reach it.
meta.__metatable = false

return vector
