local panel = require("deckbuilder.table.panel")
local plan = require("plan")
local random = require("deckbuilder.random")
local rules = require("rules")
local session = require("deckbuilder.table.session")

local game = { rules = rules }

function game.arrange(state)
  local targets, pile = {}, { name = "deck", face_down = true, size = #state.deck }
  for rank, id in ipairs(state.deck) do
    targets[id] = { pile = pile, rank = rank }
  end
  for _, seat in ipairs({ "White", "Red" }) do
    for _, id in ipairs(state.hands[seat]) do
      targets[id] = { hand = seat }
    end
    for trick, id in ipairs(state.played[seat]) do
      targets[id] = { at = plan.places[string.format("%sRow.trick%d", seat, trick)] }
    end
  end
  return targets
end

-- A card dropped anywhere outside the hands is played.
function game.dropped(_view, id, _point)
  return { type = "play", card = id }
end

-- A bot sees only its own view. This one plays any card; teach it better.
function game.bot(view, generator)
  return { { type = "play", card = random.pick(generator, view.hand) } }
end

function game.draw()
  local state = session.saved.state
  local result = rules.result(state)
  local news = result and result.winners[1] .. " wins!" or state.active .. " to play."
  panel.text("status", string.format("White %d, Red %d. %s", state.scores.White, state.scores.Red, news))
end

require("deckbuilder.table").start(game)
