-- A hunter's activation: how it begins, and the moves, actions and brawl within it (2.6, 4.4, 5.4, 6.4 to 6.8).
local brawls = require("rules.brawls")
local lookup = require("rules.lookup")
local challenges = require("rules.challenges")
local dice = require("rules.dice")
local ground = require("rules.ground")
local health = require("rules.health")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local moves = require("rules.moves")

local activation = {}

local function nothing()
  return nil
end

local function other_fault(state, action)
  if not lookup.is_hunter(action.other) then
    return lang.say("There is no such hunter.")
  elseif state.hunters[action.other].out then
    return lang.say("{name} is knocked out.", lookup.named(action.other))
  elseif not ground.touch(state.hunters[action.hunter].at, state.hunters[action.other].at) then
    return lang.say("The two hunters are not touching.")
  end
  return nil
end

local light = {}

function light.fault(state, action)
  local hunter = state.hunters[action.hunter]
  if hunter.firebrand ~= "unlit" then
    return lang.say("{name} has no firebrand to light.", lookup.named(action.hunter))
  end
  return not ground.touch(hunter.at, state.points.house) and lang.say("The fire is in the House.") or nil
end

function light.run(state, action, events)
  state.hunters[action.hunter].firebrand = "lit"
  events[#events + 1] = { type = "lit", who = action.hunter }
end

local give = {}

function give.fault(state, action)
  if not (lists.has(lookup.items, action.item) and state.hunters[action.hunter][action.item]) then
    return lang.say("{name} does not carry that.", lookup.named(action.hunter))
  end
  return other_fault(state, action) or belongings.gain_fault(state, action.other, action.item)
end

function give.run(state, action, events)
  local giver = state.hunters[action.hunter]
  state.hunters[action.other][action.item] = giver[action.item]
  giver[action.item] = false
  events[#events + 1] = { type = "gave", who = action.hunter, other = action.other, item = action.item }
end

local heal = {}

function heal.fault(state, action)
  if not state.hunters[action.hunter].cooked then
    return lang.say("{name} has no cooked rice.", lookup.named(action.hunter))
  end
  local fault = other_fault(state, action)
  if not fault and state.hunters[action.other].wounds == 0 then
    return lang.say("{name} has no Vampire wound.", lookup.named(action.other))
  end
  return fault
end

function heal.run(state, action, events)
  local patient = state.hunters[action.other]
  state.hunters[action.hunter].cooked = false
  patient.wounds = patient.wounds - 1
  events[#events + 1] = { type = "healed", who = action.hunter, other = action.other }
end

---@param state State
---@param id string
---@return string? fault why the hunter cannot take an action in this activation
function activation.action_fault(state, id)
  local hunter = state.hunters[id]
  if hunter.strain == "motionless" then
    return lang.say("{name} is holding a last breath, and can take no action.", lookup.named(id))
  elseif hunter.acted then
    return lang.say("{name} has already taken an action.", lookup.named(id))
  end
  return (hunter.moved > ground.WALK or belongings.is_carried(hunter))
      and lang.say("A hunter who runs can take no action.")
    or nil
end

-- The one action of an activation, which held breath may waste.
local function as_action(handler)
  return {
    fault = function(state, action)
      return activation.action_fault(state, action.hunter) or handler.fault(state, action)
    end,
    run = function(state, action, events)
      local id = action.hunter
      local hunter, die = state.hunters[id], { count = 1, sides = health.sides(state, id) }
      hunter.acted = true
      hunter.fought = hunter.fought or (action.type == "challenge" and action.challenge == "attach-ward")
      if hunter.holding and dice.successes(state, events, id, "breath", die) == 0 then
        events[#events + 1] = { type = "wasted", who = id }
      else
        handler.run(state, action, events)
      end
    end,
  }
end

local WITHIN = {
  move = moves.move,
  challenge = as_action(challenges.attempt),
  light = as_action(light),
  give = as_action(give),
  heal = as_action(heal),
  brawl = brawls.start,
  activate = {
    fault = function(state, action)
      return state.hunters[action.hunter].activation == "active" and lang.say("That activation has already begun.")
        or nil
    end,
    run = nothing,
  },
  finish = {
    fault = nothing,
    run = function(state, action)
      state.hunters[action.hunter].activation = "done"
    end,
  },
}

---End the activation in progress, if there is one.
---@param state State
function activation.close(state)
  for _, id in ipairs(lookup.hunters) do
    if state.hunters[id].activation == "active" then
      state.hunters[id].activation = "done"
    end
  end
end

---Begin with the check of "I love her!" (9.6), which may use the whole activation, and the Ghost's peril (9.1).
---@param state State
---@param id string
---@param events Event[]
function activation.begin(state, id, events)
  local hunter = state.hunters[id]
  activation.close(state)
  hunter.activation = "active"
  events[#events + 1] = { type = "activated", who = id }
  local smitten = belongings.effect(hunter) == "lovestruck" and state.ghost.at and not hunter.strain
  if smitten and dice.successes(state, events, id, "love", health.pool(state, id, "cunning")) == 0 then
    moves.run_to_ghost(state, id, events)
    belongings.spend(state, id, events)
    hunter.activation = "done"
  else
    moves.imperil(state, id)
  end
end

---@param state State
---@param id string
---@return string? fault why the hunter can neither begin an activation nor go on with one
function activation.fault(state, id)
  if state.question then
    return lang.say("Answer the question first.")
  elseif state.phase ~= "hunters" then
    return state.phase == "breath" and lang.say("Settle who holds their breath first.")
      or lang.say("It is not the hunters' turn.")
  elseif not health.stands(state, id) then
    return lang.say(state.hunters[id].out and "{name} is knocked out." or "{name} is down.", lookup.named(id))
  end
  return state.hunters[id].activation == "done" and lang.say("{name} has finished for this turn.", lookup.named(id))
    or nil
end

-- Only what the rules read, since it is saved with the game.
local function kept_for_later(action)
  local copy = { to = action.type == "move" and ground.spot(action.to) or nil }
  for _, key in ipairs({ "type", "hunter", "challenge", "skill", "rice", "other", "item" }) do
    if type(action[key]) == "string" then
      copy[key] = action[key]
    end
  end
  return copy
end

local function fault(state, action)
  return activation.fault(state, action.hunter) or WITHIN[action.type].fault(state, action)
end

local function run(state, action, events)
  local hunter = state.hunters[action.hunter]
  if hunter.activation == "waiting" then
    activation.begin(state, action.hunter, events)
  else
    -- Corrections can leave several hunters active.
    activation.close(state)
    hunter.activation = "active"
  end
  if hunter.activation == "active" and state.question then
    state.question.after = kept_for_later(action)
  elseif hunter.activation == "active" then
    WITHIN[action.type].run(state, action, events)
  end
end

local HANDLER = { fault = fault, run = run }

---@type table<string, Handler>
activation.handlers = {}
for kind in pairs(WITHIN) do
  activation.handlers[kind] = HANDLER
end

---Take up the action that a peril put off, unless a correction has since ruled it out.
---@param state State
---@param action Action
---@param events Event[]
function activation.resume(state, action, events)
  if not fault(state, action) then
    run(state, action, events)
  end
end

return activation
