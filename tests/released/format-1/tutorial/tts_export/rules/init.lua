local cards = require("deckbuilder.cards")
local catalogue = require("catalogue")
local lists = require("deckbuilder.lists")
local random = require("deckbuilder.random")

local OTHER = { White = "Red", Red = "White" }
local rules = {}

function rules.setup(options)
  local deck, hands = {}, { White = {}, Red = {} }
  for _, card in ipairs(catalogue.cards) do
    for _, id in ipairs(card.copies) do
      table.insert(deck, id)
    end
  end
  random.shuffle(random.new(options.seed), deck)
  for index = 1, 5 do
    hands.White[index] = table.remove(deck)
    hands.Red[index] = table.remove(deck)
  end
  local played, scores = { White = {}, Red = {} }, { White = 0, Red = 0 }
  return { deck = deck, hands = hands, played = played, scores = scores, active = "White", turns = 0 }
end

function rules.actors(state)
  return state.turns < 10 and { state.active } or {}
end

function rules.legal_actions(state, seat)
  local actions = {}
  for index, id in ipairs(seat == state.active and state.hands[seat] or {}) do
    actions[index] = { type = "play", card = id }
  end
  return actions
end

function rules.apply(state, seat, action)
  if seat ~= state.active or not lists.has(state.hands[seat], action.card) then
    return nil, "Wait for your turn, then play a card from your hand."
  end
  lists.remove(state.hands[seat], action.card)
  table.insert(state.played[seat], action.card)
  state.turns = state.turns + 1
  state.active = OTHER[seat]
  local lead = state.played[OTHER[seat]][#state.played[seat]]
  if lead then
    -- The lead wins a tie, and the winner leads next.
    state.active = cards[action.card].power > cards[lead].power and seat or OTHER[seat]
    state.scores[state.active] = state.scores[state.active] + 1
  end
  return {}
end

function rules.view(state, seat)
  return { hand = state.hands[seat], played = state.played }
end

function rules.result(state)
  local winner = state.scores.White > state.scores.Red and "White" or "Red"
  return state.turns == 10 and { winners = { winner }, scores = state.scores, turns = 10 } or nil
end

return rules
