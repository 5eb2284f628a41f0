import pytest
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main
from deckbuilder.resources import bundled_games
from tests.games.built import built
from tests.headless.test_replay import run

BUNDLED = {folder.catalogue: name for name, folder in bundled_games().items()}


@pytest.fixture(autouse=True)
def _built_once(tmp_path, monkeypatch):
    monkeypatch.setattr("deckbuilder.build.build_game", lambda folder, *_, **__: built(BUNDLED[folder.catalogue]))
    monkeypatch.chdir(tmp_path)


def verify(*arguments, game="market"):
    return CliRunner().invoke(main, ["verify", game, "--orderly", "--seed", "5", *arguments])


def test_the_replay_holds_the_first_games_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("deckbuilder.headless.replay.MOST_GAMES", 1)
    result = verify("--games", "2", "--emit-lua", "new/replay.lua")
    assert result.exit_code == 0
    assert "not in the real game" in result.stdout
    assert "the first 1 of" in result.stdout
    game, verdict = run((tmp_path / "new/replay.lua").read_text(encoding="utf-8"))
    assert "seed 5" in game
    assert verdict.startswith("ok")


def test_a_screenshot_shows_the_turn_that_was_asked_for(tmp_path):
    result = verify("--games", "1", "--screenshot", "table.jpg", "--turn", "3", game="vampires")
    assert "after turn 3." in result.stdout
    with Image.open(tmp_path / "table.jpg") as picture:
        assert picture.format == "JPEG"
        assert picture.width > picture.height > 1000


def test_a_failed_game_says_how_to_repeat_it_and_leaves_no_replay(tmp_path, monkeypatch):
    monkeypatch.setattr("deckbuilder.headless.verification.STATE_BYTES", 10)
    result = verify("--games", "1", "--emit-lua", "replay.lua")
    assert result.exit_code == 1
    assert "--seed 5 --games 1" in result.stderr
    assert not (tmp_path / "replay.lua").exists()


@pytest.mark.parametrize("arguments", [("--screenshot", "table.gif"), ("--turn", "3"), ("--emit-lua", ".")])
def test_wrong_usage(arguments):
    assert verify(*arguments).exit_code == 2
