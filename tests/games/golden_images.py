"""Small pictures that guard a game's look. Each game's own `golden_images` says which, and refreshes them."""

import shutil
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.resources import GameFolder, find_game
from deckbuilder.tts.save.artwork import draw_artwork
from deckbuilder.validation import check_catalogue

LARGEST = (680, 210)
PATCH = 5
TOLERANCE = 24


def shrink(image, method=Image.Resampling.LANCZOS):
    return ImageOps.contain(image.convert("RGB"), LARGEST, method)


@dataclass(frozen=True)
class GoldenImages:
    game: str
    folder: Path
    faces: tuple[str, ...]
    backs: dict[str, str]  # a picture's name, and a card with that back

    @property
    def names(self):
        return (*self.faces, *self.backs, "mat", "thumbnail")

    def load_game(self):
        catalogue, problems = load_catalogue(find_game(self.game))
        assert not problems
        return catalogue

    def changed_game(self, folder, file, old, new):
        """The catalogue of a copy of the game in `folder`, with one edit."""
        game = find_game(self.game)
        shutil.copytree(game.root / "card_art", folder / "card_art")
        shutil.copy(game.catalogue, folder / "cards.yaml")
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return load_catalogue(GameFolder(folder / "cards.yaml"))[0]

    def draw_all(self, catalogue):
        """Every guarded picture by name, at full size."""
        game = check_catalogue(catalogue).sound_game()
        renderer = game.renderer
        cards = {card.id: card for card in (*catalogue.cards, *catalogue.pieces)}
        # Without the sheets, which are slow to draw and not needed here.
        table = draw_artwork(game._replace(sheets=[]), "jpg")
        return {
            **{name: renderer.face(cards[name]) for name in self.faces},
            **{name: renderer.back(cards[card]) for name, card in self.backs.items()},
            "mat": Image.open(BytesIO(table.mat.content)),
            "thumbnail": Image.open(BytesIO(table.thumbnail)),
        }

    def difference(self, image, name):
        """The worst patch's mean difference in any channel, 0 to 255. A whole picture's would hide a lost badge."""
        with Image.open(self.folder / f"{name}.png") as golden:
            assert image.size == golden.size
            patches = ImageChops.difference(image.reduce(PATCH), golden.convert("RGB").reduce(PATCH))
        return max(highest for _, highest in patches.getextrema())

    def refresh(self):
        self.folder.mkdir(exist_ok=True)
        for name, image in self.draw_all(self.load_game()).items():
            shrink(image).save(self.folder / f"{name}.png", optimize=True)
