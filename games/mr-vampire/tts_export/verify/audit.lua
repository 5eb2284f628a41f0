-- What must hold of every state and every step. Players may correct any value by hand, and what follows from that waits
-- for the next play, so a corrected state is held to less. attempts.lua checks what comes of each play that it makes.
local catalogue = require("catalogue")
local monsters = require("verify.monsters")
local turns = require("verify.turns")
local village = require("verify.village")

local function rewards_fault(state)
  local copies = {}
  local function count(id)
    copies[id] = (copies[id] or 0) + 1
  end
  for _, pile in ipairs({ state.deck, state.spent }) do
    for _, id in ipairs(pile) do
      count(id)
    end
  end
  for _, id in ipairs(village.hunters) do
    count(state.hunters[id].reward)
  end
  for _, card in ipairs(catalogue.cards) do
    if copies[card.id] ~= 1 then
      return "The reward '" .. card.id .. "' does not exist exactly once."
    end
  end
  return nil
end

local function is_on_table(spot)
  return spot.x % 1 == 0 and spot.y % 1 == 0 and math.min(spot.x, spot.y) >= 0 and math.max(spot.x, spot.y) <= 3600
end

local function hunter_fault(state, id)
  local hunter, left = state.hunters[id], village.steps_left(state, id)
  if not is_on_table(hunter.at) then
    return id .. " is off the table."
  elseif left < 0 or math.min(hunter.injuries, hunter.wounds, hunter.breath, hunter.kept) < 0 then
    return id .. " has an impossible Health."
  elseif state.corrected then
    return nil
  elseif hunter.breath > math.max(left - 1, 0) then
    return "Held breath has taken " .. id .. " below d6."
  elseif hunter.out and (hunter.firebrand or hunter.ward or hunter.cooked or hunter.uncooked or hunter.reward) then
    return id .. " is knocked out and still carries something."
  elseif left == 0 and hunter.firebrand == "lit" then
    return id .. " is down with a lit firebrand."
  end
  return nil
end

local function dice_fault(state)
  for _, roll in ipairs(state.rolls) do
    local successes = 0
    for _, face in ipairs(roll.faces) do
      if face < 1 or face > roll.sides then
        return "A die shows a face that it does not have."
      end
      successes = successes + (face >= 4 and 1 or 0)
    end
    if roll.successes and roll.successes ~= successes then
      return "The successes of a roll are miscounted."
    end
  end
  return nil
end

local function ending_fault(state)
  local ending, anybody_left = state.ending, false
  for _, id in ipairs(village.hunters) do
    anybody_left = anybody_left or not state.hunters[id].out
    if ending and ending.reason == "overcome" and village.stands(state, id) then
      return "The hunters lost while " .. id .. " stood."
    end
  end
  if (state.phase == "over") ~= (ending ~= false) then
    return "The phase and the ending disagree."
  elseif state.corrected or (ending and ending.reason == "conceded") then
    return nil
  elseif state.vampire.out ~= (ending and ending.won) then
    return "The hunters must win exactly when the Vampire is knocked out."
  end
  local is_decided = not anybody_left and state.phase ~= "recovery" and village.stands(state, "vampire")
  return is_decided and not ending and "The game goes on with no hunter left." or nil
end

local function step_fault(before, after)
  if after.phase == "lobby" then
    return not (before.phase == "lobby" or before.ending) and "The game went back to its start." or nil
  elseif before.ending then
    return "The game went on after its end."
  elseif math.abs(after.turn - before.turn) > 1 then
    return "A turn was skipped."
  elseif before.corrected or after.corrected or after.ending then
    return nil
  end
  return turns(before, after) or monsters(before, after)
end

---@param before State?
---@param after State
---@return string? fault
return function(before, after)
  local fault = rewards_fault(after) or dice_fault(after) or ending_fault(after)
  for _, id in ipairs(village.hunters) do
    fault = fault or hunter_fault(after, id)
  end
  for _, id in ipairs({ "vampire", "ghost" }) do
    fault = fault or (after[id].at and not is_on_table(after[id].at) and "The " .. id .. " is over the edge.")
  end
  return fault or (before and step_fault(before, after)) or nil
end
