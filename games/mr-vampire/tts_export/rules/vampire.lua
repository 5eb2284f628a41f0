-- The Vampire's activation (7.1, 7.2).
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")
local wards = require("rules.wards")

local vampire = {}

local CLOCK = { count = 1, sides = 12 }

-- Asks for a brawl with a hunter whom it touches, if there is one.
local function attack(state)
  local touched = {}
  for _, id in ipairs(health.standing(state)) do
    if not state.hunters[id].uncooked and ground.touch(state.vampire.at, state.hunters[id].at) then
      touched[#touched + 1] = id
    end
  end
  if #touched > 0 then
    state.question = { type = "stance", who = dice.pick(state, touched) }
  end
  return #touched > 0
end

local function roll_length(state, skill, events)
  return ground.INCH * dice.total(state, events, "vampire", "move", health.pool(state, "vampire", skill))
end

local function hop(state, to, length, event, events)
  local from, obstacles = state.vampire.at, ground.rice(state)
  for _, id in ipairs(health.standing(state)) do
    -- It goes right up to its prey, but brushing past anybody else is enough to stop it.
    local at = state.hunters[id].at
    local closes = id == event.target or ground.touch(from, at)
    obstacles[#obstacles + 1] = ground.circle(at, closes and ground.BASE or ground.TOUCH - 1)
  end
  local at, obstacle = distance.advance(from, to, length, obstacles, ground.BOUNDS)
  if obstacle then
    event.stopped = obstacle == "edge" and "edge" or obstacle.radius == ground.RICE and "rice" or nil
  end
  state.vampire.at = at
  event.type = "hopped"
  event.length = distance.between(from, at)
  events[#events + 1] = event
  attack(state)
end

local function hunt(state, id, events)
  hop(state, state.hunters[id].at, roll_length(state, "hop", events), { why = "hunt", target = id }, events)
end

local function appear(state, standing, events)
  local pairings = {}
  for _, id in ipairs(standing) do
    for _, point in ipairs(lookup.points) do
      pairings[#pairings + 1] = { hunter = id, point = point }
    end
  end
  local closest = ground.nearest(state, pairings, function(pairing)
    return distance.between(state.hunters[pairing.hunter].at, state.points[pairing.point])
  end)
  local circles = ground.bases(state, "vampire", ground.rice(state))
  state.vampire.at = ground.free_spot(state.points[closest.point], circles, state.hunters[closest.hunter].at)
  events[#events + 1] = { type = "appeared", who = "vampire", point = closest.point }
  hunt(state, closest.hunter, events)
end

local function retreat(state, events)
  local function gap(rice)
    return distance.between(state.vampire.at, rice)
  end
  local near = {}
  for _, rice in ipairs(ground.rice(state)) do
    if gap(rice) < ground.RICE then
      near[#near + 1] = rice
    end
  end
  if #near > 0 then
    local nearest = ground.nearest(state, near, gap)
    hop(state, nearest, -roll_length(state, "hop", events), { why = "rice" }, events)
  end
  return #near > 0
end

---The last three cases of 7.1, once the players have said whom it can see.
---@param state State
---@param seen table<string, boolean>
---@param events Event[]
function vampire.look(state, seen, events)
  local breathing, any = {}, false
  for _, id in ipairs(health.standing(state)) do
    any = any or seen[id]
    if seen[id] and not state.hunters[id].holding then
      breathing[#breathing + 1] = id
    end
  end
  if #breathing > 0 then
    hunt(state, ground.nearest_hunter(state, state.vampire.at, breathing), events)
  elseif any then
    local length = roll_length(state, "wander", events)
    local hour = dice.total(state, events, "vampire", "direction", CLOCK)
    hop(state, distance.clock(state.vampire.at, hour, ground.SIDE), length, { why = "wander", hour = hour }, events)
  else
    state.vampire.at = false
    events[#events + 1] = { type = "left" }
  end
end

---One step. After a ward has fallen it is not `done`, and the next step acts.
---@param state State
---@param events Event[]
function vampire.step(state, events)
  local figure, standing = state.vampire, health.standing(state)
  if figure.ward > 0 then
    figure.done = wards.check(state, events)
    return
  end
  figure.done = true
  if not health.stands(state, "vampire") then
    events[#events + 1] = { type = "lay" }
  elseif not figure.at then
    if #standing > 0 then
      appear(state, standing, events)
    end
  elseif not (retreat(state, events) or attack(state)) then
    local seen = {}
    for _, id in ipairs(standing) do
      seen[id] = true
    end
    if #standing > 0 then
      state.question = { type = "sight", seen = seen }
    else
      vampire.look(state, seen, events)
    end
  end
end

return vampire
