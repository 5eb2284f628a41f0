--- The engine's own generator, the same on every interpreter.
local random = {}

local MODULUS = 2147483647

local Generator = {}
Generator.__index = Generator

---@param seed integer
---@param stream integer tells apart generators that share a seed
function random.new(seed, stream)
  local state = seed % MODULUS
  -- Squaring breaks the likeness between the streams of neighbouring seeds.
  for round = 1, 4 do
    local low = state % 65521
    state = (state * 48271 + low * low * 31 + stream * 7919 + round) % MODULUS
  end
  return setmetatable({ state = state % (MODULUS - 1) + 1 }, Generator)
end

---@return integer
function Generator:int(low, high)
  self.state = self.state * 48271 % MODULUS
  return low + self.state % (high - low + 1)
end

--- A number between -reach and reach.
---@return number
function Generator:offset(reach)
  return self:int(-1000, 1000) * reach / 1000
end

---@param list any[]
function Generator:shuffle(list)
  for index = #list, 2, -1 do
    local other = self:int(1, index)
    list[index], list[other] = list[other], list[index]
  end
end

return random
