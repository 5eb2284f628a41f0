--- Movement, one frame at a time: glides, falls, rolls, and what happens on landing.
local containers = require("engine.containers")
local geometry = require("engine.geometry")
local hands = require("engine.hands")
local objects = require("engine.objects")

local physics = {}

--- Between half of the most frames and all of them.
local function duration(world, most)
  return world.random:int(math.ceil(most / 2), most)
end

function physics.teleport(world, object, x, y, z)
  objects.lift(world, object)
  object.glide = nil
  object.reveal = nil
  if object.slide and object.slide.snapping then
    object.slide = nil
  end
  object.x = x
  object.y = y
  object.z = z
end

--- Start a smooth move.
---@return table glide
function physics.glide(world, object, x, y, z, fast)
  objects.lift(world, object)
  local frames = duration(world, world.switches.glide_frames)
  object.slide = nil
  object.glide = { x = x, y = y, z = z, frames = fast and math.ceil(frames / 2) or frames }
  return object.glide
end

--- Start a smooth turn. The object shows its old side until half way.
function physics.spin(world, object, x, y, z, fast)
  local frames = duration(world, world.switches.glide_frames)
  frames = fast and math.ceil(frames / 2) or frames
  object.spin = { x = x % 360, y = y % 360, z = z % 360, frames = frames }
  objects.wake(world, object)
end

--- Send an object to the end of a hand, past any other hand on the way.
function physics.deal(world, object, zone)
  local along = zone.sx * 0.48
  local x = zone.x + along * geometry.cos(zone.ry)
  physics.glide(world, object, x, zone.y, zone.z - along * geometry.sin(zone.ry)).dealt = true
  object.reveal = not world.switches.deal_keeps_facing
end

