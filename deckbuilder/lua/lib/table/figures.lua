-- What a token needs to be a figure on a map: a standee of the right size, and rings round it.
local objects = require("deckbuilder.table.objects")
local plan = require("plan")

local figures = {}

---@class Ring
---@field radius number in the table's units
---@field colour? number[] red, green and blue, from 0 to 1

local NONE, WHITE = {}, { 1, 1, 1 }
local SEGMENTS, THICKNESS, RING_HEIGHT = 48, 0.06, 0.04
-- A picture is stretched no further than this to reach its height.
local MOST_STRETCH = 1.2

local standees = {}
for _, declared in pairs(plan.tokens) do
  standees[declared.master] = declared.base and declared or nil
end

local circle = {}

local function ring_line(ring, scale, stretch)
  for index = #circle + 1, SEGMENTS + 1 do
    local angle = 2 * math.pi * index / SEGMENTS
    -- Sines differ in their last digit between systems.
    circle[index] = { math.floor(math.sin(angle) * 1e4 + 0.5) / 1e4, math.floor(math.cos(angle) * 1e4 + 0.5) / 1e4 }
  end
  -- The points are in the object's own units, which its scale stretches.
  local points, radius, y = {}, (ring.radius or ring[1]) / scale.x, RING_HEIGHT / scale.y
  local across = radius / stretch
  for index = 1, #circle do
    points[index] = { circle[index][1] * across, y, circle[index][2] * radius }
  end
  return { points = points, color = ring.colour or WHITE, thickness = THICKNESS, rotation = { 0, 0, 0 } }
end

local function draw_rings(object, memo)
  local lines, rings, scale = {}, memo.rings, object.getScale()
  for index = 1, #rings do
    lines[index] = ring_line(rings[index], scale, memo.stretch or 1)
  end
  object.setVectorLines(lines)
end

-- Nobody has published a figurine's size. The picture is thin, so the narrower way across is the base.
local function fit(object, declared)
  local size, scale = object.getBoundsNormalized().size, object.getScale()
  local base, height = math.min(size.x, size.z), object.getVisualBoundsNormalized().size.y
  if base <= 0 or height <= 0 then
    return
  end
  local across = scale.x * declared.base / base
  local up = math.min(math.max(scale.y * declared.length / height, across / MOST_STRETCH), across * MOST_STRETCH)
  if math.abs(across / scale.x - 1) > 0.02 or math.abs(up / scale.y - 1) > 0.02 then
    object.setScale({ x = across, y = up, z = across })
  end
end

local function fit_when_loaded(object, declared, memo)
  Wait.condition(function()
    -- It takes its image's shape a moment after the image arrives.
    Wait.time(function()
      if objects.alive(object) then
        fit(object, declared)
        draw_rings(object, memo)
      end
    end, 0.5)
  end, function()
    return not (objects.alive(object) and object.loading_custom)
  end, 300)
end

local function describe(rings, stretch)
  local words = ""
  for index = 1, #rings do
    local ring = rings[index]
    words = words
      .. (ring.radius or ring[1])
      .. "/"
      .. (stretch or 1)
      .. ":"
      .. table.concat(ring.colour or WHITE, ",")
      .. " "
  end
  return words
end

---Draw a piece's rings if they have changed, and see to a standee's size once.
---@param object Object
---@param id string
---@param target Target
---@param memo table what is remembered of this object
function figures.tend(object, id, target, memo)
  local rings = target.rings or NONE
  if rings == memo.rings and memo.ring_stretch == memo.stretch then
    return
  end
  local is_new, words = not memo.rings, describe(rings, memo.stretch)
  memo.rings = rings
  memo.ring_stretch = memo.stretch
  -- The game saves an object's lines, so one that was loaded or pasted may bring old ones along.
  if words ~= (memo.ring_words or "") or (is_new and next(object.getVectorLines() or NONE)) then
    draw_rings(object, memo)
  end
  memo.ring_words = words
  local declared = is_new and standees[objects.by_id[id].master]
  if declared then
    fit_when_loaded(object, declared, memo)
  end
end

return figures
