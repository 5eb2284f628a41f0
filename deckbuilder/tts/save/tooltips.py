"""What the game shows when a card is pointed at."""

from collections.abc import Mapping
from typing import Any

from deckbuilder.catalogue.models import Card
from deckbuilder.plan.texts import as_text
from deckbuilder.render.text.markup import parse_markup


def _spelt_out(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_spelt_out(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_spelt_out, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def describe(card: Card) -> str:
    """A card's text, then its kind and fields, so that the game's search finds it by any of them."""
    fields = {"kind": card.kind, **card.fields}
    # Without its marks, or a search for "draw two" would miss "draw **two**".
    spans = parse_markup(_spelt_out(fields.pop("text", None)).strip(), {})
    lines = ["".join(str(span.content) for span in spans)]
    for key, value in fields.items():
        if key != "art" and (words := _spelt_out(value)):
            lines.append(f"{key[:1].upper()}{key[1:].replace('_', ' ')}: {words}")
    return as_text("\n".join(filter(None, lines)))