--- Deal up to `count` from a container, or a lone card itself.
function physics.deal_from(world, source, count, zone, from_bottom)
  local function send(object)
    physics.deal(world, object, zone)
  end
  for _ = 1, count do
    source = source.remainder or source
    if source.gone or (source.contents and not source.contents[1]) then
      return
    elseif not source.contents then
      objects.release(world, source)
      send(source)
      return
    end
    local top = containers.top(source)
    containers.take(world, source, from_bottom and #source.contents + 1 - top or top, send)
  end
end

--- Freeze an object where it is, or let it fall again. A smooth move goes on regardless.
function physics.lock(world, object, locked)
  if object.locked ~= locked then
    object.locked = locked
    object.slide = nil
    object.roll = nil
    objects.release(world, object)
    objects.lift(world, object)
  end
end

--- Shuffle a container, roll a die, or make anything else hop.
function physics.randomize(world, object)
  if object.contents then
    containers.shuffle(world, object)
  elseif not object.locked and not object.holder and not object.hand then
    physics.teleport(world, object, object.x, math.min(object.y + 2, world.floor + 8), object.z)
    if geometry.faces(object)[1] then
      local scatter = world.switches.die_scatter
      object.roll = duration(world, world.switches.roll_frames)
      object.slide = { x = world.random:offset(scatter), z = world.random:offset(scatter) }
    end
  end
end

--- Let go of an object, as a player does or as `drop()` does.
function physics.let_go(world, object, with_event)
  local colour = object.holder
  if colour then
    objects.release(world, object)
    object.dropped = world.frame
    if with_event then
      world:later(world.switches.drop_event_frames, function()
        if not object.gone then
          object.dropped = world.frame
          world:emit("onObjectDrop", colour, objects.proxy(world, object))
        end
      end)
    end
  end
end

--- The highest thing under an object, and the height at which the object would rest.
local function support_under(world, object)
  if not object.half_x then
    geometry.measure(world, object)
  end
  local support = nil
  local height = world.floor
  local x = object.x
  local z = object.z
  local loose = world.loose
  for index = 1, #loose do
    local other = loose[index]
    if not other.half_x then
      geometry.measure(world, other)
    end
    local dx = other.x - x
    if dx < other.half_x and -dx < other.half_x and math.abs(other.z - z) < other.half_z and other ~= object then
      local solid = not (other.is_zone or other.hand or other.holder or other.glide or other.merging or other.fall)
      -- Something sunk into a locked thing, such as a mat, is pushed out on top.
      local beneath = other.y - other.below <= object.y + (other.locked and 0.05 or 0) and other.support ~= object
      if solid and beneath and other.type ~= "3D Text" and other.y + other.above > height then
        support = other
        height = other.y + other.above
      end
    end
  end
  return support, height + object.below
end

local function would_merge(world, target, object)
  local switches = world.switches
  if not containers.fits(target, object) or object.locked then
    return false
  elseif not target.stacks then
    return target.interactable
  end
  local reach = switches.merge_reach * target.sx
  return math.abs(target.x - object.x) <= reach
    and math.abs(target.z - object.z) <= reach
    and (switches.merge_any_facing or target.face_down == object.face_down)
    and (switches.locked_piles_merge or not target.locked)
end

local function land(world, object)
  local support, height = support_under(world, object)
  object.fall = nil
  object.slide = nil
  object.y = height
  object.support = support or world
  object.stirred = true -- It may have slid into a zone.
  if support then
    support.bears = true
    if would_merge(world, support, object) and containers.allowed(world, support, object) then
      containers.merge(world, support, object, world.random:int(0, world.switches.merge_frames))
    end
  end
end

local function fall(world, object)
  if not object.fall then
    local _, height = support_under(world, object)
    local frames = math.abs(object.y - height) < 0.05 and 2 or duration(world, world.switches.fall_frames)
    object.fall = { height = height, frames = object.roll or frames }
  end
  local frames = object.fall.frames
  object.fall.frames = frames - 1
  object.y = object.y + (object.fall.height - object.y) / frames
  local slide = object.slide
  if slide then
    object.x = object.x + slide.x / frames
    object.z = object.z + slide.z / frames
    slide.x = slide.x - slide.x / frames
    slide.z = slide.z - slide.z / frames
  end
  if object.roll and (frames % 8 == 1) then
    local faces = geometry.faces(object)
    local face = faces[world.random:int(1, #faces)]
    geometry.turn(object, face.x, world.random:int(0, 359), face.z)
  end
  if frames <= 1 then
    object.roll = nil
    land(world, object)
  end
end

local function bump(world, object)
  for _, other in ipairs(world.loose) do
    if other.stacks and not other.hand and not other.holder and math.abs(other.y - object.y) < 0.2 then
      if would_merge(world, other, object) and containers.allowed(world, other, object) then
        containers.merge(world, other, object, 0)
        return
      end
    end
  end
end

local function advance_glide(world, object)
  local glide = object.glide
  local frames = glide.frames
  glide.frames = frames - 1
  object.x = glide.x - (glide.x - object.x) * (frames - 1) / frames
  object.y = glide.y - (glide.y - object.y) * (frames - 1) / frames
  object.z = glide.z - (glide.z - object.z) * (frames - 1) / frames
  if frames <= 1 then
    object.glide = nil
  elseif glide.collide then
    bump(world, object)
  end
end

local function advance_spin(object)
  local spin = object.spin
  local left = (spin.frames - 1) / spin.frames
  local function towards(from, to)
    return to - ((to - from + 180) % 360 - 180) * left
  end
  geometry.turn(object, towards(object.rx, spin.x), towards(object.ry, spin.y), towards(object.rz, spin.z))
  spin.frames = spin.frames - 1
  if spin.frames <= 0 then
    object.spin = nil
    if object.hand_zone then
      hands.tidy(object.hand_zone)
    end
  end
end

local function come_down(world, object)
  local zone = object.zones[1] and hands.claimant(world, object)
  if object.glide then
    if zone and world.switches.hands_catch_gliding and not object.glide.dealt then
      hands.catch(world, zone, object)
    end
  elseif zone then
    if world.frame >= world.hands_claim_from then
      hands.catch(world, zone, object)
      if object.reveal then
        geometry.turn(object, 0, object.ry, 0)
      end
      object.reveal = nil
    end
  elseif not object.support then
    object.reveal = nil
    fall(world, object)
  end
end

--- One frame of one object.
---@return boolean busy whether it needs another
local function advance(world, object)
  object.stirred = false
  if object.glide then
    advance_glide(world, object)
  end
  if object.spin then
    advance_spin(object)
  end
  if object.is_zone then
    object.half_x = nil
    if object.untidy then
      hands.tidy(object)
    end
    return object.glide or object.spin or object.spawning
  end
  hands.track(world, object)
  if object.gone then
    return false
  end
  if not (object.locked or object.holder or object.hand or object.merging or object.spawning) then
    come_down(world, object)
  end
  local placed = object.locked or object.holder or object.hand or (object.support and not object.fall)
  return object.glide or object.spin or object.spawning or object.merging or object.stirred or not placed
end

function physics.step(world)
  local awake = world.awake
  world.awake = {}
  for index = 1, #awake do
    local object = awake[index]
    if not object.gone and advance(world, object) and not object.gone then
      world.awake[#world.awake + 1] = object
    else
      object.moving = false
    end
  end
end

--- Kill the references to what was destroyed in the frame before.
function physics.bury(world)
  for _, object in ipairs(world.doomed) do
    object.dead = true
  end
  world.doomed = {}
end

return physics
