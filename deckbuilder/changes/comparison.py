"""Compares two editions: their cards by id, their drawings by pixel, and their settings."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from deckbuilder.catalogue.models import Card
from deckbuilder.changes.editions import Edition
from deckbuilder.errors import ProblemError
from deckbuilder.printing.board import printed_size
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.text.typesetting import TextError
from deckbuilder.render.values import Size
from deckbuilder.render.workers import in_parallel

DEFAULT_BACK = "default-back"

_Drawing = tuple[Scene, Size]


class Difference(NamedTuple):
    """A field or a setting. A value is None where there is none."""

    name: str
    old: Any
    new: Any


@dataclass(frozen=True)
class CardChange:
    """An added card has no `old`, and a removed one no `new`. `face` and `back` say which sides look different."""

    old: Card | None
    new: Card | None
    old_count: int
    new_count: int
    is_piece: bool
    fields: tuple[Difference, ...] = ()
    face: bool = False
    back: bool = False

    @property
    def card(self) -> Card:
        """As it last was."""
        card = self.new or self.old
        assert card
        return card

    @property
    def is_only_the_back(self) -> bool:
        return self.back and not (self.face or self.fields or self.old_count != self.new_count)

    def copies_kept(self, *, backs: bool = True) -> int:
        """How many of the printed copies still serve."""
        return 0 if self.face or (self.back and backs) else min(self.old_count, self.new_count)


class BackChange(NamedTuple):
    """`change` is added, removed or changed."""

    id: str
    change: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    old: Edition
    new: Edition
    added: tuple[CardChange, ...]
    removed: tuple[CardChange, ...]
    changed: tuple[CardChange, ...]
    backs: tuple[BackChange, ...]
    settings: tuple[Difference, ...]

    @property
    def cards(self) -> tuple[CardChange, ...]:
        return (*self.added, *self.removed, *self.changed)


def compare(old: Edition, new: Edition) -> Comparison:
    before, after = old.cards, new.cards
    pieces = {piece.id for piece in new.catalogue.pieces} | {
        piece.id for piece in old.catalogue.pieces if piece.id not in after
    }
    # Or a version that is printed on the cards would make every one of them differ.
    looks = _sides_that_differ(old.with_heading(version=new.catalogue.version), new)
    added, removed, changed = list[CardChange](), list[CardChange](), list[CardChange]()
    for key in after | before:
        was, now = before.get(key), after.get(key)
        counts = (old.counts.get(key, 0), new.counts.get(key, 0))
        if not (was and now):
            (added if now else removed).append(CardChange(was, now, *counts, key in pieces))
            continue
        fields = tuple(_differences(_card_values(was), _card_values(now)))
        if fields or any(looks[key]) or counts[0] != counts[1]:
            changed.append(CardChange(was, now, *counts, key in pieces, fields, *looks[key]))
    backs = tuple(_back_changes(old, new, changed))
    settings = tuple(_differences(_settings(old), _settings(new)))
    return Comparison(old, new, tuple(added), tuple(removed), tuple(changed), backs, settings)


def _sides_that_differ(old: Edition, new: Edition) -> dict[str, tuple[bool, bool]]:
    """Scenes that differ may still draw alike, as when a picture was saved again, so those are drawn to see."""
    before, looks = old.cards, {}
    pairs: dict[tuple[str, str], tuple[_Drawing, _Drawing]] = {}
    keys: dict[str, list[tuple[str, str]]] = {}
    for key, now in new.cards.items():
        if not (was := before.get(key)):
            continue
        if key in old.undrawable or key in new.undrawable or _is_cut_differently(old, was, new, now):
            looks[key] = (True, False)
            continue
        for first, second in zip(_drawings(old.renderer, was), _drawings(new.renderer, now), strict=True):
            pair = (f"{old.renderer.key_of(first[0])}{first[1]}", f"{new.renderer.key_of(second[0])}{second[1]}")
            keys.setdefault(key, []).append(pair)
            if pair[0] != pair[1]:
                pairs[pair] = (first, second)
    old.renderer.expect_scenes(first[0] for first, _ in pairs.values())
    new.renderer.expect_scenes(second[0] for _, second in pairs.values())

    def differs(pair: tuple[_Drawing, _Drawing]) -> bool:
        now = new.renderer.paint(*pair[1])
        try:
            return old.renderer.paint(*pair[0]) != now
        except (ProblemError, TextError):
            return True  # The old layout was never checked with the new version, which may not fit it.

    drawn = dict(zip(pairs, in_parallel(differs, pairs.values()), strict=True))
    return looks | {key: (drawn.get(face, False), drawn.get(back, False)) for key, (face, back) in keys.items()}


def _drawings(renderer: Renderer, card: Card) -> tuple[_Drawing, _Drawing]:
    size = renderer.card_size(card)
    return (renderer.face_scene(card), size), (renderer.back_scene(card), size)


def _is_cut_differently(old: Edition, was: Card, new: Edition, now: Card) -> bool:
    """The table's plan gives a token its shape, and may give it its size on paper."""
    if not (old.game and new.game and was.id in {*old.game.plan.tokens, *new.game.plan.tokens}):
        return False
    sizes = printed_size(old.game, was), printed_size(new.game, now)
    return sizes[0] != sizes[1] or old.game.plan.shape_of(was.id) != new.game.plan.shape_of(now.id)


