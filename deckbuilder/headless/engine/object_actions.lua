--- What the script can do to an object.
local behaviours = require("engine.behaviours")
local colours = require("engine.colour")
local containers = require("engine.containers")
local geometry = require("engine.geometry")
local hands = require("engine.hands")
local objects = require("engine.objects")
local people = require("engine.people")
local physics = require("engine.physics")
local plain = require("engine.plain")
local vector = require("engine.vector")

local call = objects.model.call

local function can_move(world, object)
  if object.holder and world.switches.move_drops_held then
    objects.release(world, object)
  end
  return not (object.holder or object.merging or object.gone)
end

function call.setPosition(world, object, position)
  if can_move(world, object) then
    physics.teleport(world, object, vector.parts(position))
  end
end

function call.setPositionSmooth(world, object, position, collide, fast)
  local just_dropped = world.switches.drop_beats_glide and object.dropped == world.frame and object.zones[1]
  if not object.hand and not just_dropped and can_move(world, object) then
    local x, y, z = vector.parts(position)
    object.reveal = nil
    physics.glide(world, object, x, y, z, fast).collide = collide
  end
end

function call.translate(world, object, by)
  call.setPositionSmooth(world, object, vector.new(object.x, object.y, object.z) + vector.methods.new(by))
end

function call.setRotation(world, object, angles)
  object.spin = nil
  geometry.turn(object, vector.parts(angles))
  if object.hand_zone then
    object.hand_zone.untidy = true
  end
  objects.wake(world, object.hand_zone or object)
end

function call.setRotationSmooth(world, object, angles, _, fast)
  local x, y, z = vector.parts(angles)
  physics.spin(world, object, x, y, z, fast)
end

function call.rotate(world, object, by)
  local x, y, z = vector.parts(by)
  physics.spin(world, object, object.rx + x, object.ry + y, object.rz + z)
end

function call.flip(world, object)
  if not object.locked then
    physics.spin(world, object, object.rx, object.ry, object.rz + 180, true)
  end
end

function call.setScale(world, object, scale)
  local x, y, z = vector.parts(scale)
  object.sx = x
  object.sy = y
  object.sz = z
  object.half_x = nil
  objects.lift(world, object)
end

function call.scale(world, object, by)
  local factor = type(by) == "number" and by or vector.methods.new(by)
  call.setScale(world, object, vector.new(object.sx, object.sy, object.sz) * factor)
end

--- A push carries an object as far as it would go in a quarter of a second.
function call.setVelocity(world, object, velocity)
  local x, _, z = vector.parts(velocity)
  object.slide = nil
  if (x ~= 0 or z ~= 0) and not (object.locked or object.hand or object.holder) then
    objects.lift(world, object)
    object.slide = { x = x / 4, z = z / 4 }
  end
end

function call.setAngularVelocity(_, object, velocity)
  if vector.methods.new(velocity):magnitude() == 0 then
    object.roll = nil
  end
end

function call.drop(world, object)
  physics.let_go(world, object, world.switches.script_drop_fires)
end

function call.destruct(world, object)
  objects.destroy(world, object)
end

function call.reload(world, object)
  local data = objects.data(object)
  objects.destroy(world, object)
  return objects.proxy(world, objects.spawn(world, data, {}))
end

function call.clone(world, object, parameters)
  local x, y, z = vector.parts(parameters and parameters.position or { 0, 3, 0 })
  return objects.proxy(world, objects.spawn(world, objects.data(object), { x = x, y = y, z = z }))
end

local function require_contents(world, object, name)
  if not object.contents or object.gone then
    local what = object.gone and "container that has just been destroyed" or "lone " .. object.type
    world:refuse("Object." .. name .. " was called on a " .. what)
  end
end

local function index_to_take(container, parameters)
  if parameters.index then
    return parameters.index + 1
  elseif parameters.guid then
    for index, data in ipairs(container.contents) do
      if data.GUID == parameters.guid then
        return index
      end
    end
    return 0
  end
  local top = containers.top(container)
  return parameters.top == false and #container.contents + 1 - top or top
end

