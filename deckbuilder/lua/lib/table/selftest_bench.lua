-- The self-test's temporary objects. Their GMNotes are their own, so the sync takes them for unrelated ones.
local fixed_objects = require("deckbuilder.table.fixed_objects")
local lang = require("deckbuilder.lang")
local places = require("deckbuilder.table.places")
local plan = require("plan")

local bench = {}

local MARK = '{"selftest":'
local SWEEP_SECONDS, QUIET_SWEEPS, MOST_SWEEPS = 0.2, 3, 25
local MOST_NEIGHBOURS = 60

local clearing = nil

---@param number integer
---@return string
function bench.notes(number)
  return MARK .. string.format("%d}", number)
end

local function is_temporary(notes)
  return notes ~= nil and notes:sub(1, #MARK) == MARK
end

---The point near the middle of the table that is furthest from every object.
---@return { x: number, z: number }
function bench.clear_spot()
  local area, points = plan.mat or { x = 0, z = 0, width = 30, length = 20 }, {}
  for index, object in ipairs(getObjects()) do
    if index <= MOST_NEIGHBOURS and not object.isDestroyed() then
      local point = object.getPosition()
      points[#points + 1] = { x = point.x, z = point.z }
    end
  end
  local best, most_room = nil, -1
  for column = -2, 2 do
    for row = -1, 1 do
      local x, z, room = area.x + column * area.width / 8, area.z + row * area.length / 6, math.huge
      for _, point in ipairs(points) do
        room = math.min(room, (point.x - x) ^ 2 + (point.z - z) ^ 2)
      end
      if room > most_room then
        best = { x = x, z = z }
        most_room = room
      end
    end
  end
  return best
end

---@param spot { x: number, z: number }
---@param height number above the mat
---@param aside? number in card widths
---@return Point
function bench.point(spot, height, aside)
  return { x = spot.x + (aside or 0) * plan.card.width, y = places.surface + height, z = spot.z }
end

---Spawn a locked copy of a record's master.
---@param record Record
---@param number integer
---@param point Point
---@return Object
function bench.spawn(record, number, point)
  if clearing then
    Wait.stop(clearing)
    clearing = nil
  end
  local object = fixed_objects.spawn(record, point, { x = 0, y = 180, z = 0 }, bench.notes(number))
  if not object then
    error(lang.say("the bag of masters is missing"), 0)
  end
  object.setLock(true)
  return object
end

local function sweep_container(container)
  local entries, count, index = container.getObjects(), 0, nil
  for _, entry in ipairs(entries) do
    if is_temporary(entry.gm_notes) then
      count = count + 1
      index = entry.index
    end
  end
  if count == #entries and container.type == "Deck" then
    container.destruct()
  elseif index then
    -- Somebody put it among their own things. The next sweep finds it loose.
    local point = container.getPosition()
    container.takeObject({ index = index, position = { x = point.x, y = point.y + 5, z = point.z }, smooth = false })
  end
  return count > 0
end

local function sweep_object(object)
  if object.isDestroyed() then
    return false
  elseif object.type == "Deck" or object.type == "Bag" then
    return sweep_container(object)
  elseif is_temporary(object.getGMNotes()) then
    object.destruct()
    return true
  end
  return false
end

---Remove the temporary objects that can be found now.
---@return boolean found
function bench.sweep()
  local found = false
  for _, object in ipairs(getObjects()) do
    local finished, was_ours = pcall(sweep_object, object)
    found = found or (finished and was_ours)
  end
  return found
end

---Sweep until nothing turns up: a card that is spawning or merging can be missed.
function bench.clear_away()
  local quiet, sweeps = 0, 0
  local function again()
    quiet = bench.sweep() and 0 or quiet + 1
    sweeps = sweeps + 1
    clearing = quiet < QUIET_SWEEPS and sweeps < MOST_SWEEPS and Wait.time(again, SWEEP_SECONDS) or nil
  end
  if clearing then
    Wait.stop(clearing)
  end
  again()
end

return bench
