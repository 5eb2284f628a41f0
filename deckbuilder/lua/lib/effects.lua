-- A card's effects, such as `draw 2, skip`, given the effects that a game declares as `rules.effects`.
local lang = require("deckbuilder.lang")

local effects = {}

local NONE = {}

---@param card table an entry of the catalogue
---@param name string
---@return integer? amount the sum of its amounts, with 1 for each that has none; nil if the card lacks the effect
function effects.amount(card, name)
  local total = nil
  for _, effect in ipairs(card.effects or NONE) do
    if effect.name == name then
      total = (total or 0) + (effect.amount or 1)
    end
  end
  return total
end

---Calls each effect's `run` in the card's order, with `context` and the amount.
---@param declared table<string, table>
---@param card table an entry of the catalogue
---@param context any
function effects.run(declared, card, context)
  for _, effect in ipairs(card.effects or NONE) do
    declared[effect.name].run(context, effect.amount)
  end
end

local function sentence(text, amount)
  if type(text) == "function" then
    local words = text(amount)
    return words and lang.say(words)
  end
  return lang.counted(text, { n = amount or 1 })
end

---@param declared table<string, table>
---@param listed { name: string, amount?: integer }[] a card's `effects`
---@return string
function effects.text(declared, listed)
  local sentences = {}
  for _, effect in ipairs(listed) do
    local words = sentence(declared[effect.name].text, effect.amount)
    if words and words ~= "" then
      sentences[#sentences + 1] = words
    end
  end
  return table.concat(sentences, " ")
end

return effects
