-- Between the rules' spots, in hundredths of an inch from the south-west corner, and points on the table.
local ground = require("rules.ground")
local plan = require("plan")

local mat = {}

local SIDE = ground.SIDE
local UNIT = plan.mat.width / SIDE
local WEST, SOUTH = plan.mat.x - plan.mat.width / 2, plan.mat.z - plan.mat.length / 2

---@param hundredths integer
---@return number
function mat.length(hundredths)
  return hundredths * UNIT
end

---@param spot Spot
---@return { x: number, z: number }
function mat.point(spot)
  return { x = WEST + spot.x * UNIT, z = SOUTH + spot.y * UNIT }
end

---@param point Point
---@return Spot? spot nil beside the mat
function mat.spot(point)
  local x, y = math.floor((point.x - WEST) / UNIT + 0.5), math.floor((point.z - SOUTH) / UNIT + 0.5)
  return x >= 0 and x <= SIDE and y >= 0 and y <= SIDE and { x = x, y = y } or nil
end

return mat
