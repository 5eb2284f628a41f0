-- What happens between two decisions: answers, then effects, then a change of phase, then the next turn.
local counters = require("deckbuilder.kit.counters")
local current = require("deckbuilder.kit.current")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local questions = require("deckbuilder.kit.questions")
local random = require("deckbuilder.random")
local words = require("deckbuilder.kit.words")
local zones = require("deckbuilder.kit.zones")

local MOST_STEPS = 1000

local flow = {}

---@param seat string
---@param steps integer in the direction of play, or against it if negative
---@return string
function flow.seat_after(seat, steps)
  local state = current.state
  return state.seats[(current.index_of(seat) - 1 + steps * state.direction) % #state.seats + 1]
end

local function winners_and_scores()
  local ending, scores, best = model.ending, {}, {}
  local measure = ending.highest or ending.lowest
  for _, seat in ipairs(measure and current.state.seats or {}) do
    scores[seat] = counters.measure(measure, seat)
    best[#best + 1] = scores[seat] == counters.best(measure, ending.highest and 1 or -1) and seat or nil
  end
  local winners = ending.winners and (ending.winners() or {}) or best
  winners = type(winners) == "table" and lists.copy(winners) or { winners }
  for _, seat in ipairs(winners) do
    current.index_of(seat)
  end
  return winners, scores
end

local function ends_now(state)
  if state.turn == 0 or not model.ending.when() then
    return false
  end
  local winners, scores = winners_and_scores()
  state.result = { winners = winners, scores = scores, turns = state.turn }
  local line = #winners == 0 and words.nobody_wins or #winners == 1 and words.wins or words.share
  current.tell({ type = "ended", text = words.say(line, { player = lobby.in_words(winners) }) })
  return true
end

---@param waiting { name: string, amount?: integer, seat: string }
function flow.run_effect(waiting)
  local effect = model.effect[waiting.name] or mistakes.unknown("effect", waiting.name, model.effect)
  current.seat = waiting.seat
  if effect.run then
    effect.run(waiting.amount, waiting.seat)
  end
  if effect.ask then
    questions.ask(effect.ask, waiting.seat, waiting.amount)
  end
end

local function enter_phase(state)
  local phase = model.phase[state.next_phase]
  state.phase = phase.name
  state.next_phase = phase.next or false
  if phase.run then
    phase.run()
  end
  -- A round of choices counts as a turn, since a game may have no other kind.
  if #state.questions > 0 then
    state.turn = state.turn + 1
  end
end

local function next_seat(state)
  if state.next_turn ~= true then
    return state.next_turn
  end
  for steps = 1, state.skips do
    current.say(words.say(words.skipped, { player = flow.seat_after(state.active, steps) }))
  end
  return flow.seat_after(state.active, 1 + state.skips)
end

local function begin_turn(state)
  state.active = next_seat(state)
  state.next_turn = false
  state.skips = 0
  current.seat = state.active
  if not ends_now(state) then
    state.turn = state.turn + 1
    counters.reset(true)
    if model.each_turn then
      model.each_turn(state.active)
    end
  end
end

-- Returns whether there was anything to do.
local function step(state)
  current.seat = state.active
  if state.result or state.paused then
    return false
  elseif #state.questions > 0 then
    if #questions.waiting_for() > 0 then
      return false
    end
    questions.resolve()
  elseif #state.effects > 0 then
    flow.run_effect(table.remove(state.effects, 1))
  elseif state.next_phase then
    if model.phase[state.next_phase].pause then
      state.paused = true
    elseif not ends_now(state) then
      enter_phase(state)
    end
  elseif state.next_turn then
    begin_turn(state)
  else
    return false
  end
  return true
end

---Go on until a player must decide, the game pauses or it is over.
function flow.settle()
  local state = current.state
  for _ = 1, MOST_STEPS do
    zones.refill()
    if not step(state) then
      return
    end
  end
  local at = state.next_phase and { "phase", state.next_phase }
    or model.each_turn and { "each_turn", "each_turn" }
    or nil
  mistakes.raise("The game goes round and round, and no player gets to decide.", "Check when it ends.", at)
end

---End the pause before a phase.
function flow.resume()
  local state = current.state
  state.paused = false
  current.seat = state.active
  if not ends_now(state) then
    enter_phase(state)
  end
end

---Shuffle, deal and begin.
---@param seats string[]
function flow.start(seats)
  local state = current.state
  state.started = true
  state.seats = lists.copy(seats)
  state.active = seats[1]
  state.next_turn = seats[1]
  state.next_phase = model.phases[1] and model.phases[1].name or false
  current.seat = seats[1]
  counters.reset(false)
  for _, key in ipairs(model.keys) do
    if not model.place[key].zone.ordered then
      random.shuffle(state, state.zones[key])
    end
  end
  current.say(lang.say(words.begins))
  if model.setup then
    model.setup()
  end
  flow.settle()
end

return flow
