-- Each colour's own part of the panel: what it may do now, its buttons, and the hint for a card that it holds.
local dragging = require("deckbuilder.kit.table.dragging")
local lists = require("deckbuilder.lists")
local offer_for = require("deckbuilder.kit.table.offers")
local panel = require("deckbuilder.table.panel")
local plain = require("deckbuilder.plain")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")
local words = require("deckbuilder.kit.table.words")

local private_panel = {}

-- As many as kit.xml.j2 declares, in two rows.
local BUTTONS, ROW = 14, 7
local FITS, REFUSED = "#9BE88C", "#FFB84D"

local colours = lists.copy(seats.all)
table.insert(colours, "Black")

-- By colour: the seat and the buttons that it was last shown, and which page of a long list it is on.
local shown, pages = {}, {}

local function page_of(buttons, page)
  if #buttons <= BUTTONS then
    return buttons
  end
  local first, found = page % math.ceil(#buttons / (BUTTONS - 1)) * (BUTTONS - 1), {}
  for index = 1, math.min(BUTTONS - 1, #buttons - first) do
    found[index] = buttons[first + index]
  end
  table.insert(found, { label = words.more })
  return found
end

local function draw_offer(colour, seat, offer, turn)
  local buttons, before = page_of(offer.buttons, pages[colour] or 0), shown[colour]
  local is_for_another = session.saved.solo and offer.is_question and seat ~= colour
  panel.text("say_" .. colour, is_for_another and words.for_seat(seat, offer.text) or offer.text)
  panel.show("first_row_" .. colour, #buttons > 0)
  panel.show("second_row_" .. colour, #buttons > ROW)
  for index = 1, before and math.max(#buttons, #before.buttons) or BUTTONS do
    local id, button = "pick_" .. colour .. string.format("_%d", index), buttons[index]
    panel.show(id, button)
    if button then
      panel.text(id, button.label)
      panel.mean(id, seat .. offer.text .. plain.to_json({ turn, button.action or false }))
    end
  end
  shown[colour] = { seat = seat, buttons = buttons }
end

---@param state table
---@param actors string[] none, unless a game is being played and enforced
---@return string[] colours those that have something to do
function private_panel.draw(state, actors)
  local offers, asked = {}, {}
  for _, colour in ipairs(colours) do
    local seat = seats.is_seated(colour) and seats.acting_as(colour, actors)
    local offer = seat and lists.has(actors, seat) and (offers[seat] or offer_for(state, seat))
    -- In hotseat, a question waits until its own seat has the screen.
    if offer and (seat == colour or not offer.is_question or session.saved.solo) then
      offers[seat] = offer
      asked[#asked + 1] = colour
      draw_offer(colour, seat, offer, state.turn)
    else
      pages[colour] = nil
    end
    panel.show("ask_" .. colour, asked[#asked] == colour)
  end
  return asked
end

---@param colour string
---@param argument string the end of the button's id, such as "Red_2"
function private_panel.press(colour, argument)
  local owner, number = argument:match("^(%a+)_(%d+)$")
  local offer = shown[owner]
  local button = offer and seats.may_act_for(colour, offer.seat) and offer.buttons[tonumber(number)]
  if button and button.action then
    pages[owner] = nil
    session.request(colour, offer.seat, plain.copy(button.action))
  elseif button then
    pages[owner] = (pages[owner] or 0) + 1
    session.changed()
  end
end

---@param colour string
---@param id string? nil when the card is let go
---@param seat string?
function private_panel.hint(colour, id, seat)
  local state = session.saved.state
  local is_wanted = id and state.started and not rules.result(state)
  if lists.has(colours, colour) then
    panel.show("hint_" .. colour, is_wanted)
    if is_wanted then
      local hint, fits = dragging.hint(state, seat, id)
      panel.text("fits_" .. colour, hint)
      panel.set("fits_" .. colour, "color", fits and FITS or REFUSED)
    end
  end
end

return private_panel
