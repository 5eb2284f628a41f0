--- The life of an object: from save-shaped data to the table, and back.
--- `data` tables are shared between objects, checkpoints and worlds, so they are replaced and never changed.
local geometry = require("engine.geometry")
local plain = require("engine.plain")
local strict = require("engine.strict")

local objects = {}

--- What the script can do with an object; engine/object_api.lua fills it in.
objects.model = strict.model("Object")

local TYPES = {
  Card = "Card",
  CardCustom = "Card",
  Deck = "Deck",
  DeckCustom = "Deck",
  Bag = "Bag",
  Infinite_Bag = "Infinite",
  Counter = "Counter",
  Custom_PDF = "Tile",
  Custom_Tile = "Tile",
  Custom_Token = "Tile",
  Custom_Board = "Board",
  Custom_Dice = "Dice",
  Figurine_Custom = "Figurine",
  FogOfWarTrigger = "FogOfWar",
  HandTrigger = "Hand",
  ScriptingTrigger = "Scripting",
  ["3DText"] = "3D Text",
}
local PREFIXES = { Die_ = "Dice", Bloc = "Block", Chip = "Chip", Figu = "Figurine" }
local CONTAINERS = { Deck = true, Bag = true, Infinite = true }

--- The script's reference to an object.
---@return table
function objects.proxy(world, object)
  object.proxy = object.proxy or strict.proxy(world, objects.model, object)
  return object.proxy
end

---@return table[]
function objects.proxies(world, list)
  local proxies = {}
  for index = 1, #list do
    proxies[index] = list[index].proxy or objects.proxy(world, list[index])
  end
  return proxies
end

