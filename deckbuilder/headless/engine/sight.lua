--- What hands, hidden zones and the script keep from each colour.
local hands = require("engine.hands")

local sight = {}

local function hidden_by_hand(world, colour, object)
  if world.hands.hiding == 3 or colour == "Black" then
    return false
  elseif world.switches.hand_hides_only_its_own and not object.use_hands then
    return false
  end
  for _, zone in ipairs(hands.zones_at(world, object)) do
    if zone.owner and (zone.owner == colour) == (world.hands.hiding == 2) then
      return true
    end
  end
  return false
end

local function in_hidden_zone(world, colour, object)
  if colour == "Black" or not world.has_fog then
    return false
  end
  for _, zone in ipairs(hands.zones_at(world, object)) do
    if zone.type == "FogOfWar" and (zone.data.FogColor == colour) == (zone.data.FogReverseHiding == true) then
      return true
    end
  end
  return false
end

local function is_invisible(world, colour, object)
  return object.invisible_to[colour] or object.is_zone or in_hidden_zone(world, colour, object)
end

--- Whether a colour could not see an object's face, whichever way up it lay.
---@return boolean
function sight.is_hidden(world, colour, object)
  return is_invisible(world, colour, object) or object.hidden_from[colour] or hidden_by_hand(world, colour, object)
end

---@return "face"|"back"|"nothing"
function sight.sees(world, colour, object)
  if is_invisible(world, colour, object) then
    return "nothing"
  elseif object.face_down or object.hidden_from[colour] or hidden_by_hand(world, colour, object) then
    return "back"
  end
  return "face"
end

return sight
