-- The order of a turn (4.1), worked through in steps that are short enough for one frame and can be saved between.
local encounters = require("rules.encounters")
local ending = require("rules.ending")
local harvests = require("rules.harvests")
local lang = require("deckbuilder.lang")
local orders = require("rules.orders")
local recovery = require("rules.recovery")

local resolution = {}

---@class Stage
---@field queue? fun(state: State): any[] what it has to deal with, the last first
---@field take? fun(state: State, item: any, events: Event[], limit: integer): boolean? true if the item needs more
---@field limit? integer a step takes no further item once it has this many events
---@field alone? boolean each item has a step to itself
---@field checks? boolean the game can end after it
---@field runs_on? boolean the next stage may share its step, since no vamp has moved
---@field after? string the next stage

---@type table<string, Stage>
local STAGES = {
  placement = { after = "encounters" },
  encounters = {
    queue = encounters.contested,
    take = encounters.resolve,
    limit = 16,
    alone = true,
    checks = true,
    after = "harvests",
  },
  harvests = { queue = harvests.harvesters, take = harvests.harvest, limit = 16, after = "crowding" },
  crowding = { queue = harvests.crowded, take = harvests.disperse, limit = 6, checks = true, after = "growth" },
  growth = { queue = recovery.districts, take = recovery.grow, limit = 32, runs_on = true, after = "hunger" },
  hunger = { queue = recovery.awake, take = recovery.hunger, limit = 28, runs_on = true, after = "caskets" },
  caskets = { queue = recovery.sleeping, take = recovery.count_down, limit = 28, checks = true },
}

---@param state State
---@return boolean
function resolution.is_under_way(state)
  return STAGES[state.phase] ~= nil
end

-- Go on to the next stage that has something to do, so that no step is spent on nothing.
local function advance(state, events)
  local stage = STAGES[state.phase]
  while stage and #state.queue == 0 do
    if stage.checks then
      ending.check(state, events, not stage.after)
    end
    if state.ending then
      return
    elseif not stage.after then
      orders.open(state, events)
      return
    end
    state.phase = stage.after
    stage = STAGES[state.phase]
    state.queue = stage.queue(state)
  end
end

local function work(state, stage, events)
  local queue = state.queue
  for last = #queue, 1, -1 do
    if #events >= stage.limit or stage.take(state, queue[last], events, stage.limit) then
      return
    end
    queue[last] = nil
    if stage.alone then
      return
    end
  end
end

---@param state State
---@return Event[]? events
---@return string? reason
function resolution.step(state)
  if not resolution.is_under_way(state) then
    return nil, lang.say("There is no automatic step to take.")
  end
  local events, turn = {}, state.turn
  if state.phase == "placement" then
    orders.place(state, events)
    advance(state, events)
    if #events > 0 then
      return events, nil
    end
  end
  repeat
    local stage = STAGES[state.phase]
    work(state, stage, events)
    local finished = #state.queue == 0
    advance(state, events)
  until not (finished and stage.runs_on) or state.turn ~= turn or state.ending
  return events, nil
end

return resolution
