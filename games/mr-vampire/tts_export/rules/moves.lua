-- A hunter's moves (2.6, 5.2, 6.10) and the Ghost's area (9.1).
local lookup = require("rules.lookup")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")

local moves = { move = {} }

-- A figure that is lifted and put back never lands quite where it stood.
local SLIP = 10

---@param hunter Hunter
---@return integer radius of the Ghost's area, for this hunter
function moves.area(hunter)
  return belongings.effect(hunter) == "fury" and ground.FURY_AREA or ground.AREA
end

---@param hunter Hunter
---@return integer length that this activation's moves may still cover
function moves.reach(hunter)
  if hunter.strain == "motionless" then
    return 0
  end
  return math.max(0, ((hunter.acted or hunter.strain) and ground.WALK or ground.RUN) - hunter.moved)
end

---Ask for a peril if the hunter is in the Ghost's area, or crossed it on a straight way from `from`.
---@param state State
---@param id string
---@param from? Spot
function moves.imperil(state, id, from)
  local hunter, ghost = state.hunters[id], state.ghost.at
  if not ghost or hunter.imperilled then
    return
  end
  local area = moves.area(hunter)
  local within = distance.between(hunter.at, ghost) <= area
  if from and not within then
    local _, met = distance.advance(from, hunter.at, distance.between(from, hunter.at), { ground.circle(ghost, area) })
    within = met ~= nil or distance.between(from, ghost) <= area
  end
  if within then
    hunter.imperilled = true
    state.question = { type = "peril", who = id }
  end
end

local function landing(state, action)
  local from = state.hunters[action.hunter].at
  return ground.free_spot(ground.spot(action.to), ground.bases(state, action.hunter, {}), from)
end

local function shift(state, id, to, pace, events)
  local hunter, vampire = state.hunters[id], state.vampire
  local from, length = hunter.at, distance.between(hunter.at, to)
  local engaged = ground.touch(from, vampire.at) and vampire.ward == 0 and health.stands(state, "vampire")
  local from_brawl = engaged and pace ~= "carried" and not ground.touch(to, vampire.at)
  hunter.at = to
  hunter.moved = (pace == "carried" or pace == "love") and ground.RUN or hunter.moved + length
  belongings.forget(hunter)
  events[#events + 1] = { type = "moved", who = id, length = length, pace = pace, from_brawl = from_brawl }
  moves.imperil(state, id, pace ~= "carried" and from or nil)
end

function moves.move.fault(state, action)
  local hunter = state.hunters[action.hunter]
  local fault = ground.fault(action.to)
  if fault then
    return fault
  elseif hunter.strain == "motionless" then
    return lang.say("{name} is holding a last breath, and cannot move.", lookup.named(action.hunter))
  end
  local to = landing(state, action)
  local length, reach = distance.between(hunter.at, to), moves.reach(hunter)
  if length < SLIP then
    return lang.say("{name} stays put.", lookup.named(action.hunter))
  elseif length > reach then
    return lang.say(
      hunter.strain and "That is {length} inches, with {left} left: {name} is out of breath, so may only walk."
        or hunter.acted and "That is {length} inches, with {left} left: {name} has taken an action, so may only walk."
        or "That is {length} inches, with {left} left: {name} may run 12 inches in all.",
      { length = ground.inches(length), left = ground.inches(reach), name = lookup.name(action.hunter) }
    )
  elseif hunter.uncooked and ground.touch(to, state.vampire.at) then
    return lang.say("A hunter with uncooked rice may not move into contact with the Vampire.")
  end
  return nil
end

function moves.move.run(state, action, events)
  local hunter, to = state.hunters[action.hunter], landing(state, action)
  local pace = hunter.moved + distance.between(hunter.at, to) > ground.WALK and "run" or "walk"
  if hunter.carried then
    pace = "carried"
    belongings.spend(state, action.hunter, events)
  end
  shift(state, action.hunter, to, pace, events)
end

---The run of "I love her!" (9.6).
---@param state State
---@param id string
---@param events Event[]
function moves.run_to_ghost(state, id, events)
  local hunter, obstacles = state.hunters[id], { ground.circle(state.ghost.at, ground.BASE) }
  if state.vampire.at then
    obstacles[2] = ground.circle(state.vampire.at, hunter.uncooked and ground.TOUCH + 1 or ground.BASE)
  end
  local length = ground.touch(hunter.at, state.ghost.at) and 0 or ground.RUN
  local to = distance.advance(hunter.at, state.ghost.at, length, obstacles, ground.BOUNDS)
  shift(state, id, to, "love", events)
end

return moves
