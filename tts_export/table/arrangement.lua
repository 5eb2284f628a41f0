-- Where each card lies for a given state, and what a card dropped at a given spot means.
local action_cards = require("rules.action_cards")
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lang = require("deckbuilder.lang")
local legal = require("rules.legal")
local places = require("deckbuilder.table.places")
local plan = require("plan")

local arrangement = {}

arrangement.CROSSES = 6
arrangement.SPOTS = { "centre", "above", "right", "below", "left", "weapon" }

local crosses, drop_names, meanings = {}, { "discard", "vampires" }, {}
for number = 1, arrangement.CROSSES do
  crosses[number] = {}
  for _, spot in ipairs(arrangement.SPOTS) do
    local name = string.format("cross%d.%s", number, spot)
    crosses[number][spot] = plan.places[name]
    drop_names[#drop_names + 1] = name
    meanings[name] = { cross = number, slot = spot }
  end
end

local function lay_pile(targets, name, ids)
  local pile = { name = name, face_down = name ~= "discard", size = #ids }
  local shared = { pile = pile }
  for rank = 1, #ids do
    targets[ids[rank]] = pile.face_down and shared or { pile = pile, rank = rank }
  end
end

-- Side by side while there is room, then overlapping so that each one's points still show.
local function lay_kills(targets, place, kills)
  local room = place.width - plan.card.width - 0.2
  local step = math.min(plan.card.width + 0.1, room / math.max(#kills - 1, 1))
  for index, id in ipairs(kills) do
    targets[id] = { at = { x = place.x - room / 2 + (index - 1) * step, z = place.z }, lift = 0.03 * index }
  end
end

---@param state State
---@return table<string, Target>
function arrangement.of(state)
  local targets = {}
  for _, name in ipairs({ "draw", "vampires", "discard" }) do
    lay_pile(targets, name, state.piles[name])
  end
  for _, seat in ipairs(state.seats) do
    local in_hand = { hand = seat }
    for _, id in ipairs(state.hands[seat]) do
      targets[id] = in_hand
    end
    lay_kills(targets, plan.places[seat .. ".kills"], state.kills[seat])
  end
  for number, cross in ipairs(state.crosses) do
    if cross.vampire then
      targets[cross.vampire] = { at = crosses[number].centre }
    end
    for _, slot in ipairs(board.SLOTS) do
      if cross[slot] then
        targets[cross[slot]] = { at = crosses[number][slot] }
      end
    end
  end
  local pending = state.pending
  if pending and pending.type == "move" then
    -- A displaced blocker waits in the corner of its cross, however often it is dropped in the wrong place.
    local cross = crosses[pending.cross]
    targets[pending.card] = { at = { x = cross.right.x, z = cross.above.z }, spin = 195, handler = state.active }
  end
  return targets
end

---A weapon, a bite or an action card is discarded at once, so it is first shown where it struck.
---@param action Action
---@return table<string, Target>?
function arrangement.strike(action)
  local kind = action.type == "play" and cards[action.card].kind
  if kind == "weapon" then
    return { [action.card] = { at = crosses[action.cross].weapon } }
  elseif kind == "bite" or (kind == "action" and action.cross) then
    return { [action.card] = { at = crosses[action.cross].centre, lift = 0.3, spin = 165 } }
  end
  return nil
end

---Only the position counts, so turning a card never makes it fit.
---@param view View
---@param id string
---@param point Point
---@return Action? action
---@return string? reason
function arrangement.action_for(view, id, point)
  local name = places.nearest(point, drop_names)
  local meaning = meanings[name or ""] or {}
  local kind = cards[id].kind
  local is_untargeted = kind == "coffin" or (kind == "action" and not action_cards.needs_vampire(id))
  if view.pending and view.pending.card == id then
    return { type = "move", cross = meaning.cross, slot = meaning.slot }
  elseif name == "discard" and not (is_untargeted and not view.settings.free_discard and #legal.uses(view, id) > 0) then
    return { type = "discard", card = id }
  elseif is_untargeted and not name and view.active == view.seat then
    return nil,
      kind == "coffin" and lang.say("To play a coffin, drop it on a cross or on the vampire pile.") or lang.say(
        "To play this card, drop it on a cross or on the vampire pile."
      )
  end
  return { type = "play", card = id, cross = meaning.cross, slot = meaning.slot }
end

return arrangement
