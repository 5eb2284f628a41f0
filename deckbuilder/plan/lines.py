"""Setting places side by side in lines. A block is some places that keep their positions relative to each other."""

from collections.abc import Iterable, Sequence

from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.models import Place

Block = list[Place]

GAP = 1.0
# Leaves room for a caption.
LINE_GAP = 1.4


def moved(block: Iterable[Place], origin: Footprint) -> Block:
    """Places that were measured from the origin, as they lie around it."""

    def move(area: Footprint) -> Footprint:
        return Footprint(*origin.point((area.x, area.z)), area.width, area.length, (origin.facing + area.facing) % 360)

    return [place._replace(footprint=move(place.footprint)) for place in block]


def shifted(block: Iterable[Place], x: float, z: float) -> Block:
    return moved(block, Footprint(x, z, 0, 0))


def extent(block: Iterable[Place]) -> Footprint:
    """The smallest unturned rectangle that covers the places."""
    xs, zs = zip(*([corner for place in block for corner in place.footprint.corners] or [(0, 0)]), strict=True)
    return Footprint((min(xs) + max(xs)) / 2, (min(zs) + max(zs)) / 2, max(xs) - min(xs), max(zs) - min(zs))


def in_lines(blocks: Sequence[Block], width: float, *, away: bool = False) -> Block:
    """Centred on the origin, from left to right. Further lines come nearer, or go `away`."""
    lines: list[list[tuple[Block, Footprint]]] = []
    used = 0.0
    for block in blocks:
        area = extent(block)
        if not lines or used + area.width > width:
            lines.append([])
            used = 0
        lines[-1].append((block, area))
        used += area.width + GAP

    places, z, onward = [], 0.0, 1 if away else -1
    for line in lines:
        length = max(area.length for _, area in line)
        x = -(sum(area.width + GAP for _, area in line) - GAP) / 2
        for block, area in line:
            places += shifted(block, x + area.width / 2 - area.x, onward * (z + length / 2) - area.z)
            x += area.width + GAP
        z += length + LINE_GAP
    return shifted(places, 0, -onward * (z - LINE_GAP) / 2)
