-- Everything that the kit's table says to players. A game's own labels and reasons come from its description.
local lists = require("deckbuilder.lists")

local MOST_NAMED = 5

local words = {
  waiting_for_players = "Waiting for players",
  too_many_players = "Too many players",
  ready = "Ready to deal",
  deal_when_ready = "Deal when everybody has a seat. To shuffle a pile first, point at it and press R.",
  free_play = "Free play",
  let_go = "The script has let go of the cards. The host can enforce the rules again, or start a new game.",
  your_turn = "Your turn.",
  your_choice = "You have a choice to make.",
  several_choose = "Time to choose",
  nobody_wins = "Nobody wins",
  game_over = "The game is over.",
  done = "Done",
  none = "None",
  choose_again = "Choose again",
  more = "More...",
  your_hand = "your hand",
  drag_to_choose = "Drag a card onto the table to choose it.",
  drop_to_choose = "Drop it on the table to choose it.",
  stays = "That card stays where it is.",
}

---@param least integer
---@param most integer
---@return string
function words.players_needed(least, most)
  local range = least == most and string.format("%d", least) or string.format("%d to %d", least, most)
  return "The game needs " .. range .. ". Take a seat, or have the host add or remove a bot."
end

---@param seat string
---@return string
function words.turn_of(seat)
  return seat .. "'s turn"
end

---@param seats string[]
---@return string
function words.waiting_for(seats)
  return #seats > 0 and "Waiting for " .. lists.in_words(seats) .. "." or ""
end

---@param seat string
---@return string
function words.has_left(seat)
  return seat .. " has left. Anybody may take the seat, or the host can add a bot."
end

---@param seats string[]
---@return string
function words.winners(seats)
  return #seats == 0 and words.nobody_wins or lists.in_words(seats) .. (#seats == 1 and " wins!" or " share the win!")
end

---A zone as the player who uses it knows it. Its label is as it is written on the table.
---@param zone { label: string, each_seat: boolean }
---@return string
function words.zone(zone)
  return (zone.each_seat and "your “" or "“") .. zone.label .. "”"
end

---@param label string the move's
---@param from string
---@param to string
---@return string
function words.drag(label, from, to)
  return label .. ": drag a card from " .. from .. " to " .. to .. "."
end

---@param label string the move's
---@param to string
---@return string
function words.drop(label, to)
  return label .. ": drop it on " .. to .. "."
end

---@param names string[] of the cards that a move can be made with
---@return string
function words.allowed(names)
  local count = math.min(#names, MOST_NAMED)
  return "Allowed: " .. table.concat(names, ", ", 1, count) .. (#names > count and ", and more." or ".")
end

---@param count integer
---@param most integer
---@return string
function words.chosen(count, most)
  return string.format("Chosen: %d of %d.", count, most)
end

---@param value integer|string|boolean|nil
---@return string
function words.value(value)
  return type(value) == "number" and string.format("%d", value) or type(value) == "string" and value or ""
end

return words
