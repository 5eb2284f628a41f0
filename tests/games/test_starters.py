"""The three starters, as a designer copies them."""

import json

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.resources import find_game
from tests.marks import one_in
from tests.playtest.games import play
from tests.test_tutorial import DOCS, blocks

PAGE = DOCS / "make/starters.md"


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize(("name", "total"), one_in(3, [("eights", 100), ("hearts", 52), ("market", 59)]))
def test_a_copy_validates_and_simulates(name, total, tmp_path):
    run("new", tmp_path / "mine", "--from", name)
    report = json.loads(run("validate", tmp_path / "mine", "--json"))
    assert (report["total"], report["problems"]) == (total, [])
    played = json.loads(run("simulate", tmp_path / "mine", "--players", 4, "--games", 4, "--workers", 1, "--json"))
    assert [(result["games"], result["mean_turns"] > 0) for result in played["results"]] == [(4, True)]


@pytest.mark.parametrize(
    ("name", "file", "language", "text"),
    [
        ("market", "cards.csv", "csv", "Gain **2** [coin]. Each opponent discards 1 card."),
        ("eights", "cards.yaml", "yaml", "The next player draws 4 cards."),
    ],
)
def test_the_manuals_new_card_is_one_line_and_is_played(name, file, language, text, tmp_path):
    (line,) = (block for _, written_in, block in blocks(PAGE.read_text(encoding="utf-8")) if written_in == language)
    run("new", tmp_path / "mine", "--from", name)
    with (tmp_path / "mine" / file).open("a", encoding="utf-8") as cards:
        cards.write(line)
    card = json.loads(run("validate", tmp_path / "mine", "--json"))["cards"][-1]
    assert card["name"] in line
    assert text in card["text"]
    result = play(find_game(str(tmp_path / "mine")), 4, 5, ("eager",), workers=1)
    assert result.as_json()["cards"][card["id"]]["played"]["value"] > 0
