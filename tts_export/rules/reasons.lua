-- The words for each fault that rules/legal.lua names.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lang = require("deckbuilder.lang")

local reasons = {}

local PLAIN = {
  needs_slot = lang.mark("This card goes in a slot: above, below, left or right of a vampire."),
  needs_weapon_place = lang.mark("A weapon goes only in the weapon's place, under a vampire's lower slot."),
  needs_vampire = lang.mark("Drop the bite on the vampire whose slots you want to clear."),
  needs_target = lang.mark("Drop this card on the vampire that you choose."),
  no_vampire = lang.mark("There is no vampire in that cross."),
  slot_taken = lang.mark("That slot is taken."),
  same_vampire = lang.mark("The blocker must move to a different vampire."),
  no_destination = lang.mark("The blocker would have nowhere to go, so it cannot be moved."),
  table_full = lang.mark("There is no room for another vampire."),
  no_vampire_waiting = lang.mark("The vampire pile is empty, so a coffin cannot be played."),
  combo_only = lang.mark("Now you may only play a weapon on the vampire that you surrounded, or end your turn."),
}

local WHERE = {
  above = lang.mark("above {vampire}"),
  right = lang.mark("right of {vampire}"),
  below = lang.mark("below {vampire}"),
  left = lang.mark("left of {vampire}"),
  weapon = lang.mark("under {vampire}"),
  centre = lang.mark("on {vampire}"),
}
local EDGES = {
  top = lang.mark("top edge"),
  right = lang.mark("right edge"),
  bottom = lang.mark("bottom edge"),
  left = lang.mark("left edge"),
}
-- A colour that is not here is called by its id.
local COLOURS =
  { green = lang.say("green"), blue = lang.say("blue"), yellow = lang.say("yellow"), red = lang.say("red") }

local function colour_name(id)
  return COLOURS[id] or id
end

---Where a play goes, such as "right of Count Crimson". A coffin goes nowhere.
---@param view View
---@param play Action
---@return string
function reasons.place(view, play)
  return lang.say(WHERE[play.slot or "centre"], { vampire = cards[view.crosses[play.cross].vampire].name })
end

---Why a discard is refused. Attack cards share one name, so the edge that fits tells them apart.
---@param view View
---@param play Action one that is legal
---@return string
function reasons.must_play(view, play)
  local card = cards[play.card]
  local values = { card = card.name, place = play.cross and reasons.place(view, play) }
  if not play.cross then
    return lang.say("You may discard only when you cannot play. Your {card} card can be played.", values)
  elseif card.kind ~= "attack" then
    return lang.say("You may discard only when you cannot play. Your {card} card fits {place}.", values)
  end
  local edge = board.TOUCHING_EDGE[play.slot]
  values.edge = lang.say(EDGES[edge])
  values.colour = colour_name(card.edges[edge])
  return lang.say(
    "You may discard only when you cannot play. Your {card} card whose {edge} is {colour} fits {place}.",
    values
  )
end

---@param fault string
---@param view View
---@param action Action
---@return string
function reasons.explain(fault, view, action)
  -- A fault with a space in it is an effect's own words.
  if PLAIN[fault] or fault:find(" ", 1, true) then
    return lang.say(PLAIN[fault] or fault)
  end
  local cross = view.crosses[action.cross]
  local card, vampire = cards[action.card], cards[cross.vampire]
  local values = { vampire = vampire.name, needed = colour_name(vampire.colour) }
  if fault == "wrong_edge" then
    local edge = board.TOUCHING_EDGE[action.slot]
    values.edge = lang.say(EDGES[edge])
    values.colour = colour_name(card.edges[edge])
    return lang.say("Cards are played upright. The {edge} is {colour}; {vampire} needs {needed}.", values)
  elseif fault == "wrong_weapon" then
    values.colour = colour_name(card.colour)
    return lang.say("This weapon is {colour}; {vampire} needs {needed}.", values)
  elseif fault == "blocked" then
    return lang.say("{vampire} cannot be killed while garlic or a mirror is in a slot.", values)
  elseif fault == "not_surrounded" then
    values.attacks = board.count(cross)
    return lang.say("{vampire} is not surrounded: it has {attacks} of the 4 attack cards.", values)
  end
  return lang.say("{vampire} has no cards in its slots to bite.", values)
end

return reasons
