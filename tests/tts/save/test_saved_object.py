import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from tests.tts.games import PLAN, SCRIPT, linked_files, write_game

SAMPLE = Path(__file__).resolve().parents[4] / "shared/tts/saves/object-deck-small.json"


@pytest.fixture
def said(tmp_path, monkeypatch):
    write_game(tmp_path, plan=PLAN, script=SCRIPT)
    monkeypatch.chdir(tmp_path)
    return CliRunner().invoke(main, ["install", "--object", "--saves-dir", "Saves"], catch_exceptions=False).stdout


def test_it_holds_only_piles_and_loose_pieces(said):
    path = Path("Saves/Saved Objects/tiny.json")
    saved = json.loads(path.read_bytes())
    things = [(thing["Name"], thing["Nickname"], thing["Locked"]) for thing in saved["ObjectStates"]]
    assert sorted(things) == [("Card", "Aid", False), ("Deck", "Main pile", False)]
    assert saved["LuaScript"] == saved["Table"] == ""
    assert "The script, and so the rules, stay with the mod." in said
    assert {file.name for file in linked_files(path) if file.is_file()} == {
        file.name for file in Path("build/tiny-object/images").iterdir()
    }
    assert path.with_suffix(".png").is_file()
    assert not Path("Saves/tiny.json").exists()


@pytest.mark.skipif(not SAMPLE.exists(), reason="The game's own sample is not here.")
def test_it_has_the_keys_that_the_game_writes(said):
    ours, theirs = (json.loads(path.read_bytes()) for path in (Path("build/tiny-object/tiny.json"), SAMPLE))
    deck = next(thing for thing in ours["ObjectStates"] if thing["Name"] == "Deck")
    assert ours | {"ObjectStates": []} == theirs | {"ObjectStates": []}
    assert set(deck) >= set(theirs["ObjectStates"][0])
