-- A line of the log for each of the rules' events.
local cards = require("deckbuilder.cards")
local lang = require("deckbuilder.lang")
local lobby = require("deckbuilder.lobby")

-- Each gives a sentence, and the values that it needs besides the event's `{player}`, `{card}` and `{vampire}`.
local lines = {}

local PLAIN = {
  dealt = lang.mark("The cards are dealt."),
  starts = lang.mark("{player} starts."),
  moved = lang.mark("{player} moves the {card} to {vampire}."),
  crowded_out = lang.mark("The {card} has nowhere to go and is discarded."),
  discarded = lang.mark("{player} discards {card}."),
  risen = lang.mark("{vampire} rises."),
  again = lang.mark("{player} takes another turn."),
  reversed = lang.mark("The order of play is reversed."),
  rebuilt = lang.mark("The discards are shuffled into a new draw pile."),
  won = lang.mark("{player} wins!"),
}
local SHUFFLED = {
  draw = lang.mark("{player} shuffles the draw pile."),
  vampires = lang.mark("{player} shuffles the vampire pile."),
}
local PLAYED = {
  attack = lang.mark("{player} attacks {vampire}."),
  bite = lang.mark("{player} bites away the cards around {vampire}."),
  coffin = lang.mark("{player} opens a coffin."),
}

function lines.shuffled(event)
  return SHUFFLED[event.pile]
end

function lines.rolled(event)
  local first, second = event.dice[1], event.dice[2]
  return lang.mark("{player} rolls {first} + {second} = {total}."),
    { first = first, second = second, total = first + second }
end

function lines.tied(event)
  return lang.mark("{players} tie on {total} and roll again."),
    { players = lobby.in_words(event.seats), total = event.total }
end

function lines.played(event)
  local kind = cards[event.card].kind
  if kind == "action" then
    return event.vampire and lang.mark("{player} plays {card} on {vampire}.") or lang.mark("{player} plays {card}.")
  end
  return PLAYED[kind] or lang.mark("{player} plays {card} beside {vampire}.")
end

function lines.killed(event)
  return lang.mark("{player} kills {vampire} (+{points})."), { points = cards[event.vampire].points }
end

function lines.skipped(event)
  return event.by_card and lang.mark("{player} loses a turn.") or lang.mark("{player} smells garlic and loses a turn.")
end

function lines.swapped(event)
  return lang.mark("{player} swaps hands with {opponent}."), { opponent = lang.seat(event.opponent) }
end

---@param event Event
---@return string
return function(event)
  if event.text then
    return lang.say(event.text)
  end
  local sentence, values = PLAIN[event.type], nil
  if not sentence then
    sentence, values = lines[event.type](event)
  end
  values = values or {}
  values.player = event.seat and lang.seat(event.seat)
  values.card = event.card and cards[event.card].name
  values.vampire = event.vampire and cards[event.vampire].name
  return lang.say(sentence, values)
end
