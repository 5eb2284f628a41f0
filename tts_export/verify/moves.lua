-- A second opinion on section 5 of the rules, for `deckbuilder verify` alone. It shares no code with rules/, so a
-- fault there cannot hide itself.
local action_cards = require("verify.action_cards")
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")

local moves = {}

moves.SLOTS = { "above", "right", "below", "left" }
moves.SPOTS = { "centre", "above", "right", "below", "left", "weapon" }
local EDGES = { above = "bottom", right = "left", below = "top", left = "right" }

---@class Move
---@field card? string dragged to `cross` and `spot`, or else to the discard pile
---@field cross? integer
---@field spot? string
---@field button? string
---@field opponent? string

local function kind_of(id)
  return id and cards[id].kind
end

local function count_slots(cross, kind)
  local count = 0
  for _, slot in ipairs(moves.SLOTS) do
    count = count + (kind_of(cross[slot]) == kind and 1 or 0)
  end
  return count
end

---@param state State
---@param except? integer
---@return integer vampires
---@return integer empty_slots
function moves.count(state, except)
  local vampires, empty = 0, 0
  for number, cross in ipairs(state.crosses) do
    if cross.vampire and number ~= except then
      vampires = vampires + 1
      empty = empty + count_slots(cross, false)
    end
  end
  return vampires, empty
end

local function fits_slot(state, card, number, slot)
  local cross = state.crosses[number]
  local there = kind_of(cross[slot])
  if card.kind ~= "attack" then
    return not there
  end
  local _, room = moves.count(state, number)
  return card.edges[EDGES[slot]] == cards[cross.vampire].colour
    and there ~= "attack"
    and not (there and room == 0 and state.settings.strict_displacing)
end

---May the active player drop this card here now?
---@param state State
---@param id string
---@param number integer
---@param spot string
---@return boolean
function moves.fits(state, id, number, spot)
  local card, cross, pending = cards[id], state.crosses[number], state.pending
  if pending and pending.type == "move" then
    return id == pending.card
      and number ~= pending.cross
      and cross
      and cross.vampire
      and EDGES[spot]
      and not cross[spot]
  elseif pending and not (pending.type == "combo" and card.kind == "weapon" and number == pending.cross) then
    return false
  elseif card.kind == "coffin" then
    return moves.count(state) < state.settings.max_vampires and #state.piles.vampires > 0
  elseif card.kind == "action" then
    return action_cards.fits(state, id, number, (moves.count(state)))
  elseif not (cross and cross.vampire) then
    return false
  elseif card.kind == "bite" then
    return count_slots(cross, false) < 4
  elseif card.kind == "weapon" then
    local suits = state.settings.wild_weapons or card.colour == cards[cross.vampire].colour
    return spot == "weapon" and suits and count_slots(cross, "attack") == 4
  end
  return EDGES[spot] ~= nil and fits_slot(state, card, number, spot)
end

