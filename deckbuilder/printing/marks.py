"""What is drawn round the cards: cut marks, a caption, and the names of a tile's neighbours."""

from collections.abc import Iterator
from itertools import pairwise, product

from deckbuilder.catalogue.language import ENGLISH, Language
from deckbuilder.plan.stock import STANDEE
from deckbuilder.printing import standee
from deckbuilder.printing.imposition import Sheet, Slot
from deckbuilder.printing.pdf import GREY, INK, WHITE, Line, Pdf
from deckbuilder.printing.setup import MARGIN, MM

_ARM = 1.5 * MM
_TICK = 3.5 * MM
_CAPTION_ROOM = 3.5 * MM
# White under the ink, to show on dark art.
_PENS = ((1.3, WHITE), (0.3, INK))


def draw_cut_marks(pdf: Pdf, sheet: Sheet, bleed: float) -> None:
    """A cross on every corner, because the first cut takes away any mark that is only in the margin."""
    lines = list(dict.fromkeys(_within_margins(pdf, line) for line in _marks(sheet, bleed)))
    for pen in _PENS:
        pdf.lines(lines, *pen)


def draw_outline(pdf: Pdf, slot: Slot, shape: str) -> None:
    """The line to cut along, for a shape that the crosses do not give, or those to fold along."""
    with pdf.at(slot.x, slot.y, slot.turn):
        if shape == STANDEE:
            standee.draw_folds(pdf, *slot.size)
        for pen in _PENS:
            if shape == "circle":
                pdf.oval(slot.size, *pen)
            elif shape == "hex":
                pdf.lines(_hexagon(*slot.size), *pen)


def _hexagon(width: float, height: float) -> list[Line]:
    """It points along the longer side, or across a square."""
    shares = [(-0.5, 0.0), (-0.25, -0.5), (0.25, -0.5), (0.5, 0.0), (0.25, 0.5), (-0.25, 0.5), (-0.5, 0.0)]
    corners = [(a * width, b * height) if width >= height else (b * width, a * height) for a, b in shares]
    return [(*start, *end) for start, end in pairwise(corners)]


def _marks(sheet: Sheet, bleed: float) -> Iterator[Line]:
    for size in dict.fromkeys(slot.size for slot in sheet):
        block = [[round(edge, 2) for edge in slot.bounds] for slot in sheet if slot.size == size]
        corners = dict.fromkeys(corner for bounds in block for corner in product(bounds[::2], bounds[1::2]))
        rows: dict[float, list[float]] = {}
        columns: dict[float, list[float]] = {}
        for x, y in corners:
            rows.setdefault(y, []).append(x)
            columns.setdefault(x, []).append(y)
            yield from ((x - _ARM, y, x + _ARM, y), (x, y - _ARM, x, y + _ARM))
        reach = bleed + _TICK
        for y, xs in rows.items():
            yield from ((min(xs) - reach, y, min(xs), y), (max(xs), y, max(xs) + reach, y))
        for x, ys in columns.items():
            yield from ((x, min(ys) - reach, x, min(ys)), (x, max(ys), x, max(ys) + reach))


def _within_margins(pdf: Pdf, line: Line) -> Line:
    left, top, right, bottom = line
    return (max(left, MARGIN), max(top, MARGIN), min(right, pdf.width - MARGIN), min(bottom, pdf.height - MARGIN))


def draw_caption(pdf: Pdf, sheet: Sheet, bleed: float, words: str) -> None:
    """At the foot, or else up the side, or else nowhere."""
    needed = MARGIN + _CAPTION_ROOM + _TICK + bleed
    middle = MARGIN + _CAPTION_ROOM / 2
    if pdf.height - max(slot.bounds[3] for slot in sheet) >= needed - 0.1:
        pdf.label(words, pdf.width / 2, pdf.height - middle, 8, align="centre", grey=GREY)
    elif min(slot.bounds[0] for slot in sheet) >= needed:
        with pdf.at(middle, pdf.height / 2, -90):
            pdf.label(words, 0, 0, 8, align="centre", grey=GREY)


def draw_joins(pdf: Pdf, slot: Slot, bleed: float, language: Language = ENGLISH) -> None:
    if not slot.tile:
        return
    for side, neighbour in enumerate(slot.tile.joins):
        if neighbour:
            with pdf.at(slot.x, slot.y, slot.turn + 90 * side):
                reach = slot.size[1 - side % 2] / 2 + bleed + 1.9 * MM
                upside_down = (slot.turn + 90 * side) % 360 == 180
                with pdf.at(0, -reach, 180 * upside_down):
                    words = language.say(
                        "This edge of {tile} joins {neighbour}", tile=slot.tile.name, neighbour=neighbour
                    )
                    pdf.label(words, 0, 0, 9, align="centre")
