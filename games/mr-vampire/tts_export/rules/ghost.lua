-- The Ghost's activation (9.2, 9.3).
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local health = require("rules.health")

local ghost = {}

---@param state State
---@param events Event[]
function ghost.step(state, events)
  local figure, standing = state.ghost, health.standing(state)
  figure.done = true
  if not figure.at then
    local point = dice.pick(state, lookup.points)
    local at = state.points[point]
    figure.at = ground.free_spot(at, ground.bases(state, "ghost", {}), at)
    events[#events + 1] = { type = "appeared", who = "ghost", point = point }
  elseif #standing > 0 then
    local from, target = figure.at, ground.nearest_hunter(state, figure.at, standing)
    local at = state.hunters[target].at
    if not ground.touch(from, at) then
      local length = ground.INCH * dice.total(state, events, "ghost", "move", health.pool(state, "ghost", "drift"))
      figure.at = distance.advance(from, at, length, { ground.circle(at, ground.BASE) }, ground.BOUNDS)
    end
    events[#events + 1] = { type = "drifted", target = target, length = distance.between(from, figure.at) }
  end
end

return ghost
