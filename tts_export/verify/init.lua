-- The Vampires for `deckbuilder verify`: how it is played by hand, and what a sound table looks like.
local attempts = require("verify.attempts")
local catalogue = require("catalogue")
local moves = require("verify.moves")

---@type Referee
local referee = {
  players = { min = catalogue.rules.min_players or 2, max = catalogue.rules.max_players or 6 },
  audit = require("verify.audit"),
  legal = attempts.legal,
  illegal = attempts.illegal,
  waiting_for = attempts.waiting_for,
}

function referee.expected(state)
  local expected = {}
  local function put(ids, expectation)
    for _, id in ipairs(ids) do
      expected[id] = expectation
    end
  end
  put(state.piles.draw, { pile = "draw", face_down = true })
  put(state.piles.vampires, { pile = "vampires", face_down = true })
  put(state.piles.discard, { pile = "discard", face_down = false })
  for _, seat in ipairs(state.seats) do
    put(state.hands[seat], { hand = seat })
    put(state.kills[seat], { place = seat .. ".kills" })
  end
  for number, cross in ipairs(state.crosses) do
    put({ cross.vampire or nil }, { place = string.format("cross%d.centre", number) })
    for _, slot in ipairs(moves.SLOTS) do
      put({ cross[slot] or nil }, { place = string.format("cross%d.%s", number, slot) })
    end
  end
  if state.pending and state.pending.card then
    expected[state.pending.card] = { place = string.format("cross%d.centre", state.pending.cross), movable = true }
  end
  return expected
end

-- A card that is discarded just as the draw pile is rebuilt was never in a public place, yet everybody saw it.
function referee.revealed(before, after)
  return before.phase == "play" and #after.piles.draw > #before.piles.draw and before.hands[before.active] or {}
end

function referee.is_over(state)
  return state.phase == "over"
end

function referee.turns(state)
  return state.turn
end

function referee.private_to(id)
  return id:sub(1, 5) == "hint_" and id:sub(6) or nil
end

return referee
