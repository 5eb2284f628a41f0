"""The table, the plan and the referee that the kit derives from a description."""

import re

import pytest
from click.testing import CliRunner

from deckbuilder.build import build_game
from deckbuilder.cli.verify import command
from deckbuilder.headless.verification import Verifier
from deckbuilder.plan.load import load_plan, seat_colours
from deckbuilder.validation import validate
from tests.games.planting import with_save
from tests.kit.table_game import GAME, write_table_game

PLAN = """\
format: 1
players: 2
patterns:
  seat:
    shelf: {size: [6, 3.5]}
places:
  deck: {pile: main}
  discard:
  shop: {grid: [1, 3]}
  heap: {row: 8}
"""


def verifier_in(root, **files):
    return Verifier(build_game(write_table_game(root / "game", **files), root / "built"))


@pytest.fixture(scope="module")
def verifier(tmp_path_factory):
    return verifier_in(tmp_path_factory.mktemp("kit"))


@pytest.mark.parametrize("mode", ["people", "bots", "hotseat", "solo"])
def test_every_sort_of_zone_and_question_is_played_by_gestures(verifier, mode):
    played = verifier.play(1, unruly=True, whole=True, mode=mode)
    assert played.failure is None
    assert played.turns >= 14
    assert played.figures["skips"] == 0


def test_a_host_who_plays_every_seat_answers_their_buttons_one_seat_at_a_time(tmp_path):
    all_at_once = GAME.replace("turn == 1", "turn <= 4").replace('ask("bury"', 'ask("number"').replace(">= 14", ">= 5")
    report = verifier_in(tmp_path, **{"game.lua": all_at_once}).report(1, unruly=False, mode="solo", players=3)
    assert (report.get("failure"), report["turns"] >= 4) == (None, True)


def test_the_middle_of_a_long_game_is_skipped_and_its_end_is_played(tmp_path):
    played = verifier_in(tmp_path, **{"game.lua": GAME.replace(">= 14", ">= 300")}).play(1, unruly=False)
    assert played.failure is None
    assert played.turns >= 300
    assert played.figures["skips"] > 0
    assert played.gestures < 300


