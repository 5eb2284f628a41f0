"""Cards that are designed across their pile, and are turned so that neither outline nor back gives them away."""

from collections import Counter
from collections.abc import Iterable

from deckbuilder.render.scene import Box, Scene
from deckbuilder.render.values import Size

# A side may be stretched by this share to match its pile. A card that differs by more is meant to.
_MOST_STRETCH = 0.1


def is_wide(size: Size) -> bool:
    return size[0] > size[1]


def pile_outline(faces: Iterable[Size], back: Size | None) -> Size:
    """The commonest size among the faces that lie as the back does or, if it has no size, as most faces do."""
    counts = Counter(faces)
    wide = is_wide(back) if back else 2 * sum(counts[size] for size in counts if is_wide(size)) > counts.total()
    return max(counts, key=lambda size: (is_wide(size) == wide, counts[size]))


def fits_turned(face: Size, outline: Size) -> bool:
    return is_wide(face) != is_wide(outline) and all(
        abs(side - wanted) <= _MOST_STRETCH * wanted and side != other
        for side, other, wanted in zip(face[::-1], face, outline, strict=True)
    )


def turned(scene: Scene, *, clockwise: bool = False) -> Scene:
    """A quarter turn. The boxes are turned one by one, so that each still fills the bleed if it did."""
    way = 1 if clockwise else -1

    def turn(box: Box) -> Box:
        across, down = box.x + (box.width - scene.width) / 2, box.y + (box.height - scene.height) / 2
        x, y = (scene.height - box.width) / 2 - way * down, (scene.width - box.height) / 2 + way * across
        shadow = box.shadow and box.shadow._replace(offset=(-way * box.shadow.offset[1], way * box.shadow.offset[0]))
        return box._replace(x=x, y=y, rotate=(box.rotate + way * 90) % 360, shadow=shadow)

    return scene._replace(width=scene.height, height=scene.width, boxes=tuple(map(turn, scene.boxes)))
