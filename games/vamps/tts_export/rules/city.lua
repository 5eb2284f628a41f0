-- Section 2: the map, as the catalogue gives it.
local catalogue = require("catalogue")

---@class District
---@field id string
---@field name string
---@field column integer
---@field row integer
---@field borders string[]
---@field number integer its place in `ids`

---@type { ids: string[], districts: table<string, District>, columns: integer, rows: integer }
local city = { ids = {}, districts = {}, columns = 1, rows = 1 }

for _, piece in ipairs(catalogue.pieces) do
  if piece.kind == "district" then
    local number = #city.ids + 1
    city.ids[number] = piece.id
    city.districts[piece.id] = {
      id = piece.id,
      name = piece.name,
      column = piece.column,
      row = piece.row,
      borders = piece.borders,
      number = number,
    }
    city.columns = math.max(city.columns, piece.column)
    city.rows = math.max(city.rows, piece.row)
  end
end

return city
