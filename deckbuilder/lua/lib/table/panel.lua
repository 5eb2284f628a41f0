-- The screen's XML. Every element is declared in the save; the script only changes attributes, and only when they
-- differ, since each change is sent to every player.
local clicks = require("deckbuilder.table.clicks")
local messages = require("deckbuilder.table.messages")

local panel = {}

local written, meanings = {}, {}

-- The game may show an element that has just become active to everybody, until its audience is set again.
local function repeat_audience(id)
  local audience = written[id .. " visibility"] or UI.getAttribute(id, "visibility")
  if audience and audience ~= "" then
    UI.setAttribute(id, "visibility", audience)
  end
end

---@param id string
---@param attribute string
---@param value string
function panel.set(id, attribute, value)
  local key = id .. " " .. attribute
  if written[key] ~= value and not UI.loading then
    written[key] = value
    UI.setAttribute(id, attribute, value)
    if attribute == "active" or attribute == "visibility" then
      clicks.note_new_layout(id)
    end
    if attribute == "active" and value == "true" then
      repeat_audience(id)
    end
  end
end

---@param id string
---@param shown any
function panel.show(id, shown)
  panel.set(id, "active", shown and "true" or "false")
end

---@param id string
---@param text string
function panel.text(id, text)
  panel.set(id, "text", messages.harmless(text))
end

---Show an element with this text, or hide it if there is none.
---@param id string
---@param text string|false|nil
function panel.line(id, text)
  panel.show(id, text)
  panel.text(id, text or "")
end

---Show an element to these colours alone. To the game an empty list means everybody, so that hides it instead.
---@param id string
---@param colours string[]
function panel.show_to(id, colours)
  if #colours > 0 then
    panel.set(id, "visibility", table.concat(colours, "|"))
  end
  panel.show(id, #colours > 0)
end

panel.input = panel.text

---Say what a button stands for, where its words do not: "Yes" to one question, then to the next. When this changes,
---the button ignores the second click of a double click, as it does when its words change.
---@param id string
---@param meaning string
function panel.mean(id, meaning)
  if meanings[id] ~= meaning then
    meanings[id] = meaning
    clicks.note_new_meaning(id)
  end
end

---Write one attribute, or all, again at the next drawing. The game may not refresh visibility when seats change.
---@param id? string
---@param attribute? string
function panel.forget(id, attribute)
  if id then
    written[id .. " " .. attribute] = nil
  else
    written = {}
  end
end

return panel
