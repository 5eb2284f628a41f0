-- The catalogue's entry for each copy of a card or piece, by the copy's id.
local catalogue = require("catalogue")

---@type table<string, table>
local cards = {}
for _, entries in ipairs({ catalogue.cards, catalogue.pieces }) do
  for _, entry in ipairs(entries) do
    for _, id in ipairs(entry.copies) do
      cards[id] = entry
    end
  end
end

return cards
