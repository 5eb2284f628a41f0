"""Cards laid out in the grids that Tabletop Simulator cuts decks from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from threading import local

from PIL import Image

from deckbuilder.catalogue.models import Card
from deckbuilder.render.drawing import Size
from deckbuilder.render.pictures import Picture
from deckbuilder.render.progress import counted
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.workers import in_parallel

MAX_SIDE = 4096
MAX_COLUMNS = 10
MAX_ROWS = 7
# Each takes up to 64 MiB. One is encoded while the cards of the next are drawn on every core.
_SHEETS_AT_ONCE = 2
# Among many backs, one that only a few cards share is not worth a sheet of its own.
_MANY_BACKS = 8
_FEW_CARDS = 3


@dataclass(frozen=True)
class Sheet:
    """`cards` holds card ids by cell. The last cell shows the back, unless the grid is 1 x 1.

    With `unique_backs`, `back` is a sheet of the same grid, and the last cell shows a back that is no card's own.
    """

    face: Picture
    back: Picture
    columns: int
    rows: int
    cards: tuple[str, ...]
    unique_backs: bool = False


@dataclass(frozen=True)
class SheetPlan:
    pile: str
    number: int
    cell: Size
    columns: int
    rows: int
    cards: tuple[Card, ...]
    back: Scene
    own_backs: tuple[Scene, ...] = ()


class _Easel(local):
    """Each thread's last sheet, to be painted over: fresh memory takes longer than the painting."""

    _sheet: Image.Image | None = None

    def sheet(self, size: Size) -> Image.Image:
        if not (self._sheet and self._sheet.size == size):
            self._sheet = None  # Freed first, so that there are never two.
            self._sheet = Image.new("RGB", size, None)
        return self._sheet


def grids_for(cell: Size) -> list[Size]:
    """Every grid of more than one cell that the game takes, the smallest and then the squarest first."""
    columns = range(2, min(MAX_COLUMNS, MAX_SIDE // cell[0]) + 1)
    rows = range(2, min(MAX_ROWS, MAX_SIDE // cell[1]) + 1)
    grids = [(across, down) for across in columns for down in rows]
    return sorted(grids, key=lambda grid: (grid[0] * grid[1], max(grid[0] * cell[0], grid[1] * cell[1])))


def _groups(renderer: Renderer, cards: Iterable[Card]) -> Iterator[tuple[Size, Scene | None, list[Card]]]:
    """The cards that can share sheets, with their back, or None if each has its own."""
    by_back: dict[tuple[Size, Scene], list[Card]] = {}
    for card in {card.id: card for card in cards}.values():
        by_back.setdefault((renderer.card_size(card), renderer.back_scene(card)), []).append(card)
    rare: dict[tuple[Size, str | None], list[Scene]] = {}
    for (size, back), group in by_back.items():
        if len(group) <= (_FEW_CARDS if len(by_back) > _MANY_BACKS else 1) and grids_for(size):
            rare.setdefault((size, group[0].pile), []).append(back)
    for (size, _), backs in rare.items():
        if len(backs) > 1:
            yield size, None, [card for back in backs for card in by_back.pop((size, back))]
    yield from ((size, back, group) for (size, back), group in by_back.items())


def plan_sheets(renderer: Renderer, cards: Iterable[Card]) -> list[SheetPlan]:
    plans = []
    numbers: Counter[str] = Counter()
    for size, shared_back, group in _groups(renderer, cards):
        back = shared_back or renderer.stand_in_scene(group[0])
        shrink = min(1, MAX_SIDE / max(size))
        cell = (max(1, round(size[0] * shrink)), max(1, round(size[1] * shrink)))
        grids = grids_for(cell)
        capacity = grids[-1][0] * grids[-1][1] - 1 if grids else 1
        pile = group[0].pile or "pieces"
        for start in range(0, len(group), capacity):
            batch = tuple(group[start : start + capacity])
            own_backs = () if shared_back else tuple(map(renderer.back_scene, batch))
            is_alone = len(batch) == 1 and not own_backs
            grid = (1, 1) if is_alone else next(grid for grid in grids if grid[0] * grid[1] > len(batch))
            numbers[pile] += 1
            plans.append(SheetPlan(pile, numbers[pile], cell, *grid, batch, back, own_backs))
    return plans


def draw_sheets(renderer: Renderer, plans: list[SheetPlan], image_format: str = "jpg") -> Iterator[Sheet]:
    """One at a time, for a caller that shows progress or cannot hold them all."""
    renderer.expect(card for plan in plans for card in plan.cards)
    backs: dict[tuple[Scene, Size], Picture] = {}
    easel = _Easel()
    faces = in_parallel(lambda plan: _draw_faces(renderer, easel, plan, image_format), plans, _SHEETS_AT_ONCE)
    for plan, face in zip(plans, faces, strict=True):
        if plan.own_backs:
            own = _draw_faces(renderer, _Easel(), plan, image_format, backs=True)
            yield Sheet(face, own, plan.columns, plan.rows, tuple(card.id for card in plan.cards), unique_backs=True)
            continue
        if (key := (plan.back, plan.cell)) not in backs:
            backs[key] = renderer.scene_picture(f"{plan.pile}-back", plan.back, plan.cell, image_format)
        yield Sheet(face, backs[key], plan.columns, plan.rows, tuple(card.id for card in plan.cards))


def render_sheets(renderer: Renderer, cards: Iterable[Card], image_format: str = "jpg") -> list[Sheet]:
    plans = plan_sheets(renderer, cards)
    return list(counted(draw_sheets(renderer, plans, image_format), len(plans), "Drawing sheets"))


def _draw_faces(
    renderer: Renderer, easel: _Easel, plan: SheetPlan, image_format: str, *, backs: bool = False
) -> Picture:
    width, height = plan.cell
    size = (plan.columns * width, plan.rows * height)
    scenes = plan.own_backs if backs else tuple(map(renderer.face_scene, plan.cards))
    cells = {plan.columns * plan.rows - 1: plan.back} | dict(enumerate(scenes))
    stem = f"{plan.pile}-{'backs-' if backs else ''}{plan.number}"

    def draw() -> Image.Image:
        images = in_parallel(lambda scene: renderer.cell(scene, plan.cell, keep=scene is plan.back), cells.values())
        # Spare cells take a card's own ground, which the game's texture filter blends into its neighbours' edges.
        spare = {index: cells[0].background[:3] for index in range(plan.columns * plan.rows) if index not in cells}
        sheet = easel.sheet(size)
        contents: Iterable[tuple[int, Image.Image | tuple[int, ...]]] = chain(
            zip(cells, images, strict=True), spare.items()
        )
        for index, content in contents:
            row, column = divmod(index, plan.columns)
            sheet.paste(content, (column * width, row * height, (column + 1) * width, (row + 1) * height))
        return sheet

    return renderer.cached_picture(stem, (plan.cell, cells), size, image_format, draw)
