-- The turn report. Each colour opens its own copy, and only the pages that are open are put into words.
local lists = require("deckbuilder.lists")
local news = require("rules.news")
local panel = require("deckbuilder.table.panel")
local report = require("rules.report")
local seats = require("deckbuilder.table.seats")

local reading = {}

local LINES = 20
local READERS = lists.copy(seats.all)
READERS[#READERS + 1] = "Black"

-- The page at which each colour has it open, and the pages already written, both for the report in `about`.
local open, pages, about = {}, {}, nil

local function page_count(view)
  return math.max(math.ceil(report.length(view) / LINES), 1)
end

local function page_text(view, number)
  local page, first = pages[number] or {}, (number - 1) * LINES
  pages[number] = page
  for line = #page + 1, math.min(report.length(view) - first, LINES) do
    page[line] = news(report.event(view, first + line))
  end
  return page[1] and table.concat(page, "\n") or "Nothing has happened yet."
end

---@param colour string
function reading.toggle(colour)
  open[colour] = not open[colour] and 1 or nil
end

---@param view View
---@param colour string
---@param step integer 1 or -1; the last page leads round to the first
function reading.leaf(view, colour, step)
  open[colour] = open[colour] and (open[colour] - 1 + step) % page_count(view) + 1
end

---A new report closes the old one, which would hide the moves.
---@param view View a spectator's
function reading.draw(view)
  if about ~= view.report then
    about = view.report
    open = {}
    pages = {}
  end
  local title = view.report.turn > 0 and string.format("Turn %d", view.report.turn) or "The first prey"
  for _, colour in ipairs(READERS) do
    local number = open[colour]
    panel.show_to("report_" .. colour, number and { colour } or {})
    if number then
      panel.text("folio_" .. colour, title .. string.format(": page %d of %d", number, page_count(view)))
      panel.text("page_" .. colour, page_text(view, number))
    end
  end
end

return reading
