-- What the written rules ask of the Vampire's step (7.1, 7.2, 8.3) and the Ghost's (9.2). Neither state has been
-- corrected by hand.
local village = require("verify.village")

local apart, ROUNDING = village.apart, village.ROUNDING

local function spots_of(state, is_wanted)
  local spots = {}
  for _, id in ipairs(village.hunters) do
    if village.stands(state, id) and (not is_wanted or is_wanted(id, state.hunters[id])) then
      spots[#spots + 1] = state.hunters[id].at
    end
  end
  return spots
end

local function nearest_gap(from, spots)
  local least = math.huge
  for _, spot in ipairs(spots) do
    least = math.min(least, apart(from, spot))
  end
  return least
end

-- Whether a move went straight at one of the nearest spots or, with a `way` of -1, straight away from it.
local function is_aimed(from, to, spots, way)
  local least, length = nearest_gap(from, spots), apart(from, to)
  for _, spot in ipairs(spots) do
    local gap = apart(from, spot)
    if gap <= least + 1 and math.abs(apart(to, spot) - (gap - way * length)) <= ROUNDING then
      return true
    end
  end
  return false
end

local function is_at_edge(spot)
  return math.min(spot.x, spot.y, 3600 - spot.x, 3600 - spot.y) <= village.BASE / 2 + ROUNDING
end

local function length_fault(before, after, who, pool, is_stopped)
  local roll, rolled = village.last_roll(after, who, "move"), 0
  if not roll or string.format("%dd%d", #roll.faces, roll.sides) ~= pool then
    return "The " .. who .. " did not roll " .. pool .. " to move."
  end
  for _, face in ipairs(roll.faces) do
    rolled = rolled + face * 100
  end
  local length = apart(before[who].at, after[who].at)
  if length > rolled + ROUNDING then
    return "The " .. who .. " moved further than it rolled."
  end
  local is_short = length < rolled - ROUNDING and not (is_stopped or is_at_edge(after[who].at))
  return is_short and "The " .. who .. " stopped with nothing in its way." or nil
end

local function brawl_fault(state)
  local prey = spots_of(state, function(_, hunter)
    return not hunter.uncooked
  end)
  local is_asked = state.question and state.question.type == "stance"
  local is_touching = nearest_gap(state.vampire.at, prey) <= village.TOUCH
  return is_touching and not is_asked and "The Vampire touches a hunter and does not brawl." or nil
end

local function hop_fault(before, after, pool)
  local from, to, rice = before.vampire.at, after.vampire.at, village.rice(before)
  if not to then
    return "The Vampire left the table for no reason."
  end
  for _, spot in ipairs(rice) do
    if apart(to, spot) + ROUNDING < math.min(village.CLEAR_OF_RICE, apart(from, spot)) then
      return "The Vampire came within an inch of rice."
    end
  end
  local is_stopped = nearest_gap(to, rice) <= village.CLEAR_OF_RICE + ROUNDING
    or nearest_gap(to, spots_of(before)) <= village.TOUCH + ROUNDING
  return length_fault(before, after, "vampire", pool, is_stopped) or brawl_fault(after)
end

-- Whether it was told that it sees nobody is not in the state, so outcomes.lua checks its leaving.
local function sight_fault(before, after)
  local pools, seen = before.vampire.pools, before.question.seen
  local breathing = spots_of(before, function(id, hunter)
    return seen[id] and not hunter.holding
  end)
  if not after.vampire.at then
    return nil
  elseif not breathing[1] then
    return hop_fault(before, after, pools.wander or "1d6")
  elseif not is_aimed(before.vampire.at, after.vampire.at, breathing, 1) then
    return "The Vampire did not go for the nearest breathing hunter in sight."
  end
  return hop_fault(before, after, pools.hop or "2d6")
end

local function ward_fault(before, after)
  local was, is, roll = before.vampire, after.vampire, village.last_roll(after, "vampire", "ward")
  if not roll or #roll.faces ~= was.checks + 1 or roll.sides ~= was.ward then
    return "The ward was checked with the wrong dice."
  elseif (roll.successes == #roll.faces) ~= (is.ward > 0) then
    return "The ward's fate does not follow from its dice."
  end
  return is.ward > 0 and was.at and (not is.at or apart(was.at, is.at) > 0) and "The Vampire moved under a ward." or nil
end

local function vampire_fault(before, after)
  local was, is = before.vampire, after.vampire
  if before.question then
    local is_answered = before.question.type == "sight" and not (after.question and after.question.type == "sight")
    return is_answered and sight_fault(before, after) or nil
  elseif was.done or not (is.done or is.ward ~= was.ward) then
    return nil
  elseif was.ward > 0 then
    return ward_fault(before, after)
  elseif not (is.at and village.stands(before, "vampire")) then
    return nil
  elseif not was.at then
    local is_clear = nearest_gap(is.at, village.rice(before)) + ROUNDING >= village.CLEAR_OF_RICE
    return not is_clear and "The Vampire appeared within an inch of rice." or brawl_fault(after)
  elseif nearest_gap(was.at, village.rice(before)) < village.CLEAR_OF_RICE - 1 then
    local has_fled = village.last_roll(after, "vampire", "move") and is_aimed(was.at, is.at, village.rice(before), -1)
    return not has_fled and "The Vampire did not flee the rice." or hop_fault(before, after, was.pools.hop or "2d6")
  end
  return brawl_fault(after)
end

local function ghost_fault(before, after)
  local from, to, hunters = before.ghost.at, after.ghost.at, spots_of(before)
  if before.ghost.done or not after.ghost.done then
    return nil
  elseif not to then
    return "The Ghost is off the table after her activation."
  elseif not (from and hunters[1]) or nearest_gap(from, hunters) <= village.TOUCH + 1 then
    return nil
  elseif not is_aimed(from, to, hunters, 1) then
    return "The Ghost did not close on the nearest hunter."
  end
  local is_stopped = nearest_gap(to, hunters) <= village.TOUCH
  return length_fault(before, after, "ghost", before.ghost.pools.drift or "2d6", is_stopped)
end

---@param before State
---@param after State
---@return string? fault
return function(before, after)
  return before.phase == "vampire" and vampire_fault(before, after)
    or before.phase == "ghost" and ghost_fault(before, after)
    or nil
end
