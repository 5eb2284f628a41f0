-- Everything that the kit's table says to players. A game's own labels and reasons come from its description.
local lang = require("deckbuilder.lang")
local lobby = require("deckbuilder.lobby")

local MOST_NAMED = 5

local words = {
  waiting_for_players = lang.say("Waiting for players"),
  too_many_players = lang.say("Too many players"),
  ready = lang.say("Ready to deal"),
  deal_when_ready = lang.say("Deal when everybody has a seat. To shuffle a pile first, point at it and press R."),
  free_play = lang.say("Free play"),
  let_go = lang.say("The script has let go of the cards. The host can enforce the rules again, or start a new game."),
  your_turn = lang.say("Your turn."),
  your_choice = lang.say("You have a choice to make."),
  several_choose = lang.say("Time to choose"),
  nobody_wins = lang.say("Nobody wins"),
  game_over = lang.say("The game is over."),
  done = lang.say("Done"),
  none = lang.say("None"),
  choose_again = lang.say("Choose again"),
  more = lang.say("More..."),
  your_hand = lang.say("your hand"),
  drag_to_choose = lang.say("Drag a card onto the table to choose it."),
  drop_to_choose = lang.say("Drop it on the table to choose it."),
  stays = lang.say("That card stays where it is."),
}

---@param least integer
---@param most integer
---@return string
function words.players_needed(least, most)
  local sentence = least == most
      and lang.mark("The game needs {min}. Take a seat, or have the host add or remove a bot.")
    or lang.mark("The game needs {min} to {max}. Take a seat, or have the host add or remove a bot.")
  return lang.say(sentence, { min = least, max = most })
end

---@param seat string
---@return string
function words.turn_of(seat)
  return lang.say("{player}'s turn", { player = lang.seat(seat) })
end

---@param seat string
---@param question string
---@return string
function words.for_seat(seat, question)
  return lang.say("For {player}: {question}", { player = lang.seat(seat), question = question })
end

---@param seats string[]
---@return string
function words.waiting_for(seats)
  return #seats > 0 and lang.say("Waiting for {players}.", { players = lobby.in_words(seats) }) or ""
end

---@param seat string
---@return string
function words.has_left(seat)
  return lang.say(
    "{player} has left. Anybody may take the seat, or the host can add a bot.",
    { player = lang.seat(seat) }
  )
end

---@param seats string[]
---@return string
function words.winners(seats)
  local names = lobby.in_words(seats)
  return #seats == 0 and words.nobody_wins
    or #seats == 1 and lang.say("{player} wins!", { player = names })
    or lang.say("{players} share the win!", { players = names })
end

---A zone as the player who uses it knows it. Its label is as it is written on the table.
---@param zone { label: string, each_seat: boolean }
---@return string
function words.zone(zone)
  return lang.say(zone.each_seat and "your “{zone}”" or "“{zone}”", { zone = lang.say(zone.label) })
end

---@param label string the move's
---@param from string
---@param to string
---@return string
function words.drag(label, from, to)
  return lang.say("{move}: drag a card from {from} to {to}.", { move = lang.say(label), from = from, to = to })
end

---@param label string the move's
---@param to string
---@return string
function words.drop(label, to)
  return lang.say("{move}: drop it on {to}.", { move = lang.say(label), to = to })
end

---@param names string[] of the cards that a move can be made with
---@return string
function words.allowed(names)
  local count = math.min(#names, MOST_NAMED)
  local cards = table.concat(names, ", ", 1, count)
  return lang.say(#names > count and "Allowed: {cards}, and more." or "Allowed: {cards}.", { cards = cards })
end

---@param count integer
---@param most integer
---@return string
function words.chosen(count, most)
  return lang.say("Chosen: {count} of {most}.", { count = count, most = most })
end

---@param value integer|string|boolean|nil
---@return string
function words.value(value)
  return type(value) == "number" and string.format("%d", value) or type(value) == "string" and lang.say(value) or ""
end

return words
