"""Cuts cards out of sheets, into a scratch folder. Only one sheet is in memory at a time."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from deckbuilder.cache import digest
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.importing.saved_cards import Cell
from deckbuilder.render.assets import Asset
from deckbuilder.render.encode.png import png_bytes
from deckbuilder.render.images.rasters import opened_raster
from deckbuilder.render.sheets import MAX_SIDE
from deckbuilder.render.values import Size

MAX_FILE_BYTES = 128 * 2**20
# More than other pictures may have, since 10 x 7 cards at 300 dpi are 55 million.
MAX_SHEET_PIXELS = 80_000_000
MAX_PIXELS_IN_ALL = 4_000_000_000


class Cut(NamedTuple):
    """Cuts that look alike have one file."""

    file: Path
    size: Size


@contextmanager
def _opened(file: Path) -> Iterator[Image.Image]:
    asset = Asset(file)
    if file.stat().st_size > MAX_FILE_BYTES:
        raise asset.error(f"The file is larger than {MAX_FILE_BYTES >> 20} MiB.", "Save it as a JPEG.")
    with opened_raster(asset, asset.read(), MAX_SHEET_PIXELS) as sheet:
        yield sheet


def cut_cells(
    cells: Iterable[Cell], files: Mapping[str, Path], scratch: Path
) -> tuple[dict[Cell, Cut], dict[str, Problem]]:
    """The cells that could be cut, and the fault of each link whose file could not be read."""
    by_link: dict[str, list[Cell]] = {}
    for cell in dict.fromkeys(cells):
        if cell.link in files:
            by_link.setdefault(cell.link, []).append(cell)
    faults: dict[str, Problem] = {}

    @contextmanager
    def noting_faults(link: str) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            faults[link] = error.problems[0]

    pixels = 0
    for link, wanted in by_link.items():
        with noting_faults(link), _opened(files[link]) as sheet:
            wanted[:] = [cell for cell in wanted if _is_on(cell, sheet.size)]
            pixels += sheet.width * sheet.height * len({(cell.columns, cell.rows) for cell in wanted})
        if pixels > MAX_PIXELS_IN_ALL:
            message = f"The save's sheets have more than {MAX_PIXELS_IN_ALL:,} pixels in all."
            raise ProblemError(Problem(message, suggestion="Save some of its decks as an object, and import that."))
    cuts: dict[Cell, Cut] = {}
    for link in [link for link in by_link if link not in faults]:
        with noting_faults(link):
            with _opened(files[link]) as sheet:
                sheet.load()
            cuts |= {cell: _cut(sheet, cell, scratch) for cell in by_link[link]}
    return cuts, faults


def _is_on(cell: Cell, size: Size) -> bool:
    return 0 < cell.columns <= size[0] and 0 < cell.rows <= size[1] and cell.number < cell.columns * cell.rows


def _cut(sheet: Image.Image, cell: Cell, scratch: Path) -> Cut:
    # A sheet's size is seldom a multiple of its grid. Its cards must still be all of one size.
    width, height = sheet.width // cell.columns, sheet.height // cell.rows
    row, column = divmod(cell.number, cell.columns)
    left, top = -(-column * sheet.width // cell.columns), -(-row * sheet.height // cell.rows)
    card = sheet.crop((left, top, left + width, top + height))
    if card.has_transparency_data:
        card = Image.alpha_composite(Image.new("RGBA", card.size, "white"), card.convert("RGBA"))
    card = card.convert("RGB")
    card.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
    return _stored(card, scratch)


def stretched(back: Cut, size: Size) -> Cut:
    """The game stretches a back to its face's shape, where our build would crop it."""
    if abs(back.size[0] * size[1] / (back.size[1] * size[0]) - 1) < 0.005:
        return back
    with Image.open(back.file) as picture:
        return _stored(picture.resize(size, Image.Resampling.LANCZOS), back.file.parent)


def _stored(card: Image.Image, scratch: Path) -> Cut:
    content = png_bytes(card)
    file = scratch / f"{digest(content)}.png"
    file.write_bytes(content)
    return Cut(file, card.size)
