"""A sheet's picture, made a row of cards at a time, so that an edit draws and encodes one row only."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from threading import local
from typing import NamedTuple

from PIL import Image

from deckbuilder.cache import cache_key
from deckbuilder.render.encode.jpeg import BLOCK, joined_jpeg, jpeg_strip
from deckbuilder.render.encode.png import joined_png, png_strip
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.values import Size
from deckbuilder.render.workers import in_parallel

# Cached strips are fetched while an edited one before them is drawn.
_STRIPS_AHEAD = 18

OnCell = Callable[[Scene, Image.Image], None]
"""Is given each cell that has to be drawn, to keep, in the thread that drew it."""


class Strip(NamedTuple):
    """One row of a sheet, `top` pixels down it."""

    cell: Size
    top: int
    scenes: tuple[Scene, ...]


class _ThreadCanvas(local):
    """Each thread's last canvas, to be painted over: fresh memory takes longer than the painting."""

    _canvas: Image.Image | None = None

    def sized(self, size: Size) -> Image.Image:
        if not (self._canvas and self._canvas.size == size):
            self._canvas = None  # Freed first, so that there are never two.
            self._canvas = Image.new("RGB", size, None)
        return self._canvas


class _StripMaker:
    """Safe to use from several threads."""

    def __init__(self, renderer: Renderer, image_format: str, on_cell: OnCell | None) -> None:
        self._renderer, self._format, self._on_cell = renderer, image_format, on_cell
        self._canvas = _ThreadCanvas()
        self._being_drawn: set[str] = set()

    def encoded(self, strip: Strip) -> bytes:
        key = cache_key(strip.cell, strip.top, *map(self._renderer.key_of, strip.scenes), self._format)

        def draw() -> bytes:
            # A thread for each strip is quickest, but a lone strip, as after an edit, shares out its cards.
            is_alone = not self._being_drawn
            self._being_drawn.add(key)
            try:
                return self._draw(strip, by_card=is_alone)
            finally:
                self._being_drawn.discard(key)

        return self._renderer.cache.fetch(key, draw)

    def _draw(self, strip: Strip, *, by_card: bool) -> bytes:
        width, height = strip.cell
        # The canvas starts where a JPEG block does. Its lines above and below the strip are never used.
        start = strip.top % BLOCK
        canvas = self._canvas.sized((len(strip.scenes) * width, height + BLOCK - 1))

        def fill(column: int) -> None:
            left, scene = column * width, strip.scenes[column]
            if self._on_cell:  # Drawn apart, which is quicker than cutting it out of the strip afterwards.
                canvas.paste(cell := self._renderer.cell(scene, strip.cell), (left, start))
                self._on_cell(scene, cell)
            else:
                self._renderer.fill_cell(canvas, (left, start), scene, strip.cell)

        columns = range(len(strip.scenes))
        list(in_parallel(fill, columns) if by_card else map(fill, columns))
        return png_strip(canvas, start, height) if self._format == "png" else jpeg_strip(canvas, strip.top, height)


def draw_grids(
    renderer: Renderer, grids: list[list[Strip]], image_format: str, on_cell: OnCell | None = None
) -> Iterator[bytes]:
    """Each grid's picture file, in order."""
    strips = [strip for grid in grids for strip in grid]
    renderer.expect_scenes(scene for strip in strips for scene in strip.scenes)
    encoded = in_parallel(_StripMaker(renderer, image_format, on_cell).encoded, strips, ahead=_STRIPS_AHEAD)
    for grid in grids:
        yield _joined(islice(encoded, len(grid)), grid, image_format)


def _joined(encoded: Iterable[bytes], grid: list[Strip], image_format: str) -> bytes:
    width, height = grid[0].cell
    size = (len(grid[0].scenes) * width, len(grid) * height)
    return joined_png(encoded, size) if image_format == "png" else joined_jpeg(encoded, size, height)
