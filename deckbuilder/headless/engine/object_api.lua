--- What the script can read of an object, and the properties that it can set.
local behaviours = require("engine.behaviours")
local colours = require("engine.colour")
local geometry = require("engine.geometry")
local json = require("engine.json")
local objects = require("engine.objects")
local physics = require("engine.physics")
local plain = require("engine.plain")
local vector = require("engine.vector")

local get = objects.model.get
local set = objects.model.set
local call = objects.model.call

local function field(name)
  return function(_, object)
    return object[name]
  end
end

get.guid = field("guid")
get.name = field("name")
get.type = field("type")
get.tag = field("type")
get.held_by_color = field("holder")
get.is_face_down = field("face_down")
get.interactable = field("interactable")
get.loading_custom = field("loading")
get.locked = field("locked")
get.spawning = field("spawning")
get.use_hands = field("use_hands")
call.getGUID = get.guid
call.getLock = get.locked
call.getGMNotes = field("notes")

--- A property that is only a key of the saved data.
local function saved(key, default)
  local function read(_, object)
    if object.data[key] == nil then
      return default
    end
    return object.data[key]
  end
  return read, function(_, object, value)
    objects.set(object, key, value)
  end
end

local SAVED_FLAGS = {
  auto_raise = "Autoraise",
  drag_selectable = "DragSelectable",
  hide_when_face_down = "HideWhenFaceDown",
  sticky = "Sticky",
  tooltip = "Tooltip",
  use_grid = "Grid",
  use_snap_points = "Snap",
}
for member, key in pairs(SAVED_FLAGS) do
  local read, write = saved(key, true)
  get[member] = read
  set[member] = write
end
for member, key in pairs({ Name = "Nickname", Description = "Description" }) do
  local read, write = saved(key, "")
  call["get" .. member] = read
  call["set" .. member] = write
end
local read_memo, write_memo = saved("Memo", nil)
get.memo = read_memo
set.memo = write_memo

function call.setGMNotes(_, object, notes)
  object.notes = notes
end

function set.interactable(_, object, interactable)
  object.interactable = interactable
end

function set.use_hands(world, object, use_hands)
  if object.use_hands ~= use_hands then
    object.use_hands = use_hands
    if object.hand or object.zones[1] then
      objects.lift(world, object)
    end
  end
end

set.locked = physics.lock
call.setLock = physics.lock

function get.resting(world, object)
  if object.holder or object.glide or object.spawning or object.merging then
    return false
  end
  return not object.moving or world.frame - object.woke < world.switches.resting_lag
end

function get.remainder(world, object)
  return object.remainder and object.remainder.spawning and objects.proxy(world, object.remainder) or nil
end

function get.pick_up_position(_, object)
  return vector.methods.new(object.picked_from or {})
end

function get.pick_up_rotation(_, object)
  local from = object.picked_from or {}
  return vector.methods.new(from.rx, from.ry, from.rz)
end

function call.isDestroyed(_, object)
  return object.gone == true
end

function call.getPosition(_, object)
  return vector.new(object.x, object.y, object.z)
end

function call.getRotation(world, object)
  local drift = world.switches.angle_drift
  return vector.new((object.rx + drift) % 360, (object.ry + drift) % 360, (object.rz + drift) % 360)
end

function call.getScale(_, object)
  return vector.new(object.sx, object.sy, object.sz)
end

function call.getPositionSmooth(_, object)
  return object.glide and vector.methods.new(object.glide)
end

function call.getRotationSmooth(_, object)
  return object.spin and vector.methods.new(object.spin)
end

function call.isSmoothMoving(_, object)
  return (object.glide or object.spin or object.merging) ~= nil
end

function call.getVelocity(_, object)
  local fall = object.fall
  if not fall then
    return vector.new(0, 0, 0)
  end
  local slide = object.slide or { x = 0, z = 0 }
  return vector.new(slide.x, fall.height - object.y, slide.z):scale(60 / fall.frames)
end

function call.getAngularVelocity(_, object)
  return vector.new(object.roll and 10 or 0, 0, 0)
end

for name, axis in pairs({ Right = { 1, 0, 0 }, Up = { 0, 1, 0 }, Forward = { 0, 0, 1 } }) do
  call["getTransform" .. name] = function(_, object)
    return vector.new(geometry.rotate(object, axis[1], axis[2], axis[3]))
  end
