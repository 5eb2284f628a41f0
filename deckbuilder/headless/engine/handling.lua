--- Gestures on objects. Each returns whether it happened, and then a handle or the reason why not.
local behaviours = require("engine.behaviours")
local containers = require("engine.containers")
local geometry = require("engine.geometry")
local hands = require("engine.hands")
local objects = require("engine.objects")
local people = require("engine.people")
local physics = require("engine.physics")
local searches = require("engine.searches")
local snapping = require("engine.snapping")

local handling = {}

local proxy = objects.proxy

local CARRY_HEIGHT = 2
local OUT_OF_REACH = "it is out of reach"
local BLOCKED = "the script blocked it"
local BLOCK = { Name = "BlockSquare", Transform = { scaleX = 1, scaleY = 1, scaleZ = 1 } }

local function touchable(object, person, even_locked)
  return object
    and not (object.gone or object.is_zone or object.merging)
    and object.interactable
    and (even_locked or not object.locked)
    and (object.person or person) == person
end

local function keep_touchable(list, person, even_locked)
  local kept = {}
  for _, object in ipairs(list) do
    if touchable(object, person, even_locked) then
      kept[#kept + 1] = object
    end
  end
  return kept
end

local function targets(world, person, gesture, even_locked)
  local list = {}
  local seen = {}
  for _, handle in ipairs(gesture.objects or { gesture.object }) do
    if world.by_handle[handle] and not seen[handle] then
      seen[handle] = true
      list[#list + 1] = world.by_handle[handle]
    end
  end
  return keep_touchable(list, person, even_locked)
end

local function permitted(world, person, action, list)
  local player = people.proxy(world, person)
  return world:emit("onPlayerAction", player, world.actions[action], objects.proxies(world, list)) ~= false
end

--- The gesture's objects that are still there after onPlayerAction, or nil and the reason.
local function act_on(world, person, gesture, action, even_locked)
  local list = targets(world, person, gesture, even_locked)
  if list[1] and not permitted(world, person, action, list) then
    return nil, BLOCKED
  end
  list = keep_touchable(list, person, even_locked)
  return list[1] and list or nil, OUT_OF_REACH
end

--- The gesture's container, if things can be taken from it.
local function source(world, person, gesture)
  local container = targets(world, person, gesture, true)[1]
  if container and container.contents and container.contents[1] and not container.spawning then
    return (not container.locked or not container.stacks or world.switches.locked_deck_gives) and container or nil
  end
  return nil
end

local function grab(world, person, object)
  object.picked_from = { x = object.x, y = object.y, z = object.z, rx = object.rx, ry = object.ry, rz = object.rz }
  physics.teleport(world, object, object.x, math.max(object.y, world.floor + CARRY_HEIGHT), object.z)
  object.slide = nil
  object.roll = nil
  object.reveal = nil
  object.holder = person.colour
  object.person = person
  table.insert(person.holding, object)
end

local function announce_pick_up(world, person, object)
  if not object.gone then
    world:emit("onObjectPickUp", person.colour, proxy(world, object))
  end
end

local function pick_top(world, person, container)
  local switches = world.switches
  if switches.pick_up_names_deck and not permitted(world, person, "PickUp", { container }) then
    return false, BLOCKED
  elseif container.gone then
    return false, OUT_OF_REACH
  end
  local card = containers.take(world, container, containers.top(container), function(taken)
    if switches.pick_up_names_deck or permitted(world, person, "PickUp", { taken }) and not taken.gone then
      grab(world, person, taken)
      if switches.pick_up_before_leave then
        announce_pick_up(world, person, taken)
      end
    end
  end)
  if not card.picked_from then
    return false, BLOCKED
  elseif not switches.pick_up_before_leave then
    announce_pick_up(world, person, card)
  end
  return true, card.handle
end

function handling.pick_up(world, person, gesture)
  if person.holding[1] then
    return false, "their hand is full"
  end
  local first = world.by_handle[gesture.object or 0]
  if gesture.top and first and first.contents then
    if not source(world, person, gesture) then
      return false, OUT_OF_REACH
    end
    return pick_top(world, person, first)
  end
  local list, reason = act_on(world, person, gesture, "PickUp")
  if not list then
    return false, reason
  end
  for _, object in ipairs(list) do
    if not object.gone then
      grab(world, person, object)
      announce_pick_up(world, person, object)
    end
  end
  return true, list[1].handle
end

--- Where a gesture points, or else where the object is.
local function destination(world, gesture, object)
  local zone = gesture.hand and hands.zone(world, gesture.hand)
  if zone then
    return zone.x, zone.y, zone.z
  end
  return gesture.x or object.x, gesture.y or math.max(object.y, world.floor + CARRY_HEIGHT), gesture.z or object.z
end

function handling.carry(world, person, gesture)
  if not person.holding[1] then
    return false, "they hold nothing"
  elseif gesture.hand and not hands.zone(world, gesture.hand) then
    return false, "there is no such hand"
  end
  local x, y, z = destination(world, gesture, person.holding[1])
  for index, object in ipairs(person.holding) do
    physics.teleport(world, object, x + (index - 1) * (gesture.spread or 0), y + (index - 1) * 0.05, z)
  end
  return true
end

function handling.drop(world, person, gesture)
  local carried, reason = handling.carry(world, person, gesture)
  if not carried then
    return false, reason
  end
  for _, object in ipairs(keep_touchable(person.holding, person, true)) do
    local angles = object.spin or { x = object.rx, y = object.ry, z = object.rz }
    local flip = gesture.face_down == nil and angles.z or gesture.face_down and 180 or 0
    object.spin = nil
    geometry.turn(object, angles.x, gesture.turn or angles.y, flip)
    hands.track(world, object)
    if object.holder then
      if gesture.throw then
        object.slide = { x = gesture.throw.x, z = gesture.throw.z }
      else
        snapping.snap(world, object)
      end
      physics.let_go(world, object, true)
    end
  end
  -- What the script made untouchable while it was held falls too.
  while person.holding[1] do
    physics.let_go(world, person.holding[1], true)
  end
  return true
end

local function turn(world, person, gesture, action, spin_by, flip_by)
  local list, reason = act_on(world, person, gesture, action)
  local turned = false
  for _, object in ipairs(list or {}) do
    local old = object.spin or { x = object.rx, y = object.ry, z = object.rz }
    local spin = (old.y + spin_by) % 360
    local flip = (old.z + flip_by) % 360
    local function fire(method, event)
      return not object.gone and method(world, event, proxy(world, object), spin, flip, person.colour, old.y, old.z)
    end
    if fire(world.allows, "tryObjectRotate") then
      turned = true
      if flip_by ~= 0 and not object.hand then
        objects.lift(world, object)
      end
      physics.spin(world, object, old.x, spin, flip, true)
      fire(world.emit, "onObjectRotate")
    end
  end
  return turned, not turned and (list and BLOCKED or reason) or nil
end

function handling.flip(world, person, gesture)
  return turn(world, person, gesture, "FlipOver", 0, 180)
end

function handling.rotate(world, person, gesture)
  local action = gesture.degrees < 0 and "RotateIncrementalLeft" or "RotateIncrementalRight"
  return turn(world, person, gesture, action, gesture.degrees, 0)
end

local function randomize(world, person, object)
  if object.gone or world:emit("tryObjectRandomize", proxy(world, object), person.colour) == false then
    return false
  end
  if not world.switches.randomize_event_first then
    physics.randomize(world, object)
  end
  world:emit("onObjectRandomize", proxy(world, object), person.colour)
  if world.switches.randomize_event_first then
    physics.randomize(world, object)
  end
  return true
end

function handling.randomize(world, person, gesture)
  local list = targets(world, person, gesture, world.switches.locked_randomizes)
  if not list[1] then
    return false, OUT_OF_REACH
  elseif not gesture.shake and not permitted(world, person, "Randomize", list) then
    return false, BLOCKED
  end
  local any = false
  for index = 1, world.switches.randomize_only_first and 1 or #list do
    any = randomize(world, person, list[index]) or any
  end
  return any, not any and BLOCKED or nil
end

function handling.draw(world, person, gesture)
  local object = source(world, person, gesture) or targets(world, person, gesture)[1]
  local zone = hands.zone(world, gesture.to or person.colour)
  local count = gesture.count or 1
  if not object or not zone or not (object.contents or object.use_hands) then
    return false, OUT_OF_REACH
  elseif not gesture.menu and not gesture.to then
    if world:emit("onObjectNumberTyped", proxy(world, object), person.colour, count, false) == true then
      return false, BLOCKED
    end
  end
  physics.deal_from(world, object, count, zone, false)
  return true
end

local function take_out(world, person, container, index, gesture)
  local card = containers.take(world, container, index, function(taken)
    geometry.turn(taken, 0, taken.ry, 0)
    physics.teleport(world, taken, destination(world, gesture, taken))
  end)
  if world.switches.search_fires_drop and not card.gone then
    world:emit("onObjectDrop", person.colour, proxy(world, card))
  end
  return card.handle
end

function handling.search(world, person, gesture)
  local container = source(world, person, gesture)
  if not container or (gesture.index and not container.contents[gesture.index]) then
    return false, OUT_OF_REACH
  end
  local colour, handle = person.colour, nil
  searches.start(world, container, colour)
  if gesture.index and container.contents[gesture.index] and not container.gone then
    handle = take_out(world, person, container, gesture.index, gesture)
  end
  world:later(gesture.frames or 0, function()
    searches.finish(world, container, colour)
  end)
  return true, handle
end

function handling.open_search(world, person, gesture)
  searches.close(world, person)
  local container = source(world, person, gesture)
  if not container or not searches.allowed(world, person, container) then
    return false, "it cannot be searched"
  end
  searches.open(world, person, container)
  return true
end

function handling.take_found(world, person, gesture)
  local window = searches.window(world, person)
  if not window or not source(world, person, { object = window.container.handle }) then
    return false, OUT_OF_REACH
  elseif gesture.hand and not hands.zone(world, gesture.hand) then
    return false, "there is no such hand"
  end
  for _, item in ipairs(searches.found(window)) do
    if item.id == gesture.found then
      return true, take_out(world, person, window.container, item.index, gesture)
    end
  end
  return false, "it is no longer there"
end

function handling.close_search(world, person)
  searches.close(world, person)
  return true
end

function handling.peek(world, person, gesture)
  local object = targets(world, person, gesture, true)[1]
  if not object then
    return false, OUT_OF_REACH
  end
  world:emit("onObjectPeek", proxy(world, object), person.colour)
  return true
end

function handling.count(world, person, gesture)
  local counter = targets(world, person, gesture, true)[1]
  if not counter or counter.type ~= "Counter" then
    return false, counter and "it is no counter" or OUT_OF_REACH
  end
  behaviours.set_count(world, counter, behaviours.count(counter) + (gesture.down and -1 or 1))
  return true
end

function handling.cut(world, person, gesture)
  local deck = source(world, person, gesture)
  if not deck or not deck.stacks or gesture.count < 1 or gesture.count >= #deck.contents then
    return false, "it cannot be cut there"
  end
  return true, containers.cut(world, deck, gesture.count, 2.5).handle
end

function handling.split(world, person, gesture)
  local deck = source(world, person, gesture)
  if not deck or not deck.stacks or gesture.piles < 2 or gesture.piles * 2 > #deck.contents then
    return false, "it cannot be split so"
  end
  containers.split(world, deck, gesture.piles)
  return true
end

function handling.group(world, person, gesture)
  local list, reason = act_on(world, person, gesture, "Group")
  local deck = list and list[2] and containers.group(world, list)
  if not deck then
    return false, list and "they do not group" or reason
  end
  return true, deck.handle
end

function handling.copy(world, person, gesture)
  local list, reason = act_on(world, person, gesture, "Copy", true)
  if not list then
    return false, reason
  end
  person.clipboard = {}
  for index, object in ipairs(list) do
    person.clipboard[index] = objects.data(object)
  end
  return true
end

local function bring_in(world, data, gesture, offset)
  return objects.spawn(world, data, { x = gesture.x + offset, y = world.floor + CARRY_HEIGHT, z = gesture.z })
end

function handling.paste(world, person, gesture)
  if not person.clipboard then
    return false, "they have copied nothing"
  elseif not permitted(world, person, "Paste", {}) then
    return false, BLOCKED
  end
  local first = world.last_handle + 1
  for index, data in ipairs(person.clipboard) do
    bring_in(world, data, gesture, (index - 1) * 3)
  end
  return true, first
end

function handling.spawn(world, _, gesture)
  return true, bring_in(world, gesture.data or BLOCK, gesture, 0).handle
end

function handling.delete(world, person, gesture)
  local list, reason = act_on(world, person, gesture, "Delete", true)
  for _, object in ipairs(list or {}) do
    objects.destroy(world, object)
  end
  return list ~= nil, not list and reason or nil
end

function handling.lock(world, person, gesture)
  local list = targets(world, person, gesture, true)
  for _, object in ipairs(list) do
    physics.lock(world, object, gesture.locked or gesture.locked == nil and not object.locked)
  end
  return list[1] ~= nil, not list[1] and OUT_OF_REACH or nil
end

return handling
