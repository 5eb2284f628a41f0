"""Small pictures that guard the game's look. `python -m tests.vampires.golden_images` refreshes them."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import find_game
from deckbuilder.tts.artwork import draw_table_art
from deckbuilder.tts.plan import load_plan

FOLDER = Path(__file__).with_name("golden")
# Each layout, each of the four villagers, and a special card with and without the blocker's stripes.
FACES = ("count-crimson", "gbyr", "bgry", "ygbr", "rgby", "stake", "garlic", "bite", "reference")
BACKS = {"vampire-back": "count-crimson", "draw-back": "gbyr", "reference-back": "reference"}
NAMES = (*FACES, *BACKS, "mat", "thumbnail")
LARGEST = (680, 210)
PATCH = 5
TOLERANCE = 24


def load_game():
    catalogue, problems = load_catalogue(find_game("vampires"))
    assert not problems
    return catalogue


def shrink(image, method=Image.Resampling.LANCZOS):
    return ImageOps.contain(image.convert("RGB"), LARGEST, method)


def draw_all(catalogue):
    """Every guarded picture by name, at full size."""
    renderer = Renderer(catalogue)
    cards = {card.id: card for card in (*catalogue.cards, *catalogue.pieces)}
    plan, _ = load_plan(catalogue, renderer)
    # Without cards, since their sheets are slow to draw and not needed here.
    table = draw_table_art(catalogue, plan, renderer, "jpg")
    return {
        **{name: renderer.face(cards[name]) for name in FACES},
        **{name: renderer.back(cards[card]) for name, card in BACKS.items()},
        "mat": Image.open(BytesIO(table.mat.content)),
        "thumbnail": Image.open(BytesIO(table.thumbnail)),
    }


def difference(image, name):
    """The worst patch's mean difference in any channel, 0 to 255. A whole-picture mean would hide a lost badge."""
    with Image.open(FOLDER / f"{name}.png") as golden:
        assert image.size == golden.size
        patches = ImageChops.difference(image.reduce(PATCH), golden.convert("RGB").reduce(PATCH))
    return max(highest for _, highest in patches.getextrema())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, image in draw_all(load_game()).items():
        shrink(image).save(FOLDER / f"{name}.png", optimize=True)
