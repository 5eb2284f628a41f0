-- What the players try. The rulebook's part is drawn from the seed, and so is how the game is to end: after a few
-- turns they enter injuries by hand until one side is down, or they concede.
local Screen = require("verify.screen")
local labels = require("verify.labels")
local lang = require("deckbuilder.lang")
local outcomes = require("verify.outcomes")
local village = require("verify.village")

local attempts = {}

local FATES = { "win", "win", "lose", "concede" }
local WALK, CLOSE_BY, LAST_TURN = 540, 112, 12
local READING_FRAMES = 90
local LEANINGS = {
  win = { "The Vampire", "Brawl {dice}", "Draw", "That is right" },
  lose = { "Both", "Failed, and lost a step", "Draw", "That is right" },
  concede = { "Passed", "Draw", "That is right" },
}
local FIDDLES = { { "Ward", "ward" }, { "Cooked rice", "cooked" }, { "Firebrand", "firebrand" } }

local function intention(sitting)
  sitting.intention = sitting.intention or { fate = sitting:pick(FATES), turns = sitting.random:int(4, 6) }
  return sitting.intention
end

local function clicking(screen, button, outcome)
  return {
    what = 'clicking "' .. button.text .. '"',
    gestures = function()
      return screen:click(button.id)
    end,
    outcome = outcome,
  }
end

local function correcting(screen, who, label, field)
  local state = screen.sitting.state
  return {
    what = "correcting " .. label .. " of " .. who,
    gestures = function()
      return screen:correct(who, label, "more")
    end,
    outcome = function(after)
      return outcomes.correction(state, after, who, field)
    end,
  }
end

local function conceding(screen)
  return {
    what = "conceding",
    gestures = function()
      screen:show_editor(true)
      if screen:read("concede") == lang.say("Concede") then
        -- The question lapses, so there is no waiting for the table to rest.
        screen:click("concede")
        screen.sitting:step(READING_FRAMES)
      end
      return screen:click("concede")
    end,
    outcome = function(after)
      return not (after.ending and after.ending.reason == "conceded") and "The game went on" or nil
    end,
  }
end

local function dragging(screen, id, spot, where)
  return {
    what = "dragging " .. id,
    gestures = function()
      screen:show_editor(false)
      return screen:drag(id, spot)
    end,
    outcome = function(after)
      local now = where(after)
      return now and village.apart(now, spot) > 2 and "It is not where it was dropped" or nil
    end,
  }
end

local function anywhere(sitting)
  return { x = sitting.random:int(300, 3300), y = sitting.random:int(600, 2000) }
end

