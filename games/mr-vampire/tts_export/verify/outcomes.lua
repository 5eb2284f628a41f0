-- What must come of a button, by the written rules. Each function gives the fault, if there is one.
local labels = require("verify.labels")
local village = require("verify.village")

local outcomes = {}

local last_roll, says = village.last_roll, labels.says

local GAINS = { ["find-firebrand"] = "firebrand", ["make-ward"] = "ward" }
local ONE_ROLL = { ["scatter-rice"] = true, ["attach-ward"] = true }

local function chance(count, sides, needed)
  if needed <= 0 or count == 0 then
    return needed <= 0 and 1 or 0
  end
  local success = (sides - 3) / sides
  return success * chance(count - 1, sides, needed - 1) + (1 - success) * chance(count - 1, sides, needed)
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

local function was_passed(before, after, who, challenge, rice)
  local item = GAINS[challenge.id] or rice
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
  local hunter, label = before.hunters[who], labels.challenge(text)
  if not label then
    return "The button does not name a challenge, one of its skills and the successes needed"
  end
  local challenge, rice, skill, pool, needed = label.challenge, label.rice, label.skill, label.pool, label.needed
  local count, sides = pool:match("(%d+)d(%d+)")
  local odds = chance(tonumber(count), tonumber(sides), needed)
  local breath = 4 + 2 * math.max(1, village.steps_left(before, who) - hunter.breath)
  odds = odds * (hunter.holding and chance(1, breath, 1) or 1)
  local is_limited = before.settings.breath_limits_skills and hunter.breath > 0
  local keeps = not (before.settings.single_roll_challenges or ONE_ROLL[challenge.id])
  local kept = keeps and hunter.challenge == challenge.id and hunter.kept or 0
  if not is_in_reach(before, who, challenge) then
    return "A challenge was offered out of reach"
  elseif pool ~= (hunter.pools[skill] or village.pieces[who][skill]) and not is_limited then
    return "The pool is not the hunter's"
  elseif needed ~= math.max(1, challenge.successes - kept) then
    return "The successes needed are not the challenge's"
  elseif math.abs(label.odds - odds * 10000) > 0.501 then
    return "The odds shown are wrong"
  elseif not after.hunters[who].acted then
    local is_put_off = (after.question and after.question.type == "peril") or after.hunters[who].activation == "done"
    return not is_put_off and "The attempt was not counted as an action" or nil
  end
  local held, roll = hunter.holding and last_roll(after, who, "breath"), last_roll(after, who, challenge.id)
  if hunter.holding and not held then
    return "No breath roll was made"
  elseif held and held.successes == 0 then
    return was_passed(before, after, who, challenge, rice) and "A wasted action had its effect" or nil
  elseif not roll then
    return count ~= "0" and "No dice were rolled" or nil
  elseif string.format("%dd%d", #roll.faces, roll.sides) ~= pool then
    return "The dice rolled are not those offered"
  end
  local passes = roll.successes >= needed
  if passes ~= was_passed(before, after, who, challenge, rice) then
    return "The result does not follow from the dice"
  elseif challenge.id == "scatter-rice" and after.hunters[who].uncooked then
    return "The rice was not spent"
  end
  local carried_over = keeps and not passes and challenge.successes - needed + roll.successes or 0
  return after.hunters[who].kept ~= carried_over and "The successes kept are wrong" or nil
end

local answers = {}

function answers.peril(before, after, who, text)
  local lost = after.hunters[who].injuries - before.hunters[who].injuries
  if lost ~= (says(text, "Failed, and lost a step") and 1 or 0) then
    return "The peril's injury is wrong"
  end
  local has_failed = says(text, "Failed, but unhurt", "Failed, and lost a step")
  return has_failed and after.hunters[who].activation ~= "done" and "The activation went on" or nil
end

function answers.stance(before, after, who, text)
  local roll, hunter = last_roll(after, "vampire", "brawl"), before.hunters[who]
  local is_fought = says(text, "Brawl {dice}", "Dodge {dice}")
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
  local wounded = says(text, "Both") or text == village.pieces[who].name
  local injured = says(text, "Both", "The Vampire")
  if after.hunters[who].wounds - before.hunters[who].wounds ~= (wounded and 1 or 0) then
    return "The hunter's Vampire wounds are wrong"
  end
  local was_hurt = after.vampire.out or after.vampire.injuries > before.vampire.injuries
  return was_hurt ~= injured and "The Vampire's injuries are wrong" or nil
end

function answers.draw(before, after, who, text)
  local has_drawn = #after.deck == #before.deck - 1 and after.hunters[who].reward ~= false
  return has_drawn ~= says(text, "Draw") and "The draw went wrong" or nil
end

function answers.recovery(before, after, who, text)
  local was, is = before.hunters[who] or before.vampire, after.hunters[who] or after.vampire
  if is.wounds ~= was.wounds then
    return "Recovery healed a Vampire wound"
  elseif is.injuries < was.injuries and not says(text, "Passed", "Passed two checks") then
    return "A failed check healed"
  end
  return is.out ~= says(text, "Failed: knocked out") and "The knock-out is wrong" or nil
end

function answers.sight(before, after, _, text)
  local sees = false
  for _, id in ipairs(village.hunters) do
    sees = sees or (before.question.seen[id] and village.stands(before, id))
  end
  if says(text, "It sees nobody") or (says(text, "That is right") and not sees) then
    return after.vampire.at and "The Vampire stayed" or nil
  end
  return not after.vampire.at and "The Vampire left with a hunter in sight" or nil
end

---@param before State
---@param after State
---@param text string the button's
---@return string? fault
function outcomes.answer(before, after, text)
  if says(text, "End the game", "Go on") then
    return after.corrected and "The corrections were not accepted" or nil
  end
  local check = answers[before.question.type]
  return check and check(before, after, before.question.who, text)
end

---A correction changes nothing but the value that it names.
---@param before State
---@param after State
---@param who string a hunter or "vampire"
---@param field string
---@return string? fault
function outcomes.correction(before, after, who, field)
  for index = 0, #village.hunters do
    local id = village.hunters[index] or "vampire"
    local was, is = before.hunters[id] or before.vampire, after.hunters[id] or after.vampire
    for key, value in pairs(was) do
      local is_named = id == who and key == field
      if type(value) ~= "table" and (is[key] ~= value) ~= is_named then
        return is_named and "The value is as it was" or "The correction changed more than it names"
      end
    end
  end
  return nil
end

return outcomes