function call.takeObject(world, container, given)
  require_contents(world, container, "takeObject")
  local parameters = given or {}
  local index = index_to_take(container, parameters)
  if not container.contents[index] then
    world:refuse("Object.takeObject: the container holds nothing with that index or GUID")
  end
  local flips = parameters.flip and container.stacks
  local function arrange(object)
    local x, y, z = vector.parts(parameters.position or { object.x + 2, object.y, object.z })
    local angles = parameters.rotation or { object.rx, object.ry, object.rz + (flips and 180 or 0) }
    if parameters.smooth == false then
      physics.teleport(world, object, x, y, z)
      call.setRotation(world, object, angles)
    else
      physics.glide(world, object, x, y, z)
      call.setRotationSmooth(world, object, angles)
    end
  end
  return objects.proxy(world, containers.take(world, container, index, arrange, parameters.callback_function))
end

function call.putObject(world, target, reference, index)
  local object = world.proxies[reference]
  if object.merging == target then
    return objects.proxy(world, target)
  elseif (object.merging or target.merging) and not (object.gone or target.gone) then
    return nil -- One is already on its way into something else.
  elseif not containers.fits(target, object) then
    local why = (object.gone or target.gone) and ": one is already gone" or ""
    world:refuse("Object.putObject cannot put a " .. object.type .. " into a " .. target.type .. why)
  elseif world.switches.put_needs_free_objects and (target.locked or object.locked or target.searchers) then
    return nil
  elseif world.switches.put_asks_first and not containers.allowed(world, target, object) then
    return nil
  end
  local frames = world.random:int(0, world.switches.merge_frames)
  return objects.proxy(world, containers.merge(world, target, object, frames, index and math.max(index, 0) + 1))
end

function call.reset(world, bag)
  if bag.stacks or not bag.contents then
    world:refuse("Object.reset of a " .. bag.type .. " is not modelled by the stand-in")
  end
  bag.contents = {}
end

