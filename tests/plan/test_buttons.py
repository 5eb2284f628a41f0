from pathlib import Path
from xml.etree import ElementTree

import pytest

from deckbuilder.plan.actions import Action, Step
from deckbuilder.validation import check
from tests.headless.button_games import PLACES, write_deck_builder
from tests.tts.games import entry, write_game

LINE = PLACES.count("\n") + 3
SEATS = 3


def checked(root, buttons, places=PLACES, **options):
    return check(write_deck_builder(root, f"{places}buttons:\n  {buttons}\n", **options))


def button(root, steps, each_seat=False):
    return checked(root, f"Go: {{each_seat: {each_seat}, steps: [{steps}]}}").sound_game().plan.buttons[0]


def test_the_tables_steps(tmp_path):
    go = button(tmp_path, "Shuffle the Supply., fill market from supply face down, discard market.2 to story")
    assert not go.is_personal
    assert go.steps == (
        Step((Action("shuffle", target="supply"),)),
        Step(tuple(Action("lay", None, "supply", f"market.{n}", face_down=True) for n in (1, 2, 3)), "seated"),
        Step((Action("discard", None, "market.2", "story", face_down=True),)),
    )


@pytest.mark.parametrize(
    ("step", "each_seat", "who", "rounds", "action"),
    [
        ("deal 2 cards to each player from supply", False, "seated", 2, Action("draw", "Red", "supply")),
        ("deal 2 from deck", True, "seated", 2, Action("draw", "Red", "Red.deck")),
        (
            "draw 5 from deck reshuffling discard",
            False,
            "presser",
            5,
            Action("draw", "Red", "Red.deck", None, "Red.discard"),
        ),
        ("discard hand to discard", True, "presser", 1, Action("discard", "Red", None, "Red.discard")),
        ("discard hands to supply", False, "all", 1, Action("discard", "Red", None, "supply", face_down=True)),
        ("discard area to events", True, "presser", 1, Action("discard", "Red", "Red.area", "events")),
        ("set life to -3", False, "all", 1, Action("set", "Red", target="Red.life", value=-3)),
    ],
)
def test_a_step_about_seats_has_an_action_for_each(tmp_path, step, each_seat, who, rounds, action):
    go = button(tmp_path, step, each_seat)
    assert (go.steps[0].who, go.steps[0].rounds, len(go.steps[0].actions)) == (who, rounds, SEATS)
    assert action in go.steps[0].actions
    assert go.is_personal == (each_seat or who == "presser")


def test_a_marker_goes_clockwise(tmp_path):
    plan = checked(tmp_path, "Go: [pass the crown to the next throne]").sound_game().plan
    seats = {seat.colour: seat.footprint for seat in plan.seats}
    first, second, third = (seats[stop.removesuffix(".throne")] for stop in plan.buttons[0].steps[0].actions[0].stops)
    # Seen from above, with x to the right and z away, a clockwise triangle has a negative area.
    assert (second.x - first.x) * (third.z - first.z) - (second.z - first.z) * (third.x - first.x) < 0


@pytest.mark.parametrize(
    ("step", "message", "suggestion"),
    [
        ("shufle supply", "Unknown step 'shufle supply'", "Did you mean 'shuffle deck'"),
        ("juggle supply", "Unknown step", "one of: shuffle, deal"),
        ("reshuffling discard", "Unknown step", "no comma"),
        ("deal five from deck", "cannot be read", "deal 5 from deck"),
        ("shuffle suply", "no place 'suply'", "Did you mean 'supply'?"),
        ("draw 1 from deck reshuffling discrad", "no place 'discrad'", "Did you mean 'discard'?"),
        ("draw 0 from deck", "1 to 100 cards", ""),
        ("draw 1 from market", "several places", "market.1"),
        ("draw 1 from bank", "not a place for cards", "Name a pile"),
        ("set deck to 1", "not a counter", "counter: 0"),
        ("discard deck to deck", "the place that they come from", ""),
        ("pass chips to next throne", "not one piece", "once"),
        ("pass crown to next supply", "not one place of each seat", "pattern"),
    ],
)
def test_a_faulty_step_is_an_error_at_its_line(tmp_path, step, message, suggestion):
    [problem] = checked(tmp_path, f"Go:\n    - {step}").problems
    assert (problem.severity, problem.position.line) == ("error", LINE)
    assert message in problem.message
    assert suggestion in (problem.suggestion or "")


def test_a_label_stays_text(tmp_path):
    game = checked(tmp_path, """'<b>"A" & {{ 7*7 }} [b]é]]': [shuffle supply]""").sound_game()
    [element] = ElementTree.fromstring(f"<all>{game.interface}</all>").iter("Button")
    assert element.get("text") == '<\u200bb>"A" & {{ 7*7 }} [\u200bb]é]]'


def test_a_script_of_the_games_own_rules_out_buttons_and_shuffling(tmp_path):
    problems = checked(tmp_path, "Go: [shuffle supply]", script="return 1\n").problems
    assert [(problem.severity, problem.message[:9]) for problem in problems] == [
        ("error", "'buttons'"),
        ("warning", "'shuffle'"),
    ]


def test_a_table_gets_the_script_only_if_it_has_a_use_for_it(tmp_path):
    shuffled = check(write_deck_builder(tmp_path, PLACES)).sound_game()
    assert (bool(shuffled.script), shuffled.interface) == (True, "")
    assert not check(write_deck_builder(tmp_path, PLACES.replace(", shuffle: true", ""))).sound_game().script


def test_the_example_in_the_docs_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs/make/buttons.md").read_text(encoding="utf-8")
    cards = [entry(1, pile="main", count=9), entry(2, pile="starter", count=9)]
    piles = {"main": {"name": "Main"}, "starter": {"name": "Starter"}}
    plan = page.split("```yaml\n")[1].split("```")[0]
    result = check(write_game(tmp_path, cards, plan=plan, piles=piles, pieces=[]))
    assert (result.problems, len(result.game.plan.buttons)) == ([], 3)
