"""The two promises: programs written for a release keep working, and what users stored with it still opens.

`format-1/` was written by the release itself. Never regenerate it: a later release adds a folder of its own.
"""

import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from deckbuilder.build import build_game
from deckbuilder.headless.host import Table
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import find_game
from tests.games.built import built
from tests.released.interface import PARTS, STORED, run
from tests.released.stored import GAMES, read_game
from tests.tts.games import linked_files

RELEASE = "f2fc6ed"
FOLDERS = {"vampires": ".", "vamps": "games/vamps", "mr-vampire": "games/mr-vampire"}


def lines(path):
    return set(path.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_gone_from_the_interface(part, tmp_path):
    assert sorted(lines(STORED / f"interface/{part}.txt") - set(PARTS[part](tmp_path))) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_game_gives_the_same_cards_with_the_same_look(game):
    words, strip = read_game(STORED / game)
    assert set(words) == lines(STORED / f"read/{game}.txt")
    with Image.open(STORED / f"read/{game}.png") as before:
        assert strip.size == before.size
        assert max(most for _, most in ImageChops.difference(strip.reduce(2), before.reduce(2)).getextrema()) < 12


def test_the_stored_tutorial_still_plays(tmp_path):
    verifier = Verifier(build_game(find_game(str(STORED / "tutorial")), tmp_path))
    played = [verifier.play(1, unruly=True, mode=mode) for mode in ("hotseat", "bots")]
    assert [(game.failure, game.turns) for game in played] == [(None, 10)] * 2


def test_installing_again_mends_the_released_save_in_place(tmp_path):
    old = shutil.copytree(STORED / "installed", tmp_path / "drive_c")
    save, images = old / "Saves/tiny.json", list(old.glob("Saves/deckbuilder-images/tiny/*.jpg"))
    assert "encoded-link" in run("check", save, "--json").stdout
    assert run("install", old / "game", "--out", old / "out", "--saves-dir", old / "Saves").exit_code == 0
    assert list(save.parent.glob("*.json")) == [save]
    assert {path.is_file() for path in linked_files(save)} == {True}
    assert run("check", save).exit_code == 0
    assert [path.is_file() for path in images] == [True, True]


def holds(new, old):
    """Whether all of `old` is in `new`, which may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(holds, new, old))
    return old == new


@pytest.mark.parametrize("game", FOLDERS)
def test_a_game_saved_midway_resumes_whole_and_plays_on(game):
    text = (STORED / f"states/{game}.json").read_text(encoding="utf-8")
    verifier = Verifier(built(game))
    verifier.save["LuaScriptState"] = text
    table = Table(verifier.host, seed=1, people=[{"colour": "Black"}])
    assert table.settle()
    assert table.problems() == []
    assert holds(json.loads(table.script_state()), json.loads(text))

    turn = {"vampires": 20, "vamps": 6, "mr-vampire": 3}[game]
    report = verifier.report(1, players=3, moment={"turn": turn})
    assert verifier.failure_in(report) is None
    assert report["turns"] >= turn


@pytest.fixture(scope="module")
def released_checkout(tmp_path_factory):
    command = ["git", "archive", "--format=zip", RELEASE, "cards.yaml", "card_art", "tts_export", "games"]
    try:
        archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This needs git and the project's history.")
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


@pytest.mark.long
@pytest.mark.parametrize("game", FOLDERS)
def test_the_released_game_folders_play_on_this_package(game, released_checkout, tmp_path):
    folder = released_checkout / FOLDERS[game]
    for arguments in (["validate"], ["verify", "--games", "2"]):
        result = run(*arguments, folder)
        assert result.exit_code == 0, result.output
