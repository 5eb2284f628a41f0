"""The files of `deckbuilder render`: sheets, one picture a card, and a contact sheet."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil, sqrt
from pathlib import Path

from PIL import Image

from deckbuilder.catalogue.models import Card
from deckbuilder.render.contact_sheet import Thumbnail, contact_sheet, thumbnail_size
from deckbuilder.render.encode.pictures import encode, file_stem
from deckbuilder.render.export_folder import RECORD, write_export
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.sheets import SheetPlan, draw_sheets
from deckbuilder.render.values import DPI, Size
from deckbuilder.render.workers import in_parallel

__all__ = ["CONTACT_SHEET", "ORDER", "RECORD", "Export", "Shop"]

CONTACT_SHEET = "contact-sheet.jpg"
ORDER = "order.csv"

# A board is drawn whole, so one of more than 20 inches square has less than 300 dpi.
_MOST_BOARD_PIXELS = 36_000_000
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Shop:
    """What a print shop is to get. Lengths are pixels at 300 dpi; `sizes` is for pieces that are not their layout's."""

    bleed: float = DPI / 8
    board: tuple[Scene, Size] | None = None
    sizes: Mapping[str, Size] = field(default_factory=dict)


@dataclass(frozen=True)
class _Single:
    name: str
    caption: str
    scene: Scene
    size: Size
    dpi: int = DPI


def _whole_pixels(bleed: float) -> int:
    return ceil(round(2 * bleed) / 2)


