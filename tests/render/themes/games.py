"""A deck that reaches every part of the themes. `python -m tests.render.themes.games` refreshes its golden images."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from PIL import Image

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import THEMES
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import GameFolder
from tests.games.golden_images import GoldenImages
from tests.render.games import svg

GOLDEN = GoldenImages("themes", Path(__file__).with_name("golden"), (), {})
SMALL = (150, 210)
IMP = {"name": "Imp", "cost": 2, "type": "Beast", "faction": "Ash", "text": "Gain 1 [coin].", "flavour": "It bites."}
CARDS = [
    IMP | {"attack": 3, "health": 1},
    {"name": "Seven of Hearts", "faction": "Hearts", "rank": 7},
    {"name": "King of Clubs", "faction": "Clubs", "rank": "King"},
    {"name": "Skip", "faction": "Blue", "symbol": "skip"},
]


def themed(root, theme, cards=CARDS, files=None, **keys):
    catalogue = yaml.safe_dump({"name": "Trial", "theme": theme, "cards": cards, **keys}, sort_keys=False)
    for name, text in {"cards.yaml": catalogue, **(files or {})}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    loaded, problems = load_catalogue(GameFolder(root / "cards.yaml"))
    assert problems == []
    return loaded


def disc(colour):
    return svg(f'<circle cx="5" cy="5" r="3" fill="{colour}"/>', 'viewBox="0 0 10 10"')


def strip(catalogue):
    """Every face and the back, small and side by side."""
    renderer = Renderer(catalogue)
    scenes = [*map(renderer.face_scene, catalogue.cards), renderer.back_scene(catalogue.cards[0])]
    image = Image.new("RGB", (SMALL[0] * len(scenes), SMALL[1]))
    for index, scene in enumerate(scenes):
        image.paste(renderer.paint(scene, SMALL), (index * SMALL[0], 0))
    return image


if __name__ == "__main__":
    GOLDEN.folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        for theme in THEMES:
            strip(themed(Path(folder), theme)).save(GOLDEN.folder / f"{theme}.png", optimize=True)
