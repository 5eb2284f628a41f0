-- Shows a player who is holding a card, and nobody else, where it fits.
local arrangement = require("table.arrangement")
local cards = require("deckbuilder.cards")
local catalogue = require("catalogue")
local lang = require("deckbuilder.lang")
local legal = require("rules.legal")
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")
local reasons = require("rules.reasons")
local seats = require("deckbuilder.table.seats")

local hints = {}

local FITS, FILLED, EMPTY, UNUSED = "#7CFF6B", "#FFF6E066", "#FFF6E01F", "#00000000"
local MOST_NAMED = 4

local hex = {}
for _, colour in ipairs(catalogue.colours) do
  hex[colour.id] = colour.hex
end

local function uses_of(view, id)
  local is_awaited = view.pending and view.active == view.seat
  if not is_awaited then
    return legal.uses(view, id)
  end
  local uses = {}
  for _, action in ipairs(legal.actions(view)) do
    if action.card == id or (action.type == "move" and view.pending.card == id) then
      uses[#uses + 1] = action
    end
  end
  return uses
end

local function in_words(view, uses)
  if #uses == 0 then
    local is_stuck = view.active == view.seat and not view.pending and not legal.first_playable(view)
    return is_stuck and lang.say("Nothing in your hand fits: drag a card to the discard pile.")
      or lang.say("This card fits nowhere now.")
  elseif not uses[1].cross then
    return lang.say("Drop it on a cross, or on the vampire pile.")
  elseif #uses > MOST_NAMED then
    return lang.say("It fits in any of the bright places.")
  end
  local spots = {}
  for index, use in ipairs(uses) do
    spots[index] = reasons.place(view, use)
  end
  return lang.say("It fits {places}.", { places = lang.list(spots) })
end

local function shade(cross, spot)
  if not (cross and cross.vampire) then
    return spot == "centre" and EMPTY or UNUSED
  elseif spot == "centre" then
    return hex[cards[cross.vampire].colour] or FILLED
  end
  return cross[spot] and FILLED or EMPTY
end

---@param colour string who is holding it
---@param view View? that of the card's seat; nil hides the hint
---@param id string?
function hints.show(colour, view, id)
  if colour ~= "Black" and not lists.has(seats.all, colour) then
    return
  end
  panel.show_to("hint_" .. colour, view and { colour } or {})
  if not view then
    return
  end
  local uses, fits = uses_of(view, id), {}
  for _, use in ipairs(uses) do
    fits[string.format("%d_%s", use.cross or 0, use.slot or "centre")] = true
  end
  panel.text("fits_" .. colour, in_words(view, uses))
  for number = 1, arrangement.CROSSES do
    for _, spot in ipairs(arrangement.SPOTS) do
      local cell = string.format("%d_%s", number, spot)
      panel.set("fit_" .. colour .. "_" .. cell, "color", fits[cell] and FITS or shade(view.crosses[number], spot))
    end
  end
end

return hints
