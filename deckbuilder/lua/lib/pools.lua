-- Pools of like dice, in which each die that shows a needed face or better is one success.
local random = require("deckbuilder.random")

local pools = {}

---@alias Pool { count: integer, sides: integer }

-- Up to here, `percent` can multiply by ten and still count in ones.
local LARGEST_DENOMINATOR = 2 ^ 49

---Read "3d10" or "d10". Anything else gives nil, as does a sum such as "1d6+2".
---@param text any
---@return Pool?
function pools.parse(text)
  if type(text) ~= "string" then
    return nil
  end
  local count, sides = text:match("^(%d*)d([1-9]%d*)$")
  if not sides then
    return nil
  end
  return { count = count == "" and 1 or tonumber(count), sides = tonumber(sides) }
end

---@param pool Pool
---@return string words such as "3d10"
function pools.words(pool)
  return string.format("%dd%d", pool.count, pool.sides)
end

---@param generator Generator
---@param pool Pool
---@return integer[] faces in the order rolled
function pools.roll(generator, pool)
  local faces = {}
  for index = 1, pool.count do
    faces[index] = random.draw(generator, pool.sides)
  end
  return faces
end

---@param faces integer[]
---@param needed_face integer
---@return integer
function pools.successes(faces, needed_face)
  local count = 0
  for _, face in ipairs(faces) do
    if face >= needed_face then
      count = count + 1
    end
  end
  return count
end

local function common_factor(a, b)
  while b > 0 do
    local rest = a % b
    a = b
    b = rest
  end
  return a
end

---The chance of `at_least` successes, in lowest terms. It is exact for any 13 dice of up to twelve sides; a pool too
---large to count exactly gives a fraction that is right to twelve decimals.
---@param pool Pool
---@param needed_face integer
---@param at_least integer
---@return integer numerator
---@return integer denominator
function pools.chance(pool, needed_face, at_least)
  if at_least > pool.count then
    return 0, 1
  end
  local good = math.max(0, math.min(pool.sides, pool.sides - needed_face + 1))
  local factor = common_factor(pool.sides, good)
  local sides, hit = pool.sides / factor, good / factor
  -- ways[n] counts the rolls so far that have n - 1 successes. Only those that fall short are followed.
  local ways, all = {}, 1
  for index = 1, at_least do
    ways[index] = index == 1 and 1 or 0
  end
  for _ = 1, pool.count do
    local scale = math.min(1, LARGEST_DENOMINATOR / (all * sides))
    for index = at_least, 1, -1 do
      ways[index] = (ways[index] * (sides - hit) + (ways[index - 1] or 0) * hit) * scale
    end
    all = math.min(all * sides, LARGEST_DENOMINATOR)
  end
  local short = 0
  for index = 1, at_least do
    short = short + ways[index]
  end
  local passing = math.max(0, all - math.floor(short + 0.5))
  factor = common_factor(all, passing)
  return passing / factor, all / factor
end

---"34.30%". A half rounds up.
---@param numerator integer
---@param denominator integer
---@return string
function pools.percent(numerator, denominator)
  -- Long division, as one multiplication by 10,000 could lose the last digits.
  local digits, rest = 0, numerator
  for _ = 1, 4 do
    local tenfold = rest * 10
    rest = tenfold % denominator
    digits = digits * 10 + (tenfold - rest) / denominator
  end
  if rest * 2 >= denominator then
    digits = digits + 1
  end
  return string.format("%d.%02d", math.floor(digits / 100), digits % 100) .. "%"
end

return pools
