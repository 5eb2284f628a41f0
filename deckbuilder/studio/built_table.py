"""All that the studio's table needs of a mod, as plain data that a saved game can hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from urllib.parse import quote

from PIL import Image

from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.studio.watched_game import IMAGES_URL
from deckbuilder.tts.save.mod import Mod


@dataclass(frozen=True)
class BuiltTable:
    save: dict[str, Any]
    # From left to right.
    seats: list[str]
    # By a sheet's link, what to show for each of its cells.
    backs: dict[str, list[dict[str, Any]]]
    sizes: dict[str, dict[str, int]]

    @classmethod
    def of(cls, mod: Mod) -> "BuiltTable":
        seats = [seat.colour for seat in sorted(mod.plan.seats, key=lambda seat: seat.footprint.x)]
        return cls(mod.save(IMAGES_URL), seats, _common_backs(mod), _image_sizes(mod.pictures))

    def common_back(self, link: str, index: int) -> dict[str, Any]:
        cells = self.backs.get(link, [])
        return cells[index] if index < len(cells) else {}


def _link(picture: Picture) -> str:
    return f"{IMAGES_URL}/{quote(picture.name)}"


def _common_backs(mod: Mod) -> dict[str, list[dict[str, Any]]]:
    """For each cell of a sheet of backs, the first that looks the same: a card's own cell would say which it is."""
    sheets = [sheet for sheet in mod.artwork.sheets if sheet.unique_backs]
    if not sheets:
        return {}
    renderer = Renderer(mod.catalogue)
    cards = {card.id: card for card in (*mod.catalogue.cards, *mod.catalogue.pieces)}
    first: dict[object, dict[str, object]] = {}
    backs = {}
    for sheet in sheets:
        cells = []
        for index, card in enumerate(sheet.cards):
            own = {"image": _link(sheet.back), "cell": {"index": index, "columns": sheet.columns, "rows": sheet.rows}}
            cells.append(first.setdefault(renderer.back_scene(cards[card]), dict(own)))
        backs[_link(sheet.back)] = cells
    return backs


def _image_sizes(pictures: Sequence[Picture]) -> dict[str, dict[str, int]]:
    """The pixels of each picture, by its link: a tile takes its shape from them."""
    sizes = {}
    for picture in pictures:
        if not picture.name.endswith(".pdf"):
            with Image.open(BytesIO(picture.content)) as image:
                sizes[_link(picture)] = {"width": image.width, "height": image.height}
    return sizes
