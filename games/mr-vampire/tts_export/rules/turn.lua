-- The order of a turn (4.4).
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local dice = require("rules.dice")
local ending = require("rules.ending")
local ghost = require("rules.ghost")
local health = require("rules.health")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local upkeep = require("rules.upkeep")
local vampire = require("rules.vampire")

local turn = { breath = {}, next = {}, initiative = {}, step = {} }

---@param state State
---@param events Event[]
function turn.begin(state, events)
  state.turn = state.turn + 1
  state.phase = "breath"
  state.closing = false
  state.vampire.done = false
  state.ghost.done = false
  for _, id in ipairs(lookup.hunters) do
    local hunter = state.hunters[id]
    hunter.strain = hunter.strain == "motionless" and "winded"
    hunter.holding = false
    hunter.activation = "waiting"
    hunter.moved = 0
    hunter.acted = false
    hunter.fought = false
    hunter.imperilled = false
    hunter.carried = false
  end
  events[#events + 1] = { type = "turn", turn = state.turn }
end

-- Whoever has yet to activate comes next, and then recovery.
local function go_on(state)
  if not state.closing then
    state.phase = "hunters"
  elseif not state.vampire.done then
    state.phase = "vampire"
  elseif not state.ghost.done then
    state.phase = "ghost"
  else
    state.phase = "recovery"
    state.queue = lists.copy(lookup.hunters)
    state.queue[#state.queue + 1] = "vampire"
  end
end

local function waiting_hunter(state)
  for _, id in ipairs(health.standing(state)) do
    if state.hunters[id].activation == "waiting" then
      return id
    end
  end
  return nil
end

local STEPS = {}

function STEPS.flames(state, events)
  for _, id in ipairs(lookup.hunters) do
    if state.hunters[id].firebrand == "lit" then
      local lit = dice.successes(state, events, id, "flame", health.pool(state, id, "finesse")) > 0
      state.hunters[id].firebrand = lit and "lit" or "unlit"
      events[#events + 1] = { type = "flame", who = id, lit = lit }
    end
  end
  state.phase = "hunters"
end

function STEPS.resting(state, events)
  local id = waiting_hunter(state)
  if id then
    activation.begin(state, id, events)
    activation.close(state)
  end
  if not (state.question or waiting_hunter(state)) then
    go_on(state)
  end
end

function STEPS.vampire(state, events)
  if not state.vampire.done then
    vampire.step(state, events)
  end
  if state.vampire.done and not state.question then
    go_on(state)
  end
end

function STEPS.ghost(state, events)
  ghost.step(state, events)
  go_on(state)
end

function STEPS.recovery(state, events)
  while #state.queue > 0 do
    local who = table.remove(state.queue, 1)
    if health.needs_recovery(state, who) then
      state.question = { type = "recovery", who = who }
      return
    end
  end
  ending.check(state, true, events)
  if not state.ending then
    turn.begin(state, events)
  end
end

---@param state State
---@return boolean
function turn.is_automatic(state)
  return STEPS[state.phase] ~= nil and not state.question and not upkeep.question(state)
end

---@param state State
---@return string[] seats any of which may act
function turn.actors(state)
  return (state.ending or turn.is_automatic(state)) and {} or lists.copy(state.seats)
end

function turn.step.fault(state)
  return not turn.is_automatic(state) and lang.say("The game is waiting for the players.") or nil
end

function turn.step.run(state, _, events)
  STEPS[state.phase](state, events)
end

function turn.breath.fault(state, action)
  if state.phase ~= "breath" then
    return lang.say("Breath is declared at the start of a turn.")
  elseif type(action.hold) ~= "boolean" then
    return lang.say("Say whether the breath is held.")
  elseif not health.stands(state, action.hunter) then
    return lang.say("{name} is not standing.", lookup.named(action.hunter))
  elseif action.hold and state.hunters[action.hunter].strain == "winded" then
    return lang.say("{name} must breathe this turn.", lookup.named(action.hunter))
  end
  return nil
end

function turn.breath.run(state, action)
  state.hunters[action.hunter].holding = action.hold
end

function turn.next.fault(state)
  if state.question then
    return lang.say("Answer the question first.")
  end
  return state.phase ~= "breath" and state.phase ~= "hunters" and lang.say("The turn is already moving on.") or nil
end

function turn.next.run(state, _, events)
  if state.phase == "breath" then
    state.phase = "hunters"
    for _, id in ipairs(lookup.hunters) do
      health.breathe(state, id, events)
      if state.hunters[id].firebrand == "lit" then
        state.phase = "flames"
      end
    end
    return
  end
  activation.close(state)
  state.closing = true
  if waiting_hunter(state) then
    state.phase = "resting"
  else
    go_on(state)
  end
end

function turn.initiative.fault(state, action)
  if action.who ~= "vampire" and action.who ~= "ghost" then
    return lang.say("Choose the Vampire or the Ghost.")
  elseif state.question or state.phase ~= "hunters" then
    return lang.say("The order can only be changed between the hunters' activations.")
  end
  return state[action.who].done and lang.say("{name} has already activated this turn.", lookup.named(action.who)) or nil
end

function turn.initiative.run(state, action)
  activation.close(state)
  state.phase = action.who
end

return turn
