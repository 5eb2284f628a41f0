-- What must hold of every state, and of every step from one to the next. Numbers are those of the written rules.
local map = require("verify.map")
local replay_fault = require("verify.turn")

local AFTER_FIGHTS = { harvests = true, crowding = true, growth = true, hunger = true }

local function vamp_fault(state, vamp)
  if vamp.blood < 0 or vamp.blood > state.settings.max_blood then
    return " has impossible blood (1.2)."
  elseif (vamp.blood == 0) ~= (vamp.countdown > 0) or vamp.countdown > 6 then
    return "'s countdown does not go with its blood (1.2)."
  elseif state.families[vamp.seat].out then
    return "'s family is out (8.2)."
  elseif state.phase == "orders" and vamp.order > 0 then
    local to = map.order(vamp).to
    return (vamp.blood == 0 or not (to == vamp.at or map.adjacent(vamp.at, to))) and " has an illegal order (4.2)."
      or nil
  end
  return nil
end

local function city_fault(state)
  local holders, named, surnames = {}, {}, {}
  for _, seat in ipairs(state.seats) do
    local surname = state.families[seat].surname:lower()
    if surnames[surname] then
      return "Two families share a surname (3.2)."
    end
    surnames[surname] = true
  end
  for _, vamp in ipairs(state.vamps) do
    local fault, name = vamp_fault(state, vamp), vamp.seat .. " " .. vamp.name:lower()
    local other = vamp.at and vamp.blood > 0 and holders[vamp.at]
    if fault or named[name] then
      return vamp.name .. (fault or " is the name of two vamps of one family (3.2).")
    elseif other and (state.phase == "choosing" or state.phase == "growth") then
      return vamp.name .. " shares a district (3.3, 6.7)."
    elseif other and other ~= vamp.seat and AFTER_FIGHTS[state.phase] then
      return vamp.name .. " is still with a rival after the encounters (5.5)."
    end
    named[name] = true
    holders[vamp.at] = vamp.blood > 0 and vamp.seat or holders[vamp.at]
  end
  return nil
end

