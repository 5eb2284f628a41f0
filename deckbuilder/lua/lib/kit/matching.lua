-- Searching cards with a test: a function, or the fields that a card must have.
local mistakes = require("deckbuilder.kit.mistakes")
local zones = require("deckbuilder.kit.zones")

local matching = {}

local function has_fields(card, fields)
  for field, value in pairs(fields) do
    if card[field] ~= value then
      return false
    end
  end
  return true
end

---@param ids string[]
---@param test Test
---@param from integer
---@return integer? index of the first card, at or after `from`, that passes
function matching.first(ids, test, from)
  local cards = zones.card
  if type(test) == "function" then
    for index = from, #ids do
      if test(cards[ids[index]]) then
        return index
      end
    end
    return nil
  elseif type(test) ~= "table" or next(test) == nil then
    mistakes.raise("This needs a test for the cards.", 'Give fields, such as { colour = "red" }, or a function.')
  end
  -- Most tests have one field, and a loop over fields for each card would be most of a simulation's time.
  local field, value = next(test)
  local is_only = next(test, field) == nil
  for index = from, #ids do
    local card = cards[ids[index]]
    if card[field] == value and (is_only or has_fields(card, test)) then
      return index
    end
  end
  return nil
end

return matching
