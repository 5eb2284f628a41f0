--- Snap points, which pull in what a player drops near them.
local geometry = require("engine.geometry")
local objects = require("engine.objects")
local physics = require("engine.physics")

local snapping = {}

local function nearest(world, object)
  local best = nil
  local least = world.switches.snap_reach * world.switches.snap_reach
  local function consider(point, x, z, turn)
    local distance = (x - object.x) * (x - object.x) + (z - object.z) * (z - object.z)
    if distance < least and objects.matches(point.Tags, object) then
      least = distance
      best = { x = x, z = z, turn = point.Rotation and point.Rotation.y + turn }
    end
  end
  for _, point in ipairs(world.options.save.SnapPoints or {}) do
    consider(point, point.Position.x, point.Position.z, 0)
  end
  for _, owner in ipairs(world.loose) do
    if owner.data.AttachedSnapPoints and owner ~= object then
      for _, point in ipairs(owner.data.AttachedSnapPoints) do
        local x, _, z = geometry.to_world(world, owner, point.Position.x, point.Position.y, point.Position.z)
        consider(point, x, z, owner.ry)
      end
    end
  end
  return best
end

--- Send a dropped object to the nearest point in reach. It is still where it was let go when the event fires.
function snapping.snap(world, object)
  local point = object.data.Snap ~= false and nearest(world, object)
  if not point then
    return
  end
  if world.switches.snap_glides then
    physics.glide(world, object, point.x, object.y, point.z, true)
  else
    object.slide = { x = point.x - object.x, z = point.z - object.z, snapping = true }
  end
  if point.turn then
    physics.spin(world, object, object.rx, point.turn, object.rz, true)
  end
end

return snapping
