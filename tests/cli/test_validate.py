import json
import shutil

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.resources import find_game


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    """Validates The Vampires after some replacements in its catalogue."""
    game, copy = find_game("vampires"), tmp_path_factory.mktemp("game")
    for folder in (game.art, game.export):
        shutil.copytree(folder, copy / folder.name)

    def edited(*changes):
        text = game.catalogue.read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        (copy / "cards.yaml").write_text(text, encoding="utf-8")
        result = CliRunner().invoke(main, ["validate", str(copy), "--json"], catch_exceptions=False)
        return result.exit_code, json.loads(result.stdout)

    return edited


def test_a_sound_deck_gets_its_make_up():
    result = CliRunner().invoke(main, ["validate", "vampires"])
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert (result.exit_code, result.stderr) == (0, "")
    assert {"The Vampires: 90 cards", "vampire 4 3 3 3 13 13", "points 4 6 9 12 31", "attack 49 24"} <= set(lines)


def test_json_lists_the_cards(edited):
    code, report = edited()
    assert (code, report["total"], report["problems"]) == (0, 90, [])
    assert sum(card["count"] for card in report["cards"] if card["kind"] == "attack") == 49


def test_json_keeps_its_shape_on_a_syntax_error(edited):
    code, report = edited(("name: The Vampires", "name: The: Vampires"))
    assert (code, report["total"], report["cards"], report["problems"][0]["line"]) == (1, 0, [], 5)


@pytest.mark.parametrize(
    "change",
    [
        ("count: 3\n    colour: red", "count: 3\n    colour: rde"),
        ("kind: weapon", "kind: wepon"),
        ("points: 4", "points: 40"),
        ("points: 4", "pionts: 4"),
        ("items/stake.svg", "items/steak.svg"),
        ("id: granny-gums", "id: little-nipper"),
        ('"#20B2A0"', "teal"),
        ("pile: vampires", "pile: vampyres"),
    ],
)
def test_a_broken_card_causes_no_follow_on_problem(edited, change):
    code, report = edited(change)
    assert (code, len(report["problems"])) == (1, 1), report["problems"]


def test_the_rules_are_checked_beside_a_broken_card(edited):
    _, report = edited(("count: 3\n    colour: red", "count: 3\n    colour: blue"), ("points: 1", "points: 9"))
    messages = [problem["message"] for problem in report["problems"]]
    assert "must be 1 to 4" in messages[0]
    assert any("red" in message.split() and "weapon" in message for message in messages[1:]), messages


def test_warnings_alone_exit_with_0(edited):
    code, report = edited(("points: 4", "points: 1"))
    assert (code, [problem["severity"] for problem in report["problems"]]) == (0, ["warning"])


def test_errors_go_to_standard_error_with_their_place(tmp_path):
    (tmp_path / "cards.yaml").write_text("cards:\n  - {name: Ace, count: many}", encoding="utf-8")
    result = CliRunner().invoke(main, ["validate", str(tmp_path)])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cards.yaml:2:24: error: card 'Ace': " in result.stderr
    assert result.stderr.endswith("Found 1 error.\n")
