-- Sentences for players, in the language of the build. The English is the key, and stands in for what is missing.
local translation = require("deckbuilder.translation")

local lang = {}

local SENTENCES = translation.sentences

---@alias Values table<string, string|number>

---Put values in the place of each `{name}`. A name with no value stays as it is written.
---@param template string
---@param values Values
---@return string
function lang.fill(template, values)
  local text, from = "", 1
  -- Plain searches, since MoonSharp's patterns take some letters outside ASCII for braces.
  while true do
    local open = template:find("{", from, true)
    local close = open and template:find("}", open, true)
    if not close then
      return text .. template:sub(from)
    end
    text = text
      .. template:sub(from, open - 1)
      .. (values[template:sub(open + 1, close - 1)] or template:sub(open, close))
    from = close + 1
  end
end

---@param sentence string
---@param values? Values
---@return string
function lang.say(sentence, values)
  local template = SENTENCES[sentence]
  if type(template) ~= "string" then
    template = template and template.other or sentence
  end
  return values and lang.fill(template, values) or template
end

---A sentence about `n` things. `{n}` is filled in too.
---@param n integer
---@param one string
---@param other string
---@param values? Values
---@return string
function lang.plural(n, one, other, values)
  local forms, template = SENTENCES[other], n == 1 and one or other
  if type(forms) == "table" then
    local count = math.abs(n)
    template = forms[translation.categories[(count < 200 and count or 100 + count % 100) + 1]] or template
  end
  return lang.fill(template, setmetatable({ n = string.format("%d", n) }, { __index = values }))
end

---As `lang.say`, for a sentence that may be a plural in short: "Draw {n} card{s}." is known as "Draw {n} cards.".
---@param sentence string
---@param values Values
---@return string
function lang.counted(sentence, values)
  if not sentence:find("{s}", 1, true) then
    return lang.say(sentence, values)
  end
  local n, one, other = values.n, lang.fill(sentence, { s = "" }), lang.fill(sentence, { s = "s" })
  if type(n) ~= "number" or n % 1 ~= 0 then
    return lang.say(other, values)
  end
  return lang.plural(n, one, n == -1 and not SENTENCES[other] and one or other, values)
end

---List a sentence for translation, where it is kept to be given to `lang.say` later.
---@param sentence string
---@return string sentence unchanged
function lang.mark(sentence)
  return sentence
end

---A seat's colour, as players read it.
---@param colour string
---@return string
function lang.seat(colour)
  return SENTENCES[colour] or colour
end

---"Red", "Red and Blue", "Red, White and Blue".
---@param words string[]
---@return string
function lang.list(words)
  if #words < 2 then
    return words[1] or ""
  end
  return lang.say("{others} and {last}", { others = table.concat(words, ", ", 1, #words - 1), last = words[#words] })
end

return lang