function call.cut(world, deck, count)
  require_contents(world, deck, "cut")
  local taken = count or math.floor(#deck.contents / 2)
  if not deck.stacks or taken < 2 or taken > #deck.contents - 2 then
    world:refuse("Object.cut needs two cards on each side of the cut")
  end
  return objects.proxies(world, { deck, containers.cut(world, deck, taken, 2.5) })
end

function call.split(world, deck, piles)
  require_contents(world, deck, "split")
  if not deck.stacks or (piles or 2) * 2 > #deck.contents then
    world:refuse("Object.split needs two cards for each pile")
  end
  return objects.proxies(world, containers.split(world, deck, piles or 2))
end

function call.deal(world, object, count, colour, hand_index, from_bottom)
  local switches = world.switches
  if colour and not hands.zone(world, colour, hand_index) then
    world:refuse("Object.deal: " .. colour .. " has no such hand")
  elseif not object.contents and (not object.use_hands or object.spawning and switches.deal_skips_spawning) then
    return
  end
  for _, seat in ipairs(colour and { colour } or colours.seats) do
    local zone = hands.zone(world, seat, hand_index)
    if zone and (people.at(world, seat) or colour and not switches.deal_skips_empty_seat) then
      physics.deal_from(world, object, count, zone, from_bottom)
    end
  end
end

function call.randomize(world, object, colour)
  physics.randomize(world, object)
  if colour or world.switches.script_randomize_fires then
    world:emit("onObjectRandomize", objects.proxy(world, object), colour)
  end
end

function call.roll(world, object)
  call.randomize(world, object, nil)
end

function call.shuffle(world, object)
  if object.contents then
    call.randomize(world, object, nil)
  end
  return object.contents ~= nil
end

function call.setRotationValue(world, object, value)
  for _, face in ipairs(geometry.faces(object)) do
    if tostring(face.value) == tostring(value) then
      physics.spin(world, object, face.x, face.y, face.z, true)
      return
    end
  end
  world:refuse("Object.setRotationValue: it has no face '" .. tostring(value) .. "'")
end

function call.setValue(world, object, value)
  if object.type == "Dice" then
    call.setRotationValue(world, object, value)
  elseif object.type == "3D Text" then
    objects.set(object, "Text", plain.shallow(object.data.Text))
    object.data.Text.Text = tostring(value)
  elseif object.type == "Counter" then
    behaviours.set_count(world, object, value)
  elseif object.type == "FogOfWar" then
    if not colours.named[value] then
      world:refuse("'" .. tostring(value) .. "' is not a player's colour")
    end
    objects.set(object, "FogColor", value)
  else
    world:refuse("Object.setValue of a " .. object.type .. " is not modelled by the stand-in")
  end
end

--- Each hider has its own list, and the object is hidden from a colour that is on any.
local function hide(world, object, effect, id, list)
  for _, colour in ipairs(list) do
    if not colours.named[colour] then
      world:refuse("'" .. tostring(colour) .. "' is not a player's colour")
    end
  end
  object.hiders[effect] = object.hiders[effect] or {}
  object.hiders[effect][id] = plain.shallow(list)
  object[effect] = {}
  for _, hidden in pairs(object.hiders[effect]) do
    for _, colour in ipairs(hidden) do
      object[effect][colour] = true
    end
  end
end

for effect, names in pairs({
  hidden_from = { "setHiddenFrom", "attachHider" },
  invisible_to = { "setInvisibleTo", "attachInvisibleHider" },
}) do
  call[names[1]] = function(world, object, list)
    hide(world, object, effect, "", list)
  end
  call[names[2]] = function(world, object, id, hidden, list)
    hide(world, object, effect, id, not hidden and {} or list and list[1] and list or world.api.colours)
  end
end

function call.highlightOn(world, object, tint, seconds)
  object.highlight = { colour = plain.shallow(colours.from(tint)), ends = seconds and world.frame + seconds * 60 }
end

function call.highlightOff(_, object)
  object.highlight = nil
end

--- Lines are part of the object's data, so they are saved and copied with it.
function call.setVectorLines(world, object, lines)
  local saved = {}
  for index, line in ipairs(lines) do
    if type(line.points) ~= "table" or #line.points < 2 then
      world:refuse("Object.setVectorLines: a line needs at least two points")
    end
    local points = {}
    for number, point in ipairs(line.points) do
      local x, y, z = vector.parts(point)
      points[number] = { x = x, y = y, z = z }
    end
    local colour = plain.shallow(colours.from(line.color or "White"))
    saved[index] = { points3 = points, color = colour, thickness = line.thickness or 0.1 }
  end
  objects.set(object, "AttachedVectorLines", saved[1] and saved or nil)
end

function call.getVectorLines(_, object)
  local lines = {}
  for index, line in ipairs(plain.copy(object.data.AttachedVectorLines or {})) do
    lines[index] = { points = line.points3, color = line.color, thickness = line.thickness }
  end
  return lines[1] and lines or nil
end

function call.addContextMenuItem(_, object, label, action)
  table.insert(object.menu, { label = label, action = action })
end

function call.clearContextMenu(_, object)
  object.menu = {}
end

local function button_at(world, object, index)
  return object.buttons[(index or -1) + 1] or world:refuse("the object has no button " .. tostring(index))
end

local function describe_button(button, parameters)
  for key, value in pairs(parameters) do
    if key ~= "index" and key ~= "function_owner" then
      button[key] = plain.copy(value)
    end
  end
  return button
end

function call.createButton(world, object, parameters)
  if not parameters.click_function then
    world:refuse("Object.createButton needs a click_function")
  end
  table.insert(object.buttons, describe_button({ label = "", width = 100, height = 100 }, parameters))
end

function call.editButton(world, object, parameters)
  describe_button(button_at(world, object, parameters.index), parameters)
end

function call.removeButton(world, object, index)
  plain.remove(object.buttons, button_at(world, object, index))
end

function call.clearButtons(_, object)
  object.buttons = {}
end

function call.getButtons(_, object)
  local buttons = plain.copy(object.buttons)
  for index, button in ipairs(buttons) do
    button.index = index - 1
  end
  return buttons[1] and buttons or nil
end

return objects.model
