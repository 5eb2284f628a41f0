-- The two bots. Each is given one seat's view and returns the actions of one complete play.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local heuristic = require("rules.heuristic")
local legal = require("rules.legal")
local lists = require("deckbuilder.lists")
local random = require("deckbuilder.random")

local NOWHERE = { false }

---The weapons in hand that could follow this attack as a combo; nil if the attack offers no combo.
local function combo_weapons(view, attack)
  local cross = view.crosses[attack.cross]
  if board.count(cross) < 3 or (cross[attack.slot] and view.settings.no_combo_after_displacing) then
    return nil
  end
  local weapons = {}
  for _, card in ipairs(view.hand) do
    if cards[card].kind == "weapon" and board.weapon_suits(card, cross.vampire, view.settings) then
      weapons[#weapons + 1] = card
    end
  end
  return weapons
end

local function destinations(view, attack)
  local slots = view.crosses[attack.cross][attack.slot] and board.empty_slots(view.crosses, attack.cross)
  return slots and #slots > 0 and slots or NOWHERE
end

local function complete_attack(attack, destination, weapons, weapon)
  local play = { attack }
  if destination then
    play[2] = { type = "move", cross = destination.cross, slot = destination.slot }
  end
  if weapons then
    play[#play + 1] = weapon and { type = "play", card = weapon, cross = attack.cross, slot = "weapon" }
      or { type = "pass" }
  end
  return play
end

-- Each slot, each destination of a displaced blocker, and each of with and without the combo is one use.
local function random_attack(view, attacks, generator)
  local options, total = {}, 0
  for index, attack in ipairs(attacks) do
    local slots, weapons = destinations(view, attack), combo_weapons(view, attack)
    total = total + #slots * (weapons and weapons[1] and 2 or 1)
    options[index] = { slots = slots, weapons = weapons, up_to = total }
  end
  local drawn, index = random.draw(generator, total), 1
  while options[index].up_to < drawn do
    index = index + 1
  end
  local slots, weapons = options[index].slots, options[index].weapons
  local weapon = weapons and weapons[1] and random.draw(generator, 2) == 1 and weapons[1]
  return complete_attack(attacks[index], random.pick(generator, slots), weapons, weapon)
end

local function is_choosing_a_card(view)
  return view.phase == "play" and not view.pending and #view.hand > 0
end

local bots = {}

---Uniform among the playable cards, then among that card's uses.
---@param view View
---@param generator Generator
---@return Action[]
function bots.random(view, generator)
  if not is_choosing_a_card(view) then
    return { random.pick(generator, legal.actions(view)) }
  end
  local untried = lists.copy(view.hand)
  while #untried > 0 do
    local card = table.remove(untried, random.draw(generator, #untried))
    local uses = legal.uses(view, card)
    if view.settings.free_discard and random.draw(generator, #uses + 1) == 1 then
      return { { type = "discard", card = card } }
    elseif #uses > 0 then
      return cards[card].kind == "attack" and random_attack(view, uses, generator) or { random.pick(generator, uses) }
    end
  end
  return { { type = "discard", card = random.pick(generator, view.hand) } }
end

---Looks one play ahead. It weighs each step when it comes, having allowed for the steps that follow.
---@param view View
---@param generator Generator
---@return Action[]
function bots.heuristic(view, generator)
  local actions = legal.actions(view)
  if view.phase ~= "play" or #actions == 1 then
    return { actions[1] }
  end
  local worth = heuristic.judge(view)
  local best, highest, ties = nil, nil, 0
  for _, action in ipairs(actions) do
    local value = worth(action)
    if not best or value > highest then
      highest = value
      ties = 0
    end
    if value == highest then
      ties = ties + 1
      best = random.draw(generator, ties) == 1 and action or best
    end
  end
  return { best }
end

return bots
