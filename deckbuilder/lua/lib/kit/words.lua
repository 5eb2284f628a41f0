-- Every word that the kit's rules show to players.
local words = {
  not_started = "The game has not started yet.",
  started = "The game has started already.",
  over = "The game is over.",
  not_playing = "You are not in this game.",
  no_such_seat = "This table has no place for {player}.",
  unknown_action = "That is not a move in this game.",
  not_your_turn = "It is {player}'s turn.",
  wait = "Wait a moment.",
  waiting_for = "Wait for {player} to choose.",
  answer_first = "First: {text}",
  not_now = "You cannot do that now.",
  not_from_there = "That card is not in {zone}.",
  only_the_top = "Only the top card can be taken.",
  empty = "There are no cards in {zone}.",
  full = "There is no room in {zone}.",
  nothing_to_choose = "You have nothing to choose now.",
  not_an_option = "That is not one of the choices.",
  chosen_already = "You have chosen that card already.",
  choose_more = "Choose {n} more card{s}.",
  no_shuffling = "That pile may not be shuffled.",
  not_your_pile = "That is {player}'s pile.",
  a_card = "a card",
  some_cards = "{n} card{s}",
  no_card = "no card",
  begins = "The game begins.",
  pressed = "{player}: {move}.",
  plays = "{player} plays {card}.",
  takes = "{player} takes {card}.",
  chooses = "{player} chooses {answer}.",
  shuffles = "{player} shuffles {zone}.",
  refilled = "{zone} is shuffled anew.",
  refilled_for = "{player}'s {zone} is shuffled anew.",
  skipped = "{player} misses a turn.",
  reversed = "Play changes direction.",
  wins = "{player} wins.",
  share = "{player} share the win.",
  nobody_wins = "Nobody wins.",
}

---Put values in the place of `{name}`. `{s}` is the plural's ending for the number `n`.
---@param template string
---@param values table<string, string|integer>
---@return string
function words.fill(template, values)
  local text, from = "", 1
  -- Plain searches, since MoonSharp's patterns take some letters outside ASCII for braces.
  while true do
    local open = template:find("{", from, true)
    local close = open and template:find("}", open, true)
    if not close then
      return text .. template:sub(from)
    end
    local name = template:sub(open + 1, close - 1)
    local value = values[name] or (name == "s" and (values.n == 1 and "" or "s")) or template:sub(open, close)
    text = text .. template:sub(from, open - 1) .. value
    from = close + 1
  end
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
