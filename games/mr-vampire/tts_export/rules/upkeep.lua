-- What follows from any play, however it came about (5.5, 6.3, 6.4, 6.6 and section 10). After a correction it waits
-- for the next play, so that a value can be stepped past, or stepped back, with nothing lost.
local lookup = require("rules.lookup")
local challenges = require("rules.challenges")
local ending = require("rules.ending")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")

local upkeep = {}

local function confirmation(text, label)
  local answer = { label = label, action = { type = "answer", choice = "accept" } }
  return { type = "corrected", who = false, text = text, answers = { answer } }
end

local GAME_OVER = confirmation(
  lang.say("As corrected, the game is over. If that is a slip, correct it back."),
  lang.say("End the game")
)
local NEEDLESS = confirmation(lang.say("As corrected, the last question no longer applies."), lang.say("Go on"))

local function drop_items(hunter, id, events)
  local items = {}
  for _, item in ipairs(lookup.items) do
    items[#items + 1] = hunter[item] and item or nil
    hunter[item] = false
  end
  if items[1] then
    events[#events + 1] = { type = "lost", who = id, items = items }
  end
end

local function settle_hunter(state, id, events)
  local hunter, maximum = state.hunters[id], health.maximum(state, id)
  hunter.breath = math.max(0, math.min(hunter.breath, maximum - 1))
  hunter.bitten = hunter.bitten and maximum <= 0 and hunter.wounds > 0
  hunter.carried = belongings.is_carried(hunter)
  if hunter.out then
    drop_items(hunter, id, events)
    if hunter.reward then
      belongings.spend(state, id, events)
    end
  end
  if hunter.out or maximum <= 0 then
    hunter.holding = false
    hunter.activation = hunter.activation == "active" and "done" or hunter.activation
    belongings.forget(hunter)
    if hunter.firebrand == "lit" then
      hunter.firebrand = "unlit"
      events[#events + 1] = { type = "flame", who = id, lit = false }
    end
  elseif hunter.challenge and not challenges.in_reach(state, id, hunter.challenge) then
    belongings.forget(hunter)
  end
end

-- A correction can take away the figure that a question is about.
local function is_stale(state, question)
  if not state.vampire.at and (question.type == "sight" or question.type == "stance") then
    return true
  elseif question.type == "recovery" then
    return not health.needs_recovery(state, question.who)
  elseif question.type == "sight" then
    return false
  end
  return state.hunters[question.who].out or (question.type ~= "ward" and not health.stands(state, question.who))
end

---What the players must confirm before play goes on, if corrections have ended the game or overtaken a question.
---@param state State
---@return { type: string, who: false, text: string, answers: Offer[] }? question shared, so only to be read
function upkeep.question(state)
  if not state.corrected then
    return nil
  elseif ending.due(state, false) then
    return GAME_OVER
  end
  return state.question and is_stale(state, state.question) and NEEDLESS or nil
end

---@param state State
---@param events Event[]
function upkeep.settle(state, events)
  state.corrected = nil
  for _, id in ipairs(lookup.hunters) do
    settle_hunter(state, id, events)
  end
  if state.question and is_stale(state, state.question) then
    state.question = false
  end
  local rolls = {}
  for _, event in ipairs(events) do
    if event.type == "rolled" then
      local faces = lists.copy(event.faces)
      rolls[#rolls + 1] =
        { who = event.who, purpose = event.purpose, sides = event.sides, faces = faces, successes = event.successes }
    end
  end
  if #rolls > 0 then
    state.rolls = rolls
  end
  if not state.ending then
    ending.check(state, false, events)
  end
end

return upkeep
