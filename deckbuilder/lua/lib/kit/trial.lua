-- Quick games between bots, so that `validate` meets an error before the players do. It is not part of the mod.
local catalogue = require("catalogue")
local eager = require("deckbuilder.kit.eager")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local random = require("deckbuilder.random")
local zones = require("deckbuilder.kit.zones")

local MOST_ACTIONS = 400

local trial = {}

local function stuck(state, seat)
  local phase = state.phase and " in the phase '" .. state.phase .. "'" or ""
  local message = "The game is stuck: on turn "
    .. state.turn
    .. phase
    .. ", "
    .. seat
    .. " has no move that is allowed."
  mistakes.raise(message, "Add a move such as passing, end the turn with game.end_turn, or end the game sooner.")
end

local function play(rules, players, seed, is_eager)
  local seats, generator = {}, random.new(seed)
  for index = 1, math.min(players, #model.seats) do
    seats[index] = model.seats[index]
  end
  local state = rules.setup({ seed = seed, seats = seats })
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
  end
end

---@param rules table
---@return string[] unknown the fields that game.lua read and that no card has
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
      unknown[#unknown + 1] = type(field) == "string" and not seen[field] and field or nil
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