def _back_changes(old: Edition, new: Edition, changed: list[CardChange]) -> Iterator[BackChange]:
    def users(edition: Edition) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for card in edition.cards.values():
            found.setdefault(card.back or DEFAULT_BACK, []).append(card.id)
        return found

    before, after = users(old), users(new)
    redrawn = {
        change.card.id for change in changed if change.back and change.old and change.old.back == change.card.back
    }
    for back, cards in (before | after).items():
        if back not in before or back not in after:
            yield BackChange(back, "added" if back in after else "removed", tuple(cards))
        elif own := tuple(card for card in cards if card in redrawn):
            yield BackChange(back, "changed", own)


def _card_values(card: Card) -> dict[str, Any]:
    own = {"name": card.name, "kind": card.kind, "pile": card.pile, "layout": card.layout, "back": card.back}
    return {**own, "effects": [str(effect) for effect in card.effects], **card.fields}


def _settings(edition: Edition) -> dict[str, Any]:
    catalogue = edition.catalogue
    theme = asdict(catalogue.theme) if catalogue.theme else {}
    theme.pop("font_positions", None)
    table = None
    with suppress(ProblemError):
        if (file := catalogue.folder.locate("table.yaml", start=catalogue.folder.export)).is_file():
            table = read_yaml(file).data
    return {
        **{
            key: getattr(catalogue, key)
            for key in ("id", "name", "version", "description", "rules", "colours", "words")
        },
        "keywords": sorted(catalogue.keywords),
        "piles": {pile.id: {"name": pile.name, "back": pile.back} for pile in catalogue.piles},
        "kinds": {
            kind.id: {key: value for key, value in asdict(kind).items() if key != "id"}
            for kind in catalogue.kinds.values()
        },
        "theme": theme,
        "table": table,
    }


def _differences(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> Iterator[Difference]:
    """Groups are gone into, so a name may be `rules.hand_size`."""
    for key in {**new, **old}:
        was, now = _plain(old.get(key)), _plain(new.get(key))
        if all(isinstance(value, dict | None) for value in (was, now)) and (not path or (was and now)):
            yield from _differences(was or {}, now or {}, f"{path}{key}.")
        elif was != now or isinstance(was, bool) != isinstance(now, bool):
            yield Difference(f"{path}{key}", was, now)


def _plain(value: Any) -> Any:
    """As JSON would hold it, with None for whatever is empty."""
    if isinstance(value, Mapping):
        return {str(key): plain for key, item in value.items() if (plain := _plain(item)) is not None} or None
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value] or None
    return value if isinstance(value, int | float | None) else str(value).replace("\r\n", "\n") or None
