-- Bases on the table (4.2, 4.5). Every length is in hundredths of an inch, from the middle of one base to another's.
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local distance = require("deckbuilder.distance")
local lang = require("deckbuilder.lang")

local ground = {
  INCH = 100,
  SIDE = 3600,
  BASE = 100,
  TOUCH = 125,
  RICE = 200,
  WALK = 600,
  RUN = 1200,
  AREA = 400,
  FURY_AREA = 700,
  -- Keeps the saved state and each step of the Vampire's small.
  MOST_RICE = 12,
  BOUNDS = { west = 50, south = 50, east = 3550, north = 3550 },
}

local BOUNDS = ground.BOUNDS

---@param spot any
---@return string? fault
function ground.fault(spot)
  if type(spot) ~= "table" or type(spot.x) ~= "number" or type(spot.y) ~= "number" then
    return lang.say("That is not a position.")
  elseif not (spot.x >= 0 and spot.x <= ground.SIDE and spot.y >= 0 and spot.y <= ground.SIDE) then
    return lang.say("That is off the mat.")
  end
  return nil
end

---@param spot { x: number, y: number }
---@return Spot spot a new one, in whole numbers and with the whole base on the mat
function ground.spot(spot)
  return {
    x = math.max(BOUNDS.west, math.min(BOUNDS.east, math.floor(spot.x + 0.5))),
    y = math.max(BOUNDS.south, math.min(BOUNDS.north, math.floor(spot.y + 0.5))),
  }
end

---@param a Spot|false
---@param b Spot|false
---@return boolean
function ground.touch(a, b)
  return a and b and distance.between(a, b) <= ground.TOUCH or false
end

---@param spot Spot
---@param radius integer
---@return Obstacle
function ground.circle(spot, radius)
  return { x = spot.x, y = spot.y, radius = radius }
end

---@param length integer
---@return string inches such as "4.25"
function ground.inches(length)
  local whole = string.format("%d", math.floor(length / 100))
  return length % 100 == 0 and whole or whole .. string.format(".%02d", length % 100)
end

---@param length integer
---@return string words such as "4.25 inches"
function ground.length_words(length)
  if length % ground.INCH == 0 then
    return lang.plural(length / ground.INCH, "{n} inch", "{n} inches")
  end
  return lang.say("{decimal} inches", { decimal = ground.inches(length) })
end

---@generic T
---@param state State
---@param list T[] not empty
---@param measure fun(item: T): integer
---@return T nearest ties are broken by chance
function ground.nearest(state, list, measure)
  local best, tied = math.huge, {}
  for _, item in ipairs(list) do
    local length = measure(item)
    if length < best then
      best = length
      tied = { item }
    elseif length == best then
      tied[#tied + 1] = item
    end
  end
  return dice.pick(state, tied)
end

---@param state State
---@param from Spot
---@param ids string[] not empty
---@return string id
function ground.nearest_hunter(state, from, ids)
  return ground.nearest(state, ids, function(id)
    return distance.between(from, state.hunters[id].at)
  end)
end

---@param state State
---@return Obstacle[] circles round each marker and carrier of uncooked rice (6.10)
function ground.rice(state)
  local circles = {}
  for index, marker in ipairs(state.rice) do
    circles[index] = ground.circle(marker, ground.RICE)
  end
  for _, id in ipairs(lookup.hunters) do
    if state.hunters[id].uncooked then
      circles[#circles + 1] = ground.circle(state.hunters[id].at, ground.RICE)
    end
  end
  return circles
end

---Add a circle for the base of every figure on the table but one.
---@param state State
---@param except string
---@param circles Obstacle[]
---@return Obstacle[] circles
function ground.bases(state, except, circles)
  local function add(who)
    local figure = lookup.figure(state, who)
    if who ~= except and figure.at and not figure.out then
      circles[#circles + 1] = ground.circle(figure.at, ground.BASE)
    end
  end
  for _, id in ipairs(lookup.hunters) do
    add(id)
  end
  add("vampire")
  add("ghost")
  return circles
end

local function is_free(x, y, circles)
  for index = 1, #circles do
    local circle = circles[index]
    local east, north = x - circle.x, y - circle.y
    if east * east + north * north < circle.radius * circle.radius then
      return false
    end
  end
  return x >= BOUNDS.west and x <= BOUNDS.east and y >= BOUNDS.south and y <= BOUNDS.north
end

---The nearest spot outside every circle. It lies on one rim, straight out from the middle, or where two rims cross;
---beside the table's edge, a clock's hour on a rim stands in.
---@param wanted Spot
---@param circles Obstacle[]
---@param leaning Spot the side to take when `wanted` is a circle's very middle
---@return Spot
function ground.free_spot(wanted, circles, leaning)
  if is_free(wanted.x, wanted.y, circles) then
    return ground.spot(wanted)
  end
  local best, least = wanted, math.huge
  local function try(x, y)
    local squared = (x - wanted.x) * (x - wanted.x) + (y - wanted.y) * (y - wanted.y)
    if squared < least and is_free(math.floor(x + 0.5), math.floor(y + 0.5), circles) then
      least = squared
      best = { x = x, y = y }
    end
  end
  -- Each rim is taken one unit wide of itself, so that rounding never lands inside it.
  local function try_crossings(a, b)
    local east, north, first, second = b.x - a.x, b.y - a.y, a.radius + 1, b.radius + 1
    local squared = east * east + north * north
    if squared > 0 and squared < (first + second) * (first + second) then
      local along = (squared + first * first - second * second) / (2 * squared)
      local aside = math.sqrt(math.max(0, first * first / squared - along * along))
      try(a.x + east * along - north * aside, a.y + north * along + east * aside)
      try(a.x + east * along + north * aside, a.y + north * along - east * aside)
    end
  end
  for _, circle in ipairs(circles) do
    local centred = circle.x == wanted.x and circle.y == wanted.y
    local spot = distance.towards(circle, centred and leaning or wanted, circle.radius + 1)
    try(spot.x, spot.y)
  end
  for index = 2, #circles do
    for other = 1, index - 1 do
      try_crossings(circles[index], circles[other])
    end
  end
  for index = 1, least == math.huge and #circles or 0 do
    for hour = 3, 12, 3 do
      local spot = distance.clock(circles[index], hour, circles[index].radius + 1)
      try(spot.x, spot.y)
    end
  end
  return ground.spot(best)
end

return ground
