-- What the written rules ask of the hunters' side of a step: breath (5.1 to 5.3), flames (6.6), moves (2.6) and the
-- Ghost's peril (9.1). Neither state has been corrected by hand.
local village = require("verify.village")

local WALK, RUN, AREA, FURY_AREA = 600, 1200, 400, 700

local function breath_fault(before, after, id)
  local was, is = before.hunters[id], after.hunters[id]
  local is_last = was.holding and village.steps_left(before, id) - was.breath <= 1
  local breath = is_last and was.breath or was.holding and was.breath + 1 or math.max(0, was.breath - 1)
  if is.breath ~= breath then
    return "The steps that " .. id .. " has lost to breath are wrong."
  end
  return is_last and is.strain ~= "motionless" and id .. " holds a last breath and is not motionless." or nil
end

local function flame_fault(before, after, id)
  if before.hunters[id].firebrand ~= "lit" then
    return nil
  end
  local roll = village.last_roll(after, id, "flame")
  local is_right = roll and (roll.successes > 0) == (after.hunters[id].firebrand == "lit")
  return not is_right and "The flame of " .. id .. " does not follow from a check." or nil
end

local function move_fault(before, after, id)
  local was, is = before.hunters[id], after.hunters[id]
  if is.moved > ((was.acted or was.strain) and WALK or RUN) and was.reward == is.reward then
    return id .. " moved too far."
  elseif is.kept > 0 then
    return id .. " kept successes through a move."
  end
  local reward = village.rewards[is.reward]
  local area = reward and reward.effect == "fury" and FURY_AREA or AREA
  local is_within = after.ghost.at and village.apart(is.at, after.ghost.at) <= area
  local is_asked = was.imperilled or (after.question and after.question.type == "peril")
  return is_within and not is_asked and id .. " entered the Ghost's area with no peril." or nil
end

local function hunter_fault(before, after, id)
  local was, is = before.hunters[id], after.hunters[id]
  if after.turn > before.turn then
    return (is.strain == "winded") ~= (was.strain == "motionless") and id .. " is wrongly winded, or not." or nil
  elseif before.phase == "breath" and after.phase ~= "breath" then
    local is_unchecked = is.firebrand == "lit" and after.phase ~= "flames"
    return is_unchecked and "A flame goes unchecked." or breath_fault(before, after, id)
  elseif before.phase == "flames" and after.phase ~= "flames" then
    return flame_fault(before, after, id)
  end
  return is.moved > was.moved and move_fault(before, after, id) or nil
end

---@param before State
---@param after State
---@return string? fault
return function(before, after)
  local fault = nil
  for _, id in ipairs(village.hunters) do
    fault = fault or hunter_fault(before, after, id)
  end
  return fault
end
