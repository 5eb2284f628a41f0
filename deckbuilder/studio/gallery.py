"""Every card of a game as it now stands. One that is broken keeps the picture that it last had."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from deckbuilder.cache import Cache, cache_key
from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Position, Problem, has_errors
from deckbuilder.render.check import CheckedCard
from deckbuilder.render.encode.pictures import encode
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.values import Size
from deckbuilder.resources import GameFolder
from deckbuilder.validation import CheckResult

# An eighth of an inch, in pixels.
BLEED = 38

# What tells that a card is an earlier one, from the surest sign down. Renaming a card may change its id.
_SIGNS: tuple[Callable[[Card], Hashable], ...] = (
    lambda card: card.id,
    lambda card: card.name,
    lambda card: (card.kind, repr(card.fields)) if card.fields else None,
    lambda card: (card.position.file, card.position.line),
)


@dataclass(frozen=True)
class Side:
    """A face or a back, drawn when it is first asked for. `key` changes only with what decides the pixels."""

    key: str
    size: Size
    scene: Scene
    renderer: Renderer

    @classmethod
    def of(cls, scene: Scene, card: Card, renderer: Renderer) -> Self:
        size = renderer.card_size(card)
        return cls(cache_key("studio", renderer.key_of(scene), size), size, scene, renderer)

    def jpeg(self, *, bleed: bool = False) -> bytes:
        extra = BLEED if bleed else 0
        size = (self.size[0] + 2 * extra, self.size[1] + 2 * extra)
        return Cache().fetch(
            cache_key(self.key, extra), lambda: encode(self.renderer.paint(self.scene.with_bleed(extra), size), "jpg")
        )


@dataclass(frozen=True)
class Entry:
    """`identity` outlasts a change of id. A stale side is from before the latest save."""

    card: Card
    identity: str
    face: Side | None = None
    back: Side | None = None
    problems: tuple[Problem, ...] = ()
    back_problems: tuple[Problem, ...] = ()
    stale: bool = True
    back_stale: bool = True
    is_piece: bool = False
    # Whether `validate` counts it.
    is_usable: bool = False


@dataclass(frozen=True)
class Gallery:
    name: str
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()
    sides: Mapping[str, Side] = field(default_factory=dict)


def updated_gallery(last: Gallery, result: CheckResult) -> Gallery:
    """Nothing is drawn here."""
    catalogue, renderer, problems = result.catalogue, result.renderer, tuple(result.problems)
    if catalogue is None:
        kept = tuple(replace(_stale(entry, problems), is_usable=False) for entry in last.entries)
        return replace(last, entries=kept, problems=problems)

    checked = {each.card.id: each for each in result.cards}
    pieces, unusable = {piece.id for piece in catalogue.pieces}, set(map(id, catalogue.unusable))
    entries = []
    for earlier in _followed(_as_written(catalogue), last.entries):
        entry, card = _stale(earlier, problems), earlier.card
        entry = replace(entry, is_usable=id(card) not in unusable, is_piece=card.id in pieces)
        if entry.is_usable and renderer and card.id in checked:
            entry = _with_sides(entry, checked[card.id], renderer)
        entries.append(entry)
    if renderer:
        renderer.expect(entry.card for entry in entries if not entry.stale)
    sides = {side.key: side for entry in entries for side in (entry.face, entry.back) if side}
    return Gallery(catalogue.name, tuple(entries), problems, sides)


def _as_written(catalogue: Catalogue) -> list[Card]:
    """Cards and pieces, with each that is too broken to use after the entry that is written above it."""
    cards = [*catalogue.cards, *catalogue.pieces]
    for broken in catalogue.unusable:
        file, line = broken.position.file, broken.position.line
        above = [
            (at.line, index)
            for index, card in enumerate(cards)
            if (at := card.position).file == file and at.line <= line
        ]
        cards.insert(max(above)[1] + 1 if above else 0, broken)
    return cards


def _followed(cards: Sequence[Card], earlier: Iterable[Entry]) -> list[Entry]:
    """Each card in the entry that it had, or in a new one."""
    free = {entry.identity: entry for entry in earlier}
    taken, found = set(free), dict[int, Entry]()
    for sign in _SIGNS:
        by_sign = {sign(entry.card): entry for entry in reversed(free.values())}
        for index, card in enumerate(cards):
            if index not in found and (value := sign(card)) and (entry := by_sign.pop(value, None)):
                found[index] = replace(free.pop(entry.identity), card=card)
    for index, card in enumerate(cards):
        if index not in found:
            identity = card.id
            while identity in taken:
                identity += f" {index}"
            taken.add(identity)
            found[index] = Entry(card, identity)
    return [found[index] for index in range(len(cards))]


def _stale(entry: Entry, problems: Iterable[Problem]) -> Entry:
    own = tuple(problem for problem in problems if problem.card in (entry.card.id, entry.card.name))
    return replace(entry, problems=own, back_problems=(), stale=True, back_stale=True)


def _with_sides(entry: Entry, checked: CheckedCard, renderer: Renderer) -> Entry:
    # A card whose art is missing can be drawn without it, but that is not the card that is meant.
    is_spoilt = has_errors(problem for problem in entry.problems if problem not in checked.problems)
    if checked.face and not (is_spoilt and entry.face):
        entry = replace(entry, face=Side.of(checked.face, checked.card, renderer), stale=is_spoilt)
    if checked.back:
        entry = replace(entry, back=Side.of(checked.back, checked.card, renderer), back_stale=False)
    own = dict.fromkeys((*entry.problems, *(problem for problem in checked.problems if problem.card)))
    of_back = tuple(problem for problem in checked.problems if not problem.card)
    return replace(entry, problems=tuple(own), back_problems=of_back)


def as_json(gallery: Gallery, problems: Iterable[Problem], folder: GameFolder) -> dict[str, Any]:
    """What the page is sent."""
    cards = [entry_as_json(entry, folder) for entry in gallery.entries]
    return {"name": gallery.name, "bleed": BLEED, "cards": cards, "problems": _problems_as_json(problems, folder)}


def entry_as_json(entry: Entry, folder: GameFolder) -> dict[str, Any]:
    card = entry.card
    return {
        "id": card.id,
        "identity": entry.identity,
        "name": card.name,
        "kind": card.kind,
        "count": card.count,
        "pile": card.pile,
        "piece": entry.is_piece,
        "usable": entry.is_usable,
        "fields": [[name, in_words(value)] for name, value in card.fields.items()]
        + ([["effects", ", ".join(map(str, card.effects))]] if card.effects else []),
        "place": place(card.position, folder),
        "face": side_as_json(entry.face),
        "back": side_as_json(entry.back),
        "backName": card.back,
        "problems": _problems_as_json(entry.problems, folder),
        "backProblems": _problems_as_json(entry.back_problems, folder),
        "stale": entry.stale,
        "backStale": entry.back_stale,
    }


def side_as_json(side: Side | None) -> dict[str, object] | None:
    return {"key": side.key, "width": side.size[0], "height": side.size[1]} if side else None


def place(position: Position | None, folder: GameFolder) -> str | None:
    if position and position.file.is_relative_to(folder.root):
        position = replace(position, file=position.file.relative_to(folder.root))
    return str(position) if position else None


def _problems_as_json(problems: Iterable[Problem], folder: GameFolder) -> list[dict[str, object]]:
    return [problem.as_json() | {"place": place(problem.position, folder)} for problem in problems]


def in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {in_words(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(in_words, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)
