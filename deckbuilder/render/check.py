"""Everything that would stop a card from being drawn, found without drawing it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.assets import Asset
from deckbuilder.render.director import Director
from deckbuilder.render.rasters import check_raster
from deckbuilder.render.scene import Art, Box, Text
from deckbuilder.render.svg import read_svg
from deckbuilder.render.typesetting import TextError, fit


def check_art(catalogue: Catalogue) -> list[Problem]:
    try:
        director = Director(catalogue)
    except ProblemError as error:
        return list(error.problems)
    # A fault in a layout or a picture is told once, with the first card that meets it.
    problems: dict[Problem, Problem] = {}
    seen: set[Box | Asset] = set()
    for card in (*catalogue.cards, *catalogue.pieces):
        for problem in _check_card(director, card, seen):
            problems.setdefault(replace(problem, card=None), replace(problem, card=card.id))
    return list(problems.values())


def _check_card(director: Director, card: Card, seen: set[Box | Asset]) -> Iterator[Problem]:
    for side in (director.face, director.back):
        try:
            boxes = side(card).all_boxes()
        except ProblemError as error:
            yield from error.problems
            continue
        for box in boxes:
            if isinstance(box.content, Art):
                yield from _check_picture(box.content.picture, seen)
            elif isinstance(box.content, Text) and box not in seen:
                for span in box.content.spans:
                    if isinstance(span.content, Asset):
                        yield from _check_picture(span.content, seen)
                try:
                    fit(box.content, box.width, box.height)
                    seen.add(box)
                except TextError as error:
                    yield _text_problem(error, box, card)


def _check_picture(picture: Asset, seen: set[Box | Asset]) -> Iterator[Problem]:
    if picture not in seen:
        seen.add(picture)
        try:
            read_svg(picture) if picture.is_svg else check_raster(picture)
        except ProblemError as error:
            yield from error.problems


def _text_problem(error: TextError, box: Box, card: Card) -> Problem:
    """Point at the card's field where the text comes from one, and else at the layout."""
    assert box.origin, "a text box always comes from a layout"
    expressions = " ".join(re.findall(r"\{[{%].*?[%}]\}", box.origin.source, re.DOTALL))
    fields = card.as_data()
    used = [word for word in re.findall(r"\w+", expressions) if word in fields]
    if not used:
        message = f"The text in the box '{box.origin.name}' {error}."
        return Problem(message, box.origin.position, suggestion=error.suggestion)
    field = max(used, key=lambda name: len(str(fields[name])))
    suggestion = f"{error.suggestion} The box is '{box.origin.name}', at {box.origin.position}."
    return Problem(f"Its {field} {error}.", card.field_positions.get(field, card.position), suggestion=suggestion)
