--- The game's own turns. In hotseat the one mouse goes with them, and nobody has it while `world.pass` is set.
local colours = require("engine.colour")
local people = require("engine.people")
local plain = require("engine.plain")

local turns = {}

--- The seated colours, in the order of their turns.
---@return string[]
function turns.order(world)
  local order = {}
  for _, colour in ipairs(world.turns.type == 2 and world.turns.order or colours.seats) do
    if people.at(world, colour) then
      table.insert(order, world.turns.reverse_order and 1 or #order + 1, colour)
    end
  end
  return order
end

---@param step integer 1 for the next, -1 for the one before
---@return string?
function turns.neighbour(world, step)
  local order = turns.order(world)
  local at = plain.index_of(order, world.turns.turn_color) or 0
  return order[1] and order[(at - 1 + step) % #order + 1] or nil
end

---@return boolean
function turns.has_pointer(world, person)
  if world.hotseat and world.turns.enable then
    return not world.pass and person.colour == world.turns.turn_color
  end
  return not person.absent
end

local function hand_on(from, to)
  for _, object in ipairs(from.holding) do
    object.holder = to.colour
    object.person = to
    table.insert(to.holding, object)
  end
  from.holding = {}
end

local function begin_turn(world, colour)
  local previous = world.turns.turn_color
  world.turns.turn_color = colour
  if world.turns.enable and (colour ~= previous or world.switches.turn_event_repeats) then
    local before = previous ~= "" and people.proxy(world, people.seat(world, previous)) or nil
    world:emit("onPlayerTurn", people.proxy(world, people.seat(world, colour)), before)
  end
end

local function finish_pass(world, pass)
  local from, to = people.at(world, world.turns.turn_color), people.at(world, pass.to)
  world.pass = nil
  world.announcements = world.announcements + 1
  if to then
    if from and from ~= to and world.switches.held_after_turn == "handed_on" then
      hand_on(from, to)
    end
    begin_turn(world, pass.to)
    if world.switches.pass_frames > 0 and world.switches.pass_reports_colour then
      world:emit("onPlayerChangeColor", pass.to)
    end
  end
end

local function continue_pass(world, pass)
  if world.frame >= pass.ends then
    finish_pass(world, pass)
    return
  end
  world.announcements = world.announcements + (pass.restarts and 1 or 0)
  world:later(1, function()
    continue_pass(world, pass)
  end)
end

local function start_pass(world, colour)
  local pass, from = { to = colour, ends = world.frame + world.switches.pass_frames }, world.turns.turn_color
  world.pass = pass
  world.passes = world.passes + 1
  if world.switches.held_after_turn == "dropped" and people.at(world, from) then
    people.drop_all(world, people.at(world, from))
  end
  if world.switches.pass_frames > 0 then
    world:emit("onPlayerChangeColor", "Grey")
  end
  continue_pass(world, pass)
end

---@param colour string
function turns.give(world, colour)
  if world.pass then
    world.pass.to = colour
  elseif world.hotseat and world.turns.enable and colour ~= world.turns.turn_color then
    start_pass(world, colour)
  else
    begin_turn(world, colour)
  end
end

local function first_hand_zone(world)
  for _, zone in ipairs(world.zones) do
    if zone.owner then
      return zone.owner
    end
  end
  return nil
end

--- What `Turns.enable = ...` does.
---@param enable boolean
function turns.enable(world, enable)
  local starts = enable and not world.turns.enable
  local restart_at = enable and world.hotseat and world.switches.enable_restarts_turns and first_hand_zone(world)
  world.turns.enable = enable
  if restart_at then
    if not world.pass then
      start_pass(world, restart_at)
    end
    if world.pass then
      world.pass.to = restart_at
      world.pass.restarts = true
    end
  elseif starts and turns.order(world)[1] then
    world.turns.turn_color = ""
    turns.give(world, turns.order(world)[1])
  end
end

---@return boolean happened
---@return string? reason
function turns.end_turn(world, person, gesture)
  if not world.turns.enable or not (person.host or person.colour == world.turns.turn_color) then
    return false, "it is not their turn"
  elseif gesture.to and not (person.host and people.at(world, gesture.to)) then
    return false, "they cannot give the turn to that seat"
  end
  local colour = gesture.to or turns.neighbour(world, 1)
  if colour and colour ~= world.turns.turn_color then
    turns.give(world, colour)
  end
  return true
end

return turns