FAULTS = {
    "a pile's top card is shown": ('target.seen_by = "nobody"', "target.seen_by = nil", "hidden card"),
    "chosen cards are shown": ("spin = hand.spin, seen_by = seat }", "spin = hand.spin }", "hidden card"),
    "a pile lies face up": ("face_down = not is_open, size", "face_down = false, size", "wrong way up"),
    "a row is laid in one place": ("math.min(index, slots)]]", "1]]", "is not at 'shop."),
    "a button gives another answer": ("option = option.id }", "option = question.options[1].id }", "another play"),
    "the log names a hidden card": (
        "  return event.text\n",
        '  return "Thing 09"\n',
        "is told of the hidden card",
    ),
    "the log names a card that the wording names too": ("  return event.text\n", '  return "Thing 02"\n', "is told of"),
    "the panel names a hidden card": ('"headline", headline)', '"headline", "Thing 09")', "is told of the hidden card"),
    "a drop is ignored": ("return places.nearest(point, zone.places) ~= nil", "return false", "not accepted"),
    "a question is shown to all": (
        'panel.show("ask_" .. colour, asked[#asked] == colour)',
        'panel.show_to("ask_" .. colour, asked[#asked] == colour and colours or {})',
        "alone",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_referee_finds_a_fault_planted_in_the_table(verifier, fault):
    old, new, message = FAULTS[fault]
    assert verifier.save["LuaScript"].count(old) == 1
    faulty = with_save(verifier, LuaScript=verifier.save["LuaScript"].replace(old, new))
    failures = (faulty.play(seed, unruly=False, whole=True).failure for seed in range(4))
    assert message in next(filter(None, failures)).problem.message


TOP = 'game.top("deck").name'
TURN, DEAL = 'game.add("turns", 1)', 'game.deal(4, "deck", "hand")'


@pytest.mark.parametrize(
    ("after", "words", "is_leak"),
    [
        (TURN, f'game.say("Next is " .. {TOP})', True),
        (TURN, f'game.say({TOP}) game.find("deck", {{ name = "Thing 09" }})', True),
        (TURN, f'game.set("next", {TOP})', True),
        (DEAL, f"game.say({TOP})", True),
        (TURN, f'game.reveal({TOP}) game.set("next", {TOP})', False),
        (DEAL, f"game.reveal({TOP})", False),
        (TURN, 'game.say("Beware of Thing 09.")', False),
    ],
)
def test_the_rules_may_name_a_hidden_card_only_on_purpose(tmp_path, after, words, is_leak):
    on_top = 'game.put(game.find("deck", { id = "c9" }), "deck")'
    game = GAME.replace(after, f"{after} {on_top} {words}").replace("deal(4,", "deal(0,")
    game += 'game.counter("next", { label = "Next", start = "" })\n'
    game = game.replace('size = 3, refill = "deck"', "size = 3").replace(">= 14", ">= 2")
    failure = verifier_in(tmp_path, **{"game.lua": game}).play(1, unruly=False, mode="people").failure
    assert bool(failure) == is_leak
    if failure:
        assert "is told of the hidden card 'Thing 09'" in failure.problem.message
        assert "game.reveal" in failure.problem.suggestion


def test_the_log_may_name_a_card_that_is_shown_and_hidden_again_in_one_step(tmp_path):
    back = 'run = function(cards) game.put(cards, "hand") end'
    game = GAME.replace('to = "heap", count = 2', f'to = "heap", count = 2, {back}').replace(">= 14", ">= 4")
    game = game.replace('from = "hand",\n  to = "discard",', f'from = "hand", to = "discard", {back},')
    game = re.sub(r'game.move\("(keep|draw|take|pass)".*', "", game)
    assert verifier_in(tmp_path, **{"game.lua": game}).play(1, unruly=False, mode="people").failure is None


def test_a_game_may_add_its_own_audit(tmp_path):
    audit = 'return function(_, after)\n  return after.turn == 3 and "Three is too many." or nil\nend\n'
    played = verifier_in(tmp_path, **{"verify/audit.lua": audit}).play(1, unruly=False)
    assert played.failure.problem.message == "Three is too many."


def test_verify_says_that_it_does_not_check_the_rules(tmp_path):
    write_table_game(tmp_path)
    result = CliRunner().invoke(command, [str(tmp_path), "--games", "1", "--orderly"])
    assert result.exit_code == 0
    assert "but not the rules" in result.output


def test_the_default_plan_has_a_labelled_place_for_each_zone(tmp_path):
    catalogue = validate(write_table_game(tmp_path, **{"rules.txt": "Play."})).sound_catalogue()
    plan, _ = load_plan(catalogue, None)
    assert seat_colours(catalogue) == tuple(seat.colour for seat in plan.seats) == ("White", "Red", "Green")
    assert {"deck", "discard", "shop.3", "heap", "Green.shelf.2"} <= {place.id for place in plan.places}
    assert all(place.outline for place in plan.places)
    labels = {place.caption.words for place in plan.places if place.caption}
    assert labels == {"Deck", "Discard", "Shop", "Heap", "Shelf"}
    assert list(plan.notebook) == ["Rules"]


def test_with_more_seats_than_players_the_deal_waits_until_some_leave(tmp_path):
    verifier = verifier_in(tmp_path, **{"table.yaml": PLAN.replace("players: 2", "players: 4")})
    played = verifier.play(2, unruly=False, players=4)
    assert played.failure is None
    assert played.turns >= 14


def test_a_designers_own_plan_is_played_on(tmp_path):
    assert verifier_in(tmp_path, **{"table.yaml": PLAN}).play(2, unruly=False).failure is None


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("  discard:\n", "", 6, "The zone 'discard' has no place on the table."),
        ("    shelf:", "    shelves:", 6, "The zone 'shelf' has no place on the table."),
        ("deck: {pile: main}", "deck:", 7, "In game.lua, the zone 'deck' starts with the pile 'main'."),
        ("players: 2", "players: 1", 6, "The game needs 2 players, and the table has seats for 1."),
    ],
)
def test_validate_says_what_a_designers_plan_lacks(tmp_path, old, new, line, message):
    problems = validate(write_table_game(tmp_path, **{"table.yaml": PLAN.replace(old, new)})).problems
    assert [(found.position.file.name, found.position.line, found.message) for found in problems] == [
        ("table.yaml", line, message)
    ]
