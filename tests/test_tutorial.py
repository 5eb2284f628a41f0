"""Follows the README, the tutorial and the walk-through: saves each file that they show, and runs each command."""

import json
import os
import re
import shlex
from collections import Counter
from itertools import pairwise
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.resources import find_game
from deckbuilder.studio.app import open_studio

DOCS = Path(__file__).resolve().parent.parent / "docs"
TUTORIAL, GO_FISH = (DOCS / "make/tutorial.md").read_text(encoding="utf-8").split("\n## 8. ")
LADDER = (DOCS.parent / "README.md").read_text(encoding="utf-8").split("\n## Your own game")[1].split("**4. ")[0]
WALK_THROUGH = (DOCS / "script/walk-through.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def blocks(page):
    return BLOCK.findall(page)


def follow(page, tmp_path, monkeypatch):
    """What each command printed. A block for a file that exists is added to its end."""
    monkeypatch.chdir(tmp_path)
    said = {}
    for name, language, text in blocks(page):
        if language != "sh":
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            with Path(name).open("a", encoding="utf-8") as file:
                file.write(text)
            continue
        for program, first, *rest in map(shlex.split, text.splitlines()):
            if program != "deckbuilder":
                {"cd": monkeypatch.chdir, "mkdir": os.mkdir}[program](first)
            elif first == "studio":  # The command would serve until it was stopped.
                with open_studio(find_game(".")) as studio, build_opener(ProxyHandler({})).open(studio.url) as response:
                    said[first] = response.read().decode()
            else:
                result = run(first, *rest, *(["--saves-dir", str(tmp_path / "Saves")] if first == "install" else []))
                assert result.exit_code == 0, result.output
                said[first] = result.output
    return said


def test_the_readmes_ladder_can_be_climbed(tmp_path, monkeypatch):
    said = follow(LADDER, tmp_path, monkeypatch)
    assert "30 cards" in said["print"]
    assert re.search(r"Failures +none", said["verify"])
    assert "Red Ambush" in Path("balance.html").read_text(encoding="utf-8")


def test_the_tutorial_needs_under_forty_lines_of_yaml():
    assert 0 < sum(len(text.splitlines()) for _, language, text in blocks(TUTORIAL) if language == "yaml") < 40


def test_the_tutorial_ends_in_a_whole_table_with_no_lua(tmp_path, monkeypatch):
    said = follow(TUTORIAL, tmp_path, monkeypatch)
    assert list(said) == ["import", "render", "validate", "verify", "studio", "install"]
    assert [command for command, text in said.items() if "warning:" in text] == []
    assert list(Path("tts_export").rglob("*.lua")) == []
    assert Path("table.png").is_file()

    save = json.loads(next((tmp_path / "Saves").rglob("market-day.json")).read_bytes())
    things = Counter((thing["Name"], len(thing.get("ContainedObjects", ()))) for thing in save["ObjectStates"])
    for_each_seat = [("HandTrigger", 0), ("Deck", 10), ("FogOfWarTrigger", 0), ("Counter", 0)]
    assert Counter([*for_each_seat * 4, ("Deck", 34), ("Bag", 30), ("Card", 0), ("Custom_PDF", 0)]) <= things
    assert "End turn" in save["XmlUI"]


def test_the_tutorials_last_part_is_a_game_that_keeps_its_rules(tmp_path, monkeypatch):
    (tmp_path / "market-day").mkdir()
    said = follow(GO_FISH, tmp_path / "market-day", monkeypatch)
    assert list(said) == ["import", "validate", "simulate", "verify"]
    assert [command for command, text in said.items() if "warning:" in text] == []
    assert re.search(r"Unfinished games +0.0%", said["simulate"])
    assert [path.name for path in Path("tts_export").iterdir()] == ["game.lua"]

    log = run("simulate", "--players", "3", "--replay", "1").stdout
    assert len(set(re.findall(r"lays down every (\w+)", log))) == log.count("lays down") == 8
    asks = re.findall(r"(\w+) asks \w+ for \w+, and gets (\d)", log)[:12]  # Nobody is out yet.
    assert {(got == "0", asker == after) for (asker, got), (after, _) in pairwise(asks)} == {
        (True, False),
        (False, True),
    }


def test_the_walk_through_ends_in_a_game_that_plays(tmp_path, monkeypatch):
    said = follow(WALK_THROUGH, tmp_path, monkeypatch)
    assert re.search(r"Turns +30,", said["verify"])
    assert re.search(r"Illegal plays refused +[1-9]", said["verify"])
    assert "14 cards, scripted" in said["install"]

    rules = Path("tts_export/rules/init.lua")
    rules.write_text(rules.read_text(encoding="utf-8").replace(".power > ", ".power < "), encoding="utf-8")
    assert "The score is wrong." in run("verify", "--games", "1", "--orderly").stderr
