"""The outlines and captions that show places on a table with no mat."""

from deckbuilder.plan.models import Place, Plan
from deckbuilder.plan.scenes import MARK_MARGIN
from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.plan.texts import as_text
from deckbuilder.tts.save import objects
from deckbuilder.tts.save.objects import Json, Label, Pose, named

# As high above the surface as the game's own pen and text tool put theirs.
_LINE_LIFT = 0.011
_TEXT_LIFT = 0.001
_LINE_THICKNESS = 0.06
_SHARED_TINT = (0.85, 0.85, 0.85)
_FONT_SIZES = (20, 48)
# The width of a letter for each point of font size. An estimate.
_LETTER_WIDTH = 0.008


def outlines(plan: Plan) -> list[Json]:
    return [_outline(place, plan.top_at(place.footprint) + _LINE_LIFT) for place in plan.places if place.outline]


def _outline(place: Place, y: float) -> Json:
    area = place.footprint
    first, second, fourth, third = area._replace(
        width=area.width + MARK_MARGIN, length=area.length + MARK_MARGIN
    ).corners
    return {
        "points3": [named("xyz", (x, round(y, 6), z)) for x, z in (first, second, third, fourth)],
        "color": named("rgb", SEAT_TINTS[place.seat] if place.seat else _SHARED_TINT),
        "thickness": _LINE_THICKNESS,
        "loop": True,
    }


def caption(guid: str, place: Place, plan: Plan) -> Json:
    assert place.caption
    area, words = place.footprint, " ".join(place.caption.words.split())
    x, z = area.point(place.caption.offset)
    least, most = _FONT_SIZES
    size = max(least, min(most, int(place.caption.width / len(words) / _LETTER_WIDTH)))
    pose = Pose((x, round(plan.top_at(area) + _TEXT_LIFT, 6), z), (90, area.facing, 0))
    # The text tool may read tags in angle brackets too.
    return objects.text(Label(guid), pose, as_text(words).replace("<", "<\u200b"), size)
