-- The turn reports. Each colour opens its own copy, and only the pages that are open are put into words.
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local news = require("rules.news")
local panel = require("deckbuilder.table.panel")
local report = require("rules.report")
local seats = require("deckbuilder.table.seats")

local reading = {}

local LINES = 20
local READERS = lists.copy(seats.all)
READERS[#READERS + 1] = "Black"

---@class KeptTurn
---@field view View the last that had this turn's report
---@field pages string[][] the lines already written

-- Every turn since the game began or was loaded. The saved state has room for the last one only.
---@type KeptTurn[]
local kept = {}
-- Where each colour has it open: a place in `kept`, and a page.
---@type table<string, { place: integer, page: integer }>
local open = {}

local function page_count(turn)
  return math.max(math.ceil(report.length(turn.view) / LINES), 1)
end

local function page_text(turn, number)
  local page, first = turn.pages[number] or {}, (number - 1) * LINES
  turn.pages[number] = page
  for line = #page + 1, math.min(report.length(turn.view) - first, LINES) do
    page[line] = news(report.event(turn.view, first + line))
  end
  return page[1] and table.concat(page, "\n") or "Nothing has happened yet."
end

---Take in the report as it stands. A new game closes those of the last.
---@param view View a spectator's
function reading.keep(view)
  if view.turn == 0 then
    kept = {}
    open = {}
  elseif kept[1] and kept[#kept].view.report == view.report then
    kept[#kept].view = view
  else
    kept[#kept + 1] = { view = view, pages = {} }
  end
end

---@param colour string
function reading.toggle(colour)
  open[colour] = kept[1] and not open[colour] and { place = #kept, page = 1 } or nil
end

---@param colour string
---@param step integer 1 or -1; the last page leads round to the first
function reading.leaf(colour, step)
  local at = open[colour]
  if at then
    at.page = (at.page - 1 + step) % page_count(kept[at.place]) + 1
  end
end

---@param colour string
---@param step integer 1 or -1
function reading.change_turn(colour, step)
  local at = open[colour]
  if not at then
    return
  elseif kept[at.place + step] then
    open[colour] = { place = at.place + step, page = 1 }
  elseif step > 0 then
    messages.refuse(colour, "No later turn has been played.")
  elseif kept[1].view.report.turn > 0 then
    messages.refuse(colour, "A saved game keeps only its last turn's report.")
  else
    messages.refuse(colour, "The game began here.")
  end
end

---@param view View a spectator's
function reading.draw(view)
  reading.keep(view)
  for _, colour in ipairs(READERS) do
    local at = open[colour]
    panel.show_to("report_" .. colour, at and { colour } or {})
    if at then
      local turn = kept[at.place]
      local number = turn.view.report.turn
      local title = number > 0 and string.format("Turn %d", number) or "The first prey"
      panel.text("folio_" .. colour, title .. string.format(": page %d of %d", at.page, page_count(turn)))
      panel.text("page_" .. colour, page_text(turn, at.page))
    end
  end
end

return reading
