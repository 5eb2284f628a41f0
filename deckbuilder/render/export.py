"""The files of `deckbuilder render`: sheets, one picture a card, and a contact sheet."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from deckbuilder.render.contact_sheet import Thumbnail, contact_sheet, thumbnail_size
from deckbuilder.render.encode.pictures import encode, file_stem
from deckbuilder.render.export_folder import RECORD, write_export
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.sheets import SheetPlan, draw_sheets
from deckbuilder.render.values import Size
from deckbuilder.render.workers import in_parallel

__all__ = ["CONTACT_SHEET", "ORDER", "RECORD", "Export"]

CONTACT_SHEET = "contact-sheet.jpg"
ORDER = "order.csv"

# An eighth of an inch is 37.5 pixels: 38 are drawn, and one row and column dropped to give the size that shops ask for.
_BLEED = 38
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class _Single:
    name: str
    caption: str
    scene: Scene
    size: Size


class Export:
    def __init__(self, renderer: Renderer, plans: list[SheetPlan], image_format: str, *, bleed: bool = False) -> None:
        """With `bleed` the pictures are for a print shop, and a list of what to order replaces the sheets."""
        self._renderer = renderer.with_bleed(_BLEED if bleed else 0)
        self._format, self._bleed = image_format, bleed
        self.cards = (*renderer.catalogue.cards, *renderer.catalogue.pieces)
        self.plans = [] if bleed else plans
        self._singles = list(self._plan_singles())
        self.steps = len(self.plans) + len(self._singles) + 1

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

        for card in self.cards:
            caption = card.id if card.count == 1 else f"{card.id} \u00d7 {card.count}"
            yield _Single(name_for("cards", card.id), caption, renderer.face_scene(card), renderer.card_size(card))
        backs = {(renderer.back_scene(card), renderer.card_size(card)): card.back for card in self.cards}
        for (scene, size), layout in backs.items():
            yield _Single(name_for("backs", layout or "default-back"), layout or "back", scene, size)

    def write(self, out: Path, step: Callable[[], None] = lambda: None) -> None:
        """Also removes what an earlier run wrote and this one did not, unless it has been changed since."""
        write_export(out, self._files(step), self._renderer.catalogue.folder)

    def _files(self, step: Callable[[], None]) -> Iterator[tuple[str, bytes]]:
        renderer, catalogue = self._renderer, self._renderer.catalogue
        if self._bleed:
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
                content = (_for_a_shop if self._bleed else encode)(image, self._format)
                image.thumbnail(cell, Image.Resampling.LANCZOS)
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
        thumbnails = [Thumbnail(small[single.name], single.caption) for single in self._singles]
        summary = f"Cards: {catalogue.total}  \u00b7  Designs: {len(self.cards)}"
        yield (
            CONTACT_SHEET,
            encode(contact_sheet(catalogue.name, summary, thumbnails, cell, renderer.font("body")), "jpg"),
        )
        step()

    def _order(self) -> bytes:
        renderer, text = self._renderer, io.StringIO()
        backs = {(single.scene, single.size): single.name for single in self._singles[len(self.cards) :]}
        rows = csv.writer(text)
        rows.writerow(["front", "back", "copies"])
        for card, front in zip(self.cards, self._singles, strict=False):
            rows.writerow([front.name, backs[renderer.back_scene(card), front.size], card.count])
        return text.getvalue().encode()


def _for_a_shop(image: Image.Image, image_format: str) -> bytes:
    file = io.BytesIO()
    image = image.crop((0, 0, image.width - 1, image.height - 1))
    if image_format == "png":
        image.save(file, "PNG", dpi=(300, 300), compress_level=1)
    else:
        image.save(file, "JPEG", dpi=(300, 300), quality=95, subsampling=0)
    return file.getvalue()
