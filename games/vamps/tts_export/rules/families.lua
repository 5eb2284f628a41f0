-- What the catalogue gives each seat's family: default names, and the ids of its tokens.
local catalogue = require("catalogue")

---@class Lineage
---@field id string the family's own piece
---@field colour string
---@field surname string
---@field first_names string[] the first is a Sire's and the second a Dame's
---@field tokens { sire: string, dame: string, fledgling: string, casket: string }

---@type table<string, Lineage> by seat
local families = {}
local by_colour, seat_of = {}, {}

for _, colour in ipairs(catalogue.colours) do
  seat_of[colour.id] = colour.seat
end
for _, piece in ipairs(catalogue.pieces) do
  if piece.kind == "family" then
    local colour = piece.colour
    by_colour[colour] =
      { id = piece.id, colour = colour, surname = piece.name, first_names = piece.first_names, tokens = {} }
    families[seat_of[colour]] = by_colour[colour]
  end
end
for _, piece in ipairs(catalogue.pieces) do
  if (piece.kind == "vamp" or piece.kind == "casket") and by_colour[piece.colour] then
    by_colour[piece.colour].tokens[piece.kind == "vamp" and piece.figure or "casket"] = piece.id
  end
end

return families
