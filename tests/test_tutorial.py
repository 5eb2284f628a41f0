"""Follows the tutorial and the walk-through: saves each file that they show, and runs each command."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from deckbuilder.cli import main

DOCS = Path(__file__).resolve().parent.parent / "docs"
TUTORIAL = DOCS / "make/tutorial.md"
WALK_THROUGH = DOCS / "script/walk-through.md"
BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def follow(page, tmp_path, monkeypatch):
    """What each command printed."""
    monkeypatch.chdir(tmp_path)
    said = {}
    for name, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language != "sh":
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
            continue
        for program, first, *rest in map(shlex.split, text.splitlines()):
            if program == "cd":
                monkeypatch.chdir(first)
                continue
            result = run(first, *rest, *(["--saves-dir", str(tmp_path / "Saves")] if first == "install" else []))
            assert (program, result.exit_code) == ("deckbuilder", 0), result.output
            said[first] = result.stdout
    return said


def test_the_walk_through_ends_in_a_game_that_plays(tmp_path, monkeypatch):
    said = follow(WALK_THROUGH, tmp_path, monkeypatch)
    assert re.search(r"Turns +30,", said["verify"])
    assert re.search(r"Illegal plays refused +[1-9]", said["verify"])
    assert "14 cards, scripted" in said["install"]

    rules = Path("tts_export/rules/init.lua")
    rules.write_text(rules.read_text(encoding="utf-8").replace(".power > ", ".power < "), encoding="utf-8")
    assert "The score is wrong." in run("verify", "--games", "1", "--orderly").stderr
