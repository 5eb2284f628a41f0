-- Correcting the tracked values by hand, and conceding. It is shown to those who have opened it.
local corrections = require("rules.corrections")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")

local editor = {}

-- As many as ui.xml.j2 declares.
local BANDS = 13
local CHOSEN, OTHER = "#F4C542", "#FFF6E0"
local CONCEDING_SECONDS = 8

local colours, subject = {}, 1
-- Who has clicked Concede once, and the timer at which that lapses.
local conceding = nil
local drawn = { rows = {} }

---@param colour string
function editor.toggle(colour)
  editor.cancel_conceding()
  if lists.has(colours, colour) then
    lists.remove(colours, colour)
  else
    colours[#colours + 1] = colour
  end
end

---@param colour string
---@return boolean
function editor.is_open_for(colour)
  return lists.has(colours, colour)
end

---@param number integer?
function editor.choose(number)
  subject = corrections.owners[number or 0] and number or subject
end

---Conceding takes two clicks by one player, close together and with no play between them.
---@param colour string
---@param on_lapse function
---@return boolean
function editor.confirms_conceding(colour, on_lapse)
  local is_confirmed = conceding ~= nil and conceding.colour == colour
  editor.cancel_conceding()
  if not is_confirmed then
    local timer = Wait.time(function()
      conceding = nil
      on_lapse()
    end, CONCEDING_SECONDS)
    conceding = { colour = colour, timer = timer }
  end
  return is_confirmed
end

function editor.cancel_conceding()
  if conceding then
    Wait.stop(conceding.timer)
    conceding = nil
  end
end

---@param number integer? a row, as it was last drawn
---@param change "step"|"shift"
---@param amount integer
---@return Action?
function editor.action(number, change, amount)
  local row = drawn.rows[number or 0]
  return row and { type = "correct", who = drawn.who, field = row.field, [change] = amount }
end

local function draw_row(number, row)
  local suffix = string.format("_%d", number)
  panel.show("row" .. suffix, row)
  if row then
    panel.text("value" .. suffix, row.label .. ": " .. row.text)
    panel.show("smaller" .. suffix, row.pool)
    panel.show("larger" .. suffix, row.pool)
  end
end

---@param view View
function editor.draw(view)
  if view.phase == "lobby" or view.ending then
    colours = {}
  end
  panel.show_to("editor", colours)
  if #colours == 0 then
    return
  end
  for number, owner in ipairs(view.correctable) do
    local id = string.format("subject_%d", number)
    panel.line(id, owner.name)
    panel.set(id, "color", number == subject and CHOSEN or OTHER)
  end
  local who = view.correctable[subject].who
  drawn = { who = who, rows = corrections.rows(view, who) }
  for band = 1, BANDS do
    local first = drawn.rows[band * 2 - 1]
    panel.show(string.format("band_%d", band), first)
    if first then
      draw_row(band * 2 - 1, first)
      draw_row(band * 2, drawn.rows[band * 2])
    end
  end
  panel.text("concede", lang.say(conceding and "Click again to concede" or "Concede"))
end

return editor
