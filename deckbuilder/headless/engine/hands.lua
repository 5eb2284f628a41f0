--- Zones: which objects are in them, and how a hand holds its cards.
local geometry = require("engine.geometry")
local objects = require("engine.objects")
local plain = require("engine.plain")

local hands = {}

local NOWHERE = {}

---@param index? integer which of that colour's hands
---@return table?
function hands.zone(world, colour, index)
  local left = index or 1
  for _, zone in ipairs(world.zones) do
    if zone.owner and zone.owner == colour then
      left = left - 1
      if left == 0 then
        return zone
      end
    end
  end
  return nil
end

local function announce(world, event, zone, object)
  if not zone.gone and not object.gone then
    world:emit("onObject" .. event .. "Zone", objects.proxy(world, zone), objects.proxy(world, object))
    if zone.type == "Scripting" then
      world:emit("onObject" .. event .. "ScriptingZone", objects.proxy(world, zone), objects.proxy(world, object))
    end
  end
end

--- The zones round an object's position.
---@return table[]
function hands.zones_at(world, object)
  local found = NOWHERE
  local zones = world.zones
  for index = 1, #zones do
    local zone = zones[index]
    if not zone.half_x then
      geometry.measure(world, zone)
    end
    local dx = object.x - zone.x
    local dz = object.z - zone.z
    if dz <= zone.half_z and -dz <= zone.half_z and dx <= zone.half_x and -dx <= zone.half_x then
      if geometry.inside(zone, object.x, object.y, object.z) and objects.matches(zone.data.Tags, object) then
        found = found == NOWHERE and {} or found
        found[#found + 1] = zone
      end
    end
  end
  return found
end

--- Bring `object.zones` up to date, with the events.
function hands.track(world, object)
  local before = object.zones
  local now = hands.zones_at(world, object)
  if now[1] == before[1] and not now[2] and not before[2] then
    return
  end
  object.zones = now
  for _, zone in ipairs(before) do
    if not plain.index_of(now, zone) then
      announce(world, "Leave", zone, object)
    end
  end
  for _, zone in ipairs(now) do
    if not plain.index_of(before, zone) then
      announce(world, "Enter", zone, object)
    end
  end
end

--- The hand that would take this object where it is.
---@return table?
function hands.claimant(world, object)
  if object.use_hands and not object.locked and world.hands.enable then
    for _, zone in ipairs(object.zones) do
      if zone.owner and not zone.gone then
        return zone
      end
    end
  end
  return nil
end

function hands.catch(world, zone, object)
  local along = geometry.along(zone, object.x, object.z)
  local at = 1
  while zone.cards[at] and geometry.along(zone, zone.cards[at].x, zone.cards[at].z) <= along do
    at = at + 1
  end
  table.insert(zone.cards, at, object)
  object.hand_zone = zone
  object.hand = zone.owner
  object.glide = nil
  object.slide = nil
  object.fall = nil
  zone.untidy = true
  objects.wake(world, zone)
end

--- Lay a hand out in a row.
function hands.tidy(zone)
  zone.untidy = false
  local count = #zone.cards
  for index, card in ipairs(zone.cards) do
    local along = (index - (count + 1) / 2) * math.min(2.3 * card.sx, zone.sx * 0.9 / count)
    card.x = zone.x + along * geometry.cos(zone.ry)
    card.y = zone.y
    card.z = zone.z - along * geometry.sin(zone.ry)
    geometry.turn(card, 0, zone.ry + 180, card.face_down and 180 or 0)
  end
end

return hands
