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

local IS_SEAT = {}
for colour in ("White Brown Red Orange Yellow Green Teal Blue Purple Pink"):gmatch("%a+") do
  IS_SEAT[colour] = true
end

-- A seat's own copy, such as "Red.scout.2". These are kept apart, so that `pairs` still lists each copy once.
local seats_copies = setmetatable({}, {
  __index = function(known, id)
    local dot = type(id) == "string" and id:find(".", 1, true)
    local entry = dot and IS_SEAT[id:sub(1, dot - 1)] and rawget(cards, id:sub(dot + 1)) or nil
    if entry then
      known[id] = entry
    end
    return entry
  end,
})

setmetatable(cards, { __index = seats_copies })

return cards