class Export:
    def __init__(
        self,
        renderer: Renderer,
        plans: list[SheetPlan],
        image_format: str,
        *,
        shop: Shop | None = None,
        counts: Mapping[str, int] | None = None,
        is_partial: bool = False,
    ) -> None:
        """For a `shop` the pictures have bleed, and a list of what to order replaces the sheets.

        `counts` is how many of each card a set has, where that is not the catalogue's count. If the export
        `is_partial`, it has only the cards in `counts` and their backs, and deletes nothing.
        """
        self._bleed = _whole_pixels(shop.bleed) if shop else 0
        self._renderer = renderer.with_bleed(self._bleed)
        self._format, self._shop = image_format, shop
        self._is_partial, self._all_cards = is_partial, (*renderer.catalogue.cards, *renderer.catalogue.pieces)
        self.cards = tuple(card for card in self._all_cards if not is_partial or card.id in (counts or {}))
        self._counts = {card.id: card.count for card in self.cards} | dict(counts or {})
        self.plans = [] if shop or is_partial else plans
        self.board = self._plan_board(*shop.board, shop.bleed) if shop and shop.board and not is_partial else None
        self._singles = [*self._plan_singles(), *filter(None, [self.board])]
        self.steps = len(self.plans) + len(self._singles) + 1

    def _size(self, card: Card) -> Size:
        if self._shop and (size := self._shop.sizes.get(card.id)):
            return (size[0] + 2 * self._bleed, size[1] + 2 * self._bleed)
        return self._renderer.card_size(card)

    def _plan_board(self, scene: Scene, size: Size, bleed: float) -> _Single:
        dpi = min(DPI, int(DPI * sqrt(_MOST_BOARD_PIXELS / (size[0] * size[1]))))
        border = _whole_pixels(bleed * dpi / DPI)
        width, height = (max(1, round(side * dpi / DPI)) + 2 * border for side in size)
        ground, *marks = scene.boxes
        scene = scene._replace(boxes=(ground._replace(bleed=True), *marks)).with_bleed(border)
        return _Single(f"board/mat.{self._format}", "mat", scene, (width, height), dpi)

    def _plan_singles(self) -> Iterator[_Single]:
        renderer, taken = self._renderer, set[str]()

        def name_for(folder: str, wanted: str) -> str:
            stem, number = file_stem(wanted), 1
            name = f"{folder}/{stem}"
            while name in taken or _WINDOWS_DEVICE.fullmatch(name.partition("/")[2]):
                number += 1
                name = f"{folder}/{stem}-{number}"
            taken.add(name)
            return f"{name}.{self._format}"

        # What is left out is named too, so that a picture has the same name in every export.
        for card in self._all_cards:
            name = name_for("cards", card.id)
            if count := self._counts.get(card.id):
                caption = card.id if count == 1 else f"{card.id} \u00d7 {count}"
                yield _Single(name, caption, renderer.face_scene(card), self._size(card))
        backs = {(renderer.back_scene(card), self._size(card)): card.back for card in self._all_cards}
        wanted = {(renderer.back_scene(card), self._size(card)) for card in self.cards}
        for design, layout in backs.items():
            name = name_for("backs", layout or "default-back")
            if design in wanted:
                yield _Single(name, layout or "back", *design)

    def write(self, out: Path, step: Callable[[], None] = lambda: None) -> None:
        """Also removes what an earlier run wrote and this one did not, unless it has been changed since."""
        write_export(out, self._files(step), self._renderer.catalogue.folder, keep_others=self._is_partial)

    def _files(self, step: Callable[[], None]) -> Iterator[tuple[str, bytes]]:
        renderer, catalogue = self._renderer, self._renderer.catalogue
        if self._shop:
            renderer.expect(self.cards)
            yield ORDER, self._order()
        cell = thumbnail_size(len(self._singles), [single.size for single in self._singles])
        waiting: dict[tuple[Scene, Size], list[_Single]] = {}
        for single in self._singles:
            waiting.setdefault((single.scene, single.size), []).append(single)
        encoded: deque[tuple[str, bytes]] = deque()
        small: dict[str, Image.Image] = {}

        def finish(scene: Scene, image: Image.Image) -> None:
            if singles := waiting.pop((scene, image.size), None):
                content = self._encoded(image, singles[0])
                image.thumbnail(cell, Image.Resampling.LANCZOS, reducing_gap=1)
                for single in singles:
                    small[single.name] = image
                    encoded.append((single.name, content))

        def finished() -> Iterator[tuple[str, bytes]]:
            while encoded:
                yield encoded.popleft()
                step()

        # A card that is drawn for its sheet is not drawn again.
        for sheet in draw_sheets(renderer, self.plans, self._format, finish):
            yield from ((f"sheets/{picture.name}", picture.content) for picture in (sheet.face, sheet.back))
            step()
            yield from finished()
        for _ in in_parallel(lambda design: finish(design[0], renderer.paint(*design)), list(waiting)):
            yield from finished()
        # A back that repeats a face, as a coin's does, has been seen already.
        faces, others = self._singles[: len(self.cards)], self._singles[len(self.cards) :]
        seen = {(single.scene, single.size) for single in faces}
        shown = [*faces, *(single for single in others if (single.scene, single.size) not in seen)]
        thumbnails = [Thumbnail(small[single.name], single.caption) for single in shown]
        copies = sum(self._counts.get(card.id, 0) for card in catalogue.cards)
        summary = f"Cards: {copies}  \u00b7  Designs: {len(self.cards)}"
        yield (
            CONTACT_SHEET,
            encode(contact_sheet(catalogue.title, summary, thumbnails, cell, renderer.font("body")), "jpg"),
        )
        step()

    def _order(self) -> bytes:
        renderer, text = self._renderer, io.StringIO()
        backs = {(single.scene, single.size): single.name for single in self._singles[len(self.cards) :]}
        rows = csv.writer(text)
        rows.writerow(["front", "back", "copies"])
        for card, front in zip(self.cards, self._singles, strict=False):
            rows.writerow([front.name, backs[renderer.back_scene(card), front.size], self._counts[card.id]])
        if self.board:
            rows.writerow([self.board.name, "", 1])
        return text.getvalue().encode()

    def _encoded(self, image: Image.Image, single: _Single) -> bytes:
        if not self._shop:
            return encode(image, self._format)
        # An eighth of an inch is 37.5 pixels: 38 are drawn, and a row and a column dropped to give the size asked for.
        spare = 2 * single.scene.bleed - round(2 * self._shop.bleed * single.dpi / DPI)
        image, file, dpi = image.crop((0, 0, image.width - spare, image.height - spare)), io.BytesIO(), single.dpi
        if self._format == "png":
            image.save(file, "PNG", dpi=(dpi, dpi), compress_level=1)
        else:
            image.save(file, "JPEG", dpi=(dpi, dpi), quality=95, subsampling=0)
        return file.getvalue()
