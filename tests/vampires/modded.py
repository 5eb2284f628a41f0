"""A copy of The Vampires with every change of docs/make/modding-vampires.md, and a card for each effect."""

import atexit
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

from PIL import Image

from deckbuilder.build import build_game
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import GameFolder, bundled_games
from deckbuilder.starter import start_game
from deckbuilder.validation import check

PAGE = (Path(__file__).parents[2] / "docs/make/modding-vampires.md").read_text(encoding="utf-8")
PHOTO = (0, 255, 0)
# Each is named by its effects.
TEST_CARDS = ("skip", "reverse", "again", "swap hands", "summon", "clear")
TEST_CARDS += ("reverse, skip", "again, skip", "swap hands, skip", "summon, summon, summon", "clear, summon")


def _replace(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert re.search(old, text), old
    file.write_text(re.sub(old, lambda found: new.replace("$&", found[0]), text, count=1), encoding="utf-8")


def copy_of_the_game(root):
    start_game(root, bundled_games()["vampires"])
    return GameFolder(root / "cards.yaml")


def add_cards(folder, lines):
    _replace(folder.catalogue, r"\n# `--lang", f"{lines}$&")


def _follow_the_page(folder):
    for block in re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL):
        for section, lines in re.findall(r"^(\w+):\n((?: .*\n)+)", block, re.MULTILINE):
            if section == "cards":
                add_cards(folder, lines)
            elif section == "colours":
                _replace(folder.catalogue, r"\npiles:", f"{lines}$&")
            else:
                _replace(folder.catalogue, rf"{lines.partition(':')[0]}:.*\n", lines)
    _replace(folder.catalogue, "Garlic\n    count: 5", "Garlic\n    count: 7")
    for number, kind in re.findall(r"(\d+) (vampire|weapon|attack)s", PAGE):
        _replace(folder.catalogue, rf"  {kind}:\n    count: \d+", f"  {kind}:\n    count: {number}")
    Image.new("RGB", (900, 600), PHOTO).save(folder.art / "agatha.jpg")
    (effect,) = re.findall(r"```lua\n(.*?)```", PAGE, re.DOTALL)
    _replace(folder.export / "rules/effects.lua", r"return effects\n", f"{effect}\n$&")


@cache
def folder():
    root = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    game = copy_of_the_game(root / "my-vampires")
    _follow_the_page(game)
    for effects in TEST_CARDS:
        add_cards(game, f"  - {{name: {effects.replace(',', '').title()}, kind: action, effects: [{effects}]}}\n")
    return game


@cache
def checked():
    return check(folder())


@cache
def built():
    return build_game(folder(), folder().root.parent / "build")


@cache
def verifier():
    return Verifier(built())
