-- A bot that deals the hidden cards at random, tries each action and plays ahead. Too slow for the table.
local cards = require("deckbuilder.cards")
local eager = require("deckbuilder.kit.eager")
local lists = require("deckbuilder.lists")
local plain = require("deckbuilder.plain")
local random = require("deckbuilder.random")

local search = {}

-- Effort is counted in actions, not seconds, so that a seed repeats its game on any computer.
local ACTIONS_FOR_A_CHOICE, MOST_DEALS = 1200, 40
-- How many actions it plays ahead, where the ending names a score to judge by, and where it does not.
local AHEAD, AHEAD_WITHOUT_SCORE = 70, 600
-- A few deals are a small sample, so what the eager bot would not do must be clearly better.
local DOUBT = 2

-- Copies of one card are one choice.
local function key_of(action)
  return plain.to_json({ action.type, action.move or "", action.option or "", action.card and cards[action.card].id })
end

local function distinct(actions)
  local seen, found = {}, {}
  for _, action in ipairs(actions) do
    local key = key_of(action)
    if not seen[key] then
      seen[key] = true
      found[#found + 1] = action
    end
  end
  return found
end

-- Whether the seat can do all the others after the first. Then their order is not worth a search.
local function rules_nothing_out(rules, state, seat, first, actions)
  rules.apply(state, seat, first)
  local after = {}
  for _, action in ipairs(rules.legal_actions(state, seat)) do
    after[key_of(action)] = true
  end
  for _, action in ipairs(actions) do
    if action ~= first and not after[key_of(action)] then
      return false
    end
  end
  return true
end

-- The result if the game ended now.
local function standings(ending, state)
  local name, sign = ending.highest or ending.lowest, ending.highest and 1 or -1
  local scores, winners = {}, {}
  for _, seat in ipairs(state.seats) do
    local key = seat .. "." .. name
    scores[seat] = state.counters[key] or #state.zones[key]
    local lead = #winners == 0 and 1 or sign * (scores[seat] - scores[winners[1]])
    if lead > 0 then
      winners = { seat }
    elseif lead == 0 then
      winners[#winners + 1] = seat
    end
  end
  return { winners = winners, scores = scores }
end

local function play_ahead(rules, state, generator)
  local ending = rules.kit.ending
  local has_score = ending.highest or ending.lowest
  local most = has_score and AHEAD or AHEAD_WITHOUT_SCORE
  for length = 1, most do
    local result = rules.result(state)
    if result then
      return result, length
    end
    local seat, action = nil, rules.automatic and rules.automatic(state)
    if not action then
      seat = rules.actors(state)[1]
      local actions = seat and rules.legal_actions(state, seat) or {}
      if #actions == 0 then
        return nil, length
      end
      action = eager.choose(rules, actions, generator)
    end
    rules.apply(state, seat, action)
  end
  return has_score and (standings(ending, state)), most
end

-- The seat's share of the win, and up to 1 more or less for the margin, whether high or low scores win.
local function worth(result, seat)
  if not result or #result.winners == 0 then
    return 0
  end
  local won, scores, margin = lists.has(result.winners, seat), result.scores or {}, nil
  for other, score in pairs(scores[seat] and scores or {}) do
    if lists.has(result.winners, other) ~= won then
      local gap = math.abs(score - scores[seat]) / math.max(1, math.abs(score) + math.abs(scores[seat]))
      margin = math.min(margin or gap, gap)
    end
  end
  return won and 1 / #result.winners + (margin or 0) or -(margin or 0)
end

---The bot is given a view, never the state, so it cannot know a hidden card.
---@param rules table a kit game's
---@return fun(view: table, generator: Generator): table[]
function search.bot(rules)
  return function(view, generator)
    local seat = view.seat
    local actions = distinct(view.actions)
    if #actions < 2 then
      return actions
    end
    random.shuffle(generator, actions)
    local favourites, from_hand = eager.favourites(rules, actions)
    if from_hand and rules_nothing_out(rules, rules.imagine(view, generator), seat, favourites[1], actions) then
      return { favourites[1] }
    end
    local totals = {}
    for index, action in ipairs(actions) do
      totals[index] = lists.has(favourites, action) and 0 or -DOUBT
    end
    local spent = 0
    for _ = 1, MOST_DEALS do
      -- Every action meets the same deal and the same luck, so that they differ only by their own merit.
      local deal, luck = rules.imagine(view, generator), random.draw(generator, 1000000)
      for index, action in ipairs(actions) do
        local state = plain.copy(deal)
        if rules.apply(state, seat, action) then
          local result, length = play_ahead(rules, state, random.new(luck))
          totals[index] = totals[index] + worth(result, seat)
          spent = spent + length
        end
      end
      if spent >= ACTIONS_FOR_A_CHOICE then
        break
      end
    end
    local best = 1
    for index = 2, #actions do
      best = totals[index] > totals[best] and index or best
    end
    return { actions[best] }
  end
end

return search
