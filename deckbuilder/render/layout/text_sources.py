"""Traces a text that cannot be set back to the line where a person wrote it."""

import re
from collections.abc import Iterator
from typing import Any

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Problem
from deckbuilder.render.scene import CatalogueText, Origin
from deckbuilder.render.text.typesetting import FIT_ADVICE, TextError
from deckbuilder.resources import PACKAGE

_READY_LAYOUT_ADVICE = "Shorten it, or give it more room with a layout of your own in card_art/layouts.yaml."


def card_texts(card: Card, *, own: bool) -> Iterator[CatalogueText]:
    for name, value in {"name": card.name, **card.fields}.items():
        label = f"Its {name}" if own else f"The {name} of '{card.id}'"
        for text in _texts(value):
            yield CatalogueText(text, label, card.field_positions.get(name, card.position), name if own else None)


def shared_texts(catalogue: Catalogue) -> Iterator[CatalogueText]:
    """All that any layout may print."""
    written = {
        "name": (catalogue.name, "The game's name"),
        "version": (catalogue.version, "The game's version"),
        "description": (catalogue.description, "The game's description"),
        **{f"words.{name}": (text, f"The text of words.{name}") for name, text in catalogue.words.items()},
    }
    for path, (text, label) in written.items():
        if text and path in catalogue.positions:
            yield CatalogueText(text, label, catalogue.positions[path])
    for card in (*catalogue.cards, *catalogue.pieces):
        yield from card_texts(card, own=False)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif str(value):
        yield str(value)


def is_cards_name(origin: Origin) -> bool:
    """Whether a box shows the card's name and nothing else."""
    shown = origin.text.replace("\\", "").strip().casefold()
    return any(own.field == "name" and own.text.casefold() == shown for own in origin.catalogue_texts[0])


def text_problem(error: TextError, origin: Origin) -> Problem:
    """Point at the longest of the catalogue's texts that is in the box, and else at the layout."""
    names = re.findall(r"\w+", " ".join(re.findall(r"\{[{%].*?[%}]\}", origin.source, re.DOTALL)))
    shown = origin.text.casefold()

    def is_shown(written: CatalogueText) -> bool:
        # A layout may have filled in gaps such as {points}.
        return all(piece in shown for piece in re.split(r"\{\w+\}", written.text.casefold()))

    def may_be_cause(written: CatalogueText) -> bool:
        text = written.text.casefold()
        if error.character:
            return error.character.casefold() in text and (is_shown(written) or written.field in names)
        # A short text, such as a number, may be inside a long one by chance.
        return written.field in names or (is_shown(written) and 3 * len(text) >= len(shown))

    candidates = (
        [written for group in origin.catalogue_texts for written in group if may_be_cause(written)] if names else []
    )
    position, advice, where = origin.position, error.suggestion, f" The box is '{origin.name}', at {origin.position}."
    if position.file.is_relative_to(PACKAGE / "render"):
        # The layout is one that comes with the tool, and nobody should edit those.
        position = next((written.position for group in origin.catalogue_texts for written in group), position)
        advice, where = _READY_LAYOUT_ADVICE if advice == FIT_ADVICE else advice, ""
    if not candidates:
        return Problem(f"The text in the box '{origin.name}' {error}.", position, suggestion=advice)
    likeliest = max(candidates, key=lambda written: (is_shown(written), len(written.text)))
    return Problem(f"{likeliest.label} {error}.", likeliest.position, suggestion=advice + where)
