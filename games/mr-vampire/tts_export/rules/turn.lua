-- The order of a turn (4.4), and what follows from any action.
local activation = require("rules.activation")
local cast = require("rules.cast")
local challenges = require("rules.challenges")
local dice = require("rules.dice")
local ending = require("rules.ending")
local ghost = require("rules.ghost")
local health = require("rules.health")
local kit = require("rules.kit")
local lists = require("deckbuilder.lists")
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
  for _, id in ipairs(cast.hunters) do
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

local function needs_recovery(state, who)
  return not cast.figure(state, who).out and (health.curable(state, who) > 0 or not health.stands(state, who))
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
    state.queue = lists.copy(cast.hunters)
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
  for _, id in ipairs(cast.hunters) do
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
    if needs_recovery(state, who) then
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
  return STEPS[state.phase] ~= nil and not state.question
end

---@param state State
---@return string[] seats any of which may act
function turn.actors(state)
  return (state.ending or turn.is_automatic(state)) and {} or lists.copy(state.seats)
end

function turn.step.fault(state)
  return not turn.is_automatic(state) and "The game is waiting for the players." or nil
end

function turn.step.run(state, _, events)
  STEPS[state.phase](state, events)
end

function turn.breath.fault(state, action)
  if state.phase ~= "breath" then
    return "Breath is declared at the start of a turn."
  elseif type(action.hold) ~= "boolean" then
    return "Say whether the breath is held."
  elseif not health.stands(state, action.hunter) then
    return cast.name(action.hunter) .. " is not standing."
  elseif action.hold and state.hunters[action.hunter].strain == "winded" then
    return cast.name(action.hunter) .. " must breathe this turn."
  end
  return nil
end

function turn.breath.run(state, action)
  state.hunters[action.hunter].holding = action.hold
end

function turn.next.fault(state)
  if state.question then
    return "Answer the question first."
  end
  return state.phase ~= "breath" and state.phase ~= "hunters" and "The turn is already moving on." or nil
end

function turn.next.run(state, _, events)
  if state.phase == "breath" then
    state.phase = "hunters"
    for _, id in ipairs(cast.hunters) do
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
    return "Choose the Vampire or the Ghost."
  elseif state.question or state.phase ~= "hunters" then
    return "The order can only be changed between the hunters' activations."
  end
  return state[action.who].done and cast.name(action.who) .. " has already activated this turn." or nil
end

function turn.initiative.run(state, action)
  activation.close(state)
  state.phase = action.who
end

local function settle_hunter(state, id, events)
  local hunter, maximum = state.hunters[id], health.maximum(state, id)
  hunter.breath = math.max(0, math.min(hunter.breath, maximum - 1))
  hunter.bitten = hunter.bitten and maximum <= 0 and hunter.wounds > 0
  if hunter.out then
    for _, item in ipairs(cast.items) do
      hunter[item] = false
    end
    if hunter.reward then
      kit.spend(state, id, events)
    end
  end
  if hunter.out or maximum <= 0 then
    hunter.holding = false
    hunter.activation = hunter.activation == "active" and "done" or hunter.activation
    kit.forget(hunter)
    if hunter.firebrand == "lit" then
      hunter.firebrand = "unlit"
      events[#events + 1] = { type = "flame", who = id, lit = false }
    end
  elseif hunter.challenge and not challenges.in_reach(state, id, hunter.challenge) then
    kit.forget(hunter)
  end
end

-- A correction can take away the figure that a question is about.
local function is_stale(state, question)
  if not state.vampire.at and (question.type == "sight" or question.type == "stance") then
    return true
  elseif question.type == "recovery" then
    return not needs_recovery(state, question.who)
  elseif question.type == "sight" then
    return false
  end
  return state.hunters[question.who].out or (question.type ~= "ward" and not health.stands(state, question.who))
end

---What holds after every action, however it came about (5.5, 6.3, 6.4, 6.6 and section 10).
---@param state State
---@param events Event[]
function turn.settle(state, events)
  for _, id in ipairs(cast.hunters) do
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

return turn
