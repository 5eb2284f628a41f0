"""A small game with every sort of zone, move and question that the kit's table has to show."""

from tests.tts.games import entry, write_game

GAME = """\
local game = require("deckbuilder.kit")

game.players(2, 3)
game.zone("deck", { pile = "main" })
game.zone("discard", { seen_by = "all" })
game.zone("shop", { size = 3, refill = "deck" })
game.zone("hand")
game.zone("shelf", { each_seat = true, size = 2 })
game.zone("heap", { size = 8 })
game.counter("turns", { label = "Turns" })

local numbers = {}
for number = 1, 30 do
  numbers[number] = number
end

game.counter("named")
game.question("number", {
  text = "Name a number.",
  options = numbers,
  run = function(number)
    game.set("named", number)
    game.reveal("Somebody calls for " .. (game.top("deck") or { name = "nothing" }).name .. ".")
  end,
})
game.question("rescue", { text = "Take one back.", from = "discard", to = "hand", optional = true })
game.question("bury", { text = "Bury two.", from = "hand", to = "heap", count = 2 })

game.move("play", {
  from = "hand",
  to = "discard",
  ends_turn = true,
  refuse = function(card)
    return card.id == "c1" and "Play any card but Thing 01. Thing 02 will do."
  end,
})
game.move("keep", { from = "hand", to = "shelf", ends_turn = true })
game.move("draw", { from = "deck", to = "hand", ends_turn = true })
game.move("take", { from = "shop", to = "hand", ends_turn = true })
game.move("pass", { ends_turn = true })

game.setup(function()
  game.deal(4, "deck", "hand")
end)

game.each_turn(function(seat)
  game.add("turns", 1)
  local turn = game.get("turns")
  if turn == 1 then
    game.ask("bury", game.seats())
  elseif turn % 3 == 0 then
    game.ask(turn % 2 == 0 and "rescue" or "number", seat)
  end
end)

game.ending({
  lowest = "hand",
  when = function()
    return game.get("turns") >= 14
  end,
})
"""


def write_table_game(root, **files):
    """`files` go in tts_export/, by name."""
    cards = [entry(number, name=f"Thing {number:02}", count=3) for number in range(1, 11)]
    texts = {f"tts_export/{name}": text for name, text in {"game.lua": GAME, **files}.items()}
    return write_game(root, cards, files=texts)
