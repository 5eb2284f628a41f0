-- Eights: match the colour or the face, and be first to empty your hand.
local game = require("deckbuilder.kit")
local catalogue = require("catalogue")

game.players(2, 6)
game.setting("hand_size", { default = 7, min = 1, max = 12, label = "Cards dealt" })

-- An empty draw pile is rebuilt from the discards under the top card.
game.zone("deck", { label = "Draw pile", pile = "deck", refill = "discard", keep = 1 })
game.zone("discard", { label = "Discard pile", seen_by = "all" })
game.zone("hand")

game.counter("colour", { label = "Colour", start = "" })
game.counter("passes") -- in a row, with nothing to draw

-- Deal, then turn up cards until a number starts the discard pile.
game.setup(function()
  game.deal(game.get("hand_size"), "deck", "hand")
  repeat
    game.draw(1, "deck", "discard")
  until game.top("discard").kind == "number" or game.count("deck") == 0
  game.set("colour", game.top("discard").colour or "")
end)

local function fits(card)
  return card.kind == "wild" or card.colour == game.get("colour") or card.face == game.top("discard").face
end

game.move("play", {
  from = "hand",
  to = "discard",
  effects = true,
  ends_turn = true,
  refuse = function(card)
    return not fits(card)
      and game.text("Play a {colour} card, the same face or a Wild.", { colour = game.get("colour") })
  end,
  run = function(card)
    game.set("colour", card.colour or "")
    game.set("passes", 0)
  end,
})

-- A player who has no card that fits draws one, and may play it at once if it fits.
game.counter("drawn", { each_turn = true })

game.move("draw", {
  from = "deck",
  to = "hand",
  log = "{player} draws a card.",
  refuse = function()
    return game.find("hand", fits) and "You have a card that fits."
  end,
  run = function(card)
    game.set("drawn", 1)
    game.set("passes", 0)
    if not fits(card) then
      game.end_turn()
    end
  end,
})

game.move("pass", {
  log = "{player} passes.",
  ends_turn = true,
  refuse = function()
    local can_act = game.find("hand", fits) or game.count("deck") > 0
    return game.get("drawn") == 0 and can_act and "Play a card, or draw one if none fits."
  end,
  run = function()
    game.add("passes", 1 - game.get("drawn"))
  end,
})

game.effect("skip", { text = "The next player misses a turn.", run = game.skip })

game.effect("reverse", {
  text = "Play changes direction.",
  run = function()
    if #game.seats() == 2 then
      game.skip()
    else
      game.reverse()
    end
  end,
})

game.effect("penalty", {
  text = "The next player draws {n} card{s}.",
  amount = true,
  run = function(amount)
    game.draw(amount, "deck", "hand", game.next())
  end,
})

game.effect("choose colour", { text = "Choose the colour to match.", ask = "colour" })

game.question("colour", {
  text = "Choose a colour.",
  options = catalogue.colours,
  run = function(colour)
    game.set("colour", colour)
  end,
})

-- The first empty hand wins. If every player passes in a row, the fewest cards win.
game.ending({
  when = function()
    return game.lowest("hand") == 0 or game.get("passes") == #game.seats()
  end,
  lowest = "hand",
})