--- Have the physics look at an object from the next frame on.
function objects.wake(world, object)
  object.stirred = true
  if not object.moving and not object.gone then
    object.moving = true
    object.woke = world.frame
    world.awake[#world.awake + 1] = object
  end
end

--- An object leaves its place: its hand closes up, and what lay on it falls.
function objects.lift(world, object)
  object.support = nil
  object.fall = nil
  local zone = object.hand_zone
  if zone then
    plain.remove(zone.cards, object)
    object.hand_zone = nil
    object.hand = nil
    zone.untidy = true
    objects.wake(world, zone)
  end
  if object.bears then
    object.bears = false
    for _, other in ipairs(world.loose) do
      if other.support == object and not other.locked then
        other.support = nil
        objects.wake(world, other)
      end
    end
  end
  objects.wake(world, object)
end

--- Take an object out of its holder's fingers.
function objects.release(world, object)
  if object.holder then
    plain.remove(object.person.holding, object)
    object.holder = nil
    object.person = nil
    objects.wake(world, object)
  end
end

local function settle_guid(world, object)
  local guid = object.guid
  while #guid ~= 6 or (world.by_guid[guid] or object) ~= object do
    guid = string.format("%06x", world.random:int(0, 16777215))
  end
  object.guid = guid
  world.by_guid[guid] = object
end

local function load_images(world, object)
  object.loading = true
  world:later(world.switches.image_frames, function()
    object.loading = false
    object.half_x = nil
  end)
end

local function create(world, data, place)
  local transform = data.Transform or {}
  local kind = TYPES[data.Name] or PREFIXES[string.sub(data.Name, 1, 4)] or "Generic"
  world.last_handle = world.last_handle + 1
  local object = {
    handle = world.last_handle,
    data = data,
    type = kind,
    name = data.Name,
    guid = data.GUID or "",
    notes = data.GMNotes or "",
    x = place.x or transform.posX or 0,
    y = place.y or transform.posY or 0,
    z = place.z or transform.posZ or 0,
    sx = place.sx or transform.scaleX or 0,
    sy = place.sy or transform.scaleY or 0,
    sz = place.sz or transform.scaleZ or 0,
    stacks = kind == "Card" or kind == "Deck",
    is_zone = kind == "Hand" or kind == "Scripting" or kind == "FogOfWar",
    contents = CONTAINERS[kind] and plain.shallow(data.ContainedObjects or {}) or nil,
    locked = data.Locked == true,
    use_hands = data.Hands == true or (data.Hands == nil and kind == "Card"),
    interactable = true,
    spawning = false,
    moving = false,
    loading = false,
    hidden_from = {},
    invisible_to = {},
    hiders = {},
    zones = {},
    buttons = {},
    menu = {},
  }
  local rx = place.rx or transform.rotX or 0
  geometry.turn(object, rx, place.ry or transform.rotY or 0, place.rz or transform.rotZ or 0)
  world.loose[#world.loose + 1] = object
  world.by_handle[object.handle] = object
  if object.is_zone then
    object.cards = {}
    object.owner = kind == "Hand" and data.FogColor or nil
    world.zones[#world.zones + 1] = object
    world.has_fog = world.has_fog or object.type == "FogOfWar"
  end
  objects.wake(world, object)
  return object
end

--- Put an object on the table as a load does: it is there at once, though its images may not be.
---@return table
function objects.restore(world, data)
  local object = create(world, data, {})
  settle_guid(world, object)
  if data.CustomImage or data.CustomDeck or data.CustomPDF then
    load_images(world, object)
  end
  return object
end

--- Bring an object into play over the next frames.
---@param place table any of x, y, z, rx, ry, rz, sx, sy, sz, in place of the data's own
---@param callback? function the script's, for when it has spawned
---@return table
function objects.spawn(world, data, place, callback)
  local object = create(world, data, place)
  object.spawning = true
  if data.CustomImage or data.CustomPDF then
    load_images(world, object)
  end
  world.by_guid[object.guid] = world.by_guid[object.guid] or object
  world:later(world.random:int(1, world.switches.spawn_frames), function()
    object.spawning = false
    if object.gone then
      return
    end
    settle_guid(world, object)
    world:emit("onObjectSpawn", objects.proxy(world, object))
    if callback then
      world:call(callback, objects.proxy(world, object))
    end
  end)
  return object
end

--- Take an object off the table. The script's reference lasts until the next frame.
---@param quietly? boolean without onObjectDestroy
function objects.destroy(world, object, quietly)
  if object.gone or object.going then
    return
  end
  object.going = true
  if not quietly then
    world:emit("onObjectDestroy", objects.proxy(world, object))
  end
  objects.release(world, object)
  objects.lift(world, object)
  object.gone = true
  plain.remove(world.loose, object)
  world.by_handle[object.handle] = nil
  if world.by_guid[object.guid] == object then
    world.by_guid[object.guid] = nil
  end
  world.doomed[#world.doomed + 1] = object
  if object.is_zone then
    plain.remove(world.zones, object)
    for _, card in ipairs(plain.shallow(object.cards)) do
      objects.lift(world, card)
    end
  end
end

--- Change one key of an object's saved data.
function objects.set(object, key, value)
  object.data = plain.shallow(object.data)
  object.data[key] = value
end

local function list_cards(data, contents)
  data.DeckIDs = {}
  data.CustomDeck = plain.shallow(data.CustomDeck or {})
  for index, card in ipairs(contents) do
    data.DeckIDs[index] = card.CardID or 0
    for key, sheet in pairs(card.CustomDeck or {}) do
      data.CustomDeck[key] = sheet
    end
  end
end

--- The object as a save would hold it.
---@return table
function objects.data(object)
  local data = plain.shallow(object.data)
  data.GUID = object.guid
  data.GMNotes = object.notes
  data.Locked = object.locked
  data.Hands = object.use_hands
  data.Transform = {
    posX = object.x,
    posY = object.y,
    posZ = object.z,
    rotX = object.rx,
    rotY = object.ry,
    rotZ = object.rz,
    scaleX = object.sx,
    scaleY = object.sy,
    scaleZ = object.sz,
  }
  if object.contents then
    data.ContainedObjects = object.contents[1] and plain.shallow(object.contents) or nil
  end
  if object.type == "Deck" then
    list_cards(data, object.contents)
  end
  return data
end

--- Whether something with these tags accepts the object: with none, it accepts all.
---@return boolean
function objects.matches(tags, object)
  for _, tag in ipairs(tags or {}) do
    if objects.has_tag(object, tag) then
      return true
    end
  end
  return not (tags and tags[1])
end

---@return boolean
function objects.has_tag(object, tag)
  for _, own in ipairs(object.data.Tags or {}) do
    if string.lower(own) == string.lower(tag) then
      return true
    end
  end
  return false
end

return objects
