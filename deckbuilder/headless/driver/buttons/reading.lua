-- The table as an onlooker reads it: which cards are where. It shares no code with the script.
local plan = require("plan")

local reading = { records = {}, places = {} }

for _, record in ipairs(plan.objects) do
  reading.records[record.notes] = record
end
for id in pairs(plan.places) do
  reading.places[#reading.places + 1] = id
end
table.sort(reading.places)

---The place that an object lies in, or just beside.
---@param object table
---@return string?
function reading.place_of(object)
  local found, least = nil, 0.75
  for _, id in ipairs(reading.places) do
    local place = plan.places[id]
    local angle, x, z = math.rad(place.facing or 0), object.x - place.x, object.z - place.z
    local away = math.max(
      math.abs(x * math.cos(angle) - z * math.sin(angle)) / place.width,
      math.abs(x * math.sin(angle) + z * math.cos(angle)) / place.length
    )
    if away < least then
      found = id
      least = away
    end
  end
  return found
end

---@param seat string
---@return string
function reading.hand_of(seat)
  return seat .. "'s hand"
end

---@class Layout
---@field cards table<string, string[]> ids by place or hand, top first
---@field face_down table<string, boolean> by card
---@field counters table<string, integer> by place
---@field pieces table<string, string> where each piece is, by its id

---@param world World
---@return Layout
function reading.read(world)
  local layout, objects = { cards = {}, face_down = {}, counters = {}, pieces = {} }, {}
  for index, object in ipairs(world:objects()) do
    objects[index] = object
  end
  table.sort(objects, function(first, second)
    return first.y > second.y or (first.y == second.y and first.handle < second.handle)
  end)
  for _, object in ipairs(objects) do
    local where = object.hand and reading.hand_of(object.hand) or reading.place_of(object) or "no place"
    local entries = object.contents or { { GMNotes = object.notes } }
    layout.cards[where] = layout.cards[where] or {}
    for index = 1, #entries do
      local entry = entries[object.face_down and index or #entries + 1 - index]
      local record = reading.records[entry.GMNotes or ""] or {}
      if record.role == "card" then
        table.insert(layout.cards[where], record.id)
        layout.face_down[record.id] = object.face_down
      elseif record.role == "piece" and record.place and not plan.places[record.place].endless then
        layout.pieces[record.id] = where
      elseif record.role == "counter" then
        layout.counters[record.place] = (object.contents and entry or object.data).Counter.value
      end
    end
  end
  return layout
end

return reading
