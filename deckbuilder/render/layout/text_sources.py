"""Traces a text that cannot be set back to the line where a person wrote it."""

import re
from collections.abc import Iterator
from typing import Any

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Problem
from deckbuilder.render.scene import Origin, Wording
from deckbuilder.render.text.typesetting import TextError


def card_wordings(card: Card, *, own: bool) -> Iterator[Wording]:
    for name, value in {"name": card.name, **card.fields}.items():
        label = f"Its {name}" if own else f"The {name} of '{card.id}'"
        for text in _texts(value):
            yield Wording(text, label, card.field_positions.get(name, card.position), name if own else None)


def shared_wordings(catalogue: Catalogue) -> Iterator[Wording]:
    """All that any layout may print."""
    written = {
        "name": (catalogue.name, "The game's name"),
        "description": (catalogue.description, "The game's description"),
        **{f"words.{name}": (text, f"The text of words.{name}") for name, text in catalogue.words.items()},
    }
    for path, (text, label) in written.items():
        if text and path in catalogue.positions:
            yield Wording(text, label, catalogue.positions[path])
    for card in (*catalogue.cards, *catalogue.pieces):
        yield from card_wordings(card, own=False)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif str(value):
        yield str(value)


def text_problem(error: TextError, origin: Origin) -> Problem:
    """Point at the longest of the catalogue's texts that is in the box, and else at the layout."""
    names = re.findall(r"\w+", " ".join(re.findall(r"\{[{%].*?[%}]\}", origin.source, re.DOTALL)))
    shown = origin.text.casefold()

    def is_shown(wording: Wording) -> bool:
        # A layout may have filled in gaps such as {points}.
        return all(piece in shown for piece in re.split(r"\{\w+\}", wording.text.casefold()))

    def is_suspect(wording: Wording) -> bool:
        text = wording.text.casefold()
        if error.character:
            return error.character.casefold() in text and (is_shown(wording) or wording.field in names)
        # A short text, such as a number, may be inside a long one by chance.
        return wording.field in names or (is_shown(wording) and 3 * len(text) >= len(shown))

    suspects = [wording for group in origin.wordings for wording in group if is_suspect(wording)] if names else []
    if not suspects:
        return Problem(f"The text in the box '{origin.name}' {error}.", origin.position, suggestion=error.suggestion)
    culprit = max(suspects, key=lambda wording: (is_shown(wording), len(wording.text)))
    suggestion = f"{error.suggestion} The box is '{origin.name}', at {origin.position}."
    return Problem(f"{culprit.label} {error}.", culprit.position, suggestion=suggestion)
