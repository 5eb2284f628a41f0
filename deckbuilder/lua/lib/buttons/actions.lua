-- What a step is made of. An action is called again and again until it returns true, and reads the table afresh each
-- time. What it must remember over a save is in `press`; `memo` is lost on a load.
local homes = require("deckbuilder.buttons.homes")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local piles = require("deckbuilder.buttons.piles")
local places = require("deckbuilder.table.places")
local plan = require("plan")
local words = require("deckbuilder.buttons.words")

---@type table<string, fun(action: table, press: Press, memo: Memo): boolean>
local actions = { collect = homes.collect }

function actions.shuffle(action, _, memo)
  -- The new order comes a frame late, so a save made until then shuffles again.
  if memo.is_shuffled then
    return true
  end
  local heap = piles.gather(action.target, memo)
  for _, object in ipairs(heap or {}) do
    if object.type == "Deck" then
      object.shuffle()
    end
  end
  memo.is_shuffled = heap ~= nil
  return false
end

local function turn_as_planned(id)
  local place = plan.places[id]
  for _, object in ipairs(piles.at(id)) do
    piles.turn(object, not (place.face_up or place.stack))
  end
end

---Shuffle, and leave the pile facing as the plan has it.
function actions.recycle(action, press, memo)
  if not actions.shuffle(action, press, memo) then
    return false
  end
  turn_as_planned(action.target)
  return true
end

---Make a pile as it was at the start.
function actions.restack(action, press, memo)
  if plan.places[action.target].shuffle then
    return actions.recycle(action, press, memo)
  end
  local heap = piles.gather(action.target, memo)
  if heap and heap[1] and not memo.is_sorted then
    memo.is_sorted = true
    homes.sort(piles.largest(heap), action.target)
    return false
  elseif heap then
    turn_as_planned(action.target)
  end
  return heap ~= nil
end

function actions.discard(action, _, memo)
  local is_waiting = false
  for _, object in ipairs(action.source and piles.at(action.source) or Player[action.seat].getHandObjects()) do
    if piles.is_cards(object) and not (object.held_by_color or object.getLock()) then
      if piles.is_busy(object) then
        is_waiting = true
      elseif not piles.covers(action.target, object.getPosition()) then
        memo.moved = piles.put(object, action.target, action.face_down)
        return false
      end
    end
  end
  return not is_waiting
end

local function reshuffle(action, press, memo)
  local move = { source = action.refill, target = action.source, face_down = true }
  memo.is_cleared = memo.is_cleared or actions.discard(move, press, memo)
  if memo.is_cleared and actions.recycle(move, press, memo) then
    press.reshuffle = "done"
  end
end

-- The card or deck to take from: false if there is none, and nil if it is not ready.
local function supply(action, press, memo)
  if press.reshuffle == "begun" then
    reshuffle(action, press, memo)
    return nil
  end
  local heap = piles.at(action.source)
  if heap[1] then
    return not piles.is_busy(heap[#heap]) and heap[#heap] or nil
  elseif action.refill and not press.reshuffle and piles.at(action.refill)[1] then
    press.reshuffle = "begun"
    return nil
  end
  if not lists.has(press.exhausted, action.source) then
    table.insert(press.exhausted, action.source)
    messages.announce(words.no_cards(action.source))
  end
  return false
end

-- A card enters a hand face down, and is turned only once the hand hides it.
local function turn_up_arrival(seat, notes)
  for _, object in ipairs(Player[seat].getHandObjects()) do
    if object.getGMNotes() == notes and object.is_face_down and not (object.held_by_color or object.spawning) then
      piles.turn(object, false)
      return true
    end
  end
  return false
end

function actions.draw(action, press, memo)
  if press.arriving then
    return turn_up_arrival(action.seat, press.arriving)
  end
  local source = supply(action, press, memo)
  if source then
    local hand = places.hands[action.seat]
    press.arriving = piles.take(source, hand.entry, { x = 0, y = hand.spin, z = 180 }).getGMNotes()
    memo.moved = true
  end
  return source == false
end

function actions.lay(action, press, memo)
  if press.reshuffle ~= "begun" and piles.at(action.target)[1] then
    return true
  end
  local source = supply(action, press, memo)
  if source then
    piles.take(source, piles.above(action.target), piles.facing(action.target, action.face_down))
  end
  return source ~= nil
end

function actions.set(action)
  local counter = homes.find(action.target, "counter")
  if counter then
    counter.setValue(action.value)
  else
    messages.announce(words.missing(action.target))
  end
  return true
end

-- The first stop to consider: the one after the marker's or, while it lies where it began, the presser's.
local function first_stop(action, press, point)
  local is_unclaimed = not plan.places[action.source].seat and piles.covers(action.source, point)
  local first, least = 1, math.huge
  for index, id in ipairs(action.stops) do
    local place = plan.places[id]
    local away = math.abs(place.x - point.x) + math.abs(place.z - point.z)
    if is_unclaimed and place.seat == press.seat then
      return index
    elseif not is_unclaimed and away < least then
      first = index + 1
      least = away
    end
  end
  return first
end

function actions.pass(action, press)
  local marker = homes.find(action.source, "piece")
  if not marker then
    messages.announce(words.missing(action.source))
    return true
  elseif marker.held_by_color or piles.is_busy(marker) then
    return false
  end
  local first = first_stop(action, press, marker.getPosition())
  for offset = 0, #action.stops - 1 do
    local id = action.stops[(first + offset - 1) % #action.stops + 1]
    local place = plan.places[id]
    if lists.has(press.seated, place.seat) then
      marker.setPosition({ x = place.x, y = plan.surface + (marker.getLock() and 0.02 or 0.4), z = place.z })
      marker.setRotation(piles.facing(id, false))
      messages.announce(words.passed(place.seat, marker.getName()))
      return true
    end
  end
  messages.announce(words.nobody_seated)
  return true
end

return actions
