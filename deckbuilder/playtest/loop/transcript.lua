-- One game in words.
local cards = require("deckbuilder.cards")
local game = require("simulator.game")
local lists = require("deckbuilder.lists")
local plain = require("deckbuilder.plain")
local playtest = require("simulator.parts").playtest

local function nothing() end

local function heading(state, turn)
  local hand = {}
  local record = { starts = nothing, played = nothing, gained = nothing, drawn = nothing, count = nothing }
  function record.held(id, playable)
    hand[#hand + 1] = cards[id].id .. (playable and "" or " (dead)")
  end
  if playtest.on_turn then
    playtest.on_turn(record, state)
  end
  return string.format("Turn %d", turn) .. (#hand > 0 and ", holding " .. table.concat(hand, ", ") or "")
end

-- For a game that has no words of its own.
local function spelt_out(seat, action)
  local details = plain.copy(action)
  details.type = nil
  return (seat or "Automatic") .. ": " .. action.type .. (next(details) and " " .. plain.to_json(details) or "")
end

local function ending(outcome)
  if not outcome.result then
    return string.format("Unfinished after %d turns.", outcome.turns)
  end
  local winners = outcome.result.winners
  local verdict = #winners == 0 and "Drawn" or "Won by " .. lists.in_words(winners)
  return verdict .. string.format(" after %d turns.", outcome.turns)
end

---@param match Match
---@return { play: fun(seed: integer), value: string[] } batch
return function(match)
  local lines, observer = {}, {}
  function observer.turn(state, turn)
    lines[#lines + 1] = heading(state, turn)
  end
  function observer.acted(_, seat, action, events)
    if not playtest.describe then
      lines[#lines + 1] = "  " .. spelt_out(seat, action)
      return
    end
    for _, event in ipairs(events) do
      local line = playtest.describe(event)
      if line then
        lines[#lines + 1] = "  " .. line
      end
    end
  end
  local function play(seed)
    local outcome = game.play(match, seed, observer)
    lines[#lines + 1] = ending(outcome)
    local scores = outcome.result and outcome.result.scores or {}
    for _, seat in ipairs(match.seats) do
      local score = scores[seat] and ": " .. tostring(scores[seat]) or ""
      lines[#lines + 1] = "  " .. seat .. " (" .. outcome.bots[seat] .. ")" .. score
    end
  end
  return { play = play, value = lines }
end