-- The families that are left, and those of them that lead by vamps and then by blood.
local function ranking(state)
  local scores, best, left, leaders = {}, 0, {}, {}
  for _, vamp in ipairs(state.vamps) do
    scores[vamp.seat] = (scores[vamp.seat] or 0) + 10000 + vamp.blood
    best = math.max(best, scores[vamp.seat])
  end
  for _, seat in ipairs(state.seats) do
    left[#left + 1] = scores[seat] and seat
    leaders[#leaders + 1] = scores[seat] == best and seat or nil
  end
  return left, leaders
end

local function ending_fault(state)
  local left, leaders = ranking(state)
  local limit = state.settings.turn_limit
  if state.phase ~= "over" then
    local is_late = (limit > 0 and state.turn > limit) or (state.phase == "orders" and #left < 2)
    return is_late and "The game should have ended (8.1, 8.4)." or nil
  elseif #left > 1 and state.turn ~= limit then
    return "The game ended too soon (8.1)."
  elseif #left == 0 then
    return state.ending.reason ~= "draw" and "Nobody is left, yet it is no draw (8.3)." or nil
  end
  return table.concat(leaders, " ") ~= table.concat(state.ending.seats, " ") and "The wrong family wins (8.4)." or nil
end

local function orders_fault(before, after)
  local was, ordering = map.vamps_by_id(before), nil
  for _, vamp in ipairs(after.vamps) do
    local old = was[vamp.id]
    if #before.vamps ~= #after.vamps or old.at ~= vamp.at or old.blood ~= vamp.blood then
      return "The city changed while orders were being given (4.3)."
    elseif old.order ~= vamp.order and (ordering or vamp.seat) ~= vamp.seat then
      return "One action changed two families' orders."
    end
    ordering = old.order ~= vamp.order and vamp.seat or ordering
  end
  for _, seat in ipairs(after.phase == "orders" and {} or after.seats) do
    if not after.families[seat].confirmed then
      return "The turn went on before " .. seat .. " had confirmed (4.3)."
    end
  end
  return nil
end

-- What the orders allow in each district, how many lie there afterwards, and whether this step is Placement.
local function survey(before, after)
  local seen = { harvested = {}, embracing = {}, crowd = {}, is_placing = false }
  -- A vamp can be renamed while Placement is still to come.
  local is_placement = before.phase == "placement" and (after.phase ~= "placement" or after.turn ~= before.turn)
  for _, vamp in ipairs(before.vamps) do
    local order = map.order(vamp)
    seen.is_placing = seen.is_placing or (is_placement and order.to ~= vamp.at)
    seen.harvested[vamp.at] = seen.harvested[vamp.at] or order.feed or order.embrace
    seen.embracing[vamp.seat .. vamp.at] = seen.embracing[vamp.seat .. vamp.at] or order.embrace
  end
  for _, vamp in ipairs(after.vamps) do
    seen.crowd[vamp.at] = (seen.crowd[vamp.at] or 0) + 1
  end
  return seen
end

local function change_fault(old, vamp, seen, settings)
  if not old then
    local is_due = seen.embracing[vamp.seat .. vamp.at] and vamp.blood == settings.new_vamp_blood
    return not is_due and " was not rightly embraced (6.4, 6.6)." or nil
  elseif seen.is_placing then
    return (vamp.at ~= map.order(old).to or vamp.blood ~= old.blood) and " did not move as ordered (4.4)." or nil
  elseif vamp.at ~= old.at and (old.blood == 0 or not map.adjacent(old.at, vamp.at) or seen.crowd[vamp.at] > 1) then
    return " made an illegal forced move (1.5, 1.6)."
  elseif old.blood == 0 then
    local wakes = old.countdown == 1 and vamp.blood == 1
    local sleeps = vamp.blood == 0 and (old.countdown == vamp.countdown or old.countdown == vamp.countdown + 1)
    return not (wakes or sleeps) and "'s casket did not count down by one (7.4)." or nil
  end
  return vamp.blood > old.blood and not map.order(old).feed and " gained blood without feeding (6.3)." or nil
end

local function resolution_fault(before, after)
  local was, seen = map.vamps_by_id(before), survey(before, after)
  for _, vamp in ipairs(after.vamps) do
    local fault = change_fault(was[vamp.id], vamp, seen, after.settings)
    if fault or (after.turn > before.turn and vamp.order > 0) then
      return vamp.name .. (fault or "'s order outlasted its turn (4.3).")
    end
  end
  for _, district in ipairs(map.districts) do
    local old, prey = before.prey[district.id], after.prey[district.id]
    local most = (old > 0 or after.settings.prey_returns) and old + 1 or 0
    if prey > most or prey < (seen.harvested[district.id] and 0 or old) then
      return "The prey in " .. district.name .. " changed without cause (6.3, 7.1)."
    end
  end
  return nil
end

local function setup_fault(state)
  for _, vamp in ipairs(state.vamps) do
    if vamp.blood ~= state.settings.founder_blood then
      return vamp.name .. " does not start with a founder's blood (3.1)."
    end
  end
  for _, district in ipairs(state.turn > 0 and map.districts or {}) do
    if state.prey[district.id] < 1 or state.prey[district.id] > 6 then
      return district.name .. " does not start with a die's worth of prey (3.4)."
    end
  end
  return nil
end

local function waiting_fault(state)
  local has_awake = {}
  for _, vamp in ipairs(state.vamps) do
    has_awake[vamp.seat] = has_awake[vamp.seat] or vamp.blood > 0
  end
  for _, seat in ipairs(state.seats) do
    if state.families[seat].confirmed == (has_awake[seat] or false) then
      return "A new turn waits for the families that have a vamp awake, and " .. seat .. " is misjudged (4.5)."
    end
  end
  return nil
end

-- The state in which this turn's orders were complete. A turn that is loaded half played has none.
local opening = nil

local function turn_fault(before, after)
  opening = before and (before.phase == "placement" and before or opening)
  if not opening or (after.turn == opening.turn and after.phase ~= "over") then
    return nil
  end
  local fault = replay_fault(opening, after) or (after.phase ~= "over" and waiting_fault(after))
  opening = nil
  return fault
end

local function step_fault(before, after)
  if before.phase == "orders" then
    return orders_fault(before, after)
  elseif before.turn == 0 then
    return setup_fault(after)
  elseif before.phase == "over" then
    return nil
  end
  return resolution_fault(before, after)
end

---@param before State?
---@param after State
---@return string? fault
return function(before, after)
  return city_fault(after) or ending_fault(after) or (before and step_fault(before, after)) or turn_fault(before, after)
end
