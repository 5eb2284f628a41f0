-- The end of the game (section 10).
local lookup = require("rules.lookup")
local health = require("rules.health")
local belongings = require("rules.belongings")

local ending = { concede = {} }

local function finish(state, reason, events)
  state.ending = { won = reason == "knockout", reason = reason }
  state.phase = "over"
  state.question = false
  events[#events + 1] = { type = "over", won = state.ending.won, reason = reason }
end

local function has_hope(state)
  for _, id in ipairs(lookup.hunters) do
    local hunter = state.hunters[id]
    local kissed = belongings.effect(hunter) == "heal" and hunter.wounds > 0
    if health.stands(state, id) or kissed or health.curable(state, id) > 0 then
      return true
    end
  end
  return false
end

---@param state State
---@param recovered boolean the turn's recovery is over, so a Vampire that is down has had its check
---@return "knockout"|"overcome"|nil
function ending.due(state, recovered)
  if state.vampire.out then
    return "knockout"
  end
  local is_decided = recovered or (health.stands(state, "vampire") and state.phase ~= "recovery")
  return is_decided and not has_hope(state) and "overcome" or nil
end

---@param state State
---@param recovered boolean
---@param events Event[]
function ending.check(state, recovered, events)
  local reason = ending.due(state, recovered)
  if reason then
    finish(state, reason, events)
  end
end

function ending.concede.fault()
  return nil
end

function ending.concede.run(state, _, events)
  finish(state, "conceded", events)
end

return ending
