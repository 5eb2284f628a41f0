-- Using a Ghostly Reward (9.6). "I love her!" and "Hell hath no fury...!" work by themselves.
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local ground = require("rules.ground")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local moves = require("rules.moves")
local questions = require("rules.questions")

local rewards = { use = {} }

local ANSWERS = { dodge = "stance", help = "peril" }

local function answers_question(state, id)
  local question = state.question
  return question and question.who == id and question.type == ANSWERS[belongings.effect(state.hunters[id])]
end

local FAULTS = {}

function FAULTS.dodge()
  return lang.say("That is for the start of a brawl with the Vampire.")
end

function FAULTS.heal(state, id)
  if state.hunters[id].wounds == 0 then
    return lang.say("{name} has no Vampire wound.", lookup.named(id))
  end
  local asked = state.question and state.question.type
  return (asked == "outcome" or asked == "ward") and lang.say("Finish the brawl first.") or nil
end

function FAULTS.carry(state, id)
  local hunter = state.hunters[id]
  local unable = not hunter.carried and moves.reach(hunter) < ground.RUN
  return activation.fault(state, id) or (unable and lang.say("That takes the place of a whole run.") or nil)
end

-- For a peril of the players' own, such as one of the terrain's.
function FAULTS.help(state, id)
  if state.question then
    return lang.say("Answer the question first.")
  end
  return not health.stands(state, id) and lang.say("{name} is down.", lookup.named(id)) or nil
end

function rewards.use.fault(state, action)
  local effect = belongings.effect(state.hunters[action.hunter])
  if not effect then
    return lang.say("{name} holds no reward.", lookup.named(action.hunter))
  elseif not FAULTS[effect] then
    return lang.say("That reward works by itself.")
  elseif answers_question(state, action.hunter) then
    return nil
  end
  return FAULTS[effect](state, action.hunter)
end

function rewards.use.run(state, action, events)
  local id = action.hunter
  local hunter = state.hunters[id]
  local effect = belongings.effect(hunter)
  if answers_question(state, id) then
    questions.answer.run(state, { choice = "reward" }, events)
  elseif effect == "carry" then
    hunter.carried = not hunter.carried
  else
    belongings.spend(state, id, events)
    if effect == "heal" then
      hunter.wounds = hunter.wounds - 1
      events[#events + 1] = { type = "healed", who = id, other = id }
    end
  end
end

return rewards
