-- The end of the game (section 10).
local cast = require("rules.cast")
local health = require("rules.health")
local kit = require("rules.kit")

local ending = { concede = {} }

local function finish(state, reason, events)
  state.ending = { won = reason == "knockout", reason = reason }
  state.phase = "over"
  state.question = false
  events[#events + 1] = { type = "over", won = state.ending.won, reason = reason }
end

local function has_hope(state)
  for _, id in ipairs(cast.hunters) do
    local hunter = state.hunters[id]
    local kissed = kit.effect(hunter) == "heal" and hunter.wounds > 0
    if health.stands(state, id) or kissed or health.curable(state, id) > 0 then
      return true
    end
  end
  return false
end

---@param state State
---@param recovered boolean the turn's recovery is over, so a Vampire that is down has had its check
---@param events Event[]
function ending.check(state, recovered, events)
  if state.vampire.out then
    finish(state, "knockout", events)
  elseif not has_hope(state) and (recovered or (health.stands(state, "vampire") and state.phase ~= "recovery")) then
    finish(state, "overcome", events)
  end
end

function ending.concede.fault()
  return nil
end

function ending.concede.run(state, _, events)
  finish(state, "conceded", events)
end

return ending
