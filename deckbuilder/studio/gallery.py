"""Every card of a game as it now stands. One that is broken keeps the picture that it last had."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deckbuilder.cache import Cache, cache_key
from deckbuilder.catalogue.models import Card
from deckbuilder.errors import Position, Problem
from deckbuilder.render.encode.pictures import encode
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.values import Size
from deckbuilder.resources import GameFolder
from deckbuilder.validation import CheckResult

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
class Entry:
    """`stale` says that what is shown is from before the latest save."""

    card: Card
    face: Side | None
    back: Side | None
    problems: tuple[Problem, ...] = ()
    stale: bool = False


@dataclass(frozen=True)
class Gallery:
    name: str
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()
    sides: Mapping[str, Side] = field(default_factory=dict)


def updated_gallery(last: Gallery, result: CheckResult) -> Gallery:
    """Nothing is drawn here."""
    renderer, problems = result.renderer, result.problems
    if renderer is None:
        kept = tuple(_left_over(entry, problems) for entry in last.entries)
        return replace(last, entries=kept, problems=tuple(problems))

    earlier = {entry.card.id: entry for entry in last.entries}
    entries = []
    for card, *scenes, found in result.cards:
        size = renderer.card_size(card)
        face, back = (scene and Side(cache_key("studio", scene, size), size, scene, renderer) for scene in scenes)
        before = earlier.get(card.id, Entry(card, None, None))
        own = tuple(dict.fromkeys((*_about(card, problems), *found)))
        entries.append(Entry(card, face or before.face, back or before.back, own, stale=not (face and back)))
    renderer.expect(entry.card for entry in entries if not entry.stale)
    if result.catalogue_has_errors:
        entries = _with_missing(entries, last.entries, problems)
    sides = {side.key: side for entry in entries for side in (entry.face, entry.back) if side}
    return Gallery(renderer.catalogue.name, tuple(entries), tuple(problems), sides)


def _about(card: Card, problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(problem for problem in problems if problem.card in (card.id, card.name))


def _left_over(entry: Entry, problems: list[Problem]) -> Entry:
    return replace(entry, problems=_about(entry.card, problems), stale=True)


def _with_missing(entries: list[Entry], earlier: Iterable[Entry], problems: list[Problem]) -> list[Entry]:
    """A card too broken to be read stays where it was, after the same neighbour."""
    present = {entry.card.id for entry in entries}
    after: dict[str | None, list[Entry]] = {None: []}
    neighbour = None
    for entry in earlier:
        if entry.card.id in present:
            neighbour = entry.card.id
        else:
            after.setdefault(neighbour, []).append(_left_over(entry, problems))
    return after[None] + [each for entry in entries for each in (entry, *after.get(entry.card.id, ()))]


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
            "id": entry.card.id,
            "name": entry.card.name,
            "kind": entry.card.kind,
            "count": entry.card.count,
            "pile": entry.card.pile,
            "fields": [[name, _in_words(value)] for name, value in entry.card.fields.items()]
            + ([["effects", ", ".join(map(str, entry.card.effects))]] if entry.card.effects else []),
            "place": place(entry.card.position),
            "face": shown(entry.face),
            "back": shown(entry.back),
            "backName": entry.card.back,
            "problems": told(entry.problems),
            "stale": entry.stale,
        }
        for entry in gallery.entries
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
