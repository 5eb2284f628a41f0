-- The cards at a place, found by where they lie: nothing, a card, a deck, or several of those in a heap.
-- Every move is a jump. A save then never holds a card half way, and no card passes anybody's eyes or hand.
local objects = require("deckbuilder.table.objects")
local places = require("deckbuilder.table.places")
local plan = require("plan")

local piles = {}

local CARD_THICKNESS = 0.01
local INSIDE, NEARBY = 0.5, 0.75

local areas = {}
for id, place in pairs(plan.places) do
  local angle = math.rad(place.facing or 0)
  areas[id] = { place = place, sine = math.sin(angle), cosine = math.cos(angle) }
end

-- In the place's own widths and lengths.
local function distance(area, point)
  local x, z = point.x - area.place.x, point.z - area.place.z
  local across, along = x * area.cosine - z * area.sine, x * area.sine + z * area.cosine
  return math.max(math.abs(across) / area.place.width, math.abs(along) / area.place.length)
end

---Whether a point is in a place, or just beside it and in no other place or hand.
---@param id string
---@param point Point
---@return boolean
function piles.covers(id, point)
  local away = distance(areas[id], point)
  if away <= INSIDE or away > NEARBY then
    return away <= INSIDE
  end
  local place = plan.places[id]
  if math.max(place.width, place.length) > plan.card.length * 2 or places.hand_at(point) then
    return false
  end
  local nearer = 0
  for _, area in pairs(areas) do
    nearer = nearer + (distance(area, point) < away and 1 or 0)
  end
  return nearer == 0
end

---@param object Object
---@return boolean
function piles.stacks(object)
  return not object.isDestroyed() and (object.type == "Card" or object.type == "Deck")
end

local function is_piece(notes)
  local record = objects.by_notes[notes]
  return record and record.role ~= "card"
end

---To the game, a token is a card too.
---@param object Object
---@return boolean
function piles.is_cards(object)
  if not piles.stacks(object) then
    return false
  elseif object.type == "Card" then
    return not is_piece(object.getGMNotes())
  end
  for _, entry in ipairs(object.getObjects()) do
    if not is_piece(entry.gm_notes) then
      return true
    end
  end
  return false
end

---Whether the game is still bringing this in or carrying it somewhere, so that it cannot be handled.
---@param object Object
---@return boolean
function piles.is_busy(object)
  return object.spawning or object.isSmoothMoving()
end

---Whether no card is in the air, other than those that players hold.
---@return boolean
function piles.are_still()
  for _, object in ipairs(getObjects()) do
    if piles.stacks(object) and not object.held_by_color then
      if piles.is_busy(object) or not (object.resting or object.getLock() or places.hand_at(object.getPosition())) then
        return false
      end
    end
  end
  return true
end

---What lies at a place, lowest first. Tokens count only where a stack of them belongs.
---@param id string
---@return Object[]
function piles.at(id)
  local found, heights, count, place = {}, {}, 0, plan.places[id]
  local reach = (place.width + place.length) * NEARBY
  for _, object in ipairs(getObjects()) do
    local point = not object.isDestroyed() and object.getPosition()
    -- This runs for every object on the table, so the cheapest test comes first.
    local is_near = point and (point.x - place.x) ^ 2 + (point.z - place.z) ^ 2 < reach * reach
    local is_there = is_near and piles.stacks(object) and not object.held_by_color and piles.covers(id, point)
    if is_there and piles.is_cards(object) == not place.stack then
      count = count + 1
      local at = count
      while at > 1 and heights[at - 1] > point.y do
        found[at] = found[at - 1]
        heights[at] = heights[at - 1]
        at = at - 1
      end
      found[at] = object
      heights[at] = point.y
    end
  end
  return found
end

---@param id string
---@param face_down boolean
---@return Point rotation
function piles.facing(id, face_down)
  return { x = 0, y = ((plan.places[id].facing or 0) + 180) % 360, z = face_down and 180 or 0 }
end

local function half_thickness(object)
  return math.max(object.getQuantity(), 1) * CARD_THICKNESS / 2
end

---A point just over a place, or over this object on it.
---@param id string
---@param base? Object
---@return Point
function piles.above(id, base)
  local point = base and base.getPosition() or plan.places[id]
  return { x = point.x, y = (base and point.y + half_thickness(base) or plan.surface) + 0.4, z = point.z }
end

---Turn an object over where it lies, if it faces the other way.
---@param object Object
---@param face_down boolean
function piles.turn(object, face_down)
  if object.is_face_down ~= face_down then
    object.setRotation({ x = 0, y = object.getRotation().y, z = face_down and 180 or 0 })
  end
end

---The object that the others of a heap should join.
---@param heap Object[]
---@return Object?
function piles.largest(heap)
  local largest = heap[1]
  for _, object in ipairs(heap) do
    largest = object.getQuantity() > largest.getQuantity() and object or largest
  end
  return largest
end

---Put an object into a card, deck or bag. The game may refuse while either is locked, so a lock is lifted meanwhile.
---@param base Object
---@param object Object
function piles.join(base, object)
  if base.type == "Card" and object.type == "Deck" then
    base, object = object, base
  end
  local stays_locked = base.type ~= "Card" and base.getLock()
  base.setLock(false)
  object.setLock(false)
  base.putObject(object)
  if stays_locked then
    base.setLock(true)
  end
end

---Put a card or deck on top of what is at a place. If either is to be face down, both are.
---@param object Object
---@param id string
---@param face_down boolean
---@return boolean done false while the pile is busy
function piles.put(object, id, face_down)
  local others = {}
  for _, other in ipairs(piles.at(id)) do
    others[#others + 1] = other ~= object and other or nil
  end
  local base = piles.largest(others)
  if base and piles.is_busy(base) then
    return false
  end
  local is_down = face_down or (base ~= nil and base.is_face_down)
  for _, other in ipairs(is_down and others or {}) do
    piles.turn(other, true)
  end
  local point = piles.above(id, base)
  point.y = point.y + half_thickness(object)
  object.setPosition(point)
  object.setRotation(piles.facing(id, is_down))
  object.setVelocity({ x = 0, y = 0, z = 0 })
  if base then
    piles.join(base, object)
  end
  return true
end

---Move the top card of a deck, or a lone card.
---@param source Object
---@param position Point
---@param rotation Point
---@return Object card
function piles.take(source, position, rotation)
  if source.type == "Deck" then
    -- The first card that a deck lists is on top only while it is face down.
    local index = source.is_face_down and 0 or source.getQuantity() - 1
    return source.takeObject({ index = index, position = position, rotation = rotation, smooth = false })
  end
  source.setLock(false)
  source.setPosition(position)
  source.setRotation(rotation)
  return source
end

---One move towards making a heap one deck.
---What will not join, such as a deck that is being searched, is tried only once.
---@param id string
---@param memo Memo
---@return Object[]? heap once there is no more to do
function piles.gather(id, memo)
  local heap = piles.at(id)
  local is_down = false
  for _, object in ipairs(heap) do
    if piles.is_busy(object) then
      return nil
    end
    is_down = is_down or object.is_face_down
  end
  local base = piles.largest(heap)
  memo.tried = memo.tried or {}
  for _, object in ipairs(heap) do
    piles.turn(object, is_down)
  end
  for _, object in ipairs(heap) do
    if object ~= base and not memo.tried[object.guid] then
      memo.tried[object.guid] = true
      memo.moved = true
      piles.join(base, object)
      return nil
    end
  end
  return heap
end

return piles
