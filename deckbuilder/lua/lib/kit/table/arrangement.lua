-- Where each card lies for a given state, and who may pick it up.
local places = require("deckbuilder.table.places")
local plan = require("plan")
local rules = require("rules")
local zones = require("deckbuilder.kit.table.zones")

local arrangement = {}

local UPRIGHT, CARD_GAP, CARD_THICKNESS, LAYER = 180, 0.15, 0.01, 0.03
-- Clear of the rest of the pile, and of whatever lies in front of a hand.
local ABOVE_PILE, ABOVE_PLACES, BEYOND_PLACES = 0.3, 0.9, 2

-- How many cards each zone had when the table last followed the state.
local counts = {}

-- Sines differ in their last digit between systems.
local function beside(centre, facing, distance)
  local angle = math.rad(facing)
  return {
    x = math.floor((centre.x + math.cos(angle) * distance) * 1000 + 0.5) / 1000,
    z = math.floor((centre.z - math.sin(angle) * distance) * 1000 + 0.5) / 1000,
  }
end

-- Side by side while there is room, and then overlapping.
local function spread(centre, facing, width, index, count)
  local room = math.max(width - plan.card.width - CARD_GAP, 0)
  local step = math.min(plan.card.width + CARD_GAP, room / math.max(count - 1, 1))
  local is_overlapping = step < plan.card.width
  return beside(centre, facing, (index - 1) * step - room / 2), LAYER * (is_overlapping and index or 1)
end

local function lying(zone, index, count)
  local slots = #zone.places
  local place = plan.places[zone.places[zone.is_pile and 1 or math.min(index, slots)]]
  local target = { at = place, spin = (UPRIGHT + (place.facing or 0)) % 360 }
  if zone.is_pile then
    target.lift = count > 1 and count * CARD_THICKNESS + ABOVE_PILE or LAYER
  elseif slots > 1 then
    target.lift = LAYER * math.max(index - slots + 1, 1)
  else
    target.at, target.lift = spread(place, place.facing or 0, place.width, index, count)
  end
  if zone.seen_by ~= "all" then
    target.seen_by = "nobody"
  end
  return target
end

-- This does not depend on which moves are legal, or it would tell the others something of a hand.
local function handler_of(zone, actors, questions)
  local mover = nil
  for _, seat in ipairs(actors) do
    if questions[seat] and questions[seat].zone == zone.key and not zone.is_pile then
      return seat
    elseif #zone.moves > 0 and (zone.seat or seat) == seat then
      mover = mover or seat
    end
  end
  return mover
end

-- A top card that shows, or that a move can take, lies apart: the order within a deck is not the script's to keep.
local function lay_pile(targets, zone, ids, handler)
  local is_open = zone.seen_by == "all"
  local size = (is_open or handler) and #ids - 1 or #ids
  local pile = { name = zone.places[1], face_down = not is_open, size = size }
  local shared = { pile = pile }
  for rank = 1, size do
    targets[ids[rank]] = is_open and { pile = pile, rank = rank } or shared
  end
  return size + 1
end

local function lay_zone(targets, zone, ids, handler)
  if zone.in_hand then
    local in_hand = { hand = zone.seat }
    for index = 1, #ids do
      targets[ids[index]] = in_hand
    end
    return
  end
  for index = zone.is_pile and lay_pile(targets, zone, ids, handler) or 1, #ids do
    local target = lying(zone, index, #ids)
    target.handler = handler
    target.may_enter_hand = true
    targets[ids[index]] = target
  end
end

-- Cards chosen from a hand wait in front of it, where only their owner sees their faces.
local function lay_chosen(targets, seat, chosen)
  local hand, ahead = places.hands[seat], 0.75 * plan.card.length + BEYOND_PLACES
  local centre = { x = hand.doorstep.x + hand.sine * ahead, z = hand.doorstep.z + hand.cosine * ahead }
  for index, id in ipairs(chosen) do
    if targets[id] and targets[id].hand == seat then
      local at, lift = spread(centre, hand.spin - UPRIGHT, 3.3 * plan.card.width, index, #chosen)
      targets[id] = { at = at, lift = ABOVE_PLACES + lift, spin = hand.spin, seen_by = seat }
    end
  end
end

---@param state table
---@return table<string, Target>
function arrangement.of(state)
  local targets, actors, questions = {}, state.started and rules.actors(state) or {}, {}
  for _, seat in ipairs(actors) do
    questions[seat] = rules.question(state, seat)
  end
  for _, zone in ipairs(zones.all) do
    local ids = state.zones[zone.key]
    counts[zone.key] = ids and #ids or 0
    if ids and #ids > 0 then
      lay_zone(targets, zone, ids, handler_of(zone, actors, questions))
    end
  end
  for _, asked in ipairs(state.questions) do
    lay_chosen(targets, asked.seat, asked.chosen)
  end
  return targets
end

---A card that is played and at once swept away, as the last of a trick is, is first shown where it was played.
---@param state table after the action
---@param action table
---@param seat string
---@return table<string, Target>?
function arrangement.in_passing(state, action, seat)
  for _, move in ipairs(action.type == "move" and action.card and rules.kit.moves or {}) do
    local zone = move.name == action.move and zones.named(move.to, seat)
    if zone and zone.seen_by == "all" and zones.holding(state, action.card) ~= zone then
      local count = counts[zone.key] + 1
      local target = lying(zone, count, count)
      target.lift = target.lift + 2 * LAYER
      return { [action.card] = target }
    end
  end
  return nil
end

return arrangement
