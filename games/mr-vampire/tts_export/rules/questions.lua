-- What the script asks the players (section 1): each question's words, its choices and what follows from them.
local activation = require("rules.activation")
local brawls = require("rules.brawls")
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lists = require("deckbuilder.lists")
local pools = require("deckbuilder.pools")
local upkeep = require("rules.upkeep")
local vampire = require("rules.vampire")
local wards = require("rules.wards")

local questions = { answer = {} }

-- By type: `ask(state, question, offer)` calls `offer(choice, label)` for each choice and returns the words;
-- `run(state, question, choice, events)` acts on one.
local KINDS = { sight = {}, peril = {}, stance = {}, outcome = {}, ward = {}, draw = {}, recovery = {} }

local function offer_reward(state, question, effect, offer)
  local hunter = state.hunters[question.who]
  if belongings.effect(hunter) == effect then
    offer("reward", 'Use "' .. lookup.name(hunter.reward) .. '"')
  end
end

function KINDS.sight.ask(state, question, offer)
  for _, id in ipairs(health.standing(state)) do
    offer(id, lookup.name(id) .. (question.seen[id] and ": in sight" or ": hidden"))
  end
  offer("confirm", "That is right")
  offer("nobody", "It sees nobody")
  return "Which hunters can the Vampire see? It looks all round, at any range. Click a hunter to change."
end

function KINDS.sight.run(state, question, choice, events)
  if choice == "confirm" or choice == "nobody" then
    vampire.look(state, choice == "confirm" and question.seen or {}, events)
  else
    question.seen[choice] = not question.seen[choice]
    state.question = question
  end
end

function KINDS.peril.ask(state, question, offer)
  offer("passed", "Passed")
  offer("failed", "Failed, but unhurt")
  offer("injured", "Failed, and lost a step")
  offer_reward(state, question, "help", offer)
  offer("outside", "Kept out of her area")
  return lookup.name(question.who) .. " meets the Ghost's area: an extreme peril. Settle it by the rulebook."
end

function KINDS.peril.run(state, question, choice, events)
  local id = question.who
  events[#events + 1] = { type = "peril", who = id, choice = choice }
  if choice == "failed" or choice == "injured" then
    state.hunters[id].activation = "done"
    if choice == "injured" then
      health.hurt(state, id, false, events)
    end
    return
  elseif choice == "reward" then
    belongings.spend(state, id, events)
  elseif choice == "outside" then
    -- There was no peril after all, so a move in this activation may still meet one.
    state.hunters[id].imperilled = false
  end
  if question.after then
    activation.resume(state, question.after, events)
  end
end

function KINDS.stance.ask(state, question, offer)
  local id = question.who
  local against = brawls.vampire_pool(state, id)
  offer("brawl", "Brawl " .. pools.words(health.pool(state, id, "brawl")))
  offer("dodge", "Dodge " .. pools.words(health.pool(state, id, "dodge")))
  offer_reward(state, question, "dodge", offer)
  offer("apart", "They do not touch")
  return lookup.name(id)
    .. (brawls.is_armed(state.hunters[id]) and ", armed," or ", unarmed,")
    .. " faces the Vampire, which rolls "
    .. (against.count > 0 and pools.words(against) or "nothing")
    .. ". Correct the dice first for any modifier."
end

function KINDS.stance.run(state, question, choice, events)
  if choice == "reward" then
    brawls.slip_away(state, question.who, events)
  elseif choice ~= "apart" then
    brawls.roll(state, question.who, choice, events)
  end
end

function KINDS.outcome.ask(state, question, offer)
  local name = lookup.name(question.who)
  offer("neither", "Neither")
  if question.can_wound then
    offer("hunter", name)
  end
  if question.can_injure then
    offer("vampire", "The Vampire")
  end
  if question.can_wound and question.can_injure then
    offer("both", "Both")
  end
  local has_spare = state.hunters[question.who].ward and question.threats > 0
  return name
    .. (question.can_injure and "'s successes are hits" or "'s successes only cancel")
    .. (has_spare and ", and the ward may cancel any one" or "")
    .. ". The Vampire never cancels. After the Health checks, who lost a step?"
end

KINDS.outcome.run = brawls.resolve

function KINDS.ward.ask(_, question, offer)
  offer("attach", "No: attach the ward")
  offer("cancel", "Yes: keep the ward")
  return "Did " .. lookup.called(question.who) .. " spend the ward's success to cancel one of the Vampire's?"
end

function KINDS.ward.run(state, question, choice, events)
  if choice == "attach" and state.hunters[question.who].ward and state.vampire.ward == 0 then
    wards.attach(state, question.who, events)
  end
end

function KINDS.draw.ask(state, question, offer)
  if #state.deck > 0 and not state.hunters[question.who].reward then
    offer("draw", "Draw")
  end
  offer("decline", "Do not draw")
  return lookup.name(question.who) .. " may draw a Ghostly Reward. Not all are kind, and none can be thrown away."
end

function KINDS.draw.run(state, question, choice, events)
  if choice == "draw" then
    local reward = dice.pick(state, state.deck)
    lists.remove(state.deck, reward)
    state.hunters[question.who].reward = reward
    events[#events + 1] = { type = "drew", who = question.who, reward = reward }
  end
end

function KINDS.recovery.ask(state, question, offer)
  local who = question.who
  local curable, stands = health.curable(state, who), health.stands(state, who)
  offer("passed", "Passed")
  if curable > 1 then
    offer("twice", "Passed two checks")
  end
  offer("failed", stands and "Failed" or "Failed: knocked out")
  if not stands then
    offer("spared", "Failed, but only down")
  end
  return "Make a Recovery check for "
    .. lookup.called(who)
    .. (curable > 0 and ", by the rulebook." or ". Passing only avoids being knocked out.")
end

function KINDS.recovery.run(state, question, choice, events)
  local who = question.who
  local steps = math.min(health.curable(state, who), choice == "passed" and 1 or choice == "twice" and 2 or 0)
  if steps > 0 then
    local figure = lookup.figure(state, who)
    figure.injuries = figure.injuries - steps
    events[#events + 1] = { type = "recovered", who = who, health = health.words(state, who) }
  elseif choice == "failed" and not health.stands(state, who) then
    health.knock_out(state, who, events)
  end
end

---The pending question, ready for a panel.
---@param state State
---@return false|{ type: string, who: string|false, text: string, answers: Offer[] }
function questions.pending(state)
  local question, answers, confirmation = state.question, {}, upkeep.question(state)
  if confirmation or not question then
    return confirmation or false
  end
  local text = KINDS[question.type].ask(state, question, function(choice, label)
    answers[#answers + 1] = { label = label, action = { type = "answer", choice = choice } }
  end)
  return { type = question.type, who = question.who or false, text = text, answers = answers }
end

function questions.answer.fault(state, action)
  local pending = questions.pending(state)
  if not pending then
    return "Nothing has been asked."
  elseif action.seen ~= nil and type(action.seen) ~= "table" then
    return "List the hunters that it can see."
  end
  for _, answer in ipairs(pending.answers) do
    if answer.action.choice == action.choice then
      return nil
    end
  end
  return "That is not one of the answers."
end

function questions.answer.run(state, action, events)
  local question = state.question
  state.question = false
  if question.type == "sight" and action.seen then
    for _, id in ipairs(lookup.hunters) do
      question.seen[id] = lists.has(action.seen, id)
    end
  end
  KINDS[question.type].run(state, question, action.choice, events)
end

return questions
