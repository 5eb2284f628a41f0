"""A small game, and a quick way to run each output option on it."""

import json
from typing import NamedTuple

from PIL import Image

from tests.test_tutorial import WALK_THROUGH, blocks

CATALOGUE = """\
id: trial
cards:
  - {id: wolf, name: Wolf, count: 7, power: 5, art: cards/wolf.png}
  - {id: fox, name: Fox, count: 7, power: 3}
"""


class Run(NamedTuple):
    """`words` come before the path, and `place` is a name that suits it."""

    words: str
    place: str = "out"


RUNS = {
    ("new", "folder"): Run("new"),
    ("import", "out"): Run("import list.csv --live --out"),
    ("render", "out"): Run("render --png --out"),
    ("print", "out"): Run("print --out", "kit.pdf"),
    ("diff", "notes"): Run("diff . --notes", "notes.md"),
    ("diff", "picture"): Run("diff . --picture", "changes.png"),
    ("build", "out"): Run("build --out"),
    ("install", "out"): Run("install --saves-dir ../saves --out"),
    ("install", "saves_dir"): Run("install --out ../built --saves-dir"),
    ("update", "out"): Run("update ../played.json --out", "updated.json"),
    ("verify", "emit_lua"): Run("verify --games 1 --orderly --emit-lua", "replay.lua"),
    ("verify", "screenshot"): Run("verify --games 1 --orderly --screenshot", "table.png"),
    ("simulate", "report"): Run("simulate --games 2 --players 2 --workers 1 --report", "report.html"),
}


def arguments(output, place):
    return [*RUNS[output].words.split(), str(place)]


def make_game(root):
    """The walk-through's script, with the designer's own files under names that outputs take."""
    texts = {name: text for name, _, text in blocks(WALK_THROUGH) if name.startswith("tts_export/")}
    texts |= dict.fromkeys(("list.csv", "order.csv"), "Name\nAce\n") | dict.fromkeys(
        ("rules.pdf", "trial.json"), "mine"
    )
    texts |= {"cards.yaml": CATALOGUE, "card_art/layouts.yaml": "layouts: {}", "tts_export/rules/notes.lua": ""}
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    card = {"Name": "Card", "Nickname": "Wolf", "CardID": 0}
    (root.parent / "played.json").write_text(json.dumps({"ObjectStates": [card]}))
    (root / "cards").mkdir()
    for name in ("cards/wolf.png", "contact-sheet.jpg"):
        Image.new("RGB", (8, 8), "red").save(root / name)
    return root
