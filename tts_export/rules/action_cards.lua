-- An action card is the sum of its effects: it is playable when each of them is, and runs them in order.
local cards = require("deckbuilder.cards")
local declared = require("rules.effects")
local effects = require("deckbuilder.effects")
local lists = require("deckbuilder.lists")
local turn = require("rules.turn")

local action_cards = {}

---@param card string
---@return boolean
function action_cards.needs_vampire(card)
  for _, effect in ipairs(cards[card].effects) do
    if declared[effect.name].on_vampire then
      return true
    end
  end
  return false
end

---@param view View
---@param card string
---@param number? integer the cross, for a card that needs a vampire
---@return string? reason
function action_cards.refusal(view, card, number)
  for _, effect in ipairs(cards[card].effects) do
    local refusal = declared[effect.name].refusal
    local reason = refusal and refusal(view, view.crosses[number or 0])
    if reason then
      return reason
    end
  end
  return nil
end

---@param state State
---@param action Action
---@param events Event[]
function action_cards.play(state, action, events)
  local card, seat = action.card, state.active
  local cross = action_cards.needs_vampire(card) and state.crosses[action.cross]
  lists.remove(state.hands[seat], card)
  events[#events + 1] = { type = "played", seat = seat, card = card, vampire = cross and cross.vampire }
  effects.run(declared, cards[card], { state = state, seat = seat, cross = cross, events = events })
  table.insert(state.piles.discard, card)
  if state.phase == "play" then
    turn.finish(state, events)
  end
end

return action_cards
