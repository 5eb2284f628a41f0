-- The game gives a card its picture's shape with a scale along x that `getScale` leaves out. Lines and buttons inherit
-- it, so on a square token they would be 43% too wide. It is measured, since another version of the game may differ.
local objects = require("deckbuilder.table.objects")

local stretch = {}

local function measure(object)
  local middle, side = object.positionToWorld({ 0, 0, 0 }), object.positionToWorld({ 1, 0, 0 })
  local x, y, z = side.x - middle.x, side.y - middle.y, side.z - middle.z
  -- Rounded, since sines differ in their last digit between systems.
  return math.floor(math.sqrt(x * x + y * y + z * z) / object.getScale().x * 1000 + 0.5) / 1000
end

---Keep `memo.stretch` up to date. A card takes its shape a moment after its image arrives.
---@param object Object
---@param memo table what is remembered of this object
---@param on_change function
function stretch.follow(object, memo, on_change)
  memo.stretch = 1
  if object.type ~= "Card" then
    return
  end
  memo.stretch = measure(object)
  local function measure_again()
    local found = objects.alive(object) and measure(object)
    if found and found ~= memo.stretch then
      memo.stretch = found
      on_change()
    end
  end
  local function look()
    if objects.alive(object) then
      Wait.time(object.loading_custom and look or measure_again, 0.5)
    end
  end
  look()
end

return stretch
