-- Geometry for figures on a board. Points and lengths are whole numbers, so choose a small unit; x runs east and y
-- north. Only arithmetic and square roots are used, as these round alike on every Lua and sines do not.
local distance = {}

---@alias BoardPoint { x: integer, y: integer }
---@alias Obstacle { x: integer, y: integer, radius: integer } the mover's centre comes no nearer than `radius`
---@alias Bounds { west: integer, south: integer, east: integer, north: integer } limits for the mover's centre

local SIN_60 = math.sqrt(3) / 2
local HOUR_SINES = { 0.5, SIN_60, 1, SIN_60, 0.5, 0, -0.5, -SIN_60, -1, -SIN_60, -0.5, 0 }

local function round(value)
  return math.floor(value + 0.5)
end

local function along(from, east, north, length)
  return { x = round(from.x + east * length), y = round(from.y + north * length) }
end

-- One unit of the way. Points that coincide have no direction, so north stands in.
local function heading(from, to)
  local east, north = to.x - from.x, to.y - from.y
  local length = math.sqrt(east * east + north * north)
  if length == 0 then
    return 0, 1
  end
  return east / length, north / length
end

---From centre to centre, to the nearest whole number.
---@param a BoardPoint
---@param b BoardPoint
---@return integer
function distance.between(a, b)
  local east, north = b.x - a.x, b.y - a.y
  return round(math.sqrt(east * east + north * north))
end

---The point `length` along the line from `from` through `to`, which it may pass. A negative length moves away.
---@param from BoardPoint
---@param to BoardPoint
---@param length integer
---@return BoardPoint
function distance.towards(from, to, length)
  local east, north = heading(from, to)
  return along(from, east, north, length)
end

---The point `length` away in the direction of a clock's hour: 12 is north and 3 is east.
---@param from BoardPoint
---@param hour integer
---@param length integer
---@return BoardPoint
function distance.clock(from, hour, length)
  return along(from, HOUR_SINES[(hour + 11) % 12 + 1], HOUR_SINES[(hour + 2) % 12 + 1], length)
end

-- How far the mover gets before it meets the obstacle, or nil if it never does. One that it is leaving is no bar.
local function room_before(from, east, north, obstacle)
  local x, y = obstacle.x - from.x, obstacle.y - from.y
  local ahead, aside = x * east + y * north, x * north - y * east
  local depth = obstacle.radius * obstacle.radius - aside * aside
  if ahead <= 0 or depth <= 0 then
    return nil
  end
  return math.max(0, ahead - math.sqrt(depth))
end

local function room_within(start, step, lowest, highest)
  if step == 0 then
    return math.huge
  end
  return math.max(0, ((step > 0 and highest or lowest) - start) / step)
end

local function intrudes(from, point, obstacles)
  for _, obstacle in ipairs(obstacles) do
    local gap = distance.between(point, obstacle)
    if gap < obstacle.radius and gap < distance.between(from, obstacle) then
      return true
    end
  end
  return false
end

---A move as `towards` makes it, but stopping at the first obstacle or at the edge. Of two obstacles met at once, the
---earlier in the list counts. A mover that starts inside an obstacle may leave it, but goes no deeper.
---@param from BoardPoint
---@param to BoardPoint
---@param length integer
---@param obstacles? Obstacle[]
---@param bounds? Bounds
---@return BoardPoint point
---@return Obstacle|"edge"|nil stopped_by
function distance.advance(from, to, length, obstacles, bounds)
  obstacles = obstacles or {}
  local east, north = heading(from, to)
  if length < 0 then
    east = -east
    north = -north
  end
  local room, stopped_by = math.abs(length), nil
  if bounds then
    local across = room_within(from.x, east, bounds.west, bounds.east)
    local edge = math.min(across, room_within(from.y, north, bounds.south, bounds.north))
    if edge < room then
      room = edge
      stopped_by = "edge"
    end
  end
  for index = #obstacles, 1, -1 do
    local before = room_before(from, east, north, obstacles[index])
    if before and before <= room then
      room = before
      stopped_by = obstacles[index]
    end
  end
  local point = along(from, east, north, room)
  -- Rounding can put the point just inside an obstacle.
  while room > 0 and intrudes(from, point, obstacles) do
    room = math.max(0, room - 0.5)
    point = along(from, east, north, room)
  end
  return point, stopped_by
end

return distance
