-- Every word that the kit's rules show to players.
local lang = require("deckbuilder.lang")

local words = {
  not_started = lang.mark("The game has not started yet."),
  started = lang.mark("The game has started already."),
  over = lang.mark("The game is over."),
  not_playing = lang.mark("You are not in this game."),
  no_such_seat = lang.mark("This table has no place for {player}."),
  unknown_action = lang.mark("That is not a move in this game."),
  not_your_turn = lang.mark("It is {player}'s turn."),
  wait = lang.mark("Wait a moment."),
  waiting_for = lang.mark("Wait for {player} to choose."),
  answer_first = lang.mark("First: {text}"),
  not_now = lang.mark("You cannot do that now."),
  not_from_there = lang.mark("That card is not in {zone}."),
  only_the_top = lang.mark("Only the top card can be taken."),
  empty = lang.mark("There are no cards in {zone}."),
  full = lang.mark("There is no room in {zone}."),
  nothing_to_choose = lang.mark("You have nothing to choose now."),
  not_an_option = lang.mark("That is not one of the choices."),
  chosen_already = lang.mark("You have chosen that card already."),
  choose_more = lang.mark("Choose {n} more card{s}."),
  no_shuffling = lang.mark("That pile may not be shuffled."),
  not_your_pile = lang.mark("That is {player}'s pile."),
  a_card = lang.mark("a card"),
  some_cards = lang.mark("{n} card{s}"),
  no_card = lang.mark("no card"),
  begins = lang.mark("The game begins."),
  pressed = lang.mark("{player}: {move}."),
  plays = lang.mark("{player} plays {card}."),
  takes = lang.mark("{player} takes {card}."),
  chooses = lang.mark("{player} chooses {answer}."),
  shuffles = lang.mark("{player} shuffles {zone}."),
  refilled = lang.mark("{zone} is shuffled anew."),
  refilled_for = lang.mark("{player}'s {zone} is shuffled anew."),
  skipped = lang.mark("{player} misses a turn."),
  reversed = lang.mark("Play changes direction."),
  wins = lang.mark("{player} wins."),
  share = lang.mark("{player} share the win."),
  nobody_wins = lang.mark("Nobody wins."),
}

---One of these sentences, or one of the game's, in the players' language.
---@param sentence string
---@param values Values `player` is a seat, and `zone` and `move` are labels as they were declared
---@return string
function words.say(sentence, values)
  values.player = values.player and lang.seat(values.player)
  values.zone = values.zone and lang.say(values.zone)
  values.move = values.move and lang.say(values.move)
  return lang.counted(sentence, values)
end

---A value in a sentence of the game's: text is translated, a card is named, and a list is joined with "and".
---@param value any
---@return string|number
function words.value(value)
  if type(value) ~= "table" then
    return type(value) == "number" and value or lang.say(tostring(value))
  elseif rawget(value, "name") then
    return value.name
  end
  local shown = {}
  for index, item in ipairs(value) do
    shown[index] = words.value(item)
  end
  return lang.list(shown)
end

---What to tell a player, given what a `refuse` function returned.
---@param refusal any
---@return string? reason
function words.reason(refusal)
  return refusal and (type(refusal) == "string" and refusal or words.not_now)
end

---"draw_pile" as "Draw pile", for something that has no label.
---@param name string
---@return string
function words.label(name)
  if not name:find("^[a-z][a-z0-9_ %-]*$") then
    return name
  end
  return string.char(name:byte(1) - 32) .. (name:sub(2):gsub("_", " "))
end

return words
