-- What the script asks the players (section 1): each question's words, its choices and what follows from them.
local activation = require("rules.activation")
local brawls = require("rules.brawls")
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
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
    offer("reward", lang.say('Use "{reward}"', { reward = lookup.name(hunter.reward) }))
  end
end

function KINDS.sight.ask(state, question, offer)
  for _, id in ipairs(health.standing(state)) do
    offer(id, lang.say(question.seen[id] and "{name}: in sight" or "{name}: hidden", lookup.named(id)))
  end
  offer("confirm", lang.say("That is right"))
  offer("nobody", lang.say("It sees nobody"))
  return lang.say("Which hunters can the Vampire see? It looks all round, at any range. Click a hunter to change.")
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
  offer("passed", lang.say("Passed"))
  offer("failed", lang.say("Failed, but unhurt"))
  offer("injured", lang.say("Failed, and lost a step"))
  offer_reward(state, question, "help", offer)
  offer("outside", lang.say("Kept out of her area"))
  return lang.say(
    "{name} meets the Ghost's area: an extreme peril. Settle it by the rulebook.",
    lookup.named(question.who)
  )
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
  offer("brawl", lang.say("Brawl {dice}", { dice = pools.words(health.pool(state, id, "brawl")) }))
  offer("dodge", lang.say("Dodge {dice}", { dice = pools.words(health.pool(state, id, "dodge")) }))
  offer_reward(state, question, "dodge", offer)
  offer("apart", lang.say("They do not touch"))
  return lang.say(
    brawls.is_armed(state.hunters[id])
        and "{name}, armed, faces the Vampire, which rolls {dice}. Correct the dice first for any modifier."
      or "{name}, unarmed, faces the Vampire, which rolls {dice}. Correct the dice first for any modifier.",
    { name = lookup.name(id), dice = against.count > 0 and pools.words(against) or lang.say("nothing") }
  )
end

function KINDS.stance.run(state, question, choice, events)
  if choice == "reward" then
    brawls.slip_away(state, question.who, events)
  elseif choice ~= "apart" then
    brawls.roll(state, question.who, choice, events)
  end
end

local SUCCESSES = {
  hit = {
    plain = lang.mark("{name}'s successes are hits."),
    ward = lang.mark("{name}'s successes are hits, and the ward may cancel any one."),
  },
  cancel = {
    plain = lang.mark("{name}'s successes only cancel."),
    ward = lang.mark("{name}'s successes only cancel, and the ward may cancel any one."),
  },
}

function KINDS.outcome.ask(state, question, offer)
  local name = lookup.name(question.who)
  offer("neither", lang.say("Neither"))
  if question.can_wound then
    offer("hunter", name)
  end
  if question.can_injure then
    offer("vampire", lang.say("The Vampire"))
  end
  if question.can_wound and question.can_injure then
    offer("both", lang.say("Both"))
  end
  local has_spare = state.hunters[question.who].ward and question.threats > 0
  local sentence = SUCCESSES[question.can_injure and "hit" or "cancel"][has_spare and "ward" or "plain"]
  return lang.say(sentence, { name = name })
    .. " "
    .. lang.say("The Vampire never cancels. After the Health checks, who lost a step?")
end

KINDS.outcome.run = brawls.resolve

function KINDS.ward.ask(_, question, offer)
  offer("attach", lang.say("No: attach the ward"))
  offer("cancel", lang.say("Yes: keep the ward"))
  return lang.say(
    "Did {name} spend the ward's success to cancel one of the Vampire's?",
    { name = lookup.called(question.who) }
  )
end

function KINDS.ward.run(state, question, choice, events)
  if choice == "attach" and state.hunters[question.who].ward and state.vampire.ward == 0 then
    wards.attach(state, question.who, events)
  end
end

function KINDS.draw.ask(state, question, offer)
  if #state.deck > 0 and not state.hunters[question.who].reward then
    offer("draw", lang.say("Draw"))
  end
  offer("decline", lang.say("Do not draw"))
  return lang.say(
    "{name} may draw a Ghostly Reward. Not all are kind, and none can be thrown away.",
    lookup.named(question.who)
  )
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
  offer("passed", lang.say("Passed"))
  if curable > 1 then
    offer("twice", lang.say("Passed two checks"))
  end
  offer("failed", lang.say(stands and "Failed" or "Failed: knocked out"))
  if not stands then
    offer("spared", lang.say("Failed, but only down"))
  end
  return lang.say(
    curable > 0 and "Make a Recovery check for {name}, by the rulebook."
      or "Make a Recovery check for {name}. Passing only avoids being knocked out.",
    { name = lookup.called(who) }
  )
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
    return lang.say("Nothing has been asked.")
  elseif action.seen ~= nil and type(action.seen) ~= "table" then
    return lang.say("List the hunters that it can see.")
  end
  for _, answer in ipairs(pending.answers) do
    if answer.action.choice == action.choice then
      return nil
    end
  end
  return lang.say("That is not one of the answers.")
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
