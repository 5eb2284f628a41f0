--- People: coming, going, changing seats, and being told things.
local hands = require("engine.hands")
local physics = require("engine.physics")
local plain = require("engine.plain")
local strict = require("engine.strict")

local people = {}

--- What the script can do with a player; engine/player_api.lua fills it in.
people.model = strict.model("PlayerInstance")

---@return table
function people.proxy(world, person)
  person.proxy = person.proxy or strict.proxy(world, people.model, person)
  return person.proxy
end

--- Whoever sits at a colour, or the spectator of that name.
---@return table?
function people.find(world, who)
  for _, person in ipairs(world.people) do
    if (person.colour == "Grey" and person.name or person.colour) == who then
      return person
    end
  end
  return nil
end

--- Whoever sits at a colour.
---@return table?
function people.at(world, colour)
  local person = people.find(world, colour)
  return person and person.colour == colour and colour ~= "Grey" and person or nil
end

--- The same, or else a record that stands for the empty seat.
---@return table
function people.seat(world, colour)
  world.empty_seats[colour] = world.empty_seats[colour] or { colour = colour, holding = {}, absent = true }
  return people.at(world, colour) or world.empty_seats[colour]
end

--- Connect someone as a spectator, without any event.
---@return table
function people.add(world, details)
  world.arrivals = (world.arrivals or 0) + 1
  local number = world.hotseat and 1 or world.arrivals
  local person = {
    colour = "Grey",
    name = details.name or "Player " .. world.arrivals,
    steam_id = details.steam_id or string.format("7656119%010d", number),
    host = details.host or (details.host == nil and number == 1),
    holding = {},
    former_seats = {},
  }
  table.insert(world.people, person)
  return person
end

local function is_free(world, colour)
  return colour == "Grey" or not people.at(world, colour) and (colour == "Black" or hands.zone(world, colour) ~= nil)
end

function people.drop_all(world, person)
  for _, object in ipairs(plain.shallow(person.holding)) do
    physics.let_go(world, object, world.switches.script_drop_fires)
  end
end

---@return boolean happened
---@return string? reason
function people.change_seat(world, person, gesture)
  if gesture.colour == person.colour or not is_free(world, gesture.colour) then
    return false, "that seat is not free"
  end
  people.drop_all(world, person)
  world.seat_changes = world.seat_changes + 1
  table.insert(person.former_seats, { colour = person.colour, left = world.seat_changes })
  person.colour = gesture.colour
  if world.hotseat and not people.at(world, world.turns.turn_color) then
    world.turns.turn_color = person.colour
  end
  world:emit("onPlayerChangeColor", person.colour)
  return true
end

---@return boolean happened
---@return string? reason
function people.sit(world, gesture)
  if not is_free(world, gesture.colour) then
    return false, "that seat is not free"
  end
  local person = people.add(world, gesture)
  world:emit("onPlayerConnect", people.proxy(world, person))
  people.change_seat(world, person, gesture)
  return true
end

---@return boolean
function people.leave(world, person)
  local switches = world.switches
  local function remove()
    plain.remove(world.people, person)
    person.absent = true
  end
  people.drop_all(world, person)
  if not (switches.seated_while_disconnecting and switches.disconnect_before_grey) then
    remove()
  end
  if switches.disconnect_before_grey then
    world:emit("onPlayerDisconnect", people.proxy(world, person))
    remove()
  end
  world:emit("onPlayerChangeColor", "Grey")
  if not switches.disconnect_before_grey then
    world:emit("onPlayerDisconnect", people.proxy(world, person))
  end
  return true
end

--- Record a message.
---@param to? string a colour; nil is everyone
function people.tell(world, kind, text, to)
  local is_unseen = world.hotseat and to and to ~= world.turns.turn_color and (kind == "broadcast" or kind == "print")
  if is_unseen and world.switches.hotseat_drops_messages then
    return
  end
  world.messages[#world.messages + 1] = { frame = world.frame, kind = kind, text = text, to = to }
end

return people
