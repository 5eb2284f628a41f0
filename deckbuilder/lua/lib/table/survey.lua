-- One look at the table: where each of our objects is, which are missing and which are doubled. It moves nothing.
local objects = require("deckbuilder.table.objects")
local plan = require("plan")

local by_notes = objects.by_notes

---Where an object belongs. Exactly one of `hand`, `pile`, `at` and `free` is set.
---@class Target
---@field hand? string a seat; hidden from all the others
---@field pile? Pile
---@field rank? integer its place in a face-up pile, from the bottom
---@field at? { x: number, z: number } lying face up here, locked unless `handler` or `anyone` is set
---@field lift? number height above the mat
---@field spin? number degrees; 180, upright from the near side, if left out
---@field handler? string|true the seat that may pick it up or, for a token, true if any seated player may
---@field seen_by? string with `at`: the one seat that sees its face, or "nobody", and then it lies face down
---@field may_enter_hand? boolean with `handler`: a drop in that seat's hand is judged like any other
---@field anyone? boolean anybody may use it (a die); it is put back once it comes to rest
---@field token? string with `at`: the piece that it is a copy of
---@field name? string a token's tooltip
---@field labels? Label[] what is written on a token
---@field rings? Ring[] circles drawn round a token
---@field free? boolean the players' own: it is only kept from being lost or doubled

---@class Pile
---@field name string its place in the plan
---@field face_down boolean
---@field size integer

---A loose object of ours, or a deck or bag that holds some.
---@class Item
---@field object Object
---@field size integer
---@field id? string a loose object's
---@field target? Target a loose object's
---@field entries? table[] a container's contents
---@field pile? Pile the pile that it is, or is part of
---@field stray? { index: integer, id?: string } an entry that has to come out
---@field left_over? boolean a token that the state no longer has
---@field doubles? { index?: integer, id: string }[] what is also found elsewhere

local function read_container(object, targets)
  local entries = object.getObjects()
  local item = { object = object, entries = entries, size = #entries }
  local counts, most, ours = {}, 0, 0
  for index = 1, #entries do
    local record = by_notes[entries[index].gm_notes]
    local target = record and targets[record.id]
    if record and (target or record.key) then
      ours = ours + 1
      local pile = target and target.pile
      if pile then
        local count = (counts[pile] or 0) + 1
        counts[pile] = count
        if count > most then
          most = count
          item.pile = pile
        end
      end
    end
  end
  -- Somebody else's deck or bag stays where it is; only our cards leave it.
  if ours * 2 <= #entries or object.type ~= "Deck" then
    item.pile = nil
  end
  return ours > 0 and item or nil
end

local function read(object, targets)
  local kind = object.type
  -- A deck is known by its cards, whatever notes it may have taken over from one.
  local record = kind ~= "Deck" and by_notes[object.getGMNotes()]
  if record and record.role ~= "bag" then
    local target = targets[record.id]
    return target and { object = object, id = record.id, target = target, pile = target.pile, size = 1 }
      or record.key and { object = object, id = record.id, left_over = true, size = 1 }
  end
  return (kind == "Deck" or kind == "Bag") and read_container(object, targets) or nil
end

local function distance_from_place(item)
  local point, place = item.object.getPosition(), plan.places[item.pile.name]
  return math.abs(point.x - place.x) + math.abs(point.z - place.z)
end

local function is_better_base(item, base)
  if item.size ~= base.size then
    return item.size > base.size
  end
  if item.id and base.id and item.target.rank ~= base.target.rank then
    return item.target.rank < base.target.rank
  end
  -- Of a pile and its copy, the one in its place stays.
  return distance_from_place(item) + 1 < distance_from_place(base)
end

local function count_in(item, targets, seen)
  if item.id then
    item.doubles = (seen[item.id] or item.left_over) and { { id = item.id } }
    seen[item.id] = true
    return
  end
  for _, entry in ipairs(item.entries) do
    local record = by_notes[entry.gm_notes]
    local target = record and targets[record.id]
    if not target then
      item.stray = item.stray or ((item.pile or record and record.key) and { index = entry.index })
    elseif seen[record.id] then
      item.doubles = item.doubles or {}
      item.doubles[#item.doubles + 1] = { index = entry.index, id = record.id }
    else
      seen[record.id] = true
      if not item.stray and not (item.pile and target.pile == item.pile) then
        item.stray = { index = entry.index, id = record.id }
      end
    end
  end
end

---@param targets table<string, Target>
---@return Item[] items
---@return table<Pile, Item> bases the largest part of each pile, which the rest joins
---@return table<string, boolean> seen
return function(targets)
  local items, count, bases, seen = {}, 0, {}, {}
  for _, object in ipairs(getObjects()) do
    local item = not object.isDestroyed() and read(object, targets)
    if item then
      count = count + 1
      items[count] = item
      local pile = item.pile
      if pile and (not bases[pile] or is_better_base(item, bases[pile])) then
        bases[pile] = item
      end
    end
  end
  -- The piles count first, so that of two copies the one in its pile is kept.
  for _, item in ipairs(items) do
    if item.pile and bases[item.pile] == item then
      count_in(item, targets, seen)
    end
  end
  for _, item in ipairs(items) do
    if not (item.pile and bases[item.pile] == item) then
      count_in(item, targets, seen)
    end
  end
  return items, bases, seen
end
