"""Every card of a game as it now stands. One that is broken keeps the picture that it last had."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deckbuilder.cache import Cache, cache_key
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import Card
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.render.assets import Asset
from deckbuilder.render.check import check_scene
from deckbuilder.render.encode.pictures import encode
from deckbuilder.render.layout.scene_builder import NO_SUCH_CARD
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Box, Scene
from deckbuilder.render.values import Size
from deckbuilder.resources import GameFolder

# An eighth of an inch, in pixels.
BLEED = 38


@dataclass(frozen=True)
class Side:
    """A face or a back, drawn when it is first asked for. `key` changes only with what decides the pixels."""

    key: str
    size: Size
    scene: Scene
    renderer: Renderer

    def jpeg(self, *, bleed: bool = False) -> bytes:
        extra = BLEED if bleed else 0
        size = (self.size[0] + 2 * extra, self.size[1] + 2 * extra)
        return Cache().fetch(
            cache_key(self.key, extra), lambda: encode(self.renderer.paint(self.scene.with_bleed(extra), size), "jpg")
        )


@dataclass(frozen=True)
class Exhibit:
    """`stale` says that what is shown is from before the latest save."""

    card: Card
    face: Side | None
    back: Side | None
    problems: tuple[Problem, ...] = ()
    stale: bool = False


@dataclass(frozen=True)
class Gallery:
    name: str
    exhibits: tuple[Exhibit, ...] = ()
    problems: tuple[Problem, ...] = ()
    sides: Mapping[str, Side] = field(default_factory=dict)


def hang_gallery(folder: GameFolder, lang: str | None, last: Gallery) -> Gallery:
    """Read the game again. Nothing is drawn, and only the sides that differ from `last` are checked."""
    catalogue, problems = load_catalogue(folder, lang=lang)
    try:
        renderer = Renderer(catalogue) if catalogue and not catalogue.doubtful else None
    except ProblemError as error:
        renderer, problems = None, [*problems, *error.problems]
    if renderer is None:
        kept = tuple(_left_over(exhibit, problems) for exhibit in last.exhibits)
        return replace(last, exhibits=kept, problems=tuple(problems))

    hanger = _Hanger(renderer, last, problems)
    exhibits = [hanger.exhibit(card) for card in (*renderer.catalogue.cards, *renderer.catalogue.pieces)]
    renderer.expect(exhibit.card for exhibit in exhibits if not exhibit.stale)
    if has_errors(problems):
        exhibits = _with_missing(exhibits, last.exhibits, problems)
    # A fault in a layout or a picture is listed once, with the first card that meets it.
    first: dict[Problem, Problem] = {}
    for problem in (*problems, *(problem for exhibit in exhibits for problem in exhibit.problems)):
        first.setdefault(replace(problem, card=None), problem)
    sides = {side.key: side for exhibit in exhibits for side in (exhibit.face, exhibit.back) if side}
    return Gallery(renderer.catalogue.name, tuple(exhibits), tuple(first.values()), sides)


class _Hanger:
    def __init__(self, renderer: Renderer, last: Gallery, problems: list[Problem]) -> None:
        self._renderer, self._problems = renderer, problems
        self._earlier = {exhibit.card.id: exhibit for exhibit in last.exhibits}
        self._sound = set(last.sides)
        self._seen: set[Box | Asset] = set()

    def exhibit(self, card: Card) -> Exhibit:
        own, found = _about(card, self._problems), list[Problem]()
        face = self._side(card, self._renderer.face_scene, found)
        back = self._side(card, self._renderer.back_scene, found)
        if has_errors(own):
            found = []  # The layout would only miss again what the catalogue has missed.
        elif has_errors(self._problems):
            found = [problem for problem in found if NO_SUCH_CARD not in problem.message]
        earlier = self._earlier.get(card.id, Exhibit(card, None, None))
        problems = (*own, *dict.fromkeys(replace(problem, card=card.id) for problem in found))
        return Exhibit(card, face or earlier.face, back or earlier.back, problems, stale=not (face and back))

    def _side(self, card: Card, compose: Callable[[Card], Scene], problems: list[Problem]) -> Side | None:
        try:
            scene, size = compose(card), self._renderer.card_size(card)
            key = cache_key("studio", scene, size)
            if key not in self._sound and (faults := list(check_scene(scene, self._seen))):
                # Or the next card with this picture would pass.
                self._seen.clear()
                raise ProblemError(*faults)
        except ProblemError as error:
            problems += error.problems
            return None
        self._sound.add(key)
        return Side(key, size, scene, self._renderer)


def _about(card: Card, problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(problem for problem in problems if problem.card in (card.id, card.name))


def _left_over(exhibit: Exhibit, problems: list[Problem]) -> Exhibit:
    return replace(exhibit, problems=_about(exhibit.card, problems), stale=True)


def _with_missing(exhibits: list[Exhibit], earlier: Iterable[Exhibit], problems: list[Problem]) -> list[Exhibit]:
    """A card too broken to be read stays where it was, after the same neighbour."""
    present = {exhibit.card.id for exhibit in exhibits}
    after: dict[str | None, list[Exhibit]] = {None: []}
    neighbour = None
    for exhibit in earlier:
        if exhibit.card.id in present:
            neighbour = exhibit.card.id
        else:
            after.setdefault(neighbour, []).append(_left_over(exhibit, problems))
    return after[None] + [each for exhibit in exhibits for each in (exhibit, *after.get(exhibit.card.id, ()))]


def as_json(gallery: Gallery, problems: Iterable[Problem], folder: GameFolder) -> dict[str, Any]:
    """What the page is sent."""

    def place(position: Position | None) -> str | None:
        if position and position.file.is_relative_to(folder.root):
            position = replace(position, file=position.file.relative_to(folder.root))
        return str(position) if position else None

    def told(problems: Iterable[Problem]) -> list[dict[str, object]]:
        return [problem.as_json() | {"place": place(problem.position)} for problem in problems]

    def shown(side: Side | None) -> dict[str, object] | None:
        return {"key": side.key, "width": side.size[0], "height": side.size[1]} if side else None

    cards = [
        {
            "id": exhibit.card.id,
            "name": exhibit.card.name,
            "kind": exhibit.card.kind,
            "count": exhibit.card.count,
            "pile": exhibit.card.pile,
            "fields": [[name, _in_words(value)] for name, value in exhibit.card.fields.items()],
            "place": place(exhibit.card.position),
            "face": shown(exhibit.face),
            "back": shown(exhibit.back),
            "backName": exhibit.card.back,
            "problems": told(exhibit.problems),
            "stale": exhibit.stale,
        }
        for exhibit in gallery.exhibits
    ]
    return {"name": gallery.name, "bleed": BLEED, "cards": cards, "problems": told(problems)}


def _in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {_in_words(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_in_words, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)
