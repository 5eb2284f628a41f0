-- The referee's own reading of the catalogue and of a saved state.
local catalogue = require("catalogue")

local map = { districts = {}, by_id = {}, columns = 1, rows = 1 }

local pictures, seat_of = {}, {}
for _, colour in ipairs(catalogue.colours) do
  seat_of[colour.id] = colour.seat
end
for _, piece in ipairs(catalogue.pieces) do
  if piece.kind == "district" then
    table.insert(map.districts, piece)
    map.by_id[piece.id] = piece
    map.columns = math.max(map.columns, piece.column)
    map.rows = math.max(map.rows, piece.row)
  elseif piece.kind == "vamp" or piece.kind == "casket" then
    pictures[seat_of[piece.colour] .. " " .. (piece.figure or "casket")] = piece.id
  end
end

---@param state State
---@param vamp Vamp
---@return string piece
function map.picture(state, vamp)
  local is_founder = state.seats[vamp.id] ~= nil
  local figure = vamp.blood == 0 and "casket" or is_founder and state.families[vamp.seat].founder or "fledgling"
  return pictures[vamp.seat .. " " .. figure]
end

---@param from string
---@param to string
---@return boolean
function map.adjacent(from, to)
  for _, id in ipairs(map.by_id[from].borders) do
    if id == to then
      return true
    end
  end
  return false
end

---@param vamp Vamp
---@return { to: string, feed: boolean, embrace: boolean }
function map.order(vamp)
  local district = map.districts[math.floor(vamp.order / 4)]
  return { to = district and district.id or vamp.at, feed = vamp.order % 4 >= 2, embrace = vamp.order % 2 == 1 }
end

---@param state State
---@return table<integer, Vamp>
function map.vamps_by_id(state)
  local found = {}
  for _, vamp in ipairs(state.vamps) do
    found[vamp.id] = vamp
  end
  return found
end

local BRACKETS = { ["<"] = "‹", [">"] = "›", ["["] = "(", ["]"] = ")" }

---A player's text as it must be shown, so that it cannot act as markup.
---@param text string
---@return string
function map.shown(text)
  return (text:gsub("[<>%[%]]", BRACKETS))
end

return map
