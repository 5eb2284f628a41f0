"""Cards laid out in the grids that Tabletop Simulator cuts decks from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from deckbuilder.catalogue.models import Card
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.progress import counted
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.strips import OnCell, Strip, draw_grids
from deckbuilder.render.values import Size

MAX_SIDE = 4096
MAX_COLUMNS = 10
MAX_ROWS = 7
# Among many backs, one that only a few cards share is not worth a sheet of its own.
_MANY_BACKS = 8
_FEW_CARDS = 3


class Sheet(NamedTuple):
    """`cards` holds card ids by cell. The last cell shows the back, unless the grid is 1 x 1.

    With `unique_backs`, `back` is a sheet of the same grid, and the last cell shows a back that is no card's own.
    """

    face: Picture
    back: Picture
    columns: int
    rows: int
    cards: tuple[str, ...]
    unique_backs: bool = False


class SheetPlan(NamedTuple):
    pile: str
    number: int
    cell: Size
    columns: int
    rows: int
    cards: tuple[Card, ...]
    faces: tuple[Scene, ...]
    back: Scene
    own_backs: tuple[Scene, ...] = ()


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
        back = shared_back or renderer.hidden_face_scene(group[0])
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
            faces = tuple(map(renderer.face_scene, batch))
            plans.append(SheetPlan(pile, numbers[pile], cell, *grid, batch, faces, back, own_backs))
    return plans


def draw_sheets(
    renderer: Renderer, plans: list[SheetPlan], image_format: str = "jpg", on_cell: OnCell | None = None
) -> Iterator[Sheet]:
    """One at a time, for a caller that shows progress or cannot hold them all."""
    grids = []
    for plan in plans:
        grids.append(_strips(plan, plan.faces))
        if plan.own_backs:
            grids.append(_strips(plan, plan.own_backs))
    files = draw_grids(renderer, grids, image_format, on_cell)
    # Shared backs are drawn beside the faces, or the last of them would keep one core busy after the rest are done.
    with ThreadPoolExecutor(1) as pool:
        shared_backs: dict[tuple[Scene, Size], Future[Picture]] = {}
        for plan in plans:
            if not plan.own_backs and (key := (plan.back, plan.cell)) not in shared_backs:
                shared_backs[key] = pool.submit(renderer.scene_picture, f"{plan.pile}-back", *key, image_format)
        for plan in plans:
            size = (plan.columns * plan.cell[0], plan.rows * plan.cell[1])
            face = renderer.finished.add(f"{plan.pile}-{plan.number}", next(files), size, image_format)
            if plan.own_backs:
                back = renderer.finished.add(f"{plan.pile}-backs-{plan.number}", next(files), size, image_format)
            else:
                back = shared_backs[plan.back, plan.cell].result()
            cards = tuple(card.id for card in plan.cards)
            yield Sheet(face, back, plan.columns, plan.rows, cards, unique_backs=bool(plan.own_backs))


def render_sheets(renderer: Renderer, plans: list[SheetPlan], image_format: str = "jpg") -> list[Sheet]:
    return list(counted(draw_sheets(renderer, plans, image_format), len(plans), "Drawing sheets"))


def _strips(plan: SheetPlan, scenes: tuple[Scene, ...]) -> list[Strip]:
    if spare := plan.columns * plan.rows - len(scenes):
        # Spare cells take a card's own ground, which the game's texture filter blends into its neighbours' edges.
        ground = Scene(*plan.cell, scenes[0].background, ())
        scenes = (*scenes, *[ground] * (spare - 1), plan.back)
    return [
        Strip(plan.cell, row * plan.cell[1], scenes[row * plan.columns : (row + 1) * plan.columns])
        for row in range(plan.rows)
    ]
