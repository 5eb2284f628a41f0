-- Plays the seats that the host gave to bots, and the steps that the game takes by itself, at a pace people can follow.
local random = require("deckbuilder.random")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")

local bots = {}

local THINKING_SECONDS, STEP_SECONDS = 1.6, 0.5

local timer = nil
-- The rest of a bot's play. It is not saved: after a load the bot thinks again from where the turn stands.
local plans = {}

local function waiting_bot(game, saved)
  for _, seat in ipairs(saved.solo and {} or game.rules.actors(saved.state)) do
    if seats.is_bot(seat) then
      return seat
    end
  end
  return nil
end

local function next_step(game, state)
  local action = game.rules.automatic and game.rules.automatic(state)
  if action then
    return { action = action, seconds = game.pace(state) or STEP_SECONDS }
  end
  return game.forced_action(state)
end

local function play(game, saved, seat)
  local plan = plans[seat]
  if not (plan and #plan > 0 and session.act(seat, table.remove(plan, 1), true)) then
    plan = game.bot and game.bot(game.rules.view(saved.state, seat), saved)
      or { random.pick(saved, game.rules.legal_actions(saved.state, seat)) }
    plans[seat] = plan
    local done, reason = session.act(seat, table.remove(plan, 1), true)
    if not done then
      error("The rules refused a bot's action: " .. reason)
    end
  end
end

---Start the clock for whatever the script has to do next.
---@param game Game
---@param continuing boolean false if the state changed other than by an action, which makes every plan stale
function bots.schedule(game, continuing)
  local saved = session.saved
  plans = continuing and plans or {}
  local seat = saved.enforced and waiting_bot(game, saved)
  local step = saved.enforced and not seat and next_step(game, saved.state)
  local wanted = seat or (step and "automatic")
  -- A running clock is kept, or somebody who keeps pressing R could hold up the game.
  if timer and timer.wanted ~= wanted then
    Wait.stop(timer.id)
    timer = nil
  end
  if timer or not wanted then
    return
  end
  timer = { wanted = wanted }
  timer.id = Wait.time(function()
    timer = nil
    local due = not seat and next_step(game, saved.state)
    if seat and seat == waiting_bot(game, saved) then
      play(game, saved, seat)
    elseif due then
      session.act(due.seat, due.action, true)
    end
  end, math.max(seat and (game.pace(saved.state, seat) or THINKING_SECONDS) or step.seconds, 0.01))
end

return bots
