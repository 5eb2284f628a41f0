"""A tiny game, and a repository to keep it in."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main

CATALOGUE = """\
name: Woods
version: 1.9
rules: {hand_size: 5}
cards:
  - {id: wolf, name: Wolf, kind: beast, count: 4, power: 5, art: wolf.png}
  - {id: fox, name: Fox, kind: beast, count: 2, power: 3, art: fox.svg}
  - {id: oak, name: Oak, kind: tree, pile: land, count: 3, power: 0, note: old}
pieces:
  - {id: coin, name: Coin, count: 5, power: 1}
"""
LAYOUTS = """\
layouts:
  default:
    size: [300, 420]
    background: white
    boxes:
      art: {picture: "{{ art }}", when: art is defined, box: [0, 0, 100, 100]}
      name: {text: "{{ name }} {{ power }}", box: [0, 100, 300, 100]}
      version: {text: "{{ game.version }}", box: [0, 300, 300, 100]}
  default-back: {background: navy, boxes: {}}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">\n<rect width="9" height="9" fill="red"/>\n</svg>\n'


def make_game(root):
    (root / "card_art").mkdir(parents=True)
    for name, text in {"cards.yaml": CATALOGUE, "card_art/layouts.yaml": LAYOUTS, "card_art/fox.svg": SVG}.items():
        (root / name).write_bytes(text.encode())
    Image.new("RGB", (8, 8), "grey").save(root / "card_art/wolf.png")
    return root


def edit(old, new, file="cards.yaml"):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def run(*words, code=0):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def diff(*words):
    return json.loads(run("diff", *words, "--json"))


def changed(*words):
    report = diff(*words)
    return [card["id"] for key in ("added", "removed", "changed") for card in report[key]]


def git(*words, cwd="."):
    if not shutil.which("git"):
        pytest.skip("There is no git here.")
    alone = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    return subprocess.run(["git", *who, *words], cwd=cwd, env=alone, check=True, capture_output=True).stdout.decode()


def commit(top="."):
    for words in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "A playtest"]):
        git(*words, cwd=top)
