"""A sheet's picture, made a row of cards at a time, so that an edit draws and encodes one row only."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from threading import local
from typing import NamedTuple

from PIL import Image

from deckbuilder.cache import cache_key
from deckbuilder.render.jpeg import BLOCK, joined_jpeg, jpeg_strip
from deckbuilder.render.png import joined_png, png_strip
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.values import Size
from deckbuilder.render.workers import in_parallel

# Each takes up to 32 MiB. One is encoded while the cards of the next are drawn on every core.
_STRIPS_AT_ONCE = 3
# Cached strips are fetched while an edited one before them is drawn.
_STRIPS_AHEAD = 18


class Strip(NamedTuple):
    """One row of a sheet, `top` pixels down it. Its `repr` is a cache key."""

    cell: Size
    top: int
    scenes: tuple[Scene, ...]


class _Easel(local):
    """Each thread's last canvas, to be painted over: fresh memory takes longer than the painting."""

    _canvas: Image.Image | None = None

    def canvas(self, size: Size) -> Image.Image:
        if not (self._canvas and self._canvas.size == size):
            self._canvas = None  # Freed first, so that there are never two.
            self._canvas = Image.new("RGB", size, None)
        return self._canvas


def draw_grids(renderer: Renderer, grids: list[list[Strip]], image_format: str) -> Iterator[bytes]:
    """Each grid's picture file, in order."""
    strips = [strip for grid in grids for strip in grid]
    renderer.expect_scenes(scene for strip in strips for scene in strip.scenes)
    encoded = in_parallel(partial(_encoded, renderer, _Easel(), image_format), strips, _STRIPS_AT_ONCE, _STRIPS_AHEAD)
    for grid in grids:
        yield _joined(islice(encoded, len(grid)), grid, image_format)


def _encoded(renderer: Renderer, easel: _Easel, image_format: str, strip: Strip) -> bytes:
    width, height = strip.cell
    # The canvas starts where a JPEG block does. Its lines above and below the strip are never used.
    start = strip.top % BLOCK

    def draw() -> bytes:
        canvas = easel.canvas((len(strip.scenes) * width, height + BLOCK - 1))

        def fill(column: int) -> None:
            renderer.fill_cell(canvas, (column * width, start), strip.scenes[column], strip.cell)

        list(in_parallel(fill, range(len(strip.scenes))))
        return png_strip(canvas, start, height) if image_format == "png" else jpeg_strip(canvas, strip.top, height)

    return renderer.cache.fetch(cache_key(strip, image_format), draw)


def _joined(encoded: Iterable[bytes], grid: list[Strip], image_format: str) -> bytes:
    width, height = grid[0].cell
    size = (len(grid[0].scenes) * width, len(grid) * height)
    return joined_png(encoded, size) if image_format == "png" else joined_jpeg(encoded, size, height)
