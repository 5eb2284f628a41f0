-- What the game is played on: the mat, the hand zones, and the hidden bag with a master of each object.
local objects = require("deckbuilder.table.objects")
local places = require("deckbuilder.table.places")
local plain = require("deckbuilder.plain")
local plan = require("plan")

local fixed_objects = {}

local EVERYBODY =
  { "White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink", "Grey", "Black" }

local bag, bag_data, read_at, mat = nil, nil, nil, nil

---Spawn a copy of an object's master. Its links are read from the bag now, in case Cloud Manager has changed them.
---@param record Record
---@param position Point
---@param rotation Point
---@param notes? string in place of the record's own
---@return Object? object nil if the masters are lost
function fixed_objects.spawn(record, position, rotation, notes)
  if objects.alive(bag) and read_at ~= Time.time then
    read_at = Time.time
    bag_data = bag.getData()
  end
  for _, master in ipairs(bag_data and bag_data.ContainedObjects or {}) do
    if master.GMNotes == record.master then
      local data = plain.copy(master)
      data.GMNotes = notes or record.notes
      return spawnObjectData({ data = data, position = position, rotation = rotation })
    end
  end
  return nil
end

-- Nobody has published a tile's size, so the mat is measured and scaled until its marks meet the snap points.
local function fit_mat()
  local bounds, scale = mat.getBoundsNormalized(), mat.getScale()
  if bounds.size.x > 0 and math.abs(bounds.size.x - plan.mat.width) > 0.1 then
    local factor = plan.mat.width / bounds.size.x
    mat.setScale({ x = scale.x * factor, y = scale.y, z = scale.z * factor })
  end
  local top = bounds.center.y + bounds.size.y / 2
  places.surface = math.abs(top - plan.surface) < 0.5 and math.max(top, plan.surface) or plan.surface
end

local function adopt_mat(object, on_fitted)
  mat = object
  if not object.spawning then
    object.interactable = false
  end
  Wait.condition(function()
    if objects.alive(object) then
      object.interactable = false
      -- The tile takes its image's shape a moment after the image arrives.
      Wait.time(function()
        if objects.alive(object) then
          fit_mat()
          on_fitted()
        end
      end, 0.5)
    end
  end, function()
    return not objects.alive(object) or not (object.spawning or object.loading_custom)
  end, 300)
end

local function adopt_bag(object)
  bag = object
  bag_data = object.getData()
  object.interactable = false
  object.setInvisibleTo(EVERYBODY)
end

-- Cards that fell when their zone was deleted are at rest, and a new zone may only catch what moves.
local function refill_hand(zone, hand)
  Wait.condition(function()
    for _, object in ipairs(getObjects()) do
      if objects.record_of(object) and object.type == "Card" and not object.held_by_color then
        local point = object.getPosition()
        if places.within_hand(hand, point, 0) then
          object.setPosition({ x = point.x, y = hand.centre.y, z = point.z })
        end
      end
    end
  end, function()
    return not (objects.alive(zone) and zone.spawning)
  end, 20)
end

---Find and set up these objects, and replace any that is deleted. None of this is saved, so it runs on every load.
---@param on_change function called when there is reason to look again
function fixed_objects.tend(on_change)
  local function respawn(record)
    return fixed_objects.spawn(record, record.home, record.turn)
  end
  if not objects.alive(bag) then
    bag = objects.find("masters")
    if bag then
      adopt_bag(bag)
    elseif bag_data then
      bag = spawnObjectData({ data = bag_data, callback_function = adopt_bag })
    end
  end
  if objects.by_id.mat and not objects.alive(mat) then
    local object = objects.find("mat") or respawn(objects.by_id.mat)
    if object then
      adopt_mat(object, on_change)
    end
  end
  for _, seat in ipairs(plan.seats) do
    local record = objects.by_id[seat.colour .. ".hand"]
    if Player[seat.colour].getHandCount() == 0 and not objects.find(record.id) then
      refill_hand(respawn(record), places.hands[seat.colour])
    end
  end
end

return fixed_objects
