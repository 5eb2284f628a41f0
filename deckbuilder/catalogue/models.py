"""A checked catalogue, as the rest of the tool sees it. Every default is already filled in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from deckbuilder.catalogue.language import ENGLISH, Language
from deckbuilder.errors import Position
from deckbuilder.resources import GameFolder

THEMES = ("classic", "full-art", "playing-card", "draft")


class Effect(NamedTuple):
    name: str
    amount: int | None = None

    def __str__(self) -> str:
        return self.name if self.amount is None else f"{self.name} {self.amount}"

    def as_data(self) -> dict[str, Any]:
        return {"name": self.name} if self.amount is None else {"name": self.name, "amount": self.amount}


@dataclass(frozen=True)
class Card:
    """One entry of `cards:` or `pieces:`, which stands for `count` identical copies."""

    id: str
    kind: str
    name: str
    count: int
    pile: str | None
    layout: str | None
    back: str | None
    fields: Mapping[str, Any]
    position: Position
    field_positions: Mapping[str, Position] = field(default_factory=dict)
    # Only in a game that declares effects. In any other, a field of that name stays among the `fields`.
    effects: tuple[Effect, ...] = ()

    @property
    def copy_ids(self) -> list[str]:
        """One id for each copy. None depends on any other card."""
        return [f"{self.id}.{number}" for number in range(1, self.count + 1)]

    def as_data(self) -> dict[str, Any]:
        """What layouts, Lua and `validate --json` see."""
        data = {"id": self.id, "kind": self.kind, "name": self.name, "count": self.count, **self.fields}
        return data | {"effects": [effect.as_data() for effect in self.effects]} if self.effects else data


@dataclass(frozen=True)
class Pile:
    id: str
    name: str
    back: str | None = None


@dataclass(frozen=True)
class Field:
    """A value that the cards of a kind carry. With `parts`, it is one such value for each part."""

    type: str
    required: bool = True
    default: Any = None
    min: float | None = None
    max: float | None = None
    choices: tuple[str, ...] = ()
    of: str = "text"
    parts: tuple[str, ...] = ()
    shorthand: str | None = None


@dataclass(frozen=True)
class Kind:
    """`count` is how many copies the deck must hold. With `fields` None, its cards may carry any."""

    id: str
    count: int | None = None
    pile: str | None = None
    layout: str | None = None
    back: str | None = None
    fields: Mapping[str, Field] | None = None


@dataclass(frozen=True)
class Theme:
    """A ready design. `fonts`, `colours` and `roles` hold only what the catalogue gives."""

    name: str
    size: str = "poker"
    landscape: bool = False
    fonts: Mapping[str, str] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)
    # The fields that play each role.
    roles: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    font_positions: Mapping[str, Position] = field(default_factory=dict)
    show_version: bool = True
    # For a preview: the game's own layouts are set aside.
    alone: bool = False


@dataclass(frozen=True)
class Catalogue:
    folder: GameFolder
    # Names what is written. A translation's ends in its code, so that it does not replace the original's files.
    id: str
    name: str
    description: str
    colours: Mapping[str, Mapping[str, Any]]
    piles: tuple[Pile, ...]
    rules: Mapping[str, Any]
    cards: tuple[Card, ...]
    pieces: tuple[Card, ...]
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    # The spreadsheet that cards are read from, if any.
    source: Path | None = None
    # The code of the translation that has been applied, if any.
    lang: str | None = None
    # By key: "cards", "rules", "rules.<key>", and likewise for colours, piles, kinds and words.
    positions: Mapping[str, Position] = field(default_factory=dict)
    # These two matter only beside errors. `guesses` is every card that the unusable entries might be meant as;
    # `doubtful` says that more than single cards is broken, so that further checks would mislead.
    guesses: tuple[Card, ...] = ()
    doubtful: bool = False
    theme: Theme | None = None
    keywords: tuple[str, ...] = ()
    language: Language = ENGLISH
    version: str = ""
    # The entries that a mistake keeps out of `cards` and `pieces`, as far as they could be read.
    unusable: tuple[Card, ...] = ()

    def with_theme(self, name: str) -> "Catalogue":
        """The same cards, size and roles in another theme."""
        return replace(self, theme=replace(self.theme, name=name) if self.theme else Theme(name))

    @property
    def game_id(self) -> str:
        """The id that scripts and layouts see, which is the same in every language."""
        return self.id.removesuffix(f"-{self.lang}") if self.lang else self.id

    @cached_property
    def shown_ids(self) -> dict[str, str]:
        """What players read for each kind, colour and choice, which scripts go by and which therefore never change."""
        shown = dict(self.language.kept)
        for card in (*self.cards, *self.pieces) if self.lang else ():
            declared = (self.kinds[card.kind].fields if card.kind in self.kinds else None) or {}
            for name, value in {"kind": card.kind, **card.fields}.items():
                spec = declared.get(name)
                if name in ("kind", "colour") or (spec and {spec.type, spec.of} & {"choice", "colour"}):
                    values = (
                        value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else [value]
                    )
                    for text in (each for each in values if isinstance(each, str) and not each.startswith("#")):
                        shown[text] = self.language.word(text, card.field_positions.get(name, card.position))
        return shown

    @property
    def title(self) -> str:
        """The name, with the version if there is one."""
        return f"{self.name} {self.version}" if self.version else self.name

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    def as_data(self) -> dict[str, Any]:
        """The `catalogue` module of a game's Lua. It holds no image links."""

        def entry(card: Card) -> dict[str, Any]:
            data = {key: value for key, value in card.as_data().items() if key != "art"}
            return data | {"pile": card.pile, "copies": card.copy_ids}

        return {
            "id": self.game_id,
            "name": self.name,
            **({"version": self.version} if self.version else {}),
            "colours": [{"id": name, **values} for name, values in self.colours.items()],
            "piles": [{"id": pile.id, "name": pile.name} for pile in self.piles],
            "rules": dict(self.rules),
            "cards": [entry(card) for card in self.cards],
            "pieces": [entry(piece) for piece in self.pieces],
        }
