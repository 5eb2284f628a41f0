-- While a hunter is held, rings round where he stood show how far he may walk and run. They are drawn on the mat,
-- since his own would travel with him.
local mat = require("table.mat")
local objects = require("deckbuilder.table.objects")
local places = require("deckbuilder.table.places")

local move_rings = {}

local WALK, RUN = { 0.45, 1, 0.5 }, { 1, 0.6, 0.2 }
local SEGMENTS, THICKNESS, HEIGHT = 48, 0.12, 0.04

-- By hunter: who picked him up, and the object.
local lifted = {}
-- Nil after a load, since the game saves an object's lines.
local drawn = nil

local function rounded(value)
  return math.floor(value * 1e4 + 0.5) / 1e4
end

local function line(object, ring)
  local point = mat.point(ring.at)
  local middle = object.positionToLocal({ x = point.x, y = places.surface + HEIGHT, z = point.z })
  local x, y, z, radius, points = middle.x, middle.y, middle.z, mat.length(ring.length) / object.getScale().x, {}
  for index = 0, SEGMENTS do
    -- Sines differ in their last digit between systems.
    local angle = 2 * math.pi * index / SEGMENTS
    points[index + 1] = { x + rounded(math.sin(angle)) * radius, y, z + rounded(math.cos(angle)) * radius }
  end
  return { points = points, color = ring.colour, thickness = THICKNESS, rotation = { 0, 0, 0 } }
end

---@param colour string
---@param id string
---@param object Object
function move_rings.lift(colour, id, object)
  lifted[id] = { colour = colour, object = object }
end

---@return boolean
function move_rings.are_drawn()
  return drawn ~= ""
end

---@param view View
---@param is_moving fun(colour: string): boolean whether this player's drop would be a move
function move_rings.draw(view, is_moving)
  local rings, words = {}, ""
  local function add(at, length, colour)
    rings[#rings + 1] = { at = at, length = length, colour = colour }
    words = words .. string.format("%d %d %d ", at.x, at.y, length)
  end
  for _, hunter in ipairs(view.hunters) do
    local held = lifted[hunter.id]
    if held and objects.alive(held.object) and held.object.held_by_color == held.colour and is_moving(held.colour) then
      if hunter.walk > 0 then
        add(hunter.at, hunter.walk, WALK)
      end
      if hunter.reach > hunter.walk then
        add(hunter.at, hunter.reach, RUN)
      end
    end
  end
  local object = words ~= drawn and objects.find("mat")
  if object and not object.spawning then
    local lines = {}
    for index, ring in ipairs(rings) do
      lines[index] = line(object, ring)
    end
    object.setVectorLines(lines)
    drawn = words
  end
end

return move_rings
