-- The turn reports. Each colour opens its own copy, and only the pages that are open are put into words.
local lang = require("deckbuilder.lang")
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

local function lines_on(turn, number)
  return math.min(report.length(turn.view) - (number - 1) * LINES, LINES)
end

local function page_text(turn, number)
  local page, first = turn.pages[number] or {}, (number - 1) * LINES
  turn.pages[number] = page
  for line = #page + 1, lines_on(turn, number) do
    page[line] = news(report.event(turn.view, first + line))
  end
  return page[1] and table.concat(page, "\n") or lang.say("Nothing has happened yet.")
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
    messages.refuse(colour, lang.say("No later turn has been played."))
  elseif kept[1].view.report.turn > 0 then
    messages.refuse(colour, lang.say("A saved game keeps only its last turn's report."))
  else
    messages.refuse(colour, lang.say("The game began here."))
  end
end

-- A page takes up to a third of a frame to put into words, so a second new one waits for the next frame.
local function draw_open()
  local has_written = false
  for _, colour in ipairs(READERS) do
    local at = open[colour]
    if at and #(kept[at.place].pages[at.page] or {}) < lines_on(kept[at.place], at.page) then
      if has_written then
        Wait.frames(draw_open, 1)
        return
      end
      has_written = true
    end
    panel.show_to("report_" .. colour, at and { colour } or {})
    if at then
      local turn = kept[at.place]
      local number = turn.view.report.turn
      local title = number > 0 and lang.mark("Turn {turn}: page {page} of {pages}")
        or lang.mark("The first prey: page {page} of {pages}")
      panel.text("folio_" .. colour, lang.say(title, { turn = number, page = at.page, pages = page_count(turn) }))
      panel.text("page_" .. colour, page_text(turn, at.page))
    end
  end
end

---@param view View a spectator's
function reading.draw(view)
  reading.keep(view)
  draw_open()
end

return reading
