"""Action cards: by the rules, for the bots, at the table, and before the referee."""

import copy
import re
import threading
from functools import cache
from pathlib import Path

import pytest

from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.plan.inventory import plan_as_data
from deckbuilder.validation import validate
from tests.games.planting import first_failure, starting_from
from tests.marks import one_in
from tests.vampires import modded, rules_game, table_game
from tests.vampires.rules_game import GREEN, RED, arranged, names
from tests.vampires.table_game import Table, saved_with
from tests.vampires.test_planted_rules import holding


@cache
def driver(name):
    catalogue = modded.checked().catalogue
    return Sandbox().run(bundle_game(catalogue, f"tests.{name}", roots={"tests": Path(__file__).parent}))


@pytest.fixture(autouse=True)
def with_the_modded_deck(monkeypatch):
    cards = {each: card.as_data() for card in modded.checked().catalogue.cards for each in card.copy_ids}
    monkeypatch.setattr(rules_game, "rules", lambda: driver("rules_driver"))
    for module in (rules_game, table_game):
        monkeypatch.setattr(module, "cards", lambda: cards)


def with_card(name, *others, players=4, **settings):
    """Count Crimson has two cards beside him."""
    game = arranged(name, *others, players=players, **settings)
    game.lay(RED, above="gbry", left="garlic")
    return game


@pytest.mark.parametrize(
    ("name", "players", "following"),
    [
        ("skip", 4, "Yellow"),
        ("skip", 2, "White"),
        ("reverse", 4, "Green"),
        ("reverse", 2, "Red"),
        ("reverse-skip", 5, "Green"),
        ("again", 4, "White"),
        ("summon", 4, "Red"),
    ],
)
def test_who_plays_next(name, players, following):
    game = with_card(name, players=players)
    game.play(name)
    assert (game.active, game.turn, game.discards(), len(game.hands["White"])) == (following, 2, [name], 5)


def test_play_stays_reversed():
    game = with_card("reverse")
    game.hands["Green"][0] = game.take("garlic")
    game.play("reverse")
    game.play("garlic", GREEN, "above")
    assert game.active == "Red"


def test_a_skip_waits_for_the_extra_turn_and_does_not_add_to_garlic():
    for second, place in (("coffin", ()), ("garlic", (GREEN, "above"))):
        game = with_card("again-skip", second)
        game.play("again-skip")
        assert game.active == "White"
        game.play(second, *place)
        assert game.active == "Yellow"


def test_hands_are_swapped_after_the_choice_and_the_skip_still_counts():
    game = with_card("swap-hands-skip")
    theirs = game.hands["Green"]
    game.play("swap-hands-skip")
    assert (game.active, game.pending) == ("White", {"type": "swap"})
    game.do("swap", seat="Green")
    assert (game.active, game.hands["White"], len(game.hands["Green"])) == ("Yellow", theirs, 5)


def test_summoning_stops_when_the_table_is_full():
    game = with_card("summon-summon-summon", "summon")
    game.play("summon-summon-summon")
    assert len(game.in_play()) == 6
    game.state["active"] = "White"
    assert game.places_for("summon") == set()
    assert game.refused_play("summon") == "There is no room for another vampire."


def test_clear_is_played_on_a_vampire_that_has_cards():
    game = with_card("clear-summon")
    assert game.places_for("clear-summon") == {(RED, None)}
    assert game.refused_play("clear-summon", GREEN) == "That vampire has no cards to clear."
    assert game.refused_play("clear-summon") == "Drop this card on the vampire that you choose."
    game.play("clear-summon", RED)
    assert (game.discards(), len(game.in_play())) == (["clear-summon", "garlic", "gbry"], 5)


def test_an_action_card_must_be_played_like_any_other():
    game = with_card("skip")
    assert "Your Skip card can be played" in game.refusal({"type": "discard", "card": game.held("sunlight")})


