"""Everything that would stop a scene from being drawn, found without drawing it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.cache import cache_key
from deckbuilder.catalogue.models import Card
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.assets import Asset
from deckbuilder.render.images.rasters import check_raster
from deckbuilder.render.images.svg import read_svg
from deckbuilder.render.layout.text_sources import text_problem
from deckbuilder.render.paint.placed_image import drawable
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Art, Box, Scene, Shape, Text
from deckbuilder.render.text.typesetting import TextError, fit
from deckbuilder.render.values import Size


class CheckedCard(NamedTuple):
    """A side that cannot be drawn is None."""

    card: Card
    face: Scene | None
    back: Scene | None
    problems: tuple[Problem, ...]


class SceneChecker:
    """A scene that passed last time is known by its content's hash, and is not checked again."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._record = cache_key("sound scenes", renderer.catalogue.folder.root, renderer.catalogue.lang)
        self._passed_before = set((renderer.cache.get(self._record) or b"").decode().split())
        self._passed: set[str] = set()
        self._pictures: dict[Asset, tuple[Problem, ...]] = {}

    def card(self, card: Card) -> CheckedCard:
        sides: list[Scene | None] = []
        problems: list[Problem] = []
        for side in (self._renderer.face_scene, self._renderer.back_scene):
            try:
                scene = side(card)
                found = self.scene(scene, self._renderer.card_size(card))
            except ProblemError as error:
                found = list(error.problems)
            sides.append(None if found else scene)
            problems += (replace(problem, card=card.id) for problem in found)
        return CheckedCard(card, sides[0], sides[1], tuple(dict.fromkeys(problems)))

    def scene(self, scene: Scene, size: Size) -> list[Problem]:
        key = cache_key(scene, size)
        problems = [] if key in self._passed or key in self._passed_before else list(self._boxes(scene, size))
        if not problems:
            self._passed.add(key)
        return problems

    def remember(self) -> None:
        if self._passed != self._passed_before:
            self._renderer.cache.put(self._record, " ".join(self._passed).encode())

    def _boxes(self, scene: Scene, size: Size) -> Iterator[Problem]:
        across, down = size[0] / scene.width, size[1] / scene.height
        for box in scene.boxes:
            content = box.content
            try:
                drawable(*_reach(box, across, down))
            except ProblemError as error:
                advice = "Make it smaller. A layout with a 'size' is stretched, with its boxes, to fill its place."
                yield Problem(error.problems[0].message, box.origin.position if box.origin else None, None, advice)
                continue
            if isinstance(content, Scene):
                yield from self._boxes(content, drawable(box.width * across, box.height * down))
            elif isinstance(content, Art):
                yield from self._picture(content.picture)
            elif isinstance(content, Text):
                for span in content.spans:
                    if isinstance(span.content, Asset):
                        yield from self._picture(span.content)
                try:
                    fit(content, box.width, box.height)
                except TextError as error:
                    assert box.origin, "a text box always comes from a layout"
                    yield text_problem(error, box.origin)

    def _picture(self, picture: Asset) -> tuple[Problem, ...]:
        if picture not in self._pictures:
            try:
                read_svg(picture) if picture.is_svg else check_raster(picture)
                self._pictures[picture] = ()
            except ProblemError as error:
                self._pictures[picture] = error.problems
        return self._pictures[picture]


def _reach(box: Box, across: float, down: float) -> tuple[float, float]:
    """The most pixels that a box covers at this scale, once it is turned and has its shadow."""
    width, height = box.width, box.height
    if isinstance(box.content, Shape) and box.content.points:
        xs, ys = zip(*box.content.points, strict=True)
        width, height = max(width, max(xs) - min(xs)), max(height, max(ys) - min(ys))
    cos, sin = abs(math.cos(math.radians(box.rotate))), abs(math.sin(math.radians(box.rotate)))
    width, height = width * cos + height * sin, width * sin + height * cos
    if shadow := box.shadow:
        width += 6 * shadow.blur + abs(shadow.offset[0])
        height += 6 * shadow.blur + abs(shadow.offset[1])
    return width * across, height * down
