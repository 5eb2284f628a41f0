-- The referee's own statement of what action cards do. Of a card with an effect that is not stated here, it asks the
-- rules where the card may be played, and does not judge what follows.
local cards = require("deckbuilder.cards")
local catalogue = require("catalogue")
local legal = require("rules.legal")
local lists = require("deckbuilder.lists")
local rules = require("rules")

local action_cards = {}

local STATED = { "skip", "reverse", "again", "swap hands", "summon", "clear" }
local NOTHING = { summon = 0 }

-- By entry: how often it has each effect, and `unstated` if it has any other.
local counts_by_entry = {}
for _, entry in ipairs(catalogue.cards) do
  local counts = { summon = 0 }
  for _, effect in ipairs(entry.effects or {}) do
    local name = lists.has(STATED, effect.name) and effect.name or "unstated"
    counts[name] = (counts[name] or 0) + 1
  end
  counts_by_entry[entry.id] = counts
  action_cards.any_unstated = action_cards.any_unstated or counts.unstated ~= nil
end

---How often a move has each effect. A discarded card has none.
---@param move Move
---@return table<string, integer>
function action_cards.effects_of(move)
  return move.cross and counts_by_entry[cards[move.card].id] or NOTHING
end

---@param state State
---@param id string
---@param number integer
---@param vampires integer how many are in play
---@return boolean
function action_cards.fits(state, id, number, vampires)
  local has, cross = counts_by_entry[cards[id].id], state.crosses[number]
  if has.unstated then
    return not legal.play_fault(rules.view(state, state.active), id, number)
  elseif has.summon > 0 and (vampires >= state.settings.max_vampires or #state.piles.vampires == 0) then
    return false
  end
  return not has.clear or (cross.above or cross.right or cross.below or cross.left) ~= false
end

---Whether the card was seen to go. If the discards are gone too, they are the new draw pile.
---@param id string
---@param after State
---@return boolean
function action_cards.was_spent(id, after)
  return lists.has(after.piles.discard, id) or #after.piles.discard == 0
end

return action_cards
