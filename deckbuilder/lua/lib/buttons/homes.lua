-- Where each of the mod's objects began, and how to bring it back there. Anything else is left alone.
local objects = require("deckbuilder.table.objects")
local piles = require("deckbuilder.buttons.piles")
local plan = require("plan")

local homes = {}

-- Players can undo the work as it is done, so it has to end somewhere.
local MOST_SWEEPS = 6
-- How many objects, or cards inside them, are looked at in one frame.
local LOOKS = 200
local FIXED = { mat = true, hand = true, private = true }

local by_place = {}
for _, record in ipairs(plan.objects) do
  if record.place and not FIXED[record.role] then
    by_place[record.place] = by_place[record.place] or {}
    table.insert(by_place[record.place], record)
  end
end

---The loose object of this role that began at a place.
---@param id string
---@param role string
---@return Object?
function homes.find(id, role)
  for _, record in ipairs(by_place[id] or {}) do
    if record.role == role then
      return objects.find(record.id)
    end
  end
  return nil
end

local function record_for(notes)
  local record = objects.by_notes[notes]
  return record and record.place and not FIXED[record.role] and record or nil
end

local function is_piled(record)
  return record.role == "card" or plan.places[record.place].stack
end

local function is_bagged(record)
  return record.role == "piece" and plan.places[record.place].bag
end

-- True if the object is at home, false if it has just been sent there, and nil if it must wait.
local function send_home(object, record)
  local point = object.getPosition()
  if is_piled(record) then
    if piles.covers(record.place, point) and not object.getLock() then
      piles.turn(object, true)
      return true
    end
    object.setLock(false)
    if piles.put(object, record.place, true) then
      return false
    end
    return nil
  elseif is_bagged(record) then
    local bag = homes.find(record.place, "bag")
    if bag then
      piles.join(bag, object)
    end
    return bag == nil
  elseif math.abs(point.x - record.home.x) + math.abs(point.z - record.home.z) < 0.2 and not object.is_face_down then
    return true
  end
  object.setPosition({ x = record.home.x, y = record.home.y + (object.getLock() and 0 or 0.2), z = record.home.z })
  object.setRotation(record.turn)
  return false
end

-- A deck keeps what belongs where it lies, or else the cards of its first card's pile.
local function record_of_deck(deck, entries)
  local point, seen, own = deck.getPosition(), {}, nil
  for _, entry in ipairs(entries) do
    local record = objects.by_notes[entry.gm_notes]
    if record and record.place and not seen[record.place] then
      seen[record.place] = true
      if not is_bagged(record) and piles.covers(record.place, point) then
        return record
      end
      own = own or (is_piled(record) and record or nil)
    end
  end
  return own
end

local function holds_ours(data)
  for _, inner in ipairs(data.ContainedObjects or {}) do
    if record_for(inner.GMNotes or "") or holds_ours(inner) then
      return true
    end
  end
  return false
end

-- The first thing in a deck or bag that must come out, and the record by which what is left goes home.
local function stray_in(container, memo)
  local entries = container.getObjects()
  local own = container.type == "Deck" and record_of_deck(container, entries) or record_for(container.getGMNotes())
  memo.looks = memo.looks + #entries / 2
  local place, inside = own and own.place, nil
  for _, entry in ipairs(entries) do
    local record = objects.by_notes[entry.gm_notes]
    if record and record.place and record.place ~= place then
      return entry, own
    elseif not record and container.type == "Bag" then
      -- A deck in a bag has no notes of its own.
      inside = inside or container.getData().ContainedObjects
      if holds_ours(inside[entry.index + 1]) then
        return entry, own
      end
    end
  end
  return nil, own
end

local function tidy(object, memo)
  if piles.is_busy(object) then
    return nil
  end
  local record = record_for(object.getGMNotes())
  if object.type == "Deck" or object.type == "Bag" then
    local stray, own = stray_in(object, memo)
    if stray then
      if object.type == "Deck" then
        piles.turn(object, true)
      end
      -- It waits face down, clear of its container, until it has spawned.
      local point = object.getPosition()
      local position, rotation = { x = point.x, y = point.y + 4, z = point.z }, { x = 0, y = 180, z = 180 }
      local taken = object.takeObject({ index = stray.index, position = position, rotation = rotation, smooth = false })
      memo.left = memo.left + 2
      memo.list[memo.left - 1] = object
      memo.list[memo.left] = taken
      return false
    end
    record = own
  end
  if not record then
    return true
  end
  return send_home(object, record)
end

---Send everything home, a little in each call. Piles are left face down and in any order.
---@param memo Memo
---@return boolean done
function homes.collect(_, _, memo)
  if (memo.left or 0) == 0 then
    memo.sweeps = memo.sweeps or 0
    if memo.is_tidy or memo.sweeps == MOST_SWEEPS then
      return true
    elseif not (memo.is_overdue or piles.are_still()) then
      return false
    end
    memo.sweeps = memo.sweeps + 1
    memo.list = getObjects()
    memo.left = #memo.list
    memo.is_tidy = true
  end
  memo.looks = 0
  while memo.left > 0 and memo.looks < LOOKS do
    local object, outcome = memo.list[memo.left], true
    memo.left = memo.left - 1
    memo.looks = memo.looks + 2
    if objects.alive(object) and not object.held_by_color then
      outcome = tidy(object, memo)
    end
    if outcome == nil and not memo.is_overdue then
      memo.left = memo.left + 1
      return false
    end
    memo.moved = true
    if not outcome then
      memo.is_tidy = false
      return false
    end
  end
  return false
end

---Give a deck its first order again. The game cannot sort, so the deck is made anew, within one frame.
---@param deck Object
---@param id string
function homes.sort(deck, id)
  local data = deck.type == "Deck" and deck.getData()
  if not data then
    return
  end
  local unsorted, by_notes, cards, ids, count = data.ContainedObjects, {}, {}, {}, 0
  local is_changed, is_taken = false, {}
  local function add(index)
    count = count + 1
    is_taken[index] = true
    is_changed = is_changed or index ~= count
    cards[count] = unsorted[index]
    ids[count] = data.DeckIDs[index]
  end
  for index, card in ipairs(unsorted) do
    by_notes[card.GMNotes or ""] = index
  end
  local records = by_place[id] or {}
  for number = 1, #records do
    -- A face-up deck lists its top card last.
    local index = by_notes[records[plan.places[id].face_up and #records + 1 - number or number].notes]
    if index then
      add(index)
    end
  end
  for index = 1, #unsorted do
    if not is_taken[index] then
      add(index)
    end
  end
  if is_changed then
    data.ContainedObjects = cards
    data.DeckIDs = ids
    deck.destruct()
    spawnObjectData({ data = data })
  end
end

return homes
