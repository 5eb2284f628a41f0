-- Correcting the tracked values by hand, and conceding. It is shown to those who have opened it.
local corrections = require("rules.corrections")
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")

local editor = {}

-- As many as ui.xml.j2 declares.
local BANDS = 13
local CHOSEN, OTHER = "#F4C542", "#FFF6E0"

local colours, subject, is_conceding = {}, 1, false
local drawn = { rows = {} }

---@param colour string
function editor.toggle(colour)
  is_conceding = false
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

---Conceding takes two clicks with no play between them.
---@return boolean
function editor.confirms_conceding()
  is_conceding = not is_conceding
  return not is_conceding
end

function editor.cancel_conceding()
  is_conceding = false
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
  panel.text("concede", is_conceding and "Click again to concede" or "Concede")
end

return editor
