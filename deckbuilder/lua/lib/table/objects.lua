-- Which of the table's objects are ours. Identity is in GMNotes, since GUIDs and card numbers change in play.
local plan = require("plan")
local tokens = require("deckbuilder.table.tokens")

local objects = {}

---@class Record
---@field id string
---@field number integer
---@field notes string
---@field master? string
---@field role "card"|"piece"|"die"|"mat"|"hand"|"masters"|"token"|"bag"|"counter"|"private"|"pdf"
---@field key? string the id that the game gave a token
---@field seat? string
---@field place? string where it starts
---@field loose? boolean the players' own, unless the game arranges it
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

local function adopt(record)
  objects.by_notes[record.notes] = record
  objects.by_id[record.id] = record
  return record
end

-- A token's notes say what it is, so one that a loaded game brings along is known for ours.
setmetatable(objects.by_notes, {
  __index = function(known, notes)
    local record = tokens.parse(notes)
    if notes then
      known[notes] = record and adopt(record) or false
    end
    return record
  end,
})

---@param key string
---@param piece string
---@return Record
function objects.token(key, piece)
  return objects.by_id[key .. "@" .. piece]
    or adopt(tokens.record(key, piece) or error("'" .. piece .. "' is not under `tokens:` in table.yaml."))
end

---@param object Object?
---@return boolean
function objects.alive(object)
  return object ~= nil and not object.isDestroyed()
end

---An object's record or, for a deck, that of the first of our cards in it. Nil for anything unrelated.
---@param object Object
---@param is_wanted? fun(record: Record): any passes over the cards of a deck that it does not want
---@return Record?
function objects.record_of(object, is_wanted)
  if not objects.alive(object) then
    return nil
  elseif object.type ~= "Deck" then
    return objects.by_notes[object.getGMNotes()] or nil
  end
  for _, entry in ipairs(object.getObjects()) do
    local record = objects.by_notes[entry.gm_notes]
    if record and (not is_wanted or is_wanted(record)) then
      return record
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
