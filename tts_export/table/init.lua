-- The Vampires at the table: what its gestures and buttons mean. The rest is the shared table layer.
local arrangement = require("table.arrangement")
local bots = require("rules.bots")
local dice = require("deckbuilder.table.dice")
local display = require("table.display")
local hints = require("table.hints")
local lang = require("deckbuilder.lang")
local layer = require("deckbuilder.table")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local objects = require("deckbuilder.table.objects")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")
local sync = require("deckbuilder.table.sync")

---@type Game
local game = {
  rules = rules,
  bot = bots.heuristic,
  arrange = arrangement.of,
  dropped = arrangement.action_for,
  describe = require("rules.news"),
  buttons = {},
}

-- The first of each seat's two dice, until the second comes to rest.
local first_dice = {}
local announced_turn = nil

local function seat_of(colour)
  return seats.acting_as(colour, rules.actors(session.saved.state))
end

local function request(colour, action, seat)
  session.request(colour, seat or seat_of(colour), action)
end

function game.in_lobby(state)
  return state.phase == "shuffle"
end

function game.players(state)
  return state.seats
end

function game.starts_turn(state, action)
  return not state.pending and (action.type == "play" or action.type == "discard")
end

function game.draw()
  local saved = session.saved
  local state = saved.state
  display.draw(rules.view(state), saved)
  if state.phase == "play" and saved.enforced and announced_turn ~= state.turn then
    messages.tell(state.active, lang.say("Your turn."))
  end
  announced_turn = state.turn
end

function game.holding(colour, id, seat)
  local state = session.saved.state
  hints.show(colour, id and state.phase == "play" and rules.view(state, seat) or nil, id)
end

function game.shuffled(colour, pile, entropy)
  request(colour, { type = "shuffle", pile = pile, entropy = entropy }, colour)
end

function game.rolled(colour, die, value)
  local state, owner = session.saved.state, objects.by_id[die].seat
  local waiting = rules.actors(state)
  local seat = lists.has(waiting, owner) and seats.may_act_for(colour, owner) and owner or seat_of(colour)
  if state.phase ~= "roll" or not lists.has(waiting, seat) then
    return
  end
  local first = first_dice[seat]
  if not first then
    first_dice[seat] = { die = die, value = value }
  elseif first.die == die then
    messages.refuse(
      colour,
      lang.say("That die already counts as {value}. Roll your other one.", { value = first.value })
    )
  else
    first_dice[seat] = nil
    request(colour, { type = "roll", dice = { first.value, value } }, seat)
  end
end

function game.happened(events, action)
  local shown = arrangement.strike(action)
  for _, event in ipairs(events) do
    if event.type == "rebuilt" then
      -- The card is already back in the draw pile, or even in a hand.
      shown = nil
    elseif event.type == "won" then
      messages.announce(game.describe(event))
    elseif event.type == "dealt" then
      first_dice = {}
    end
  end
  return shown
end

-- The rules pause after every surrounding card. With no weapon to play, the turn ends by itself after a moment that
-- varies, as a person's would.
function game.forced_action(state)
  local actions = state.phase == "play"
    and (state.pending or #state.hands[state.active] == 0)
    and rules.legal_actions(state, state.active)
  if actions and actions[1].type == "pass" then
    return { seat = state.active, action = actions[1], seconds = 2 + session.clock() % 4 }
  end
  return nil
end

function game.buttons.shuffle(colour, pile)
  local deck = sync.pile_object(pile)
  if deck and deck.type == "Deck" then
    deck.shuffle()
  end
  game.shuffled(colour, pile, session.clock())
end

function game.buttons.deal(colour)
  session.begin(colour, { type = "deal", seats = seats.taken() })
end

function game.buttons.roll(colour)
  local seat = seat_of(colour)
  if session.saved.state.phase ~= "roll" or not lists.has(rules.actors(session.saved.state), seat) then
    return
  end
  for _, id in ipairs({ seat .. ".die1", seat .. ".die2" }) do
    local die = objects.find(id)
    if die and not (first_dice[seat] and first_dice[seat].die == id) then
      die.setLock(false)
      die.roll()
      dice.watch(die, id, colour, game.rolled)
    end
  end
  sync.wake()
end

function game.buttons.pass(colour)
  request(colour, { type = "pass" })
end

function game.buttons.swap(colour, opponent)
  request(colour, { type = "swap", seat = opponent })
end

game.buttons.again = session.play_again

layer.start(game)
