--- The game's global functions, by name. Each takes the world, an unused target and the script's arguments.
local colours = require("engine.colour")
local containers = require("engine.containers")
local json = require("engine.json")
local objects = require("engine.objects")
local people = require("engine.people")
local plain = require("engine.plain")
local saves = require("engine.saves")
local vector = require("engine.vector")
local wait = require("engine.wait")

local base = {}

local LONGEST_REWIND_BLOCK = 3600

function base.getObjects(world)
  local list = objects.proxies(world, world.loose)
  if world.switches.lists_destroyed then
    for _, object in ipairs(world.doomed) do
      list[#list + 1] = objects.proxy(world, object)
    end
  end
  if world.switches.lists_newest_first then
    local count = #list
    for index = 1, math.floor(count / 2) do
      local other = count + 1 - index
      list[index], list[other] = list[other], list[index]
    end
  end
  return list
end

local function objects_where(world, test)
  local list = {}
  for _, reference in ipairs(base.getObjects(world)) do
    if test(world.proxies[reference]) then
      list[#list + 1] = reference
    end
  end
  return list
end

function base.getAllObjects(world)
  return objects_where(world, function(object)
    return object.type ~= "Hand"
  end)
end

function base.getObjectsWithTag(world, _, tag)
  return objects_where(world, function(object)
    return objects.has_tag(object, tag)
  end)
end

function base.getObjectFromGUID(world, _, guid)
  return world.by_guid[guid] and objects.proxy(world, world.by_guid[guid])
end

function base.destroyObject(world, _, reference)
  objects.destroy(world, world.proxies[reference])
end

function base.group(world, _, references)
  local list = {}
  for index, reference in ipairs(references) do
    list[index] = world.proxies[reference]
    if not list[index] or list[index].class ~= "Object" or list[index].dead then
      world:refuse("group: item " .. index .. " is not a live object")
    end
  end
  local deck = containers.group(world, list)
  return deck and { objects.proxy(world, deck) } or {}
end

--- Check what the engine relies on, and give the sheets their keys as a save has them.
local function as_saved(world, data)
  if type(data) ~= "table" or type(data.Name) ~= "string" or type(data.Transform) ~= "table" then
    world:refuse("an object's data needs a Name and a Transform")
  elseif (data.Name == "Deck" or data.Name == "DeckCustom") and #(data.ContainedObjects or {}) < 2 then
    world:refuse("a deck needs at least two cards")
  end
  if data.CustomDeck then
    local sheets = {}
    for key, sheet in pairs(data.CustomDeck) do
      local name = tostring(key)
      sheets[name] = sheet
    end
    data.CustomDeck = sheets
  end
  for _, inner in ipairs(data.ContainedObjects or {}) do
    as_saved(world, inner)
  end
  return data
end

local function spawn(world, data, parameters)
  local place = {}
  for prefix, name in pairs({ [""] = "position", r = "rotation", s = "scale" }) do
    if parameters[name] then
      local x, y, z = vector.parts(parameters[name])
      place[prefix .. "x"] = x
      place[prefix .. "y"] = y
      place[prefix .. "z"] = z
    end
  end
  return objects.proxy(world, objects.spawn(world, as_saved(world, data), place, parameters.callback_function))
end

function base.spawnObjectData(world, _, parameters)
  return spawn(world, plain.copy(parameters.data), parameters)
end

function base.spawnObjectJSON(world, _, parameters)
  return spawn(world, json.decode(world, parameters.json or ""), parameters)
end

function base.spawnObject(world, _, parameters)
  local transform = { posY = 3, scaleX = 1, scaleY = 1, scaleZ = 1 }
  return spawn(world, { Name = parameters.type, Transform = transform }, parameters)
end

function base.getSeatedPlayers(world)
  local seated = {}
  for _, person in ipairs(world.people) do
    if person.colour ~= "Grey" then
      seated[#seated + 1] = person.colour
    end
  end
  return seated
end

for _, kind in ipairs({ "broadcast", "print" }) do
  base[kind .. "ToAll"] = function(world, _, text)
    people.tell(world, kind, text, nil)
  end
  base[kind .. "ToColor"] = function(world, _, text, colour)
    if not people.at(world, colour) then
      world:refuse(kind .. "ToColor: nobody sits at " .. colour)
    end
    people.tell(world, kind, text, colour)
  end
end

function base.log(world, _, value)
  local audience = "Host"
  for _, person in ipairs(world.people) do
    audience = person.host and person.colour or audience
  end
  people.tell(world, "log", type(value) == "table" and "table" or tostring(value), audience)
end

function base.stringColorToRGB(world, _, name)
  return colours.from(colours.named[name] or world:refuse("'" .. name .. "' is not a player's colour"))
end

function base.addContextMenuItem(world, _, label, action)
  table.insert(world.menu, { label = label, action = action })
end

function base.clearContextMenu(world)
  world.menu = {}
end

function base.addHotkey(world, _, label, action)
  table.insert(world.hotkeys, { label = label, action = action })
end

function base.clearHotkeys(world)
  world.hotkeys = {}
end

function base.startLuaCoroutine(world, _, _, name)
  local action = rawget(world.env, name)
  if type(action) ~= "function" then
    world:refuse("startLuaCoroutine: '" .. name .. "' is not a global function")
  end
  wait.start_coroutine(world, action)
end

function base.storeRewindState(world, _, and_then, block)
  world:later(1, function()
    saves.store_rewind(world)
    if block then
      world.stores_blocked_until = world.frame + LONGEST_REWIND_BLOCK
    end
    world:call(and_then, true, true)
  end)
end

function base.allowRewindStore(world)
  world.stores_blocked_until = 0
end

return base
