"""A mistake in game.lua is told at its line, in a designer's words."""

import pytest

from deckbuilder.lua.game import check_game
from deckbuilder.lua.kit import is_kit_game
from deckbuilder.validation import validate
from tests.kit.playing import CARDS, catalogue_of, write_game

GAME = """\
local game = require("deckbuilder.kit")
game.players(2, 3)
game.zone("deck", { pile = "deck" })
game.zone("hand")
game.zone("played", { seen_by = "all" })
game.counter("score", { each_seat = true })
game.setup(function()
  game.deal(3, "deck", "hand")
end)
game.move("play", {
  from = "hand",
  to = "played",
  ends_turn = true,
  run = function(card)
    game.add("score", card.value)
  end,
})
game.ending({
  when = function()
    return game.highest("hand") == 0
  end,
  highest = "score",
})
"""
ADD = 'game.add("score", card.value)'
MOVE = GAME[GAME.index("game.move") : GAME.index("game.ending")]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message", "suggestion"),
    [
        ("ends_turn", "end_turn", 13, "'end_turn' is not a key of the move 'play'.", "Did you mean 'ends_turn'?"),
        ('to = "played"', 'to = "plaid"', 12, "There is no zone 'plaid'.", "Did you mean 'played'?"),
        ('pile = "deck"', 'pile = "main"', 3, "There is no pile 'main'.", "Use one of: deck."),
        ("ends_turn = true", 'phase = "end"', 13, "There is no phase 'end'.", "None is declared."),
        ('highest = "score"', 'highest = "scor"', 22, "There is no counter or zone 'scor'.", "Did you mean 'score'?"),
        ("each_seat = true", 'each_seat = "yes"', 6, "'each_seat' of the counter 'score' must be true or false.", ""),
        ("each_seat = true", "", 22, "game.ending compares players by something that they share.", "each_seat"),
        ('seen_by = "all"', 'seen_by = "al"', 5, "'seen_by' of the zone 'played' cannot be that.", "mean 'all'?"),
        ('seen_by = "all"', 'shape = "row"', 5, "The zone 'played' is a row, so it needs a size.", "size = 5"),
        ('to = "played",', "", 11, "The move 'play' has a from, so it needs a to.", "Name the zone"),
        ('zone("hand")', 'zone("hand")\ngame.zone("hand")', 5, "The game has the zone 'hand' twice.", "Keep one."),
        ('zone("hand")', 'zone("hand")\ngame.zone({})', 5, "This zone needs a plain name.", "in quotes"),
        ('zone("hand")', 'zone("hand", "Hand")', 4, "The keys of the zone 'hand' must stand in braces.", ""),
        ("(2, 3)", "(3, 2)", 2, "game.players needs the fewest and the most players, from 1 to 10.", "(2, 4)"),
        ("game.players(2, 3)", "", 0, "The game does not say how many can play.", "game.players"),
        (MOVE, "", 0, "The game has no moves.", "game.move"),
        (GAME[GAME.index("game.ending") :], "", 0, "The game has no end.", "game.ending"),
        (', { pile = "deck" }', "", 0, "The pile 'deck' starts in no zone.", 'pile = "deck"'),
        ("game.counter", "game.countr", 6, "There is no kit function 'countr'.", "Did you mean 'counter'?"),
        ("game.setup(function()", "function game.start()", 9, "This is not Lua 5.2", ""),
        ("game.players(2, 3)", "function game.start() end", 2, "'start' cannot be added to the kit.", "game.setup"),
        ("game.players(2, 3)", 'game.deal(1, "deck", "hand")', 2, "No game is being played yet.", "game.setup"),
        (ADD, 'if not card then game.put(card, "dek") end', 15, "There is no zone 'dek'.", "Did you mean 'deck'?"),
        (ADD, 'game.add("sco" .. "r", 1)', 15, "In a trial game: There is no counter 'scor'.", "mean 'score'?"),
        (ADD, 'game.add("score", card.cost)', 15, "In a trial game: Only a number can be added", "every card"),
        (ADD, 'game.set("score", 0.5)', 15, "In a trial game: The counter 'score' cannot hold 0.5.", "math.floor"),
        (ADD, 'game.add("score", 1, "red")', 15, "In a trial game: There is no player 'red'.", "mean 'Red'?"),
        (ADD, 'game.add("score", 1, "Teal")', 15, "In a trial game: There is no player 'Teal'.", "Red, White"),
        (ADD, 'game.draw("deck", "deck", "hand")', 15, "In a trial game: This needs a whole number", "order"),
        (ADD, "game.say(card.cost + 1)", 15, "In a trial game: Lua error: attempt to perform arithmetic", ""),
        (ADD, "game.say(card.valeu)", 15, "No card has the field 'valeu'.", "Did you mean 'value'?"),
        ('seen_by = "all"', "size = 2", 0, "In a trial game: The game is stuck: on turn 3, White has no", "passing"),
        ("(3, ", "(0, ", 0, "In a trial game: The game is stuck: on turn 1", "passing"),
    ],
)
def test_a_mistake(right, wrong, line, message, suggestion, tmp_path):
    assert right in GAME
    (problem,) = check_game(catalogue_of(write_game(tmp_path, GAME.replace(right, wrong, 1))))
    assert problem.message.startswith(message)
    assert (problem.position.file.name, problem.position.line) == ("game.lua", line)
    assert suggestion in (problem.suggestion or "")


def test_validate_tells_a_mistake_once(tmp_path):
    problems = validate(write_game(tmp_path, GAME.replace('pile = "deck"', 'pile = "dek"'))).problems
    assert [problem.message for problem in problems] == ["There is no pile 'dek'."]


def test_an_unknown_setting_is_told_in_the_catalogue(tmp_path):
    (problem,) = check_game(catalogue_of(write_game(tmp_path, GAME, CARDS + "rules: {rounds: 3}\n")))
    assert (problem.message, problem.position.file.name) == ("Unknown rule setting 'rounds'.", "cards.yaml")


def test_a_hand_written_module_called_game_is_left_alone(tmp_path):
    assert not is_kit_game(write_game(tmp_path, "return {}\n"))