local function is_clear(state, who, spot)
  local others = { state.vampire.at, state.ghost.at }
  for _, id in ipairs(village.hunters) do
    others[#others + 1] = id ~= who and state.hunters[id].at
  end
  for _, other in ipairs(others) do
    if other and village.apart(other, spot) < village.BASE + 5 then
      return false
    end
  end
  local is_barred = state.hunters[who].uncooked and state.vampire.at and village.apart(spot, state.vampire.at) < 135
  return not is_barred and math.min(spot.x, spot.y) >= 60 and math.max(spot.x, spot.y) <= 3540
end

local function goal_of(state, who)
  local hunter = state.hunters[who]
  local is_armed = (hunter.ward or hunter.firebrand == "lit") and not hunter.uncooked
  if is_armed and state.vampire.at then
    return state.vampire.at
  elseif state.ghost.at and not hunter.reward and village.apart(hunter.at, state.ghost.at) < 2 * WALK then
    return state.ghost.at
  end
  return state.points[who == village.hunters[3] and "undertaker" or "house"]
end

local function walking(screen, who)
  local sitting = screen.sitting
  local state = sitting.state
  local hunter, goal = state.hunters[who], goal_of(state, who)
  local length = village.apart(hunter.at, goal)
  if hunter.moved > 0 or hunter.strain == "motionless" or length <= village.TOUCH then
    return nil
  end
  local stride = math.min(length - CLOSE_BY, (hunter.acted or hunter.strain) and WALK or 2 * WALK)
  for _, aside in ipairs({ 0, 1, -1 }) do
    -- If the way is taken, a quarter turn round the goal.
    local east, north = (goal.x - hunter.at.x) / length, (goal.y - hunter.at.y) / length
    local along = stride + math.abs(aside) * CLOSE_BY
    local spot = {
      x = math.floor(hunter.at.x + east * along - north * aside * CLOSE_BY),
      y = math.floor(hunter.at.y + north * along + east * aside * CLOSE_BY),
    }
    local reach = village.apart(hunter.at, spot)
    if is_clear(state, who, spot) and reach > 20 and reach < ((hunter.acted or hunter.strain) and 590 or 1190) then
      return dragging(screen, who, spot, function(after)
        -- A peril may put the move off, and "I love her!" may take its place.
        local now = after.hunters[who]
        return not (after.question and after.question.after) and now.activation ~= "done" and now.at
      end)
    end
  end
  return nil
end

local function acting(screen, number, who)
  local sitting, buttons = screen.sitting, {}
  local reward = village.rewards[sitting.state.hunters[who].reward]
  local keeping = reward and lang.say('Keep "{reward}" for later', { reward = reward.name })
  for _, button in ipairs(screen:list(string.format("offer_%d", number))) do
    local is_idle = labels.says(button.text, "Stay put", "End the activation") or button.text == keeping
    buttons[#buttons + 1] = not is_idle and button or nil
  end
  local button, before = sitting:pick(buttons), sitting.state
  return button
    and clicking(screen, button, function(after)
      return button.text:find("%d+d%d+") and outcomes.challenge(before, after, who, button.text) or nil
    end)
end

local plays = {}

function plays.lobby(screen, sitting)
  local point, spot = sitting:pick(village.POINTS), anywhere(sitting)
  if sitting:chance(50) then
    return dragging(screen, point, spot, function(after)
      return after.points[point]
    end)
  end
  return clicking(screen, { id = "start", text = "Start the game" })
end

function plays.question(screen, sitting)
  local before, plan = sitting.state, intention(sitting)
  local button = before.turn > plan.turns and screen:find("offer_answer", "Failed: knocked out")
  for _, words in ipairs(sitting:chance(60) and LEANINGS[plan.fate] or {}) do
    button = button or screen:find("offer_answer", words)
  end
  button = button or sitting:pick(screen:list("offer_answer"))
  return button
    and clicking(screen, button, function(after)
      return outcomes.answer(before, after, button.text)
    end)
end

local function hastening(screen, state, fate)
  if fate == "concede" or state.turn > LAST_TURN then
    return conceding(screen)
  end
  for _, who in ipairs(fate == "win" and { "vampire" } or village.hunters) do
    if village.stands(state, who) then
      return who == "vampire" and correcting(screen, who, "Injuries", "injuries")
        or correcting(screen, who, "Vampire wounds", "wounds")
    end
  end
  return nil
end

function plays.breath(screen, sitting)
  local state, plan = sitting.state, intention(sitting)
  local number = sitting.random:int(1, #village.hunters)
  local who, offers = village.hunters[number], string.format("offer_%d", number)
  local hold = screen:find(offers, "Hold breath (Health {die})", "Hold breath (no move, no action)")
  if state.turn > plan.turns then
    return hastening(screen, state, plan.fate)
  elseif hold and sitting:chance(30) then
    return clicking(screen, hold, function(after)
      return not after.hunters[who].holding and "The breath is not held" or nil
    end)
  elseif village.stands(state, who) and sitting:chance(25) then
    local fiddle = sitting:pick(FIDDLES)
    return correcting(screen, who, fiddle[1], fiddle[2])
  end
  return nil
end

function plays.hunters(screen, sitting)
  local state = sitting.state
  local order = { 1, 2, 3 }
  for number, who in ipairs(village.hunters) do
    if state.hunters[who].activation == "active" then
      table.insert(order, 1, number)
    end
  end
  if state.turn > intention(sitting).turns or sitting:chance(8) then
    return nil
  elseif sitting:chance(4) then
    local steps = screen:list("offer_turn", 3)
    return steps[1] and clicking(screen, steps[#steps])
  elseif sitting:chance(3) and state.vampire.at then
    return dragging(screen, "vampire", anywhere(sitting), function(after)
      return after.vampire.at
    end)
  end
  for _, number in ipairs(order) do
    local who = village.hunters[number]
    if village.stands(state, who) and state.hunters[who].activation ~= "done" then
      local attempt = walking(screen, who) or acting(screen, number, who)
      if attempt then
        return attempt
      end
    end
  end
  return nil
end

---@param sitting Sitting
---@param seat string
---@return Attempt
function attempts.legal(sitting, seat)
  local screen, state = Screen.of(sitting, seat), sitting.state
  local play = plays[(state.question or screen:read("offer_answer_1")) and "question" or state.phase]
  local attempt = play and play(screen, sitting) or clicking(screen, { id = "offer_turn_1", text = "the next step" })
  attempt.seat = seat
  return attempt
end

return attempts
