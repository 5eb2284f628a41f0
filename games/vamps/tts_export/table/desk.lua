-- Each family's own panel: founding, and then its orders. Nothing else at the table reads an order.
local city = require("rules.city")
local drafts = require("table.drafts")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local names = require("rules.names")
local panel = require("deckbuilder.table.panel")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")

local desk = {}

-- As many as ui.xml.j2 declares. The first way is to stay.
local ROWS, BANDS, WAYS_IN_BAND = 5, 3, 3
local PLAIN, CHOSEN, ORDERED, CONFIRMED = "#FFF6E0", "#F2B53C", "#FF9C9C", "#A9E5B4"
local DIGITS = { "1", "2", "3", "4", "5", "6", "7", "8", "9" }
local LIMITS = lang.say(
  "A first name has up to {first} characters, a surname up to {last}.",
  { first = names.FIRST_NAME.longest, last = names.SURNAME.longest }
)

-- By seat, the id of the vamp that is being given its orders.
local selected = {}

---@class Household
---@field vamps SeenVamp[] a seat's own, the awake first
---@field current SeenVamp? the selected one
---@field above integer how many are on earlier pages

---@param view View that seat's
---@return Household
function desk.household(view)
  local own, sleeping, place = {}, {}, 1
  for _, vamp in ipairs(view.vamps) do
    if vamp.seat == view.seat then
      table.insert(vamp.blood > 0 and own or sleeping, vamp)
    end
  end
  for _, vamp in ipairs(sleeping) do
    own[#own + 1] = vamp
  end
  for index = 1, #own do
    place = own[index].id == selected[view.seat] and index or place
  end
  return { vamps = own, current = own[place], above = place - 1 - (place - 1) % ROWS }
end

---@param vamp SeenVamp?
function desk.select(vamp)
  if vamp then
    selected[vamp.seat] = vamp.id
    drafts.drop(vamp.seat, "rename")
  end
end

---@param household Household
function desk.turn_page(household)
  desk.select(household.vamps[household.above + ROWS + 1] or household.vamps[1])
end

---Begin again at each family's first vamp.
function desk.clear()
  selected = {}
  drafts.clear()
end

local function button(id, text, colour)
  panel.show(id, text)
  if text then
    panel.text(id, text)
    panel.set(id, "color", colour or PLAIN)
  end
end

local function field(name, seat, accepted)
  panel.input(name .. "_" .. seat, drafts.text(seat, name) or accepted)
end

local function draw_founding(view, seat, founder)
  local family = view.families[seat]
  panel.text("title_" .. seat, lang.say("{player}: found your family", { player = lang.seat(seat) }))
  button("figure_" .. seat .. "_sire", lang.say("Sire"), family.founder == "sire" and CHOSEN)
  button("figure_" .. seat .. "_dame", lang.say("Dame"), family.founder == "dame" and CHOSEN)
  field("name", seat, founder.name)
  field("surname", seat, family.surname)
  local is_ready = family.confirmed
  button(
    "found_" .. seat,
    lang.say(is_ready and "Ready. Click to take it back" or "Found the family"),
    is_ready and CONFIRMED or CHOSEN
  )
end

local function draw_row(suffix, vamp, is_current)
  local order, here = vamp.order, city.districts[vamp.at].name
  local condition = order and lang.say("{name} · blood {blood}", vamp)
    or lang.say("{name} · casket {countdown}", vamp)
  local route = order
      and order.move
      and lang.say("{district} to {destination}", { district = here, destination = city.districts[order.move].name })
    or lang.say("stays in {district}", { district = here })
  button("pick" .. suffix, condition .. "\n" .. route, is_current and CHOSEN)
  button(
    "feed" .. suffix,
    order and lang.say(order.feed and "Feed\nyes" or "Feed\nno"),
    order and order.feed and ORDERED
  )
  button(
    "embrace" .. suffix,
    order and lang.say(order.embrace and "Embrace\nyes" or "Embrace\nno"),
    order and order.embrace and ORDERED
  )
end

local function draw_ways(view, seat, vamp)
  local order, borders = vamp.order, city.districts[vamp.at].borders
  local ways = order and #borders + 1 or 0
  panel.text(
    "where_" .. seat,
    lang.say(order and "Where does {name} go?" or "{name} takes no orders in a casket.", vamp)
  )
  for band = 1, BANDS do
    local first = (band - 1) * WAYS_IN_BAND + 1
    panel.show("ways_" .. seat .. "_" .. DIGITS[band], first <= ways)
    for way = first, first <= ways and first + WAYS_IN_BAND - 1 or 0 do
      local move = borders[way - 1] or false
      local text = (move and city.districts[move].name or lang.say("Stay"))
        .. "\n"
        .. lang.plural(view.prey[move or vamp.at], "{n} prey", "{n} prey")
      button("go_" .. seat .. "_" .. DIGITS[way], way <= ways and text, order.move == move and ORDERED)
    end
  end
end

local function draw_orders(view, seat, household)
  local family, above = view.families[seat], household.above
  panel.text("title_" .. seat, lang.say("{player}: secret orders", { player = lang.seat(seat) }))
  for row = 1, ROWS do
    local vamp, suffix = household.vamps[above + row], "_" .. seat .. "_" .. DIGITS[row]
    panel.show("line" .. suffix, vamp)
    if vamp then
      draw_row(suffix, vamp, vamp == household.current)
    end
  end
  draw_ways(view, seat, household.current)
  field("rename", seat, household.current.name)
  local label = lang.say(family.confirmed and "Confirmed. Click to take it back" or "Confirm orders")
  button("confirm_" .. seat, household.vamps[1].order and label, family.confirmed and CONFIRMED or CHOSEN)
end

local function draw(view, seat)
  local household = desk.household(view)
  local pages = math.ceil(#household.vamps / ROWS)
  panel.show("founding_" .. seat, view.phase == "founding")
  panel.show("orders_" .. seat, view.phase == "orders")
  local page = math.floor(household.above / ROWS) + 1
  panel.line("more_" .. seat, pages > 1 and lang.say("More ({page} of {pages})", { page = page, pages = pages }))
  local draft = drafts.of(seat)[1]
  panel.line("note_" .. seat, draft and draft.reason or view.phase == "founding" and LIMITS)
  panel.set("note_" .. seat, "color", draft and ORDERED or PLAIN)
  if view.phase == "founding" then
    draw_founding(view, seat, household.current)
  else
    draw_orders(view, seat, household)
  end
end

-- One screen has room for one desk. Somebody who speaks for several seats is shown each in turn, until it confirms.
local function readers(actors)
  local by_seat, is_hotseat = {}, seats.is_hotseat()
  for _, colour in ipairs(getSeatedPlayers()) do
    local seat = not is_hotseat and seats.acting_as(colour, actors) or nil
    for _, actor in ipairs(actors) do
      seat = seat or (seats.may_act_for(colour, actor) and actor or nil)
    end
    if seat then
      by_seat[seat] = by_seat[seat] or {}
      table.insert(by_seat[seat], colour)
    end
  end
  return by_seat
end

local function is_in_use(state, seat)
  return (state.phase == "founding" or state.phase == "orders")
    and state.families[seat]
    and not state.families[seat].out
end

-- The seats whose desks are still to be drawn. Six in one frame would make it stutter.
local undrawn, is_drawing = {}, false

local function draw_next()
  local seat, state = table.remove(undrawn, 1), session.saved.state
  if is_in_use(state, seat) then
    draw(rules.view(state, seat), seat)
  end
  is_drawing = #undrawn > 0
  if is_drawing then
    Wait.frames(draw_next, 1)
  end
end

---Who sees which desk changes at once; what is on them follows, one desk a frame.
---@param saved Saved
function desk.draw_all(saved)
  local by_seat = saved.enforced and readers(rules.actors(saved.state)) or {}
  for _, seat in ipairs(seats.all) do
    local colours = is_in_use(saved.state, seat) and by_seat[seat]
    if colours and not lists.has(undrawn, seat) then
      undrawn[#undrawn + 1] = seat
    end
    panel.show_to("desk_" .. seat, colours or {})
  end
  if #undrawn > 0 and not is_drawing then
    is_drawing = true
    Wait.frames(draw_next, 1)
  end
end

return desk
