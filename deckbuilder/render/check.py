"""Everything that would stop a scene from being drawn, or spoil its text, found without drawing it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.cache import cache_key
from deckbuilder.catalogue.models import Card
from deckbuilder.errors import Problem, ProblemError, has_errors, suggest
from deckbuilder.render.assets import Asset
from deckbuilder.render.images.rasters import check_raster
from deckbuilder.render.images.svg import read_svg
from deckbuilder.render.layout.text_sources import text_problem
from deckbuilder.render.paint.placed_image import drawable
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Art, Box, Origin, Scene, Shape, Text
from deckbuilder.render.text.icons import StockIcon
from deckbuilder.render.text.typesetting import TextError, bounds, shrunk_by_a_word
from deckbuilder.render.values import Size

# A box, and the scene that it is in.
_Frame = tuple[Box, Scene]
# Pixels. A letter has about this much clear space at its sides.
_UNSEEN_OVERHANG = 3


class CheckedCard(NamedTuple):
    """A side that cannot be drawn is None."""

    card: Card
    face: Scene | None
    back: Scene | None
    problems: tuple[Problem, ...]


class SceneChecker:
    """A scene that passed last time is known by its content's hash, and is not checked again.

    One with a warning has not passed, so the next run gives the warning too.
    """

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._record = cache_key("sound scenes", renderer.catalogue.folder.root, renderer.catalogue.lang)
        self._passed_before = set((renderer.cache.get(self._record) or b"").decode().split())
        self._passed: set[str] = set()
        self._warned: set[Problem] = set()
        self._unknown_icons: dict[str, Problem] = {}
        self._pictures: dict[Asset, tuple[Problem, ...]] = {}

    def card(self, card: Card) -> CheckedCard:
        sides: list[Scene | None] = []
        problems: list[Problem] = []
        for side, blame in ((self._renderer.face_scene, _on_card), (self._renderer.back_scene, self._on_back)):
            try:
                scene = side(card)
                found = self.scene(scene, self._renderer.card_size(card))
            except ProblemError as error:
                found = list(error.problems)
            sides.append(None if has_errors(found) else scene)
            problems += (blame(problem, card) for problem in found)
        return CheckedCard(card, sides[0], sides[1], tuple(dict.fromkeys(problems)))

    def _on_back(self, problem: Problem, card: Card) -> Problem:
        """A problem that nothing of the card has caused names the back, and no card."""
        scenes = self._renderer.scenes
        is_layout = card.back is None or card.back in scenes.layouts.by_name
        is_games_text = problem.position in self._renderer.catalogue.positions.values()
        if not (is_layout and (scenes.has_plain_back(card) or is_games_text)):
            return _on_card(problem, card)
        back = f"the back '{card.back}'" if card.back else "the back"
        return replace(problem, card=None, message=f"On {back}: {problem.message}")

    def scene(self, scene: Scene, size: Size) -> list[Problem]:
        key = cache_key(self._renderer.key_of(scene), size)
        problems = [] if key in self._passed or key in self._passed_before else list(self._boxes(scene, size))
        if not problems:
            self._passed.add(key)
        new = [problem for problem in dict.fromkeys(problems) if problem not in self._warned]
        self._warned.update(problem for problem in new if problem.severity == "warning")
        return new

    def remember(self) -> None:
        if self._passed != self._passed_before:
            self._renderer.cache.put(self._record, " ".join(self._passed).encode())

    def _boxes(self, scene: Scene, size: Size, outer: tuple[_Frame, ...] = ()) -> Iterator[Problem]:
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
                yield from self._boxes(content, drawable(box.width * across, box.height * down), ((box, scene), *outer))
            elif isinstance(content, Art):
                yield from self._picture(content.picture)
            elif isinstance(content, Text):
                yield from self._text(content, ((box, scene), *outer))

    def _text(self, text: Text, frames: tuple[_Frame, ...]) -> Iterator[Problem]:
        box = frames[0][0]
        origin = box.origin
        assert origin, "a text box always comes from a layout"
        for span in text.spans:
            if isinstance(span.content, Asset) and not isinstance(span.content, StockIcon):
                yield from self._picture(span.content)
        for name in text.unknown_icons:
            yield self._unknown_icon(name, origin)
        try:
            fault = shrunk_by_a_word(text, box.width, box.height)
        except TextError as error:
            yield text_problem(error, origin)
            return
        if fault:
            yield replace(text_problem(fault, origin), severity="warning")
        if how := _cut_off(text, frames):
            advice = "Move the box, or give it 'bleed: true' if that is meant. A box is [x, y, width, height]."
            yield Problem(f"The text in the box '{origin.name}' is {how}.", origin.position, None, advice, "warning")

    def _unknown_icon(self, name: str, origin: Origin) -> Problem:
        """The warning for the first place that has the word."""
        if name not in self._unknown_icons:
            nearest = suggest(name, self._renderer.scenes.layouts.icons)
            advice = f"{nearest} Or declare it under 'icons:' in card_art/layouts.yaml, or write \\[{name}] to keep it."
            fault = TextError(f"has [{name}], which is not an icon and is printed as typed", advice, f"[{name}]")
            self._unknown_icons[name] = replace(text_problem(fault, origin), severity="warning")
        return self._unknown_icons[name]

    def _picture(self, picture: Asset) -> tuple[Problem, ...]:
        if picture not in self._pictures:
            try:
                read_svg(picture) if picture.is_svg else check_raster(picture)
                self._pictures[picture] = ()
            except ProblemError as error:
                self._pictures[picture] = error.problems
        return self._pictures[picture]


def _on_card(problem: Problem, card: Card) -> Problem:
    return replace(problem, card=card.id)


def _cut_off(text: Text, frames: tuple[_Frame, ...]) -> str | None:
    """How a text passes the edge of its layout, or of one that uses it. `frames` starts with the text's own box."""
    if any(box.bleed for box, _ in frames):
        return None
    room = (frames[0][0].width, frames[0][0].height)
    left, top, right, bottom = bounds(text, *room)
    corners = [(x, y) for x in (left, right) for y in (top, bottom)]
    # An icon alone may be an ornament that is meant to run off the edge.
    has_words = any(isinstance(span.content, str) for span in text.spans)
    for box, scene in frames:
        corners = [_in_scene(box, x / room[0], y / room[1]) for x, y in corners]
        room, (xs, ys) = scene.size, zip(*corners, strict=True)
        edge = f"the edge of its layout, which is {scene.width} x {scene.height}"
        if max(xs) < 0 or max(ys) < 0 or min(xs) > scene.width or min(ys) > scene.height:
            return f"not seen: it lies beyond {edge}"
        if has_words and max(-min(xs), -min(ys), max(xs) - scene.width, max(ys) - scene.height) > _UNSEEN_OVERHANG:
            return f"cut off by {edge}"
    return None


def _in_scene(box: Box, across: float, down: float) -> tuple[float, float]:
    """Where a point lands that is given as shares of a box's width and height."""
    x = (across - 0.5) * box.width * (-1 if box.flip in ("horizontal", "both") else 1)
    y = (down - 0.5) * box.height * (-1 if box.flip in ("vertical", "both") else 1)
    cos, sin = math.cos(math.radians(box.rotate)), math.sin(math.radians(box.rotate))
    return box.x + box.width / 2 + x * cos - y * sin, box.y + box.height / 2 + x * sin + y * cos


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
