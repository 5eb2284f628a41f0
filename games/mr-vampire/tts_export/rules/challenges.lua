-- The challenges of section 6: where each is offered, its odds and what comes of it.
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local pools = require("deckbuilder.pools")
local wards = require("rules.wards")

local challenges = { attempt = {} }

local function finding(item_of)
  return {
    fault = function(state, action)
      local item = item_of(action)
      if not item then
        return lang.say("Say whether the rice is to be cooked or uncooked.")
      end
      return belongings.gain_fault(state, action.hunter, item)
    end,
    passed = function(state, action, events)
      local item = item_of(action)
      state.hunters[action.hunter][item] = item == "firebrand" and "unlit" or true
      events[#events + 1] = { type = "gained", who = action.hunter, item = item }
    end,
  }
end

-- By challenge: `fault` and `passed`, and perhaps `failed` and `single` (no successes are kept).
local KINDS = {
  ["find-firebrand"] = finding(function()
    return "firebrand"
  end),
  ["make-ward"] = finding(function()
    return "ward"
  end),
  ["find-rice"] = finding(function(action)
    return (action.rice == "cooked" or action.rice == "uncooked") and action.rice
  end),
}

KINDS["scatter-rice"] = {
  single = true,
  fault = function(state, action)
    if not state.hunters[action.hunter].uncooked then
      return lang.say("{name} has no uncooked rice.", lookup.named(action.hunter))
    end
    return #state.rice >= ground.MOST_RICE and lang.say("The mat has all the rice markers that it can hold.") or nil
  end,
  failed = function(state, action, events)
    state.hunters[action.hunter].uncooked = false
    events[#events + 1] = { type = "lost", who = action.hunter, items = { "uncooked" } }
  end,
  passed = function(state, action, events)
    local at = state.hunters[action.hunter].at
    state.hunters[action.hunter].uncooked = false
    local side = state.vampire.at or { x = ground.SIDE / 2, y = ground.SIDE / 2 }
    state.rice[#state.rice + 1] = ground.spot(distance.towards(at, side, ground.BASE))
    events[#events + 1] = { type = "scattered", who = action.hunter }
  end,
}

KINDS["attach-ward"] = {
  single = true,
  fault = function(state, action)
    local hunter = state.hunters[action.hunter]
    if not hunter.ward then
      return lang.say("{name} has no ward.", lookup.named(action.hunter))
    elseif hunter.uncooked then
      return lang.say("A hunter with uncooked rice may not attach a ward.")
    elseif state.vampire.ward > 0 then
      return lang.say("The Vampire already wears a ward.")
    end
    return hunter.fought and lang.say("A ward is attached in place of a brawl, not after one.") or nil
  end,
  passed = function(state, action, events)
    wards.attach(state, action.hunter, events)
  end,
}

KINDS["banish-ghost"] = {
  passed = function(state, action, events)
    local hunter = state.hunters[action.hunter]
    state.ghost.at = false
    events[#events + 1] = { type = "banished", who = action.hunter }
    if belongings.effect(hunter) == "fury" then
      belongings.spend(state, action.hunter, events)
    end
    if not hunter.reward and #state.deck > 0 then
      state.question = { type = "draw", who = action.hunter }
    end
  end,
}

-- A challenge that a designer adds is rolled, and its result left to the players.
local PLAIN = {}

---@param state State
---@param id string a hunter
---@param challenge string
---@return boolean
function challenges.in_reach(state, id, challenge)
  for _, place in ipairs(lookup.entries[challenge].where) do
    local figure = (place == "vampire" or place == "ghost") and state[place]
    if place == "anywhere" or ground.touch(state.hunters[id].at, figure and figure.at or state.points[place]) then
      return true
    end
  end
  return false
end

---@param state State
---@param challenge string
---@return boolean keeps whether successes last from one attempt to the next (6.3)
function challenges.keeps(state, challenge)
  return not (state.settings.single_roll_challenges or (KINDS[challenge] or PLAIN).single)
end

---@param state State
---@param id string
---@param challenge string
---@return integer successes still needed
function challenges.needed(state, id, challenge)
  local hunter = state.hunters[id]
  local kept = hunter.challenge == challenge and challenges.keeps(state, challenge) and hunter.kept or 0
  return math.max(1, lookup.entries[challenge].successes - kept)
end

---The chance of passing with the next attempt, after the breath roll if there is one (11.2, 11.4).
---@param state State
---@param action Action
---@return { numerator: integer, denominator: integer, percent: string }
function challenges.odds(state, action)
  local id = action.hunter
  local needed = challenges.needed(state, id, action.challenge)
  local numerator, denominator = pools.chance(health.pool(state, id, action.skill), dice.SUCCESS, needed)
  if state.hunters[id].holding then
    local good, all = pools.chance({ count = 1, sides = health.sides(state, id) }, dice.SUCCESS, 1)
    numerator = numerator * good
    denominator = denominator * all
  end
  return { numerator = numerator, denominator = denominator, percent = pools.percent(numerator, denominator) }
end

function challenges.attempt.fault(state, action)
  if not lists.has(lookup.challenges, action.challenge) then
    return lang.say("There is no such challenge.")
  elseif not lists.has(lookup.entries[action.challenge].skills, action.skill) then
    return lang.say("That skill is no use for this challenge.")
  elseif not challenges.in_reach(state, action.hunter, action.challenge) then
    return lang.say("{name} is not touching the place for that.", lookup.named(action.hunter))
  end
  local fault = (KINDS[action.challenge] or PLAIN).fault
  return fault and fault(state, action) or nil
end

function challenges.attempt.run(state, action, events)
  local id, challenge = action.hunter, action.challenge
  local hunter, kind, target = state.hunters[id], KINDS[challenge] or PLAIN, lookup.entries[challenge].successes
  local kept = target - challenges.needed(state, id, challenge)
  local total = kept + dice.successes(state, events, id, challenge, health.pool(state, id, action.skill))
  local passed = total >= target
  belongings.forget(hunter)
  if not passed and total > 0 and challenges.keeps(state, challenge) then
    hunter.challenge = challenge
    hunter.kept = total
  end
  events[#events + 1] = {
    type = "attempted",
    who = id,
    challenge = challenge,
    passed = passed,
    successes = total,
    needed = target,
    kept = hunter.kept,
  }
  local follow = kind[passed and "passed" or "failed"]
  if follow then
    follow(state, action, events)
  end
end

return challenges
