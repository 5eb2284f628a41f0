"""What the game shows when a card is pointed at."""

from collections.abc import Mapping
from typing import Any

from deckbuilder.catalogue.language import ENGLISH, Language
from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Position
from deckbuilder.plan.texts import as_text
from deckbuilder.render.text.markup import parse_markup


def _spelt_out(value: Any, language: Language, ids: Mapping[str, str], at: Position | None = None) -> str:
    if isinstance(value, Mapping):
        parts = ((language.word(str(key), at), _spelt_out(item, language, ids, at)) for key, item in value.items())
        return ", ".join(map(" ".join, parts))
    if isinstance(value, list | tuple):
        return ", ".join(_spelt_out(item, language, ids, at) for item in value)
    if isinstance(value, bool):
        return language.word("yes" if value else "no", at)
    return "" if value is None else ids.get(str(value), str(value))


def plain_text(card: Card) -> str:
    """Without its marks, or a search for "draw two" would miss "draw **two**"."""
    spans = parse_markup(_spelt_out(card.fields.get("text"), ENGLISH, {}).strip(), {})
    return "".join(str(span.content) for span in spans)


def describe(card: Card, catalogue: Catalogue | None = None) -> str:
    """A card's text, then its kind and fields, so that the game's search finds it by any of them."""
    language, ids = (catalogue.language, catalogue.shown_ids) if catalogue else (ENGLISH, {})
    fields = {"kind": card.kind, **card.fields}
    lines = [plain_text(card)]
    for key, value in fields.items():
        position = card.field_positions.get(key, card.position)
        if key not in ("art", "text") and (words := _spelt_out(value, language, ids, position)):
            lines.append(f"{language.label(key, position)}: {words}")
    return as_text("\n".join(filter(None, lines)))