---@param state State
---@return Move[]
function moves.legal(state)
  local found, pending, hand = {}, state.pending, state.hands[state.active]
  for _, id in ipairs(pending and pending.card and { pending.card } or hand) do
    for number = 1, #state.crosses do
      for _, spot in ipairs(moves.SPOTS) do
        if moves.fits(state, id, number, spot) then
          found[#found + 1] = { card = id, cross = number, spot = spot }
        end
      end
    end
  end
  if not pending and (#found == 0 or state.settings.free_discard) then
    for _, id in ipairs(hand) do
      found[#found + 1] = { card = id }
    end
  end
  for _, seat in ipairs(pending and pending.type == "swap" and state.seats or {}) do
    if seat ~= state.active then
      found[#found + 1] = { button = "swap_" .. seat, opponent = seat }
    end
  end
  if (pending and pending.type == "combo") or #found == 0 then
    found[#found + 1] = { button = "pass" }
  end
  return found
end

local function expected_slot(move, before, number, slot)
  local kind = move.cross == number and kind_of(move.card)
  if kind == "weapon" or kind == "bite" or (kind and action_cards.effects_of(move).clear) then
    return false
  end
  return kind and kind ~= "coffin" and kind ~= "action" and move.spot == slot and move.card
    or before.crosses[number][slot]
end

local function board_fault(move, before, after)
  local kind = move.cross and kind_of(move.card)
  for number, cross in ipairs(after.crosses) do
    for _, slot in ipairs(moves.SLOTS) do
      if cross[slot] ~= expected_slot(move, before, number, slot) then
        return string.format("The slot %s cross %d holds the wrong thing", slot, number)
      end
    end
  end
  local vampires = moves.count(before) + (kind == "coffin" and 1 or kind == "weapon" and -1 or 0)
  local room = before.settings.max_vampires - moves.count(before)
  vampires = vampires + math.min(action_cards.effects_of(move).summon, room, #before.piles.vampires)
  if after.phase == "play" and vampires < before.settings.min_vampires and #before.piles.vampires > 0 then
    vampires = vampires + 1
  end
  local kills = after.kills[before.active]
  if moves.count(after) ~= vampires then
    return "The wrong number of vampires is in play"
  elseif #kills ~= #before.kills[before.active] + (kind == "weapon" and 1 or 0) then
    return "The player has the wrong number of kills"
  end
  return kind == "weapon" and kills[#kills] ~= before.crosses[move.cross].vampire and "Another vampire died" or nil
end

local function awaited(move, before, after, effect)
  local displaced = kind_of(move.card) == "attack" and move.cross and before.crosses[move.cross][move.spot]
  local was_move = before.pending and before.pending.type == "move"
  local number = was_move and before.pending.cross or kind_of(move.card) == "attack" and move.cross
  local _, room = moves.count(before, move.cross)
  if displaced and room > 0 then
    return "move"
  elseif number and count_slots(after.crosses[number], "attack") == 4 then
    if not ((displaced or was_move) and before.settings.no_combo_after_displacing) then
      return "combo"
    end
  end
  return effect == "mirror" and not move.opponent and #before.seats > 2 and "swap"
end

local function turn_fault(move, before, after)
  local fires = move.cross and (not before.pending or before.settings.moved_blockers_fire)
  local kind = fires and kind_of(move.card)
  local has = action_cards.effects_of(move)
  local effect = (kind == "garlic" or kind == "mirror") and kind or has["swap hands"] and "mirror" or before.effect
  local choice = awaited(move, before, after, effect)
  if (after.pending and after.pending.type) ~= choice then
    return "The turn waits for the wrong choice"
  end
  local seats, index = before.seats, lists.index_of(before.seats, before.active)
  local again, skip = has.again or before.again, has.skip or before.skip
  local is_reversed = (not before.reversed) ~= not has.reverse
  local steps = (choice or again) and 0 or (effect == "garlic" or skip) and 2 or 1
  if after.active ~= seats[(index + (is_reversed and -steps or steps) - 1) % #seats + 1] then
    return "The turn went to the wrong player"
  elseif (not after.reversed) == is_reversed then
    return "Play goes the wrong way round"
  elseif (not after.again) ~= not (again and choice) or (not after.skip) ~= not (skip and steps == 0) then
    return "The wrong effects wait for the end of the turn"
  end
  local opponent = move.opponent or seats[index % #seats + 1]
  for _, id in ipairs(effect == "mirror" and not choice and before.hands[opponent] or {}) do
    if not lists.has(after.hands[before.active], id) then
      return "The hands were not exchanged"
    end
  end
  return nil
end

---What is wrong with `after` as the result of this move, if anything.
---@param move Move
---@param before State
---@param after State
---@return string?
function moves.outcome(move, before, after)
  if move.cross and kind_of(move.card) == "action" and not action_cards.was_spent(move.card, after) then
    return "The action card was not discarded"
  elseif action_cards.effects_of(move).unstated then
    return nil
  end
  return board_fault(move, before, after) or (after.phase == "play" and turn_fault(move, before, after)) or nil
end

return moves
