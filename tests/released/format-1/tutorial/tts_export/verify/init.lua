local cards = require("deckbuilder.cards")

local referee = { players = { min = 2, max = 2 } }

function referee.expected(state)
  local expected = {}
  for _, id in ipairs(state.deck) do
    expected[id] = { pile = "deck", face_down = true }
  end
  for _, seat in ipairs({ "White", "Red" }) do
    for _, id in ipairs(state.hands[seat]) do
      expected[id] = { hand = seat }
    end
    for trick, id in ipairs(state.played[seat]) do
      expected[id] = { place = string.format("%sRow.trick%d", seat, trick) }
    end
  end
  return expected
end

function referee.audit(_before, state)
  local leader, won = "White", { White = 0, Red = 0 }
  for trick = 1, math.min(#state.played.White, #state.played.Red) do
    local margin = cards[state.played.White[trick]].power - cards[state.played.Red[trick]].power
    leader = margin > 0 and "White" or margin < 0 and "Red" or leader
    won[leader] = won[leader] + 1
  end
  return (won.White ~= state.scores.White or won.Red ~= state.scores.Red) and "The score is wrong." or nil
end

function referee.legal(sitting, seat)
  local id = sitting:pick(sitting.state.hands[seat])
  local function gestures()
    return sitting:drag(seat, id, sitting:aim(seat .. "Row.trick3"))
  end
  return id and { seat = seat, what = seat .. " plays a card", gestures = gestures }
end

-- The same gesture, out of turn.
function referee.illegal(sitting, seat)
  return referee.legal(sitting, seat == "White" and "Red" or "White")
end

function referee.waiting_for(sitting)
  return { not referee.is_over(sitting.state) and sitting.state.active or nil }
end

function referee.turns(state)
  return #state.played.White + #state.played.Red
end

function referee.is_over(state)
  return referee.turns(state) == 10
end

return referee