@pytest.mark.parametrize("bot", ["random", "heuristic"])
@pytest.mark.parametrize("name", ["again", "swap-hands", "clear", "midnight-feast"])
def test_both_bots_play_them(bot, name):
    game = with_card(name)
    script = f'return function(view) return require("rules.bots").{bot}(view, require("deckbuilder.random").new(1)) end'
    (action,) = Sandbox().run(bundle_game(modded.checked().catalogue, "try", {"try": script}))(game.view("White"))
    game.do(action.pop("type"), **action)
    assert name in game.discards()


def test_at_the_table(monkeypatch):
    plan = plan_as_data(modded.built().mod.catalogue, modded.built().mod.plan)
    notes = {record["id"]: record["notes"] for record in plan["objects"]}
    monkeypatch.setattr(table_game, "notes", lambda: notes)
    monkeypatch.setattr(table_game, "_ids", lambda: {text: name for name, text in notes.items()})
    table = Table(with_card("again", "clear", "reverse", players=3), host=modded.verifier().host)
    table.settle()
    table.pick_up("clear")
    table.step(10)
    assert table.text("fits_White") == "It fits on Count Crimson."
    table.do("drop", "White", **table_game.point("cross1.centre"))
    table.settle()
    assert table.messages()[-1]["text"].endswith("That vampire has no cards to clear.")
    table.play("again", "cross6.centre")
    table.play("reverse", "discard")
    assert names(table.state["piles"]["discard"]) == ["again", "reverse"]
    assert table.text("headline") == "Yellow's turn (play is reversed)"
    assert table.text("log").split("\n") == [
        "White plays Again.",
        "White takes another turn.",
        "White plays Reverse.",
        "The order of play is reversed.",
    ]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    one_in(
        3,
        [
            ("skip", "play.state.skip = true", ""),
            ("swap-hands-skip", "play.state.skip = true", ""),
            ("reverse", "not play.state.reversed or nil", "nil"),
            ("again", "play.state.again = true", "play.state.skip = true"),
            ("again-skip", "following = seat", "following = seat state.skip = nil"),
            ("swap-hands", 'play.state.effect = "mirror"', ""),
            ("summon", "turn.raise_vampire(play.state, play.events)", ""),
            ("clear", "turn.clear_slots(play.state, play.cross)", "play.cross.above = play.cross.above"),
            # Whatever a new effect does, it may not lose a card.
            ("midnight-feast", "table.insert(play.state.hands[play.seat], table", "math.abs(#table"),
        ],
    ),
)
def test_verify_passes_the_right_effect_and_catches_a_wrong_one(name, old, new):
    game = holding(name)
    game.lay(RED, left="garlic")
    right = starting_from(modded.verifier(), saved_with(game))
    assert first_failure(right, turns=2, players=6, tries=1) is None
    wrong = copy.copy(right)
    assert right.save["LuaScript"].count(old) == 1
    wrong.save, wrong._local = right.save | {"LuaScript": right.save["LuaScript"].replace(old, new)}, threading.local()
    failure = first_failure(wrong, turns=2, players=6, tries=3)
    assert re.search("no legal play of White's explains|has 0 of the card", failure.problem.message)


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("{name: A, kind: action}", "An action card needs 'effects'."),
        ("{name: A, kind: action, effects: skipp}", "Unknown effect 'skipp'."),
        ("{name: A, kind: action, effects: 'skip, skip'}", "A card can have 'skip' only once."),
        ("{name: A, kind: bite, count: 1, effects: skip}", "Only an action card carries out its 'effects'."),
    ],
)
def test_a_slip_is_one_error(tmp_path, card, message):
    folder = modded.copy_of_the_game(tmp_path / "game")
    folder.catalogue.write_bytes(folder.catalogue.read_bytes().replace(b"bite:   {count: 4, ", b"bite: {"))
    modded.add_cards(folder, f"  - {card}\n")
    assert [problem.message for problem in validate(folder).problems] == [message]
