"""The three starters, as a designer copies them."""

import json

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize(("name", "total"), [("eights", 100), ("hearts", 52), ("market", 59)])
def test_a_copy_validates_and_simulates(name, total, tmp_path):
    run("new", tmp_path / "mine", "--from", name)
    report = json.loads(run("validate", tmp_path / "mine", "--json"))
    assert (report["total"], report["problems"]) == (total, [])
    played = json.loads(run("simulate", tmp_path / "mine", "--players", 4, "--games", 4, "--workers", 1, "--json"))
    assert [(result["games"], result["mean_turns"] > 0) for result in played["results"]] == [(4, True)]
