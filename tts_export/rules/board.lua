-- Questions about the crosses (rules 2.1 to 2.3). Nothing here changes anything.
local cards = require("deckbuilder.cards")

local board = {}

---Each holds a card's id, or false.
---@alias Cross { vampire: string|false, above: string|false, right: string|false, below: string|false,
---               left: string|false }

local SLOTS = { "above", "right", "below", "left" }
board.SLOTS = SLOTS

---The edge of a card in each slot that touches the vampire.
board.TOUCHING_EDGE = { above = "bottom", right = "left", below = "top", left = "right" }

-- What the content of a slot adds to each count. Bots count the crosses many times a turn.
local ATTACKS, BLOCKERS = { [false] = 0 }, { [false] = 0 }
for id, card in pairs(cards) do
  ATTACKS[id] = card.kind == "attack" and 1 or 0
  BLOCKERS[id] = (card.kind == "garlic" or card.kind == "mirror") and 1 or 0
end

---@param id string|false
---@return boolean
function board.is_blocker(id)
  return BLOCKERS[id] == 1
end

---@param cross Cross
---@return integer attacks
---@return integer blockers
function board.count(cross)
  local above, right, below, left = cross.above, cross.right, cross.below, cross.left
  local attacks = ATTACKS[above] + ATTACKS[right] + ATTACKS[below] + ATTACKS[left]
  return attacks, BLOCKERS[above] + BLOCKERS[right] + BLOCKERS[below] + BLOCKERS[left]
end

---@param crosses Cross[]
---@return integer
function board.vampires_in_play(crosses)
  local count = 0
  for number = 1, #crosses do
    if crosses[number].vampire then
      count = count + 1
    end
  end
  return count
end

---The empty slots of every vampire but the one on cross `except`.
---@param crosses Cross[]
---@param except? integer
---@return { cross: integer, slot: string }[]
function board.empty_slots(crosses, except)
  local found, count = {}, 0
  for number = 1, #crosses do
    local cross = crosses[number]
    if cross.vampire and number ~= except then
      for index = 1, 4 do
        if not cross[SLOTS[index]] then
          count = count + 1
          found[count] = { cross = number, slot = SLOTS[index] }
        end
      end
    end
  end
  return found
end

---How many `empty_slots` would find, without the cost of listing them.
---@param crosses Cross[]
---@param except? integer
---@return integer
function board.count_empty_slots(crosses, except)
  local count = 0
  for number = 1, #crosses do
    if crosses[number].vampire and number ~= except then
      local attacks, blockers = board.count(crosses[number])
      count = count + 4 - attacks - blockers
    end
  end
  return count
end

---@param weapon string
---@param vampire string
---@param settings table
---@return boolean
function board.weapon_suits(weapon, vampire, settings)
  return settings.wild_weapons or cards[weapon].colour == cards[vampire].colour
end

---@param hand string[]
---@param vampire string
---@param settings table
---@return string? weapon the first in the hand that suits the vampire
function board.weapon_for(hand, vampire, settings)
  for index = 1, #hand do
    if cards[hand[index]].kind == "weapon" and board.weapon_suits(hand[index], vampire, settings) then
      return hand[index]
    end
  end
  return nil
end

---@param kills string[]
---@return integer
function board.score(kills)
  local score = 0
  for index = 1, #kills do
    score = score + cards[kills[index]].points
  end
  return score
end

return board