end

function call.positionToWorld(world, object, position)
  return vector.new(geometry.to_world(world, object, vector.parts(position)))
end

function call.positionToLocal(world, object, position)
  return vector.new(geometry.to_local(world, object, vector.parts(position)))
end

function call.getBounds(world, object)
  geometry.measure(world, object)
  local rise = (object.above - object.below) / 2
  return {
    center = vector.new(object.x, object.y + rise, object.z),
    size = vector.new(object.half_x * 2, object.above + object.below, object.half_z * 2),
    offset = vector.new(0, rise, 0),
  }
end

function call.getBoundsNormalized(world, object)
  local bounds = call.getBounds(world, object)
  bounds.size = vector.new(geometry.size(world, object))
  return bounds
end

call.getVisualBoundsNormalized = call.getBoundsNormalized

function call.getQuantity(_, object)
  return object.contents and object.type ~= "Infinite" and #object.contents or -1
end

function call.getZones(world, object)
  return objects.proxies(world, object.zones)
end

function call.getObjects(world, object)
  local list = {}
  if object.is_zone then
    for _, other in ipairs(world.loose) do
      if plain.index_of(other.zones, object) then
        list[#list + 1] = objects.proxy(world, other)
      end
    end
  elseif not object.contents then
    world:refuse("Object.getObjects was called on a " .. object.type .. ", which holds nothing")
  end
  for index, data in ipairs(object.contents or {}) do
    list[index] = {
      index = index - 1,
      guid = data.GUID or "",
      name = data.Nickname or "",
      description = data.Description or "",
      gm_notes = data.GMNotes or "",
      memo = data.Memo,
      tags = data.Tags and plain.shallow(data.Tags) or {},
      lua_script = data.LuaScript or "",
      lua_script_state = data.LuaScriptState or "",
    }
  end
  return list
end

local function number_sheets(data)
  if data.CustomDeck then
    local sheets = {}
    for key, sheet in pairs(data.CustomDeck) do
      sheets[tonumber(key) or key] = sheet
    end
    data.CustomDeck = sheets
  end
  for _, inner in ipairs(data.ContainedObjects or {}) do
    number_sheets(inner)
  end
  return data
end

function call.getData(_, object)
  return number_sheets(plain.copy(objects.data(object)))
end

function call.getJSON(world, object)
  return json.encode(world, objects.data(object))
end

function call.getRotationValue(world, object)
  local value = geometry.face_up(object)
  return value and world.switches.die_value_is_text and tostring(value) or value
end

function call.getRotationValues(_, object)
  local list = {}
  for index, face in ipairs(geometry.faces(object)) do
    list[index] = { value = face.value, rotation = vector.methods.new(face) }
  end
  return list
end

function call.getValue(world, object)
  if object.type == "3D Text" then
    return object.data.Text.Text
  elseif object.type == "Counter" then
    return behaviours.count(object)
  elseif object.type == "FogOfWar" then
    return object.data.FogColor
  elseif object.type ~= "Dice" and not object.owner then
    world:refuse("Object.getValue of a " .. object.type .. " is not modelled by the stand-in")
  end
  return object.owner or geometry.face_up(object)
end

function call.getColorTint(_, object)
  return colours.from(object.data.ColorDiffuse or "White")
end

function call.setColorTint(_, object, tint)
  objects.set(object, "ColorDiffuse", plain.shallow(colours.from(tint)))
end

function call.getTags(_, object)
  return plain.shallow(object.data.Tags or {})
end

function call.hasTag(_, object, tag)
  return objects.has_tag(object, tag)
end

function call.hasAnyTag(_, object)
  return #(object.data.Tags or {}) > 0
end

function call.setTags(_, object, tags)
  objects.set(object, "Tags", plain.shallow(tags))
end

function call.removeTag(_, object, tag)
  local kept = {}
  for _, own in ipairs(object.data.Tags or {}) do
    if string.lower(own) ~= string.lower(tag) then
      kept[#kept + 1] = own
    end
  end
  objects.set(object, "Tags", kept)
end

function call.addTag(world, object, tag)
  call.removeTag(world, object, tag)
  table.insert(object.data.Tags, tag)
end

return objects.model
