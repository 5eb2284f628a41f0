-- One seat's screen and mouse. Buttons are found by reading them, as a person would.
local labels = require("verify.labels")
local lang = require("deckbuilder.lang")
local village = require("verify.village")

local Screen = {}
Screen.__index = Screen

local SLOTS, SUBJECTS, ROWS = 6, 6, 26

---@param sitting Sitting
---@param seat string
function Screen.of(sitting, seat)
  return setmetatable({ sitting = sitting, seat = seat }, Screen)
end

---@param id string
---@return string? text nil if it is not on show
function Screen:read(id)
  local element = self.sitting.world:element(id, self.sitting:voice(self.seat))
  return element and element.visible and (element.text or "") or nil
end

---@param id string
---@return boolean happened
function Screen:click(id)
  return self.sitting:click(self.seat, id)
end

---Click what changes only the panel, and give it time to be drawn.
---@param id string
function Screen:browse(id)
  self:click(id)
  self.sitting:settle()
end

---@param prefix string of the ids
---@param count? integer
---@return { id: string, text: string, number: integer }[] elements those on show
function Screen:list(prefix, count)
  local found = {}
  for number = 1, count or SLOTS do
    local id = string.format("%s_%d", prefix, number)
    local text = self:read(id)
    found[#found + 1] = text and { id = id, text = text, number = number }
  end
  return found
end

---@param prefix string
---@param ... string English sentences, any of which it may say
---@return { id: string, text: string, number: integer }?
function Screen:find(prefix, ...)
  for _, element in ipairs(self:list(prefix)) do
    if labels.says(element.text, ...) then
      return element
    end
  end
  return nil
end

local function beginning_with(words, elements)
  for _, element in ipairs(elements) do
    if element.text:sub(1, #words) == words then
      return element
    end
  end
  return nil
end

---@param wanted boolean
function Screen:show_editor(wanted)
  if (self:read("concede") ~= nil) ~= wanted then
    self:browse("correct")
  end
end

---@param who string
---@param label string
---@param button string
---@return boolean happened
function Screen:correct(who, label, button)
  self:show_editor(true)
  local subject = beginning_with(village.pieces[who].name, self:list("subject", SUBJECTS))
  if subject then
    self:browse(subject.id)
  end
  local row = beginning_with(lang.say(label) .. ":", self:list("value", ROWS))
  return row ~= nil and self:click(string.format("%s_%d", button, row.number))
end

---@param id string
---@param spot Spot
---@return boolean happened
function Screen:drag(id, spot)
  return self.sitting:drag(self.seat, id, village.point(spot))
end

return Screen
