-- The words for each fault that rules/legal.lua names.
local board = require("rules.board")
local cards = require("deckbuilder.cards")

local reasons = {}

local PLAIN = {
  needs_slot = "This card goes in a slot: above, below, left or right of a vampire.",
  needs_weapon_place = "A weapon goes only in the weapon's place, under a vampire's lower slot.",
  needs_vampire = "Drop the bite on the vampire whose slots you want to clear.",
  needs_target = "Drop this card on the vampire that you choose.",
  no_vampire = "There is no vampire in that cross.",
  slot_taken = "That slot is taken.",
  same_vampire = "The blocker must move to a different vampire.",
  no_destination = "The blocker would have nowhere to go, so it cannot be moved.",
  table_full = "There is no room for another vampire.",
  no_vampire_waiting = "The vampire pile is empty, so a coffin cannot be played.",
  combo_only = "Now you may only play a weapon on the vampire that you surrounded, or end your turn.",
}

local WHERE = { above = "above ", right = "right of ", below = "below ", left = "left of ", weapon = "under " }

---Where a play goes, such as "right of Count Crimson". A coffin goes nowhere.
---@param view View
---@param play Action
---@return string
function reasons.place(view, play)
  return (WHERE[play.slot or ""] or "on ") .. cards[view.crosses[play.cross].vampire].name
end

---Why a discard is refused. Attack cards share one name, so the edge that fits tells them apart.
---@param view View
---@param play Action one that is legal
---@return string
function reasons.must_play(view, play)
  local card = cards[play.card]
  local edge = card.kind == "attack" and board.TOUCHING_EDGE[play.slot]
  local which = card.name .. " card" .. (edge and " whose " .. edge .. " edge is " .. card.edges[edge] or "")
  local use = play.cross and " fits " .. reasons.place(view, play) or " can be played"
  return "You may discard only when you cannot play. Your " .. which .. use .. "."
end

---@param fault string
---@param view View
---@param action Action
---@return string
function reasons.explain(fault, view, action)
  if PLAIN[fault] then
    return PLAIN[fault]
  elseif fault:find(" ", 1, true) then
    return fault -- An effect's own words.
  end
  local cross = view.crosses[action.cross]
  local card, vampire = cards[action.card], cards[cross.vampire]
  local needs = vampire.name .. " needs " .. vampire.colour .. "."
  if fault == "wrong_edge" then
    local edge = board.TOUCHING_EDGE[action.slot]
    return "Cards are played upright. The " .. edge .. " edge is " .. card.edges[edge] .. "; " .. needs
  elseif fault == "wrong_weapon" then
    return "This weapon is " .. card.colour .. "; " .. needs
  elseif fault == "blocked" then
    return vampire.name .. " cannot be killed while garlic or a mirror is in a slot."
  elseif fault == "not_surrounded" then
    local attacks = board.count(cross)
    return vampire.name .. string.format(" is not surrounded: it has %d of the 4 attack cards.", attacks)
  end
  return vampire.name .. " has no cards in its slots to bite."
end

return reasons
