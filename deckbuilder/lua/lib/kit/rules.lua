-- The rules' contract, for the game that game.lua describes.
local catalogue = require("catalogue")
local current = require("deckbuilder.kit.current")
local flow = require("deckbuilder.kit.flow")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local model = require("deckbuilder.kit.model")
local moves = require("deckbuilder.kit.moves")
local plain = require("deckbuilder.plain")
local questions = require("deckbuilder.kit.questions")
local random = require("deckbuilder.random")
local settings = require("deckbuilder.settings")
local view = require("deckbuilder.kit.view")
local words = require("deckbuilder.kit.words")

local FORMAT = 1
local ANSWERS = { choose = true, done = true, unchoose = true }

local rules = { imagine = view.imagine }

local function work_on(state, seat)
  current.state = state
  current.seat = seat
end

local function start(state, action)
  local values = lobby.settings(model.settings, state, action)
  local fault = state.started and words.started or lobby.seats_fault(action.seats, values)
  for _, seat in ipairs(fault and {} or action.seats) do
    fault = fault or (not lists.has(model.seats, seat) and words.say(words.no_such_seat, { player = seat }))
  end
  if not fault then
    state.settings = values
    random.stir(state, action.entropy)
    flow.start(action.seats)
  end
  return fault or nil
end

local function shuffle(state, seat, action)
  local ids = state.zones[action.zone or false]
  local place = ids and model.place[action.zone]
  if not place or place.zone.seen_by ~= "nobody" or place.zone.ordered then
    return words.no_shuffling
  elseif place.seat and place.seat ~= seat then
    return words.say(words.not_your_pile, { player = place.seat })
  end
  random.stir(state, action.entropy)
  random.shuffle(state, ids)
  current.tell({ type = "shuffled", text = words.say(words.shuffles, { player = seat, zone = place.zone.label }) })
  return nil
end

local function decide(state, seat, action)
  local asked = questions.open_for(seat)
  if ANSWERS[action.type] then
    return not asked and words.nothing_to_choose or questions.answer(asked, action)
  elseif action.type ~= "move" then
    return words.unknown_action
  elseif asked then
    return words.say(words.answer_first, { text = questions.describe(asked).text })
  elseif #state.questions > 0 then
    return words.say(words.waiting_for, { player = lobby.in_words(questions.waiting_for()) })
  elseif state.paused then
    return words.wait
  elseif seat ~= state.active then
    return words.say(words.not_your_turn, { player = state.active })
  end
  return moves.make(seat, action)
end

-- Returns why not, if the action is refused.
local function carry_out(state, seat, action)
  if type(action) ~= "table" or action.type == nil then
    return words.unknown_action
  elseif action.type == "start" then
    return start(state, action)
  elseif state.result then
    return words.over
  elseif action.type == "step" and seat == nil and state.paused then
    flow.resume()
  elseif seat == nil or (state.started and not lists.has(state.seats, seat)) then
    return words.not_playing
  elseif action.type == "shuffle" then
    return shuffle(state, seat, action)
  else
    local fault = not state.started and words.not_started or decide(state, seat, action)
    if fault then
      return fault
    end
  end
  flow.settle()
  return nil
end

---With seats, the game starts at once. Without, it waits in the lobby for a `start`.
---@param options { seed: number, seats?: string[], settings?: table }
---@return table state
function rules.setup(options)
  local state = {
    format = FORMAT,
    rng = random.new(options.seed).rng,
    settings = settings.resolve(model.settings, catalogue.rules, options.settings),
    started = false,
    seats = {},
    zones = {},
    mixed = {},
    counters = {},
    questions = {},
    effects = {},
    active = false,
    turn = 0,
    direction = 1,
    skips = 0,
    phase = false,
    next_turn = false,
    next_phase = false,
    paused = false,
    result = false,
  }
  for _, key in ipairs(model.keys) do
    state.zones[key] = lists.copy(model.starts[key])
  end
  if options.seats and #options.seats > 0 then
    local events, fault = rules.apply(state, nil, { type = "start", seats = options.seats })
    assert(events, fault)
  end
  return state
end

---@param state table
---@return string[] seats
function rules.actors(state)
  if not state.started or state.result or state.paused then
    return {}
  elseif #state.questions == 0 then
    return { state.active }
  end
  work_on(state, state.active)
  return questions.waiting_for()
end

---@param state table
---@param seat string
---@return table[] actions
function rules.legal_actions(state, seat)
  if state.result or state.paused then
    return {}
  end
  work_on(state, seat)
  if #state.questions > 0 then
    local asked = questions.open_for(seat)
    return asked and questions.actions(asked) or {}
  end
  return seat == state.active and moves.actions(seat) or {}
end

---@param state table
---@param seat string
---@return table view
function rules.view(state, seat)
  local seen = view.of(state, seat)
  seen.actions = plain.copy(rules.legal_actions(state, seat))
  return seen
end

---@param state table
---@param seat string?
---@param action table
---@return table[]? events
---@return string? reason
function rules.apply(state, seat, action)
  local events = {}
  work_on(state, seat)
  current.events = events
  local fault = carry_out(state, seat, action)
  if fault then
    return nil, lang.say(fault)
  end
  return events, nil
end

---@param state table
---@return table? action
function rules.automatic(state)
  return state.paused and { type = "step" } or nil
end

---@param state table
---@param seat string
---@return table? question what this seat must answer now
function rules.question(state, seat)
  work_on(state, seat)
  local asked = questions.open_for(seat)
  return asked and questions.describe(asked)
end

---@param state table
---@return table? result
function rules.result(state)
  return state.result or nil
end

local function summary(items, fields, needed)
  local list = {}
  for _, item in ipairs(items) do
    local data = {}
    for field in fields:gmatch("%S+") do
      data[field] = item[field]
    end
    list[#list + 1] = item[needed] and data or nil
  end
  return list
end

---Call once game.lua has run.
---@param seats? { colour: string }[] the plan's
---@return table rules
function rules.read(seats)
  model.read(seats)
  rules.settings = model.settings
  rules.effects = #model.effects > 0 and {} or nil
  for _, effect in ipairs(model.effects) do
    rules.effects[effect.name] = { text = effect.text or "", amount = effect.amount, run = flow.run_effect }
  end
  rules.kit = {
    players = model.players,
    seats = model.seats,
    zones = summary(model.zones, "name label each_seat seen_by shape size pile", "name"),
    moves = summary(model.moves, "name label from to", "name"),
    counters = summary(model.counters, "name label each_seat", "label"),
    phases = summary(model.phases, "name label", "name"),
    ending = { highest = model.ending.highest, lowest = model.ending.lowest },
  }
  return rules
end

return rules
