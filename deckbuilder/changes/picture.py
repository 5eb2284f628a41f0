"""The cards that look different, before and after, on one page."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from deckbuilder.catalogue.models import Card
from deckbuilder.changes.comparison import CardChange, Comparison, Difference
from deckbuilder.changes.editions import Edition
from deckbuilder.changes.reports import card_title, summary
from deckbuilder.render.contact_sheet import FAINT_INK, GROUND, INK, write_label
from deckbuilder.render.paint.shapes import draw_shape
from deckbuilder.render.scene import Shape
from deckbuilder.render.values import Size
from deckbuilder.render.workers import in_parallel

MAX_PAIRS = 60

_SIDE, _ARROW, _GAP, _MARGIN, _HEADING, _CAPTION = 460, 56, 72, 64, 200, 130


class _Pair(NamedTuple):
    old: Card | None
    new: Card | None
    title: str
    note: str
    is_back: bool = False


def before_and_after(comparison: Comparison) -> Image.Image:
    every = list(_pairs(comparison))
    pairs, font = every[:MAX_PAIRS], comparison.new.renderer.font("body")

    def draw(pair: _Pair) -> tuple[Image.Image | None, Image.Image | None]:
        return _small(comparison.old, pair.old, pair.is_back), _small(comparison.new, pair.new, pair.is_back)

    drawn = list(in_parallel(draw, pairs))
    sizes = [image.size for images in drawn for image in images if image]
    cell = (max((size[0] for size in sizes), default=_SIDE), max((size[1] for size in sizes), default=_SIDE))
    columns, across = max(1, math.ceil(math.sqrt(len(pairs) * 0.7))), 2 * cell[0] + _ARROW
    width = max(1000, 2 * _MARGIN + columns * (across + _GAP) - _GAP)
    page = Image.new("RGB", (width, _HEADING + math.ceil(len(pairs) / columns) * (cell[1] + _CAPTION)), GROUND)
    words = summary(comparison) + f" The first {MAX_PAIRS} pictures of {len(every)}." * (len(every) > MAX_PAIRS)
    write_label(page, font, comparison.new.catalogue.title, (_MARGIN, 44), (width - 2 * _MARGIN, 72), INK, bold=True)
    write_label(page, font, words, (_MARGIN, 120), (width - 2 * _MARGIN, 34), FAINT_INK)
    for index, (pair, images) in enumerate(zip(pairs, drawn, strict=True)):
        left = _MARGIN + index % columns * (across + _GAP)
        top = _HEADING + index // columns * (cell[1] + _CAPTION)
        size = next((image.size for image in images if image), cell)
        for x, image, blank in zip((left, left + cell[0] + _ARROW), images, ("New", "Removed"), strict=True):
            _place(page, image, (x, top), cell, image.size if image else size)
            if not image:
                words = "Could not be drawn" if pair.old and pair.new else blank
                write_label(page, font, words, (x, top + cell[1] // 2 - 20), (cell[0], 40), FAINT_INK, "centre")
        arrow = Shape("polygon", (FAINT_INK,), points=((0, 0), (24, 20), (0, 40)))
        draw_shape(arrow, (24, 40), (24, 40)).lay_on(page, left + cell[0] + 16, top + cell[1] // 2 - 20)
        write_label(page, font, pair.title, (left, top + cell[1] + 14), (across, 36), INK, "centre", bold=True)
        write_label(page, font, pair.note, (left, top + cell[1] + 54), (across, 28), FAINT_INK, "centre")
    return page


def _pairs(comparison: Comparison) -> Iterator[_Pair]:
    for change in (*comparison.changed, *comparison.added, *comparison.removed):
        if change.face or change.old_count != change.new_count:
            yield _Pair(change.old, change.new, card_title(change.card, ids=False), _note(change))
    backs: dict[tuple[str, str], list[CardChange]] = {}
    for change in comparison.changed:
        if change.back and change.old:
            old, new = comparison.old.renderer, comparison.new.renderer
            sides = old.key_of(old.back_scene(change.old)), new.key_of(new.back_scene(change.card))
            backs.setdefault(sides, []).append(change)
    for first, *others in backs.values():
        note = f"of {len(others) + 1} designs" if others else f"of {first.card.name}"
        yield _Pair(first.old, first.new, "The back", note, is_back=True)


def _note(change: CardChange) -> str:
    old, new = change.old_count, change.new_count
    if not (old and new):
        return f"{old + new} cop{'y' if old + new == 1 else 'ies'}"
    parts = [_field_note(field) for field in change.fields] or ["picture"] * change.face
    return ", ".join([*parts, f"copies from {old} to {new}"] if old != new else parts)


def _field_note(field: Difference) -> str:
    are_numbers = all(type(value) in (int, float) for value in (field.old, field.new))
    return f"{field.name} from {field.old} to {field.new}" if are_numbers else field.name


def _small(edition: Edition, card: Card | None, is_back: bool) -> Image.Image | None:
    if card is None or card.id in edition.undrawable:
        return None
    image = edition.renderer.back(card) if is_back else edition.renderer.face(card)
    scale = _SIDE / max(image.size)
    return image.resize(
        (max(1, round(image.width * scale)), max(1, round(image.height * scale))), Image.Resampling.LANCZOS
    )


def _place(page: Image.Image, image: Image.Image | None, corner: Size, cell: Size, size: Size) -> None:
    """A card that is not there is shown by its outline."""
    x, y = corner[0] + (cell[0] - size[0]) // 2, corner[1] + (cell[1] - size[1]) // 2
    outline = Shape("rect", stroke=(*FAINT_INK[:3], 120), stroke_width=2, radius=min(size) / 20)
    if image:
        page.paste(image, (x, y), draw_shape(outline._replace(fill=(INK,), stroke=INK), size, size).image)
    draw_shape(outline, size, size).lay_on(page, x, y)
