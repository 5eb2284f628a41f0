-- Quick games between bots, so that `validate` meets an error before the players do. It is not part of the mod.
local catalogue = require("catalogue")
local description = require("deckbuilder.kit.description")
local eager = require("deckbuilder.kit.eager")
local faults = require("deckbuilder.kit.faults")
local game = require("deckbuilder.kit")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local random = require("deckbuilder.random")
local zones = require("deckbuilder.kit.zones")

local MOST_ACTIONS = 400

local trial = {}

---The function of game.lua that is running, or else that ran last, as a mistake's `at`. It is to blame for an error
---that none of the file's lines is under: one in what it returned, or in a call that it ended with `return`.
---@type string[]?
trial.running = nil

local function watched(at, run)
  return function(...)
    trial.running = at
    local result = run(...)
    trial.running = at
    return result
  end
end

---Call before the rules read the description.
function trial.watch_functions()
  for _, declared in ipairs(description.declared) do
    local options = {}
    for key, value in pairs(declared.options) do
      options[key] = type(value) == "function" and watched({ declared.kind, declared.name, key }, value) or value
    end
    declared.options = options
  end
  local text = game.text
  function game.text(sentence, values)
    local filled = text(sentence, values)
    -- The kit fills in more of a question's text afterwards.
    if trial.running and trial.running[3] == "text" then
      return filled
    end
    local message, suggestion = faults.unfilled(sentence, values)
    return message and mistakes.raise(message, suggestion) or filled
  end
end

local function first_move(phase)
  for _, move in ipairs(model.moves) do
    if (move.phase or phase) == phase then
      return { "move", move.name }
    end
  end
  return phase and { "phase", phase } or nil
end

local function stuck(state, seat)
  local phase = state.phase and " in the phase '" .. state.phase .. "'" or ""
  local message = "The game is stuck: on turn "
    .. state.turn
    .. phase
    .. ", "
    .. seat
    .. " has no move that is allowed."
  local suggestion = "Add a move such as passing, end the turn with game.end_turn, or end the game sooner."
  mistakes.raise(message, suggestion, first_move(state.phase))
end

local function play(rules, players, seed, is_eager)
  local seats, generator = {}, random.new(seed)
  for index = 1, math.min(players, #model.seats) do
    seats[index] = model.seats[index]
  end
  local state = rules.setup({ seed = seed, seats = seats })
  local first, has_passed = state.active, #seats == 1
  for _ = 1, MOST_ACTIONS do
    if rules.result(state) then
      return
    end
    local seat, action = rules.actors(state)[1], rules.automatic(state)
    if not action then
      local actions = rules.legal_actions(state, seat)
      if #actions == 0 then
        stuck(state, seat)
      end
      rules.question(state, seat)
      action = is_eager and eager.choose(rules, actions, generator) or random.pick(generator, actions)
    end
    local events, reason = rules.apply(state, seat, action)
    if not events then
      local suggestion = "A refuse or options function must change nothing, and must not use game.roll."
      mistakes.raise("A move was allowed and then refused: " .. reason, suggestion)
    end
    has_passed = has_passed or state.turn > 1 or state.active ~= first
  end
  if not has_passed then
    local message = "After " .. MOST_ACTIONS .. " actions, it is still " .. first .. "'s first turn."
    mistakes.raise(message, "Give a move ends_turn = true, or call game.end_turn.", first_move(state.phase))
  end
end

---@param rules table
---@return { word: string, at: string[] }[] unknown the fields that game.lua read and that no card has
---@return string[] fields those that some card has
function trial.play(rules)
  local seen, fields, unknown = { copy = true, effects = true }, {}, {}
  for _, entry in ipairs(catalogue.cards) do
    for field in pairs(entry) do
      fields[#fields + 1] = not seen[field] and field or nil
      seen[field] = true
    end
  end
  local watcher = {
    __index = function(_, field)
      unknown[#unknown + 1] = type(field) == "string" and not seen[field] and { word = field, at = trial.running }
        or nil
      seen[field or false] = true
    end,
  }
  for _, key in ipairs(model.keys) do
    for _, id in ipairs(model.starts[key]) do
      setmetatable(zones.card[id], watcher)
    end
  end
  local values = rules.setup({ seed = 1 }).settings
  play(rules, values.min_players, 1, true)
  play(rules, values.max_players, 2, false)
  return unknown, fields
end

return trial
