-- What may be played (rules 4.2, 4.3 and section 5). It reads only a seat's view, so the rules, the bots and the
-- table's hints all ask the same questions and none can learn a secret from the answer.
local action_cards = require("rules.action_cards")
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")

local SLOTS, TOUCHING_EDGE = board.SLOTS, board.TOUCHING_EDGE

local legal = {}

-- Each returns nil for a legal play, or the name of a fault. Words are found only when a player needs them.
local faults = {}

function faults.attack(view, card, number, slot)
  local cross = view.crosses[number]
  local edge = TOUCHING_EDGE[slot]
  if not edge then
    return "needs_slot"
  elseif cross[slot] and not board.is_blocker(cross[slot]) then
    return "slot_taken"
  elseif cards[card].edges[edge] ~= cards[cross.vampire].colour then
    return "wrong_edge"
  elseif cross[slot] and view.settings.strict_displacing and board.count_empty_slots(view.crosses, number) == 0 then
    return "no_destination"
  end
  return nil
end

function faults.weapon(view, card, number, slot)
  local cross = view.crosses[number]
  if slot ~= "weapon" then
    return "needs_weapon_place"
  elseif not board.weapon_suits(card, cross.vampire, view.settings) then
    return "wrong_weapon"
  end
  local attacks, blockers = board.count(cross)
  return (blockers > 0 and "blocked") or (attacks < 4 and "not_surrounded") or nil
end

function faults.garlic(view, _, number, slot)
  return (not TOUCHING_EDGE[slot] and "needs_slot") or (view.crosses[number][slot] and "slot_taken") or nil
end

faults.mirror = faults.garlic

function faults.bite(view, _, number)
  local cross = view.crosses[number]
  return not (cross.above or cross.right or cross.below or cross.left) and "nothing_to_bite" or nil
end

-- An effect gives its reason in words, in place of a fault's name.
faults.action = action_cards.refusal

function faults.coffin(view)
  if board.vampires_in_play(view.crosses) >= view.settings.max_vampires then
    return "table_full"
  end
  return view.pile_sizes.vampires == 0 and "no_vampire_waiting" or nil
end

local MISPLACED = { weapon = "needs_weapon_place", bite = "needs_vampire", action = "needs_target" }

---@param view View
---@param card string
---@param number any
---@param slot any
---@return string? fault
function legal.play_fault(view, card, number, slot)
  local kind = cards[card].kind
  if view.pending and (kind ~= "weapon" or number ~= view.pending.cross) then
    return "combo_only"
  elseif kind == "coffin" then
    return faults.coffin(view)
  elseif kind == "action" and not action_cards.needs_vampire(card) then
    return faults.action(view, card)
  elseif type(number) ~= "number" or not view.crosses[number] then
    return MISPLACED[kind] or "needs_slot"
  elseif not view.crosses[number].vampire then
    return "no_vampire"
  end
  return faults[kind](view, card, number, type(slot) == "string" and slot or "")
end

---Where the displaced blocker may not go (5.5).
---@param view View
---@param number any
---@param slot any
---@return string? fault
function legal.move_fault(view, number, slot)
  if type(number) ~= "number" or not view.crosses[number] or type(slot) ~= "string" then
    return "needs_slot"
  elseif not view.crosses[number].vampire then
    return "no_vampire"
  elseif number == view.pending.cross then
    return "same_vampire"
  end
  return faults.garlic(view, nil, number, slot)
end

local NO_SLOT = { false }
local PLACES =
  { attack = SLOTS, garlic = SLOTS, mirror = SLOTS, weapon = { "weapon" }, bite = NO_SLOT, action = NO_SLOT }

-- Adds each legal play of the card to `uses`. Without that list, it only says whether there is one.
local function find_uses(view, card, uses)
  local kind, crosses = cards[card].kind, view.crosses
  if kind == "coffin" or (kind == "action" and not action_cards.needs_vampire(card)) then
    local fits = not faults[kind](view, card)
    if fits and uses then
      uses[1] = { type = "play", card = card }
    end
    return fits
  end
  local count, places, fault = 0, PLACES[kind], faults[kind]
  for number = 1, #crosses do
    if crosses[number].vampire then
      for index = 1, #places do
        if not fault(view, card, number, places[index]) then
          if not uses then
            return true
          end
          count = count + 1
          uses[count] = { type = "play", card = card, cross = number, slot = places[index] or nil }
        end
      end
    end
  end
  return count > 0
end

---Whether a card has a legal play when no choice is pending.
---@param view View
---@param card string
---@return boolean
function legal.can_play(view, card)
  return find_uses(view, card, nil)
end

---The legal plays of one card when no choice is pending.
---@param view View
---@param card string
---@return Action[]
function legal.uses(view, card)
  local uses = {}
  find_uses(view, card, uses)
  return uses
end

---@param view View
---@return string? card the first in the hand that can be played
function legal.first_playable(view)
  for index = 1, #view.hand do
    if legal.can_play(view, view.hand[index]) then
      return view.hand[index]
    end
  end
  return nil
end

local choices = {}

function choices.move(view)
  local moves = board.empty_slots(view.crosses, view.pending.cross)
  for _, move in ipairs(moves) do
    move.type = "move"
  end
  return moves
end

function choices.combo(view)
  local actions = {}
  for _, card in ipairs(view.hand) do
    if not legal.play_fault(view, card, view.pending.cross, "weapon") then
      actions[#actions + 1] = { type = "play", card = card, cross = view.pending.cross, slot = "weapon" }
    end
  end
  actions[#actions + 1] = { type = "pass" }
  return actions
end

function choices.swap(view)
  local actions = {}
  for _, seat in ipairs(view.seats) do
    if seat ~= view.seat then
      actions[#actions + 1] = { type = "swap", seat = seat }
    end
  end
  return actions
end

local function turn_actions(view)
  local actions, count = {}, 0
  for _, card in ipairs(view.hand) do
    for _, use in ipairs(legal.uses(view, card)) do
      count = count + 1
      actions[count] = use
    end
  end
  if count == 0 or view.settings.free_discard then
    for _, card in ipairs(view.hand) do
      count = count + 1
      actions[count] = { type = "discard", card = card }
    end
  end
  return count > 0 and actions or { { type = "pass" } }
end

---Every action that moves the game on. Shuffling again (4.6a) is always allowed and is not listed.
---@param view View
---@return Action[]
function legal.actions(view)
  if not lists.has(view.actors, view.seat) then
    return {}
  elseif view.phase == "shuffle" then
    local pile = (not view.shuffled.draw and "draw") or (not view.shuffled.vampires and "vampires")
    return { pile and { type = "shuffle", pile = pile } or { type = "deal" } }
  elseif view.phase == "roll" then
    return { { type = "roll" } }
  end
  return view.pending and choices[view.pending.type](view) or turn_actions(view)
end

return legal
