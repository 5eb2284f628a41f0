-- Names are players' text (3.2). Stock Lua holds it as UTF-8 and MoonSharp as UTF-16, and their patterns and `lower`
-- disagree about it, so it is read one character at a time.
local lang = require("deckbuilder.lang")

local names = {}

-- Each kind of name has a limit, and a sentence for each fault that `clean` can find.
names.FIRST_NAME = {
  longest = 12,
  length = lang.mark("A first name has 1 to {longest} characters."),
  control = lang.mark("A first name cannot hold line breaks, tabs or other control characters."),
}
names.SURNAME = {
  longest = 8,
  length = lang.mark("A surname has 1 to {longest} characters."),
  control = lang.mark("A surname cannot hold line breaks, tabs or other control characters."),
}

local IS_UTF8 = #"é" == 2
local LONGEST_TEXT = 100
-- Each letter is as long as its partner, in either encoding.
local UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŸ"
  .. "ĀĂĄĆČĎĐĒĖĘĚĞĢĪĮĶĹĻĽŁŃŅŇŌŐŒŔŘŚŞŠŢŤŪŮŰŲŹŻŽȘȚ"
  .. "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏς"
  .. "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎ"
local LOWER = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
  .. "āăąćčďđēėęěğģīįķĺļľłńņňōőœŕřśşšţťūůűųźżžșț"
  .. "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώσ"
  .. "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў"

-- MoonSharp's `byte` gives 63 for anything beyond Latin-1, so codes are looked up.
local CODES = {}
for code = 0, 255 do
  CODES[string.char(code)] = code
end

local function code_at(text, index)
  return CODES[text:sub(index, index)] or 256
end

local function width_at(text, index)
  local byte = code_at(text, index)
  if not IS_UTF8 or byte < 192 then
    return 1
  end
  return byte < 224 and 2 or byte < 240 and 3 or 4
end

local function is_control(text, index, width)
  local byte = code_at(text, index)
  if width == 2 and byte == 194 then
    byte = code_at(text, index + 1)
  end
  return byte < 32 or (byte >= 127 and byte < 160)
end

local function trimmed(text)
  local first, last = 1, #text
  while first <= last and text:sub(first, first) == " " do
    first = first + 1
  end
  while last > first and text:sub(last, last) == " " do
    last = last - 1
  end
  return text:sub(first, last)
end

---A name without the spaces around it, or why it will not do.
---@param text any
---@param longest integer
---@return string? name
---@return "length"|"control"|nil fault
function names.clean(text, longest)
  local name = type(text) == "string" and #text <= LONGEST_TEXT and trimmed(text) or ""
  local index, length = 1, 0
  while index <= #name and length <= longest do
    local width = width_at(name, index)
    if is_control(name, index, width) then
      return nil, "control"
    end
    -- MoonSharp sees an emoji as two characters, so it counts as two everywhere.
    length = length + (width == 4 and 2 or 1)
    index = index + width
  end
  if length < 1 or length > longest then
    return nil, "length"
  end
  return name, nil
end

local function lower(letter)
  local at = UPPER:find(letter, 1, true)
  return at and LOWER:sub(at, at + #letter - 1) or letter
end

---Whether two names differ at most in case, in the Latin, Greek and Cyrillic alphabets.
---@param first string
---@param second string
---@return boolean
function names.same(first, second)
  if first == second or #first ~= #second then
    return first == second
  end
  local index = 1
  while index <= #first do
    local last = index + width_at(first, index) - 1
    if lower(first:sub(index, last)) ~= lower(second:sub(index, last)) then
      return false
    end
    index = last + 1
  end
  return true
end

return names
