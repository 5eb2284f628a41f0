--- What the script sees of players, turns and hands.
local colours = require("engine.colour")
local geometry = require("engine.geometry")
local hands = require("engine.hands")
local objects = require("engine.objects")
local people = require("engine.people")
local plain = require("engine.plain")
local strict = require("engine.strict")
local turns = require("engine.turns")
local vector = require("engine.vector")

local api = { Player = strict.model("Player"), Turns = strict.model("Turns"), Hands = strict.model("Hands") }

local get = people.model.get
local call = people.model.call

function get.color(_, person)
  return person.colour
end

function get.seated(_, person)
  return not person.absent and person.colour ~= "Grey"
end

function get.steam_name(_, person)
  return person.name
end

function get.steam_id(_, person)
  return person.steam_id
end

function get.host(_, person)
  return person.host == true
end

get.admin = get.host

function get.promoted()
  return false
end

get.blindfolded = get.promoted

function get.team()
  return "None"
end

local function require_present(world, person, name)
  if person.absent then
    world:refuse("Player." .. name .. ": nobody sits at " .. person.colour)
  end
end

for _, name in ipairs({ "broadcast", "print" }) do
  call[name] = function(world, person, text)
    require_present(world, person, name)
    people.tell(world, name, text, person.colour)
  end
end

function call.changeColor(world, person, colour)
  require_present(world, person, "changeColor")
  if world.colour_changed == world.frame then
    world:refuse("Player.changeColor misbehaves when called twice in a frame")
  end
  world.colour_changed = world.frame
  return (people.change_seat(world, person, { colour = colour }))
end

function call.getHandCount(world, person)
  local count = 0
  while hands.zone(world, person.colour, count + 1) do
    count = count + 1
  end
  return count
end

function call.getHandObjects(world, person, index)
  local zone = hands.zone(world, person.colour, index)
  if not zone then
    world:refuse("Player.getHandObjects: " .. person.colour .. " has no such hand")
  end
  local cards = plain.shallow(zone.cards)
  if world.switches.hand_lists_held then
    for _, other in ipairs(world.people) do
      for _, object in ipairs(other.holding) do
        if hands.claimant(world, object) == zone then
          cards[#cards + 1] = object
        end
      end
    end
  end
  return objects.proxies(world, cards)
end

function call.getHandTransform(world, person, index)
  local zone = hands.zone(world, person.colour, index)
  if not zone then
    return nil
  end
  return {
    position = vector.new(zone.x, zone.y, zone.z),
    rotation = vector.new(zone.rx, zone.ry, zone.rz),
    scale = vector.new(zone.sx, zone.sy, zone.sz),
    forward = vector.new(geometry.rotate(zone, 0, 0, 1)),
    right = vector.new(geometry.rotate(zone, 1, 0, 0)),
    up = vector.new(geometry.rotate(zone, 0, 1, 0)),
  }
end

function call.getHoldingObjects(world, person)
  if world.switches.holding_needs_pointer and not turns.has_pointer(world, person) then
    return nil
  end
  return objects.proxies(world, person.holding)
end

function call.pingTable(world, person, position)
  require_present(world, person, "pingTable")
  local x, y, z = vector.parts(position)
  table.insert(world.pings, { frame = world.frame, colour = person.colour, x = x, y = y, z = z })
end

function call.lookAt(world, person)
  require_present(world, person, "lookAt")
end

local function open_dialog(world, person, dialog)
  require_present(world, person, "show" .. dialog.kind .. "Dialog")
  person.dialog = dialog
  people.tell(world, "dialog", dialog.text or "", person.colour)
end

function call.showInfoDialog(world, person, text)
  open_dialog(world, person, { kind = "Info", text = text })
end

function call.showConfirmDialog(world, person, text, callback)
  open_dialog(world, person, { kind = "Confirm", text = text, callback = callback })
end

function call.showInputDialog(world, person, text, default, callback)
  open_dialog(world, person, { kind = "Input", text = text, default = default or "", callback = callback })
end

function call.showOptionsDialog(world, person, text, options, default, callback)
  local dialog = { kind = "Options", text = text, default = default or 1, callback = callback }
  dialog.options = plain.shallow(options)
  open_dialog(world, person, dialog)
end

for colour in pairs(colours.named) do
  api.Player.get[colour] = function(world)
    return people.proxy(world, people.seat(world, colour))
  end
end

function api.Player.get.Action(world)
  return world.script_actions
end

local function list_people(world, spectators)
  local list = {}
  for _, person in ipairs(world.people) do
    if (person.colour == "Grey") == spectators then
      list[#list + 1] = people.proxy(world, person)
    end
  end
  return list
end

function api.Player.call.getPlayers(world)
  return list_people(world, false)
end

function api.Player.call.getSpectators(world)
  return list_people(world, true)
end

function api.Player.call.getColors(world)
  return plain.shallow(world.api.colours)
end

function api.Player.call.getAvailableColors(world)
  local list = {}
  for _, colour in ipairs(colours.seats) do
    if hands.zone(world, colour) then
      list[#list + 1] = colour
    end
  end
  return list
end

--- Members that are only stored. A table is copied both ways, so editing the returned one does nothing.
local function stored(model, store, names)
  for _, name in ipairs(plain.split(names, " ")) do
    model.get[name] = function(world)
      return plain.copy(world[store][name])
    end
    model.set[name] = function(world, _, value)
      world[store][name] = plain.copy(value)
    end
  end
end

stored(api.Hands, "hands", "enable disable_unused hiding")
stored(api.Turns, "turns", "enable type order reverse_order skip_empty_hands disable_interactations pass_turns")
stored(api.Turns, "turns", "turn_color")

function api.Hands.call.getHands(world)
  local list = {}
  for _, zone in ipairs(world.zones) do
    if zone.owner then
      list[#list + 1] = objects.proxy(world, zone)
    end
  end
  return list
end

function api.Turns.set.enable(world, _, enable)
  turns.enable(world, enable)
end

function api.Turns.set.turn_color(world, _, colour)
  if not colours.named[colour] then
    world:refuse("Turns.turn_color: '" .. colour .. "' is not a colour")
  elseif people.at(world, colour) or (world.switches.turn_takes_empty_seat and not world.hotseat) then
    turns.give(world, colour)
  end
end

function api.Turns.call.endTurn(world)
  turns.end_turn(world, { host = true }, {})
end

function api.Turns.call.getNextTurnColor(world)
  return turns.neighbour(world, 1)
end

function api.Turns.call.getPreviousTurnColor(world)
  return turns.neighbour(world, -1)
end

api.Turns.call.getTurnOrder = turns.order

return api
