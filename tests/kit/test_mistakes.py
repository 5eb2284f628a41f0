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
END, TRIAL = "game.ending({", "In a trial game: "
MOVE = GAME[GAME.index("game.move") : GAME.index("game.ending")]


def asking(keys):
    """The question is asked on line 18, its keys are on line 20, and a row for one card is on line 22."""
    question = f'game.question("q", {{\n{keys},\nrun = function() end }})\ngame.zone("row", {{ size = 1 }})'
    return f'game.each_turn(function() game.ask("q") end)\n{question}\n{END}'


def effect(text):
    return f'game.effect("draw", {{ text = "{text}", run = function() end }})\n{END}'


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
        ("game.players(2, 3)", "", 23, "The game does not say how many can play.", "game.players"),
        (MOVE, "", 15, "The game has no moves.", "game.move"),
        (GAME[GAME.index("game.ending") :], "", 17, "The game has no end.", "game.ending"),
        (', { pile = "deck" }', "", 3, "The pile 'deck' starts in no zone.", 'pile = "deck"'),
        ("game.counter", "game.countr", 6, "There is no kit function 'countr'.", "Did you mean 'counter'?"),
        ("game.setup(function()", "function game.start()", 9, "This is not Lua 5.2", ""),
        ("game.players(2, 3)", "function game.start() end", 2, "'start' cannot be added to the kit", "game.setup"),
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
        ('seen_by = "all"', "size = 2", 10, "In a trial game: The game is stuck: on turn 3, White has no", "passing"),
        ("(3, ", "(0, ", 10, "In a trial game: The game is stuck: on turn 1", "passing"),
        ("game.players(2, 3)", "game.players = 3", 2, "'players' cannot be added to the kit, or replaced.", "Call"),
        (END, f"function game.each_turn() end\n{END}", 18, "'each_turn' cannot be added to the kit, or", "Call"),
        ('game.zone("hand")', 'game:zone("hand")', 4, "The kit's functions are called with a dot", "Write game.zone."),
        ("(2, 3)", '("2", 3)', 2, "'min' of game.players must be a whole number.", ""),
        ('game.zone("hand")', 'local zone = game.zone\nzone("hand", { sise = 1 })', 5, "'sise' is not a key", "'size'"),
        ('highest = "score"', "winners = function() return 1 end", 22, f"{TRIAL}This needs the name of a player", ""),
        (ADD, 'return game.put(nil, "hand")', 14, f"{TRIAL}game.put needs a card", ""),
        (ADD, "return game.run_effects()", 14, f"{TRIAL}Lua error: attempt to index", ""),
        (ADD, 'game.set("score", "a")', 6, f"{TRIAL}The counter 'score' holds text", "number"),
        (ADD, 'game.say(card["val" .. "eu"])', 14, "No card has the field 'valeu'.", "Did you mean 'value'?"),
        (END, f"game.each_turn(game.shuffle)\n{END}", 18, f"{TRIAL}There is no zone 'White'.", ""),
        (END, f"game.each_turn(function() game.end_turn() end)\n{END}", 18, f"{TRIAL}The game goes round", ""),
        (END, f'game.phase("a", {{ next = "a" }})\n{END}', 18, f"{TRIAL}The game goes round", ""),
        (END, asking("text = function() end, options = { 1 }"), 20, f"{TRIAL}The question 'q' has no text.", "return"),
        (END, asking('text = "?", options = { { 1, 2 } }'), 18, f"{TRIAL}The question 'q' has an option that", "id"),
        (END, asking('text = "?", options = function() return { game.roll(999) } end'), 20, f"{TRIAL}A move", "roll"),
        ("ends_turn = true", 'log = "{name} plays."', 13, "Nothing fills in {name}", "{card}, {move}, {player}."),
        (END, asking('text = "Take {count}?", options = { 1 }'), 20, "Nothing fills in {count}", "{n}, {player}"),
        (ADD, 'game.say(game.text("{n} for {who}", { n = 1 }))', 15, f"{TRIAL}Nothing fills in {{who}}", "use: {n}."),
        (END, effect("Draw {n}."), 18, "The effect 'draw' has {n} in its text, but takes no amount.", "amount = true"),
        (END, effect("Draw."), 18, "Nothing carries out a card's effects.", "effects = true"),
        (MOVE, 'game.move("wait", { run = function() end })\n', 10, f"{TRIAL}After 400 actions, it is", "ends_turn"),
        (END, asking('text = "?", from = "hand", to = "row"'), 22, f"{TRIAL}There is no room for another", "size"),
    ],
)
def test_a_mistake(right, wrong, line, message, suggestion, tmp_path):
    assert right in GAME
    (problem,) = check_game(catalogue_of(write_game(tmp_path, GAME.replace(right, wrong, 1))))
    assert problem.message.startswith(message)
    assert (problem.position.file.name, problem.position.line) == ("game.lua", line)
    assert suggestion in (problem.suggestion or "")


def test_cards_may_be_a_questions_options(tmp_path):
    game = GAME.replace(END, asking('text = "?", options = function() return game.cards("hand") end'))
    assert check_game(catalogue_of(write_game(tmp_path, game))) == []


def test_validate_tells_a_mistake_once(tmp_path):
    problems = validate(write_game(tmp_path, GAME.replace('pile = "deck"', 'pile = "dek"'))).problems
    assert [problem.message for problem in problems] == ["There is no pile 'dek'."]


def test_a_questions_text_may_leave_placeholders_for_the_kit(tmp_path):
    keys = 'text = function() return game.text("{n} for {who}?", { who = "Red" }) end, options = { 1 }'
    assert check_game(catalogue_of(write_game(tmp_path, GAME.replace(END, asking(keys))))) == []


def test_effects_may_be_run_by_a_call(tmp_path):
    game = GAME.replace(END, effect("Draw.")).replace(ADD, "game.run_effects(card)")
    assert check_game(catalogue_of(write_game(tmp_path, game))) == []


def test_cards_are_not_blamed_for_their_effects_while_the_rules_do_not_load(tmp_path):
    cards = CARDS.replace("value: 1}", "value: 1, effects: draw}") + "kinds: {card: {fields: {value: integer}}}\n"
    problems = validate(write_game(tmp_path, GAME.replace(END, effect("Draw.") + "("), cards)).problems
    assert [problem.position.file.name for problem in problems] == ["game.lua"]


def test_a_game_file_that_does_not_name_the_kit_gets_a_warning(tmp_path):
    (problem,) = validate(write_game(tmp_path, GAME.partition("\n")[2])).problems
    assert (problem.severity, problem.position.file.name, problem.position.line) == ("warning", "game.lua", 1)
    assert 'require("deckbuilder.kit")' in problem.suggestion


def test_an_unknown_setting_is_told_in_the_catalogue(tmp_path):
    (problem,) = check_game(catalogue_of(write_game(tmp_path, GAME, CARDS + "rules: {rounds: 3}\n")))
    assert (problem.message, problem.position.file.name) == ("Unknown rule setting 'rounds'.", "cards.yaml")


def test_a_hand_written_module_called_game_is_left_alone(tmp_path):
    assert not is_kit_game(write_game(tmp_path, "return {}\n"))
