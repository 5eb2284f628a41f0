-- A brawl with the Vampire (7.3, 7.4, 8.2, 8.5). The script rolls both sides, and the players enter what came of it.
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local wards = require("rules.wards")

local brawls = { start = {} }

function brawls.start.fault(state, action)
  local hunter = state.hunters[action.hunter]
  if not ground.touch(hunter.at, state.vampire.at) then
    return lang.say("{name} is not touching the Vampire.", lookup.named(action.hunter))
  elseif hunter.uncooked then
    return lang.say("A hunter with uncooked rice may not brawl with the Vampire.")
  end
  return hunter.fought
      and lang.say("{name} has already faced the Vampire in this activation.", lookup.named(action.hunter))
    or nil
end

function brawls.start.run(state, action)
  state.question = { type = "stance", who = action.hunter }
end

---@param state State
---@param id string its opponent
---@return Pool pool the Vampire's, which may have no dice
function brawls.vampire_pool(state, id)
  local pool = health.pool(state, "vampire", "brawl")
  local sides = pool.sides - (state.hunters[id].firebrand == "lit" and 2 or 0)
  local fights = state.vampire.ward == 0 and health.stands(state, "vampire") and sides >= 6
  return { count = fights and pool.count or 0, sides = sides }
end

---@param hunter Hunter
---@return boolean
function brawls.is_armed(hunter)
  return hunter.firebrand == "lit" or hunter.ward
end

local function engage(hunter)
  belongings.forget(hunter)
  hunter.fought = hunter.fought or hunter.activation == "active"
end

---@param state State
---@param id string
---@param stance "brawl"|"dodge"
---@param events Event[]
function brawls.roll(state, id, stance, events)
  local hunter, against = state.hunters[id], brawls.vampire_pool(state, id)
  local armed = brawls.is_armed(hunter)
  engage(hunter)
  events[#events + 1] = {
    type = "brawled",
    who = id,
    stance = stance,
    armed = armed,
    firebrand = hunter.firebrand == "lit",
    ward = hunter.ward,
  }
  dice.successes(state, events, id, stance, health.pool(state, id, stance))
  local threats = against.count > 0 and dice.successes(state, events, "vampire", "brawl", against) or 0
  -- Re-rolls and Fortune cards can turn a miss into a hit, so only what the rules forbid is ruled out.
  state.question = {
    type = "outcome",
    who = id,
    can_wound = against.count > 0,
    can_injure = armed and stance == "brawl",
    threats = threats,
  }
end

---@param state State
---@param question Question
---@param choice "neither"|"hunter"|"vampire"|"both"
---@param events Event[]
function brawls.resolve(state, question, choice, events)
  local id = question.who
  if choice == "hunter" or choice == "both" then
    health.hurt(state, id, true, events)
  end
  if choice == "vampire" or choice == "both" then
    health.hurt(state, "vampire", false, events)
  end
  if state.hunters[id].ward and state.vampire.ward == 0 and not state.vampire.out then
    if question.threats > 0 then
      state.question = { type = "ward", who = id }
    else
      wards.attach(state, id, events)
    end
  end
end

---"She loves me!": one inch, out of contact (9.6). Players who take the rulebook's distance move the figure on.
---@param state State
---@param id string
---@param events Event[]
function brawls.slip_away(state, id, events)
  local hunter, vampire = state.hunters[id], state.vampire.at
  local wanted = ground.spot(distance.towards(hunter.at, vampire, -ground.INCH))
  local circles = ground.bases(state, id, { ground.circle(vampire, ground.TOUCH + 1) })
  engage(hunter)
  hunter.at = ground.free_spot(wanted, circles, hunter.at)
  belongings.spend(state, id, events)
  events[#events + 1] = { type = "slipped", who = id }
end

return brawls
