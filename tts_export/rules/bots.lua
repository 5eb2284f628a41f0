-- The two bots. Each is given one seat's view and returns the actions of one complete play.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local heuristic = require("rules.heuristic")
local legal = require("rules.legal")
local lists = require("deckbuilder.lists")
local random = require("deckbuilder.random")

local function offers_combo(view, attack)
  local cross = view.crosses[attack.cross]
  return board.count(cross) == 3 and not (cross[attack.slot] and view.settings.no_combo_after_displacing)
end

local function combo_weapon(view, attack)
  return offers_combo(view, attack) and board.weapon_for(view.hand, view.crosses[attack.cross].vampire, view.settings)
end

local NOWHERE = { false }

local function destinations(view, attack)
  local displaces = view.crosses[attack.cross][attack.slot]
  if displaces and board.count_empty_slots(view.crosses, attack.cross) > 0 then
    return board.empty_slots(view.crosses, attack.cross)
  end
  return NOWHERE
end

-- Each slot, each destination of a displaced blocker, and each of with and without the combo is one use.
local function count_uses(view, attack)
  local displaces = view.crosses[attack.cross][attack.slot]
  local places = displaces and math.max(board.count_empty_slots(view.crosses, attack.cross), 1) or 1
  return combo_weapon(view, attack) and places * 2 or places
end

local function pick_attack(view, attacks, generator)
  local up_to, total = {}, 0
  for index = 1, #attacks do
    total = total + count_uses(view, attacks[index])
    up_to[index] = total
  end
  local drawn, index = random.draw(generator, total), 1
  while up_to[index] < drawn do
    index = index + 1
  end
  return attacks[index]
end

local function random_attack(view, attacks, generator)
  local attack = pick_attack(view, attacks, generator)
  local weapon = combo_weapon(view, attack)
  local kills = weapon and random.draw(generator, 2) == 1
  local destination = random.pick(generator, destinations(view, attack))
  local play = { attack }
  if destination then
    play[2] = { type = "move", cross = destination.cross, slot = destination.slot }
  end
  if kills then
    play[#play + 1] = { type = "play", card = weapon, cross = attack.cross, slot = "weapon" }
  elseif offers_combo(view, attack) then
    play[#play + 1] = { type = "pass" }
  end
  return play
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
  local surveys = heuristic.survey(view)
  local best, highest, ties = nil, nil, 0
  for index = 1, #actions do
    local action = actions[index]
    local value = heuristic.worth(view, surveys, action)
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
