-- A ward on the Vampire (8.3, 8.4).
local dice = require("rules.dice")
local health = require("rules.health")
local pools = require("deckbuilder.pools")

local wards = {}

local CHECKS_SHOWN = 4

---@param sides integer
---@param count integer
---@return string percent the chance that so many dice all succeed
function wards.chance(sides, count)
  local numerator, denominator = pools.chance({ count = count, sides = sides }, dice.SUCCESS, count)
  return pools.percent(numerator, denominator)
end

-- The activations that a ward denies on average: the sum of its chances of lasting each number of checks.
local function mean_denied(sides)
  local one, all, lasting, mean = (sides - dice.SUCCESS + 1) / sides, 1, 1, 0
  while lasting > 0.000001 do
    all = all * one
    lasting = lasting * all
    mean = mean + lasting
  end
  local hundredths = math.floor(mean * 100 + 0.5)
  return string.format("%d.%02d", math.floor(hundredths / 100), hundredths % 100)
end

---@param state State
---@param id string the hunter whose ward it is
---@param events Event[]
function wards.attach(state, id, events)
  local sides, chances = health.pool(state, id, "finesse").sides, {}
  state.hunters[id].ward = false
  state.vampire.ward = sides
  state.vampire.checks = 0
  -- The chance of lasting through each of the first checks (11.5).
  for checks = 1, CHECKS_SHOWN do
    chances[checks] = wards.chance(sides, checks * (checks + 1) / 2)
  end
  events[#events + 1] = { type = "attached", who = id, sides = sides, chances = chances, mean = mean_denied(sides) }
end

---@param state State
---@param events Event[]
---@return boolean holds
function wards.check(state, events)
  local vampire = state.vampire
  local checks = vampire.checks + 1
  local holds = dice.successes(state, events, "vampire", "ward", { count = checks, sides = vampire.ward }) == checks
  vampire.checks = holds and checks or 0
  vampire.ward = holds and vampire.ward or 0
  events[#events + 1] = { type = holds and "ward_held" or "ward_fell", checks = checks }
  return holds
end

return wards
