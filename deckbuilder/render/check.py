"""Everything that would stop a card from being drawn, found without drawing it."""

from collections.abc import Iterator
from dataclasses import replace

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.assets import Asset
from deckbuilder.render.images.rasters import check_raster
from deckbuilder.render.images.svg import read_svg
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.render.layout.text_sources import text_problem
from deckbuilder.render.scene import Art, Box, Scene, Text
from deckbuilder.render.text.typesetting import TextError, fit


def check_art(catalogue: Catalogue) -> list[Problem]:
    try:
        scenes = SceneBuilder(catalogue)
    except ProblemError as error:
        return list(error.problems)
    # A fault in a layout or a picture is told once, with the first card that meets it.
    problems: dict[Problem, Problem] = {}
    seen: set[Box | Asset] = set()
    for card in (*catalogue.cards, *catalogue.pieces):
        for problem in _check_card(scenes, card, seen):
            problems.setdefault(replace(problem, card=None), replace(problem, card=card.id))
    return list(problems.values())


def _check_card(scenes: SceneBuilder, card: Card, seen: set[Box | Asset]) -> Iterator[Problem]:
    for side in (scenes.face, scenes.back):
        try:
            yield from check_scene(side(card), seen)
        except ProblemError as error:
            yield from error.problems


def check_scene(scene: Scene, seen: set[Box | Asset]) -> Iterator[Problem]:
    """`seen` holds what needs no second look, and grows."""
    for box in scene.all_boxes():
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
                assert box.origin, "a text box always comes from a layout"
                yield text_problem(error, box.origin)


def _check_picture(picture: Asset, seen: set[Box | Asset]) -> Iterator[Problem]:
    if picture not in seen:
        seen.add(picture)
        try:
            read_svg(picture) if picture.is_svg else check_raster(picture)
        except ProblemError as error:
            yield from error.problems
