-- Each zone of the description, once for each seat that has it, with its places in the plan.
local places = require("deckbuilder.table.places")
local plan = require("plan")
local rules = require("rules")

---@class TableZone
---@field key string in `state.zones`
---@field name string
---@field label string
---@field seen_by string
---@field each_seat boolean
---@field seat? string
---@field in_hand boolean its cards are in the seat's hand zone
---@field is_pile boolean
---@field places string[] one, or those of a row in the plan
---@field moves table[] those that are made by dragging one of its cards

local zones = {
  ---@type TableZone[]
  all = {},
  ---@type table<string, TableZone>
  by_key = {},
}

local function places_of(key)
  local names = { plan.places[key] and key or nil }
  while not plan.places[key] and plan.places[key .. string.format(".%d", #names + 1)] do
    local name = key .. string.format(".%d", #names + 1)
    names[#names + 1] = name
  end
  return names
end

local function add(declared, seat)
  local key = seat and seat .. "." .. declared.name or declared.name
  local zone = {
    key = key,
    name = declared.name,
    label = declared.label,
    seen_by = declared.seen_by,
    each_seat = declared.each_seat,
    seat = seat,
    in_hand = declared.shape == "hand",
    is_pile = declared.shape == "pile",
    places = places_of(key),
    moves = {},
  }
  for _, move in ipairs(rules.kit.moves) do
    if move.from == declared.name then
      table.insert(zone.moves, move)
    end
  end
  zones.by_key[key] = zone
  table.insert(zones.all, zone)
end

for _, declared in ipairs(rules.kit.zones) do
  for _, seat in ipairs(declared.each_seat and plan.seats or { {} }) do
    add(declared, seat.colour)
  end
end

---The shared zone of this name, or else the seat's own.
---@param name string?
---@param seat string
---@return TableZone?
function zones.named(name, seat)
  return name and (zones.by_key[name] or zones.by_key[seat .. "." .. name])
end

---@param state table
---@param id string
---@return TableZone?
function zones.holding(state, id)
  for _, zone in ipairs(zones.all) do
    for _, other in ipairs(state.zones[zone.key] or {}) do
      if other == id then
        return zone
      end
    end
  end
  return nil
end

---Whether a card dropped at this point is meant for the zone.
---@param zone TableZone
---@param point Point
---@return boolean
function zones.is_at(zone, point)
  local hand = places.hand_at(point)
  if hand or zone.in_hand then
    return zone.in_hand and hand ~= nil and hand.colour == zone.seat
  end
  return places.nearest(point, zone.places) ~= nil
end

return zones
