-- `!selftest` in the chat: tries, in the real game, what the table layer takes for granted.
local bench = require("deckbuilder.table.selftest_bench")
local checks = require("deckbuilder.table.selftest_checks")
local lang = require("deckbuilder.lang")
local messages = require("deckbuilder.table.messages")
local session = require("deckbuilder.table.session")

local selftest = {}

local STEP_SECONDS = 6
local OUTCOMES = {
  pass = lang.mark("pass: {check}"),
  FAIL = lang.mark("FAIL: {check} ({reason})"),
  skip = lang.mark("skip: {check} ({reason})"),
}

local run = nil

local function stop(line)
  local trial = run.trial
  run = nil
  if trial and trial.restore then
    pcall(trial.restore)
  end
  bench.clear_away()
  messages.announce(line)
end

local function conclude(outcome, reason)
  local trial = run.trial
  messages.print(lang.say(OUTCOMES[outcome], { check = checks[run.number].name, reason = reason }))
  run[outcome] = run[outcome] + 1
  run.number = run.number + 1
  run.trial = nil
  if trial and trial.restore then
    pcall(trial.restore)
  end
end

local function take_step(check, trial)
  local step = check.steps[trial.step]
  if not trial.began then
    trial.began = Time.time
    if step.act then
      step.act(trial)
    end
    return
  end
  local waited = Time.time - trial.began
  if waited < (step.after or 0) then
    return
  elseif step.expect(trial) then
    trial.step = trial.step + 1
    trial.began = nil
    if not check.steps[trial.step] then
      conclude("pass")
    end
  elseif waited > (step.seconds or STEP_SECONDS) then
    conclude("FAIL", step.fault .. (trial.found and ": " .. trial.found or ""))
  end
end

local function advance()
  local check = checks[run.number]
  if run.trial then
    take_step(check, run.trial)
  elseif check.lacks then
    conclude("skip", check.lacks)
  else
    run.trial = { step = 1, spot = run.spot }
    bench.sweep()
  end
end

local function tick()
  if not session.in_lobby() then
    stop(lang.say("Self-test stopped, because the cards were dealt."))
  elseif not checks[run.number] then
    local counts = { passed = run.pass, failed = run.FAIL, skipped = run.skip }
    stop(lang.say("Self-test: {passed} passed, {failed} failed, {skipped} skipped.", counts))
  else
    -- The next frame is booked first, since pcall may not catch every error of the game's.
    Wait.frames(tick, 1)
    if run.is_unfinished then
      conclude("FAIL", lang.say("the game raised an error"))
    else
      run.is_unfinished = true
      local finished, problem = pcall(advance)
      if not finished then
        conclude("FAIL", tostring(problem))
      end
    end
    run.is_unfinished = false
  end
end

local function refusal(player)
  if not player.admin then
    return lang.say("Only the host can run the self-test.")
  elseif not session.in_lobby() then
    return lang.say("The self-test runs only before the deal. Start a new game first.")
  end
  return run and lang.say("The self-test is already running.") or nil
end

---@param text string
---@param player Player
---@return boolean shown whether the line goes on to the chat
function selftest.on_chat(text, player)
  if text ~= "!selftest" then
    return true
  end
  local reason = refusal(player)
  if reason then
    -- Not by colour: a spectator has none of their own.
    player.broadcast(reason)
  else
    run = { number = 1, pass = 0, FAIL = 0, skip = 0, spot = bench.clear_spot() }
    messages.announce(lang.say("Self-test started. Please leave its cards and its die alone."))
    Wait.frames(tick, 1)
  end
  return false
end

---A game that was saved in mid-test still holds the test's objects.
function selftest.on_load()
  if bench.sweep() then
    bench.clear_away()
  end
end

return selftest
