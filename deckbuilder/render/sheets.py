"""Cards laid out in the grids that Tabletop Simulator cuts decks from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from PIL import Image

from deckbuilder.catalogue.models import Card
from deckbuilder.render.drawing import Size
from deckbuilder.render.pictures import Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.workers import in_parallel

MAX_SIDE = 4096
MAX_COLUMNS = 10
MAX_ROWS = 7


@dataclass(frozen=True)
class Sheet:
    """`cards` holds card ids by cell. The last cell shows the back, unless the grid is 1 x 1."""

    face: Picture
    back: Picture
    columns: int
    rows: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class SheetPlan:
    pile: str
    number: int
    cell: Size
    columns: int
    rows: int
    cards: tuple[Card, ...]
    back: Scene


def grids_for(cell: Size) -> list[Size]:
    """Every grid of more than one cell that the game takes, the smallest and then the squarest first."""
    columns = range(2, min(MAX_COLUMNS, MAX_SIDE // cell[0]) + 1)
    rows = range(2, min(MAX_ROWS, MAX_SIDE // cell[1]) + 1)
    grids = [(across, down) for across in columns for down in rows]
    return sorted(grids, key=lambda grid: (grid[0] * grid[1], max(grid[0] * cell[0], grid[1] * cell[1])))


def plan_sheets(renderer: Renderer, cards: Iterable[Card]) -> list[SheetPlan]:
    groups: dict[tuple[Size, Scene], list[Card]] = {}
    for card in {card.id: card for card in cards}.values():
        groups.setdefault((renderer.card_size(card), renderer.back_scene(card)), []).append(card)
    plans = []
    numbers: Counter[str] = Counter()
    for (size, back), group in groups.items():
        shrink = min(1, MAX_SIDE / max(size))
        cell = (max(1, round(size[0] * shrink)), max(1, round(size[1] * shrink)))
        grids = grids_for(cell)
        capacity = grids[-1][0] * grids[-1][1] - 1 if grids else 1
        pile = group[0].pile or "pieces"
        for start in range(0, len(group), capacity):
            batch = tuple(group[start : start + capacity])
            grid = next(grid for grid in grids if grid[0] * grid[1] > len(batch)) if len(batch) > 1 else (1, 1)
            numbers[pile] += 1
            plans.append(SheetPlan(pile, numbers[pile], cell, *grid, batch, back))
    return plans


def draw_sheets(renderer: Renderer, plans: list[SheetPlan], image_format: str = "jpg") -> Iterator[Sheet]:
    """One at a time, for a caller that shows progress or cannot hold them all."""
    renderer.expect(card for plan in plans for card in plan.cards)
    backs: dict[tuple[Scene, Size], Picture] = {}
    faces = in_parallel(lambda plan: _draw_faces(renderer, plan, image_format), plans)
    for plan, face in zip(plans, faces, strict=True):
        if (key := (plan.back, plan.cell)) not in backs:
            backs[key] = renderer.scene_picture(f"{plan.pile}-back", plan.back, plan.cell, image_format)
        yield Sheet(face, backs[key], plan.columns, plan.rows, tuple(card.id for card in plan.cards))


def render_sheets(renderer: Renderer, cards: Iterable[Card], image_format: str = "jpg") -> list[Sheet]:
    return list(draw_sheets(renderer, plan_sheets(renderer, cards), image_format))


def _draw_faces(renderer: Renderer, plan: SheetPlan, image_format: str) -> Picture:
    width, height = plan.cell
    size = (plan.columns * width, plan.rows * height)
    cells = {plan.columns * plan.rows - 1: plan.back} | dict(enumerate(map(renderer.face_scene, plan.cards)))

    def draw() -> Image.Image:
        # Spare cells take a card's own ground, which the game's texture filter blends into its neighbours' edges.
        sheet = Image.new("RGB", size, cells[0].background[:3])
        for index, scene in cells.items():
            row, column = divmod(index, plan.columns)
            sheet.paste(renderer.paint(scene, plan.cell), (column * width, row * height))
        return sheet

    return renderer.cached_picture(f"{plan.pile}-{plan.number}", (plan.cell, cells), size, image_format, draw)
