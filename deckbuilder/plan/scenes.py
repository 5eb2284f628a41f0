"""The pictures that a plan names, laid out but not drawn: its mat, its table top and its thumbnail."""

from typing import NamedTuple

from deckbuilder.plan.models import Mat, Place, Plan
from deckbuilder.plan.stock import TABLES, seat_hex
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.render.scene import Box, Scene
from deckbuilder.render.values import Size

MARK_MARGIN = 0.15
THUMBNAIL_SIZE = (256, 256)
_LONGEST_SIDE = 4096
_MAT_PIXELS_PER_UNIT = 100
# Only a border of the table shows around a mat, so it need not be as sharp.
_COVERED_SURFACE_SIDE = 2048
# For a custom table that was chosen for its size, and so has no layout.
_FELT = (38, 84, 62, 255)
_FELT_SIZE = (440, 260)


class TableScenes(NamedTuple):
    """Each scene with its size in pixels."""

    mat: tuple[Scene, Size] | None
    surface: tuple[Scene, Size] | None
    thumbnail: tuple[Scene, Size] | None


def table_scenes(plan: Plan, scenes: SceneBuilder) -> TableScenes:
    def sized(layout: str | None, size: Size) -> tuple[Scene, Size] | None:
        return (scenes.scene(layout, {}, size), size) if layout else None

    table, width = TABLES[plan.table], _COVERED_SURFACE_SIDE if plan.mat else _LONGEST_SIDE
    surface = sized(plan.surface, (width, round(width * table.length / table.width)))
    if table.takes_picture and not surface:
        surface = Scene(*_FELT_SIZE, _FELT, ()), _FELT_SIZE
    return TableScenes(
        _mat(plan, plan.mat, scenes) if plan.mat else None,
        surface,
        sized(plan.thumbnail, THUMBNAIL_SIZE),
    )


def _mat(plan: Plan, mat: Mat, scenes: SceneBuilder) -> tuple[Scene, Size]:
    area = mat.footprint
    density = min(_LONGEST_SIDE / max(area.width, area.length), _MAT_PIXELS_PER_UNIT)

    def pixels(units: float) -> int:
        return round(units * density)

    size = (pixels(area.width), pixels(area.length))
    boxes = [Box(scenes.scene(mat.layout, {}, size), 0, 0, *size)]
    for place in plan.places:
        if place.mark:
            bounds = place.footprint.bounds
            width, length = bounds.width + 2 * MARK_MARGIN, bounds.length + 2 * MARK_MARGIN
            left = bounds.x - area.x + (area.width - width) / 2
            top = area.z - bounds.z + (area.length - length) / 2
            room = (pixels(width), pixels(length))
            mark = scenes.scene(place.mark, _mark_context(place), (max(1, room[0]), max(1, room[1])))
            boxes.append(Box(mark, pixels(left), pixels(top), *room))
    return Scene(*size, (255, 255, 255, 255), tuple(boxes)), size


def _mark_context(place: Place) -> dict[str, object]:
    return {
        "label": place.label,
        "place": place.name,
        "group": place.group,
        "number": place.number,
        "seat": place.seat,
        "seat_hex": seat_hex(place.seat) if place.seat else None,
    }
