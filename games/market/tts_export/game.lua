-- Market: spend your coins on better cards, and build the deck that scores first.
local game = require("deckbuilder.kit")

game.players(2, 4)
game.setting("target_score", { default = 30, min = 1, max = 200, choices = { 15, 30, 45 }, label = "Play to" })
game.setting("hand_size", { default = 5, min = 3, max = 8, label = "Cards in a hand" })

game.zone("market", { label = "Market deck", pile = "market" })
game.zone("row", { label = "For sale", size = 5, refill = "market" })
game.zone("trash", { seen_by = "all" })

-- Each player has a deck of their own, which is rebuilt from their discards.
game.zone("deck", { each_seat = true, pile = "starter", refill = "discard" })
game.zone("hand")
game.zone("played", { each_seat = true, seen_by = "all" })
game.zone("discard", { label = "Discards", each_seat = true, seen_by = "all" })

game.counter("score", { label = "Score", each_seat = true })
game.counter("coins", { label = "Coins", each_turn = true })

game.setup(function()
  game.deal(game.get("hand_size"), "deck", "hand")
end)

-- On a turn, play any cards in any order, and spend their coins on cards of the row.
game.move("play", { from = "hand", to = "played", effects = true })

game.move("buy", {
  from = "row",
  to = "discard",
  log = "{player} buys {card}.",
  refuse = function(card)
    return card.cost > game.get("coins") and "You have too few coins for that."
  end,
  run = function(card)
    game.add("coins", -card.cost)
  end,
})

game.move("end_turn", {
  log = "{player} ends the turn.",
  ends_turn = true,
  run = function()
    game.put(game.cards("played"), "discard")
    game.put(game.cards("hand"), "discard")
    game.draw(game.get("hand_size"), "deck", "hand")
  end,
})

game.effect("coins", {
  text = "Gain **{n}** [coin].",
  amount = true,
  run = function(amount)
    game.add("coins", amount)
  end,
})

game.effect("score", {
  text = "Score **{n}** [star].",
  amount = true,
  run = function(amount)
    game.add("score", amount)
  end,
})

game.effect("draw", {
  text = "Draw {n} card{s}.",
  amount = true,
  run = function(amount)
    game.draw(amount, "deck", "hand")
  end,
})

game.effect("trash", { text = "You may trash a card from your hand.", ask = "trash" })

game.question("trash", {
  text = "Choose a card to trash, or none.",
  from = "hand",
  to = "trash",
  optional = true,
  log = "{player} trashes {answer}.",
})

game.effect("discard", {
  text = "Each opponent discards {n} card{s}.",
  amount = true,
  run = function(amount)
    game.ask("discard", game.others(), amount)
  end,
})

game.question("discard", {
  text = "Choose {n} card{s} to discard.",
  from = "hand",
  to = "discard",
  log = "{player} discards {answer}.",
})

-- The game ends with the round in which somebody reaches the target: the first player would be next.
game.ending({
  when = function()
    return game.active() == game.seats()[1] and game.highest("score") >= game.get("target_score")
  end,
  highest = "score",
})
