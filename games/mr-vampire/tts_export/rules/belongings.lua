-- What a hunter carries: items and the one reward (6.4, 9.5).
local lookup = require("rules.lookup")
local ground = require("rules.ground")
local lang = require("deckbuilder.lang")

local belongings = {}

---@param hunter Hunter
---@return string|false effect of the reward held
function belongings.effect(hunter)
  return not hunter.out and hunter.reward and lookup.entries[hunter.reward].effect
end

---@param hunter Hunter
---@return boolean carried the next move is by "Carried away!", which a correction may since have taken
function belongings.is_carried(hunter)
  return hunter.carried and belongings.effect(hunter) == "carry"
end

---The hunter's reward leaves the game.
---@param state State
---@param id string
---@param events Event[]
function belongings.spend(state, id, events)
  local hunter = state.hunters[id]
  state.spent[#state.spent + 1] = hunter.reward
  events[#events + 1] = { type = "spent", who = id, reward = hunter.reward }
  hunter.reward = false
  hunter.reward_was_spent = nil
  hunter.carried = false
end

---@param state State
---@param id string
---@param item Item
---@return string? fault why the hunter cannot come by it (6.4, 6.10)
function belongings.gain_fault(state, id, item)
  local hunter = state.hunters[id]
  if hunter[item] then
    return lang.say("{name} already has {item}.", { name = lookup.name(id), item = lookup.item_names[item] })
  elseif item == "uncooked" and ground.touch(hunter.at, state.vampire.at) then
    return lang.say("Uncooked rice cannot be gained while touching the Vampire.")
  end
  return nil
end

---Lose the successes kept towards a challenge (6.3).
---@param hunter Hunter
function belongings.forget(hunter)
  hunter.challenge = false
  hunter.kept = 0
end

return belongings
