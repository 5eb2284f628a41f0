-- Single steps that bring one object nearer to where it belongs. Each looks only at the object as it is now, so a
-- step that the game dropped or a player undid is simply taken again. Each returns true once nothing is left to do.
local places = require("deckbuilder.table.places")
local plan = require("plan")

local moves = {}

local UPRIGHT = 180
local STILL = { x = 0, y = 0, z = 0 }
local EXACTLY, ROUGHLY, TRIES = 0.02, 0.5, 3

local mat = plan.mat

local function surface_at(point)
  local is_beside = mat and (math.abs(point.x - mat.x) > mat.width / 2 or math.abs(point.z - mat.z) > mat.length / 2)
  return is_beside and mat.y or places.surface
end

local function facing(face_down, spin)
  return { x = 0, y = spin or UPRIGHT, z = face_down and 180 or 0 }
end

local function lying_in(pile, face_down)
  return facing(face_down, (UPRIGHT + (plan.places[pile.name].facing or 0)) % 360)
end

local function is_near(point, goal, tolerance)
  return math.abs(point.x - goal.x) <= tolerance and math.abs(point.z - goal.z) <= tolerance
end

local function is_toppled(angles)
  return math.abs((angles.x + 180) % 360 - 180) > 15 or math.abs((angles.z + 180) % 360 - 180) > 15
end

local function is_turned(object, rotation, tolerance)
  local angles = object.getRotation()
  if object.type == "Figurine" and is_toppled(angles) then
    return false
  end
  local off = (angles.y - rotation.y + 540) % 360 - 180
  return math.abs(off) <= tolerance and object.is_face_down == (rotation.z == 180)
end

local function grip(object)
  -- A hand never lets go of a card that may use it, and a locked object neither falls nor joins what it passes.
  object.use_hands = false
  object.setLock(true)
end

---Let players and physics have the object again.
---@param object Object
function moves.release(object)
  if object.getLock() then
    object.setLock(false)
    object.setVelocity(STILL)
  end
  if object.type == "Card" and not object.use_hands then
    object.use_hands = true
  end
end

local function carry(object, goal, rotation)
  local point = object.getPosition()
  local arrived = is_near(point, goal, 0.1) and math.abs(point.y - goal.y) <= 0.05
  if arrived and object.getLock() and (not rotation or is_turned(object, rotation, 2)) then
    return true
  end
  grip(object)
  local hand = places.hand_at(point)
  if hand then
    object.setPosition(hand.doorstep)
  elseif is_near(point, goal, 0.3) and math.abs(point.y - goal.y) <= 0.3 then
    -- How near to its goal a glide stops is not published, so the last of the way is a jump.
    object.setPosition(goal)
    if rotation then
      object.setRotation(rotation)
    end
  else
    object.setPositionSmooth(goal, false, true)
    if rotation then
      object.setRotationSmooth(rotation, false, true)
    end
  end
  return false
end

---@param object Object
function moves.turn_face_down(object)
  if not object.is_face_down then
    grip(object)
    object.setRotation(facing(true))
  end
end

local function is_in_hand(object, hand)
  if object.getLock() or not object.use_hands then
    return false
  elseif places.within_hand(hand, object.getPosition(), 0) then
    return true
  end
  for _, held in ipairs(Player[hand.colour].getHandObjects()) do
    if held == object then
      return true
    end
  end
  return false
end

---@param object Object
---@param seat string
---@return boolean done
---@return boolean? slow the step takes a while, and must not be repeated meanwhile
function moves.to_hand(object, seat)
  local hand = places.hands[seat]
  if is_in_hand(object, hand) then
    if not object.is_face_down then
      return true
    end
    object.flip()
    return false, true
  elseif is_near(object.getPosition(), hand.doorstep, 0.5) then
    -- A jump has no path, so no neighbour's hand can catch the card.
    moves.release(object)
    object.setPosition(hand.entry)
    object.setRotation(facing(false, hand.spin))
  else
    moves.turn_face_down(object)
    carry(object, hand.doorstep, facing(true, hand.spin))
  end
  return false
end

local function point_of(target)
  return { x = target.at.x, y = surface_at(target.at) + (target.lift or 0.03), z = target.at.z }
end

---@param object Object
---@param target Target
---@return boolean done
function moves.to_spot(object, target)
  local face_down = target.seen_by == "nobody"
  local goal, rotation = point_of(target), not target.anyone and facing(face_down, target.spin)
  if not (target.handler or target.anyone) then
    return carry(object, goal, rotation)
  end
  local locked, lies_right = object.getLock(), target.anyone or object.is_face_down == face_down
  if target.anyone and not locked and not object.resting then
    return false
  elseif not locked and is_near(object.getPosition(), goal, 0.8) and lies_right then
    return true
  elseif carry(object, goal, rotation) then
    moves.release(object)
  end
  return false
end

---A token that players move: unlocked, upright and just where the state has it.
---@param object Object
---@param target Target
---@param memo table what is remembered of this object
---@return boolean done
function moves.to_exact_spot(object, target, memo)
  local goal, rotation = point_of(target), facing(false, target.spin)
  if not (memo.goal and is_near(memo.goal, goal, 0)) then
    memo.goal = goal
    memo.tries = 0
  end
  if not object.getLock() and is_turned(object, rotation, 10) then
    local point = object.getPosition()
    local is_exact = is_near(point, goal, EXACTLY)
    -- Pieces that the state puts in each other's way push each other aside, however often they are put back.
    if is_exact or (memo.tries >= TRIES and is_near(point, goal, ROUGHLY)) then
      memo.tries = is_exact and object.resting and 0 or memo.tries
      return object.resting
    end
  end
  if object.type == "Figurine" then
    -- From a little higher, so that it lands on a marker and not in it.
    goal = { x = goal.x, y = goal.y + 0.1, z = goal.z }
  end
  if carry(object, goal, rotation) then
    memo.tries = memo.tries + 1
    object.setPosition(goal)
    object.setLock(false)
    object.setVelocity(STILL)
    object.setAngularVelocity(STILL)
  end
  return false
end

local function above(pile, height)
  local place = plan.places[pile.name]
  return { x = place.x, y = surface_at(place) + pile.size * 0.01 + height, z = place.z }
end

---Bring the main part of a pile to its place. It is left unlocked, so that R shuffles it.
---@param object Object
---@param pile Pile
---@return boolean done
function moves.to_pile_place(object, pile)
  local goal, rotation = above(pile, 0.2), lying_in(pile, pile.face_down)
  if not object.getLock() and is_near(object.getPosition(), goal, 0.5) and is_turned(object, rotation, 10) then
    return true
  elseif carry(object, goal, rotation) then
    moves.release(object)
  end
  return false
end

---Hold a card or deck over its pile. From above, it joins at the top.
---@param object Object
---@param pile Pile
---@return boolean done
function moves.over_pile(object, pile)
  return carry(object, above(pile, 1.2), lying_in(pile, pile.face_down))
end

---Where and how an object first appears, out of a container or from its master. Cards come face down: if a shuffle
---has just changed the order, the wrong one is taken, and goes back unseen.
---@param record Record
---@param target Target
---@return Point position
---@return Point rotation
function moves.arrival(record, target)
  local rotation = record.role == "card" and facing(true) or record.turn or facing(false)
  if target.hand then
    return places.hands[target.hand].doorstep, rotation
  elseif target.pile then
    return above(target.pile, 1.2), rotation
  end
  local point = target.at or record.home or plan.places[record.place]
  return { x = point.x, y = places.surface + 1, z = point.z }, rotation
end

return moves
