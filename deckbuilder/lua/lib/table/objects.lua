-- Which of the table's objects are ours. Identity is in GMNotes, since GUIDs and card numbers change in play.
local plan = require("plan")

local objects = {}

---@class Record
---@field id string
---@field number integer
---@field notes string
---@field master? string
---@field role "card"|"piece"|"die"|"mat"|"hand"|"masters"
---@field seat? string
---@field home? Point
---@field turn? Point

---@type table<string, Record>
objects.by_notes = {}
---@type table<string, Record>
objects.by_id = {}
for number, record in ipairs(plan.objects) do
  record.number = number
  objects.by_notes[record.notes] = record
  objects.by_id[record.id] = record
end

---@param object Object?
---@return boolean
function objects.alive(object)
  return object ~= nil and not object.isDestroyed()
end

---An object's record or, for a deck, that of the first of our cards in it. Nil for anything unrelated.
---@param object Object
---@return Record?
function objects.record_of(object)
  if not objects.alive(object) then
    return nil
  elseif object.type ~= "Deck" then
    return objects.by_notes[object.getGMNotes()]
  end
  for _, entry in ipairs(object.getObjects()) do
    if objects.by_notes[entry.gm_notes] then
      return objects.by_notes[entry.gm_notes]
    end
  end
  return nil
end

---The object with this id, unless it is inside a container.
---@param id string
---@return Object?
function objects.find(id)
  local notes = objects.by_id[id].notes
  for _, object in ipairs(getObjects()) do
    if not object.isDestroyed() and object.getGMNotes() == notes then
      return object
    end
  end
  return nil
end

return objects
