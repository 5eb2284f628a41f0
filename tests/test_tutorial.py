"""Follows docs/make/tutorial.md: saves each file that it shows, and runs each command."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from deckbuilder.cli import main

TUTORIAL = Path(__file__).resolve().parent.parent / "docs/make/tutorial.md"
BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_the_tutorial_ends_in_a_game_that_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = {}
    for name, language, text in BLOCK.findall(TUTORIAL.read_text(encoding="utf-8")):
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
    assert re.search(r"Turns +30,", said["verify"])
    assert re.search(r"Illegal plays refused +[1-9]", said["verify"])
    assert "14 cards, scripted" in said["install"]

    rules = Path("tts_export/rules/init.lua")
    rules.write_text(rules.read_text(encoding="utf-8").replace(".power > ", ".power < "), encoding="utf-8")
    assert "The score is wrong." in run("verify", "--games", "1", "--orderly").stderr
