-- The table script of every game on the kit. It knows the game only by `rules.kit` and the state.
local arrangement = require("deckbuilder.kit.table.arrangement")
local dragging = require("deckbuilder.kit.table.dragging")
local eager = require("deckbuilder.kit.eager")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local private_panel = require("deckbuilder.kit.table.private_panel")
local prompt = require("deckbuilder.table.prompt")
local public_panel = require("deckbuilder.kit.table.public_panel")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")
local words = require("deckbuilder.kit.table.words")
local zones = require("deckbuilder.kit.table.zones")

local BOT_SECONDS, PAUSE_SECONDS = 1.2, 1.5

---@type Game
local game = {
  rules = rules,
  arrange = arrangement.of,
  holding = private_panel.hint,
  buttons = { pick = private_panel.press, again = session.play_again },
}

local called = {}

function game.in_lobby(state)
  return not state.started
end

function game.players(state)
  return state.seats
end

function game.pace(_, seat)
  return seat and BOT_SECONDS or PAUSE_SECONDS
end

function game.bot(view, generator)
  return { eager.choose(rules, rules.legal_actions(session.saved.state, view.seat), generator) }
end

function game.describe(event)
  return event.text
end

function game.starts_turn(state, action)
  local undo = session.saved.undo
  return (action.type == "move" or action.type == "choose") and not (undo and undo.turn == state.turn)
end

function game.dropped(_, id, point, seat)
  return dragging.action_for(session.saved.state, seat, id, point)
end

function game.shuffled(colour, place, entropy)
  for _, zone in ipairs(zones.all) do
    if zone.places[1] == place then
      local seat = seats.acting_as(colour, zone.seat and { zone.seat } or session.saved.state.seats)
      session.request(colour, seat, { type = "shuffle", zone = zone.key, entropy = entropy })
    end
  end
end

function game.happened(_, action, seat)
  local state = session.saved.state
  local result = state.started and action.type ~= "shuffle" and rules.result(state)
  if result then
    messages.announce(words.winners(result.winners))
  end
  return arrangement.in_passing(state, action, seat)
end

-- A seat is told once when the game begins to wait for it.
local function call(state, actors)
  for _, seat in ipairs(actors) do
    if not lists.has(called, seat) then
      messages.tell(seat, rules.question(state, seat) and words.your_choice or words.your_turn)
    end
  end
  called = lists.copy(actors)
end

function game.draw()
  local saved = session.saved
  local actors = saved.state.started and saved.enforced and rules.actors(saved.state) or {}
  public_panel.draw(saved, actors, prompt.all_but(private_panel.draw(saved.state, actors)))
  call(saved.state, actors)
end

function game.buttons.deal(colour)
  session.begin(colour, { type = "start", seats = seats.taken() })
end

return game
