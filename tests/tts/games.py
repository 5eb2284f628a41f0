"""Tiny games to build, and ways to look inside their saves."""

import json

import yaml

from deckbuilder.build import assemble_game
from deckbuilder.resources import GameFolder
from deckbuilder.tts.links import linked_file

IMAGES_URL = "https://example.com/images"

PLAN = """\
format: 1
table: Table_Custom
surface: plain
mat: {layout: plain, at: [1, 2], size: [12, 8]}
seats:
  - {colour: White, at: [8, -10], pattern: seat}
  - {colour: Red, at: [-8, -10], width: 10}
patterns:
  seat:
    die: {at: [-2, 10], die: Die_6}
places:
  deck: {at: [-3, 3], pile: main, snap: true, mark: spot}
  help: {at: [3, 3], piece: aid, scale: 1.5}
"""
SCRIPT = 'local plan = require("plan")\nreturn plan\n'


def tint(number):
    return f"#{number * 3 % 256:02x}{number * 67 % 256:02x}{number * 131 % 256:02x}"


def entry(number, **extra):
    return {"id": f"c{number}", "kind": "thing", "name": f"Card {number}", "tint": tint(number), **extra}


def write_game(root, cards=None, *, plan=None, script=None, size=(50, 70), files=None, **catalogue):
    """Each card is one flat colour, its `tint`. A game with a plan also has the piece that PLAN lays out."""
    if plan:
        catalogue.setdefault("pieces", [{"id": "aid", "kind": "thing", "name": "Aid", "tint": "#ffffff"}])
    catalogue = {
        "format": 1,
        "id": "tiny",
        "name": "Tiny",
        "piles": {"main": {"name": "Main pile"}},
        "kinds": {"thing": {"pile": "main", "fields": {"tint": "text"}}},
        "cards": [entry(1, count=2), entry(2)] if cards is None else cards,
        **catalogue,
    }
    layouts = {
        "thing": {"size": list(size), "background": "{{ tint }}", "boxes": {}},
        "default-back": {"size": list(size), "background": "#000080", "boxes": {}},
        "plain": {"size": [60, 40], "background": "#000000", "boxes": {}},
        "spot": {"size": [20, 20], "background": "#ffffff", "boxes": {}},
    }
    texts = {
        "cards.yaml": yaml.safe_dump(catalogue, sort_keys=False),
        "card_art/layouts.yaml": yaml.safe_dump({"format": 1, "layouts": layouts}),
        "tts_export/table.yaml": plan,
        "tts_export/table/init.lua": script,
        **(files or {}),
    }
    for name, text in texts.items():
        if text is not None:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
    return GameFolder(root / "cards.yaml")


def make_save(root, cards=None, **options):
    return assemble_game(write_game(root, cards, **options)).save(IMAGES_URL)


def every_object(holder):
    for item in holder.get("ObjectStates") or holder.get("ContainedObjects") or ():
        yield item
        yield from every_object(item)


def of_type(save, *names):
    return [item for item in every_object(save) if item["Name"] in names]


def every_link(value):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from [item] if key.endswith("URL") and item else every_link(item)
    elif isinstance(value, list):
        for item in value:
            yield from every_link(item)


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def linked_files(save):
    return {linked_file(link) for link in every_link(json.loads(save.read_bytes()))}
