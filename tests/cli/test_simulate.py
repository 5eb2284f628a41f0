import json
import re

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from tests.playtest.games import write_game


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()], catch_exceptions=False)


def test_json_has_a_result_for_each_number_of_players():
    results = json.loads(simulate("--games 10 --set max_players=4 --json").stdout)["results"]
    assert [(result["players"], result["games"]) for result in results] == [(2, 10), (3, 10), (4, 10)]
    assert all(10 < result["mean_turns"] <= result["turns"]["max"] for result in results)


def test_the_longest_game_replays_from_its_seed():
    table = "--players 3 --bots heuristic,random"
    summary = simulate(f"{table} --games 30").stdout
    assert all(words in summary for words in ("Forced discards", "Wins for heuristic", "Dead in hand"))
    turns, seed = re.search(r"(\d+) \(seed (\d+)\)", summary).groups()
    assert f"after {turns} turns." in simulate(f"{table} --replay {seed}").stdout


def test_against_finds_what_a_setting_changes():
    document = json.loads(simulate("--players 2 --games 100 --against Target-Score=3 --json").stdout)
    real = {each["figure"]: each for each in document["differences"] if each["significant"]}
    assert real["mean_turns"]["against"] < real["mean_turns"]["value"]
    assert "wins_by_seat.1" not in real
    assert document["against"]["settings"]["target_score"] == 3


def test_against_another_catalogue(tmp_path):
    catalogue = write_game(tmp_path).catalogue
    (tmp_path / "old.yaml").write_text(catalogue.read_text().replace("rounds: 3", "rounds: 5"))
    comparison = simulate("--players 2 --games 40 --against old.yaml").stdout.split("more than noise")[1]
    assert re.search(r"\(cards.yaml\).*\(old.yaml\)\n +Mean turns +3.00 .* 5.00", comparison)


def test_the_report_is_one_page_and_names_stay_text(tmp_path):
    playtest = "return { on_turn = function(record) record.held('coin.1', false) end }"
    write_game(tmp_path, name="<script>Tom & Jo", playtest=playtest)
    assert simulate("--games 40 --against rounds=4 --report out/page.html").exit_code == 0
    page = (tmp_path / "out/page.html").read_text(encoding="utf-8")
    assert "<th>&lt;script&gt;Tom &amp; Jo<td>" in page
    assert page.count("games of each length") == 5
    assert not re.search(r'<script|src=|url\(|href="[^#]', page)


def test_a_game_may_say_why_it_has_no_figures(tmp_path):
    write_game(tmp_path, playtest='return { no_figures = "The players judge each fight." }')
    assert simulate("").stdout == "Calls has no balance figures. The players judge each fight.\n"
    assert json.loads(simulate("--json").stdout)["results"] == []


def test_a_replay_shows_the_game_up_to_its_error(tmp_path):
    write_game(tmp_path, "rules.automatic = nil")
    result = simulate("--players 2 --replay 1")
    assert re.search(r'White: call \{"number":[12]\}', result.stdout)
    assert (result.exit_code, "is stuck" in result.stderr) == (1, True)


def test_a_setting_that_the_game_lacks_is_refused_without_a_check_script(tmp_path):
    write_game(tmp_path)
    assert "Did you mean 'rounds'?" in simulate("--set round=2").stderr


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("--set target_score=0", 1, "target_score=0: error: target_score must be a whole number from 1 to 99."),
        ("--against points=3", 1, "Unknown rule setting 'points'."),
        ("--set min_vampires=5 --set max_vampires=4", 1, "min_vampires is above max_vampires."),
        ("--players 7", 1, "is for 2 to 6 players, not 7."),
        ("--bots heurstic", 1, "Did you mean 'heuristic'?"),
        ("--players 2 --bots random,random,random", 1, "3 bots are named for 2 seats."),
        ("--set target_score", 2, "write KEY=VALUE"),
        ("--replay 3", 2, "--replay needs --players"),
    ],
)
def test_mistakes_are_explained(arguments, code, words):
    result = simulate(arguments)
    assert (result.exit_code, result.stdout) == (code, "")
    assert words in result.stderr
