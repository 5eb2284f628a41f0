-- The table's geometry, from the plan: named places and the hand zones.
local plan = require("plan")

local places = { surface = plan.surface }

---@alias Point { x: number, y: number, z: number }

-- Sines differ in their last digit between systems.
local function rounded(number)
  return math.floor(number * 1000 + 0.5) / 1000
end

---@class Hand
---@field colour string
---@field centre Point
---@field entry Point where a card is put in, at the right-hand end
---@field doorstep Point a spot in front, clear of the zone, where cards arrive and leave
---@field spin number the turn of a card that is upright to this seat

---@type table<string, Hand>
places.hands = {}
local hands = {}
for index, seat in ipairs(plan.seats) do
  local sine, cosine = rounded(math.sin(math.rad(seat.facing))), rounded(math.cos(math.rad(seat.facing)))
  local ahead, aside = seat.depth / 2 + plan.card.length * 0.75, (seat.width - plan.card.width) / 2
  hands[index] = {
    colour = seat.colour,
    centre = { x = seat.x, y = seat.y, z = seat.z },
    entry = { x = seat.x + cosine * aside, y = seat.y, z = seat.z - sine * aside },
    doorstep = { x = seat.x + sine * ahead, y = seat.y, z = seat.z + cosine * ahead },
    spin = (seat.facing + 180) % 360,
    sine = sine,
    cosine = cosine,
    half_width = seat.width / 2,
    half_depth = seat.depth / 2,
  }
  places.hands[seat.colour] = hands[index]
end

---@param hand Hand
---@param point Point
---@param margin number how far in front or behind still counts; at the ends, at most 0.2 does
---@return boolean
function places.within_hand(hand, point, margin)
  local x, z = point.x - hand.centre.x, point.z - hand.centre.z
  return math.abs(x * hand.sine + z * hand.cosine) <= hand.half_depth + margin
    and math.abs(x * hand.cosine - z * hand.sine) <= hand.half_width + math.min(margin, 0.2)
end

---The hand zone that a card at this point touches.
---@param point Point
---@return Hand?
function places.hand_at(point)
  for _, hand in ipairs(hands) do
    if places.within_hand(hand, point, plan.card.length / 2) then
      return hand
    end
  end
  return nil
end

---Which of the named places a card dropped at this point is meant for: the nearest that it mostly covers.
---@param point Point
---@param names string[]
---@return string?
function places.nearest(point, names)
  local nearest, least = nil, 0.75
  for _, name in ipairs(names) do
    local place = plan.places[name]
    local across, along = point.x - place.x, point.z - place.z
    if place.facing then
      local sine, cosine = rounded(math.sin(math.rad(place.facing))), rounded(math.cos(math.rad(place.facing)))
      local turned = across * cosine - along * sine
      along = across * sine + along * cosine
      across = turned
    end
    local distance = math.max(math.abs(across) / place.width, math.abs(along) / place.length)
    if distance < least then
      nearest = name
      least = distance
    end
  end
  return nearest
end

return places
