-- Tokens: copies of a piece that come and go with the state, and can be written on. A counter is one with a number.
local messages = require("deckbuilder.table.messages")
local plan = require("plan")

local tokens = {}

---@class Label
---@field text string
---@field x number a share of the picture's width, from its left
---@field y number a share of its length, from its top
---@field size number the letters' height, as a share of its length
---@field colour? number[] red, green and blue, from 0 to 1

local OPENING, MIDDLE, ENDING = '{"id":"', '","card":"', '","token":true}'
local INK = { 0.12, 0.07, 0.19 }
-- In the object's own units, whatever its scale: a card's length, and the font size of letters one unit high.
local LENGTH, FONT_UNIT, LARGEST_FONT = 3.15, 500, 1000

---The piece is part of the id, so a token that changes its picture is a new object, and the old one is left over.
---@param key string the game's own id for it
---@param piece string
---@return Record?
function tokens.record(key, piece)
  local declared = plan.tokens[piece]
  return declared
    and {
      id = key .. "@" .. piece,
      key = key,
      role = "token",
      master = declared.master,
      notes = OPENING .. key .. MIDDLE .. piece .. '","kind":"' .. declared.kind .. ENDING,
    }
end

---@param notes any an object's GMNotes
---@return Record? record nil unless they are exactly those of one of our tokens
function tokens.parse(notes)
  local middle = type(notes) == "string" and notes:sub(-#ENDING) == ENDING and (notes:find(MIDDLE, 1, true))
  if not middle then
    return nil
  end
  local start = middle + #MIDDLE
  local stop = notes:find('"', start, true)
  local record = tokens.record(notes:sub(#OPENING + 1, middle - 1), notes:sub(start, stop - 1))
  return record and record.notes == notes and record or nil
end

local function label_button(label, declared, stretch)
  return {
    click_function = "onLabelClick",
    label = messages.harmless(label.text),
    -- A button's x runs to the reader's right, and its z towards the reader.
    position = {
      x = (label.x - 0.5) * LENGTH * declared.width / declared.length / stretch,
      y = 0.3,
      z = (label.y - 0.5) * LENGTH,
    },
    scale = { x = 1 / stretch, y = 1, z = 1 },
    width = 0,
    height = 0,
    font_size = math.min(math.floor(label.size * LENGTH * FONT_UNIT), LARGEST_FONT),
    font_color = label.colour or INK,
  }
end

---Write a token's name and labels, if they have changed. The game does not save labels.
---@param object Object
---@param target Target
---@param memo table what is remembered of this object
function tokens.write(object, target, memo)
  local labels, wording = target.labels or {}, target.name or ""
  for index = 1, #labels do
    wording = wording .. "\n" .. labels[index].text
  end
  if wording == memo.wording and memo.label_stretch == memo.stretch then
    return
  end
  memo.wording = wording
  memo.label_stretch = memo.stretch
  if target.name then
    object.setName(messages.harmless(target.name))
  end
  object.clearButtons()
  for _, label in ipairs(labels) do
    object.createButton(label_button(label, plan.tokens[target.token], memo.stretch or 1))
  end
end

return tokens
