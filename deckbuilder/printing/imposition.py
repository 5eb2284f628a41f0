"""Where each copy lies on the paper, and where its back must lie. Nothing is drawn here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import ceil

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.printing.board import Board, Crop
from deckbuilder.printing.setup import MARGIN, MM, PIXEL, Setup
from deckbuilder.render.values import Size

_BLOCK_GAP = 8 * MM
_HEADROOM = 10 * MM
_JOIN_LABEL_ROOM = 7 * MM


@dataclass(frozen=True)
class Tile:
    """A part of a piece that no page holds. `joins` names its neighbours above, right, below and left."""

    name: str
    crop: Crop
    joins: tuple[str | None, ...]
    columns: int
    rows: int


@dataclass(frozen=True)
class Slot:
    """What is left after cutting. `size` is upright; `turn` is in degrees clockwise about the middle, `x` and `y`."""

    card: Card | Board
    size: tuple[float, float]
    x: float
    y: float
    turn: int = 0
    tile: Tile | None = None

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        width, height = self.size[:: -1 if self.turn % 180 else 1]
        return (self.x - width / 2, self.y - height / 2, self.x + width / 2, self.y + height / 2)


Sheet = list[Slot]


def impose(
    catalogue: Catalogue,
    size_of: Callable[[Card], Size],
    setup: Setup,
    board: Board | None = None,
    counts: Mapping[str, int] | None = None,
) -> list[Sheet]:
    """The fronts. Each size has rows of its own, so that every cut runs straight across.

    `counts` is how many of each card to print, where that is not the catalogue's count.
    """
    by_size: dict[Size, list[Card]] = {}
    tiled: list[Sheet] = []
    for card in (*catalogue.cards, *catalogue.pieces):
        size, count = size_of(card), (counts or {}).get(card.id, card.count)
        if not count:
            continue
        if all(_grid(size, setup)[:2]):
            by_size.setdefault(size, []).extend([card] * count)
        elif card in catalogue.pieces:
            tiled += [[slot] for slot in _tiles(card, size, setup)] * count
        else:
            raise ProblemError(_too_large(card, size, setup))
    if board:
        tiled += [[slot] for slot in _tiles(board, board.size, setup)]
    largest_first = sorted(by_size.items(), key=lambda group: -group[0][0] * group[0][1])
    return [*_packed(largest_first, setup), *tiled]


def behind(sheet: Sheet, setup: Setup) -> Sheet:
    """The backs, each upright when its cut card is turned over like a page. A tiled piece must name its own."""
    width, height = setup.size
    backs = []
    for slot in sheet:
        if slot.tile and not slot.card.back:
            continue
        x, y, turn = width - slot.x, slot.y, -slot.turn
        if setup.duplex == "short":
            x, y, turn = width - x, height - y, turn + 180
        back = replace(slot, x=x + setup.offset[0] * MM, y=y + setup.offset[1] * MM, turn=turn % 360)
        left, top, right, bottom = back.bounds
        if min(left, top, width - right, height - bottom) < 0:
            suggestion = "Check the offset with --calibrate, or use --no-backs."
            raise ProblemError(Problem("The offset pushes its back off the paper.", None, slot.card.id, suggestion))
        backs.append(back)
    return backs


def _room(setup: Setup) -> tuple[float, float]:
    return (setup.size[0] - 2 * MARGIN, setup.size[1] - 2 * MARGIN)


def _cell(size: Size, turn: int, setup: Setup) -> tuple[float, float]:
    width, height = size[::-1] if turn else size
    return (width * PIXEL + 2 * setup.bleed, height * PIXEL + 2 * setup.bleed)


def _grid(size: Size, setup: Setup) -> tuple[int, int, int]:
    """Columns, rows and turn: upright, unless more fit sideways."""
    room = _room(setup)
    cells = {turn: _cell(size, turn, setup) for turn in (0, 90)}
    grids = [(int(room[0] / cell[0]), int(room[1] / cell[1]), turn) for turn, cell in cells.items()]
    return max(grids, key=lambda grid: grid[0] * grid[1])


def _packed(groups: Iterable[tuple[Size, list[Card]]], setup: Setup) -> Iterator[Sheet]:
    sheet: Sheet = []
    used = 0.0
    for size, copies in groups:
        columns, rows, turn = _grid(size, setup)
        width, height = _cell(size, turn, setup)
        left = (setup.size[0] - columns * width) / 2
        for start in range(0, len(copies), columns):
            if sheet and used + height > _room(setup)[1]:
                yield sheet
                sheet = []
            if not sheet:  # As on a full sheet, so that a stack of them can be cut at once.
                used = min((_room(setup)[1] - rows * height) / 2, _HEADROOM)
            for column, card in enumerate(copies[start : start + columns]):
                x, y = left + (column + 0.5) * width, MARGIN + used + height / 2
                sheet.append(Slot(card, (size[0] * PIXEL, size[1] * PIXEL), x, y, turn))
            used += height
        used += _BLOCK_GAP
    if sheet:
        yield sheet


def _tiles(card: Card | Board, size: Size, setup: Setup) -> Iterator[Slot]:
    across, down = (int((side - 2 * (_JOIN_LABEL_ROOM + setup.bleed)) / PIXEL) for side in _room(setup))
    columns, rows, turn = min(
        (ceil(size[0] / across), ceil(size[1] / down), 0),
        (ceil(size[0] / down), ceil(size[1] / across), 90),
        key=lambda grid: grid[0] * grid[1],
    )
    xs, ys = (
        list(pairwise(side * index // parts for index in range(parts + 1)))
        for side, parts in zip(size, (columns, rows), strict=True)
    )
    names = {
        (row, column): f"{chr(ord('A') + row)}{column + 1}" for row, column in product(range(rows), range(columns))
    }
    for (row, column), name in names.items():
        (left, right), (top, bottom) = xs[column], ys[row]
        around = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
        tile = Tile(name, (left, top, right, bottom), tuple(map(names.get, around)), columns, rows)
        cut = ((right - left) * PIXEL, (bottom - top) * PIXEL)
        yield Slot(card, cut, setup.size[0] / 2, setup.size[1] / 2, turn, tile)


def _too_large(card: Card, size: Size, setup: Setup) -> Problem:
    width, height = (side * PIXEL / MM for side in size)
    across, down = ((side - 2 * setup.bleed) / MM for side in _room(setup))
    message = (
        f"It is {width:.0f} x {height:.0f} mm, and {setup.paper.capitalize()} paper holds "
        f"{across:.0f} x {down:.0f} mm{' with bleed' if setup.bleed else ''}."
    )
    suggestion = "Make its layout smaller, or list it under 'pieces:' to have it tiled over several pages."
    return Problem(message, card.position, card.id, suggestion)
