-- What must come of a button, by the written rules. Each function gives the fault, if there is one.
local catalogue = require("catalogue")
local village = require("verify.village")

local outcomes = {}

local GAINS = { ["find-firebrand"] = "firebrand", ["make-ward"] = "ward" }

local function chance(count, sides, needed)
  if needed <= 0 or count == 0 then
    return needed <= 0 and 1 or 0
  end
  local success = (sides - 3) / sides
  return success * chance(count - 1, sides, needed - 1) + (1 - success) * chance(count - 1, sides, needed)
end

local function challenge_named(text)
  for _, piece in ipairs(catalogue.pieces) do
    if piece.kind == "challenge" and text:sub(1, #piece.name) == piece.name then
      return piece
    end
  end
  return nil
end

local function last_roll(state, who, purpose)
  for _, roll in ipairs(state.rolls) do
    if roll.who == who and roll.purpose == purpose then
      return roll
    end
  end
  return nil
end

local function is_in_reach(state, who, challenge)
  for _, place in ipairs(challenge.where) do
    local spot = state.points[place] or (state[place] and state[place].at)
    if place == "anywhere" or (spot and village.apart(state.hunters[who].at, spot) < village.TOUCH + 1) then
      return true
    end
  end
  return false
end

local function was_passed(before, after, who, challenge, text)
  local item = GAINS[challenge.id] or text:match("%((%a+)%)")
  if item then
    return after.hunters[who][item] ~= false
  elseif challenge.id == "scatter-rice" then
    return #after.rice > #before.rice
  end
  return challenge.id == "attach-ward" and after.vampire.ward > 0
    or challenge.id == "banish-ghost" and not after.ghost.at
end

---@param before State
---@param after State
---@param who string
---@param text string the button's
---@return string? fault
function outcomes.challenge(before, after, who, text)
  local hunter, challenge = before.hunters[who], challenge_named(text)
  local skill, count, sides, needed = text:match("(%a+) (%d+)d(%d+), needs (%d+)")
  skill = skill:lower()
  local pool, odds = count .. "d" .. sides, chance(tonumber(count), tonumber(sides), tonumber(needed))
  local breath = 4 + 2 * (village.steps_left(before, who) - hunter.breath)
  odds = odds * (hunter.holding and chance(1, breath, 1) or 1)
  local whole, hundredths = text:match("(%d+)%.(%d%d)%%")
  local is_limited = before.settings.breath_limits_skills and hunter.breath > 0
  if not is_in_reach(before, who, challenge) then
    return "A challenge was offered out of reach"
  elseif pool ~= (hunter.pools[skill] or village.pieces[who][skill]) and not is_limited then
    return "The pool is not the hunter's"
  elseif hunter.kept == 0 and tonumber(needed) ~= challenge.successes then
    return "The successes needed are not the challenge's"
  elseif math.abs((whole and tonumber(whole .. hundredths) or 0) - odds * 10000) > 0.501 then
    return "The odds shown are wrong"
  elseif not after.hunters[who].acted then
    local is_put_off = (after.question and after.question.type == "peril") or after.hunters[who].activation == "done"
    return not is_put_off and "The attempt was not counted as an action" or nil
  end
  local held, roll = hunter.holding and last_roll(after, who, "breath"), last_roll(after, who, challenge.id)
  if hunter.holding and not held then
    return "No breath roll was made"
  elseif held and held.successes == 0 then
    return was_passed(before, after, who, challenge, text) and "A wasted action had its effect" or nil
  elseif not roll then
    return count ~= "0" and "No dice were rolled" or nil
  elseif string.format("%dd%d", #roll.faces, roll.sides) ~= pool then
    return "The dice rolled are not those offered"
  end
  local is_right = (roll.successes >= tonumber(needed)) == was_passed(before, after, who, challenge, text)
  return not is_right and "The result does not follow from the dice" or nil
end

local answers = {}

function answers.peril(before, after, who, text)
  local lost = after.hunters[who].injuries - before.hunters[who].injuries
  if lost ~= (text == "Failed, and lost a step" and 1 or 0) then
    return "The peril's injury is wrong"
  end
  return text:find("Failed", 1, true) and after.hunters[who].activation ~= "done" and "The activation went on" or nil
end

function answers.stance(before, after, who, text)
  local roll, hunter = last_roll(after, "vampire", "brawl"), before.hunters[who]
  local is_fought = text:match("^Brawl") or text:match("^Dodge")
  if
    not is_fought
    or before.vampire.pools.brawl
    or before.vampire.ward > 0
    or not village.stands(before, "vampire")
  then
    return nil
  end
  local sides = tonumber(village.pieces.vampire.brawl:match("d(%d+)")) - (hunter.firebrand == "lit" and 2 or 0)
  if not roll or roll.sides ~= sides then
    return "The Vampire rolled the wrong dice"
  end
  local is_armed = hunter.ward or hunter.firebrand == "lit"
  return after.question and after.question.can_injure and not is_armed and "An unarmed hunter may hurt it" or nil
end

function answers.outcome(before, after, who, text)
  local wounded, injured = text == "Both" or text == village.pieces[who].name, text == "Both" or text == "The Vampire"
  if after.hunters[who].wounds - before.hunters[who].wounds ~= (wounded and 1 or 0) then
    return "The hunter's Vampire wounds are wrong"
  end
  local was_hurt = after.vampire.out or after.vampire.injuries > before.vampire.injuries
  return was_hurt ~= injured and "The Vampire's injuries are wrong" or nil
end

function answers.draw(before, after, who, text)
  local has_drawn = #after.deck == #before.deck - 1 and after.hunters[who].reward ~= false
  return has_drawn ~= (text == "Draw") and "The draw went wrong" or nil
end

function answers.recovery(before, after, who, text)
  local was, is = before.hunters[who] or before.vampire, after.hunters[who] or after.vampire
  if is.wounds ~= was.wounds then
    return "Recovery healed a Vampire wound"
  elseif is.injuries < was.injuries and not text:match("^Passed") then
    return "A failed check healed"
  end
  return is.out ~= (text == "Failed: knocked out") and "The knock-out is wrong" or nil
end

function answers.sight(before, after, _, text)
  return text == "It sees nobody" and before.vampire.ward == 0 and after.vampire.at and "The Vampire stayed" or nil
end

---@param before State
---@param after State
---@param text string the button's
---@return string? fault
function outcomes.answer(before, after, text)
  local check = answers[before.question.type]
  return check and check(before, after, before.question.who, text)
end

return outcomes
