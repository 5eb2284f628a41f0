"""Works out `theme` and each card's `roles`, so that a theme's layouts need only place them."""

import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from deckbuilder.catalogue.models import Card, Catalogue, Theme
from deckbuilder.catalogue.theme import MAX_STATS
from deckbuilder.errors import ProblemError
from deckbuilder.readers.spelling import fold, match
from deckbuilder.render.assets import Assets
from deckbuilder.render.text.markup import plain
from deckbuilder.render.themes import ranks
from deckbuilder.render.themes.cutouts import art_style
from deckbuilder.render.themes.factions import icon_named, style_factions

_LETTERS_IN_A_LINE = 34
_DEFAULT_FIELDS = {
    "cost": ("cost",),
    "type": ("type",),
    "faction": ("faction", "suit", "colour"),
    "rank": ("rank",),
    "symbol": ("symbol",),
    "stats": ("stats",),
    "flavour": ("flavour", "flavor"),
}
_WORDS_FOR_ICON = {
    "sword": "attack atk damage dmg strength strike weapon combat",
    "heart": "health hp life heal toughness",
    "shield": "defence defense def defend armour armor block guard",
    "coin": "gold money price cost trade treasure",
    "lightning": "energy mana mp power speed",
    "star": "points vp victory score",
    "target": "range shot gun",
    "leaf": "wood log logs forest",
    "gear": "steel metal machine parts",
    "earth": "stone rock",
    "skull": "death wound curse poison",
}
_ICON_FOR_WORD = {word: icon for icon, words in _WORDS_FOR_ICON.items() for word in words.split()}


class Roles:
    def __init__(self, catalogue: Catalogue, theme: Theme, assets: Assets, icons: Collection[str]) -> None:
        self._assets, self._icons = assets, icons
        self._language, self._shown_ids = catalogue.language, catalogue.shown_ids
        self._icon_of_word: dict[str, str | None] = {}
        cards = (*catalogue.cards, *catalogue.pieces)
        self._fields = _fields_by_role(theme, cards)
        # A deck without factions is coloured by type.
        self._coloured_by = self._fields["faction"] or self._fields["type"][:1]
        names = (_written(card, self._coloured_by) for card in cards)
        self._factions = style_factions(names, catalogue.colours, icons)
        self._shapes = {faction["icon"] for faction in self._factions.values()}
        self.theme = {
            "name": theme.name,
            "version": catalogue.version if theme.show_version else "",
            "colours": theme.colours,
            "fonts": {role: theme.fonts.get(role, role) for role in ("title", "body")},
            "factions": list(self._factions.values()),
        }

    def of(self, card: Card) -> dict[str, Any]:
        """Every role is there, and is empty where the card has nothing for it."""
        cost, kind, faction, rank, symbol, flavour = (
            _written(card, self._fields[role]) for role in ("cost", "type", "faction", "rank", "symbol", "flavour")
        )
        style = self._factions.get(fold(_written(card, self._coloured_by)), {})
        icon, pips = icon_named(symbol or ranks.short_rank(rank), self._icons), ranks.pips(ranks.short_rank(rank))
        symbol = f"[{icon}]" if icon else self._language.kept.get(symbol, symbol)
        text, rank = _written(card, ("text",)), ranks.short_rank(self._language.kept.get(rank, rank))
        labels = (
            kind,
            "" if faction.startswith("#") else faction,
            self._language.say("Rank {rank}", rank=rank) if cost and rank else "",
        )
        parts = [self._shown_ids.get(part, part) for part in " · ".join(labels).split(" · ")]
        return {
            "cost": cost,
            "type": kind,
            "faction": faction,
            "rank": rank,
            "symbol": symbol,
            "flavour": flavour,
            "text": text,
            "stats": self._stats(card),
            "type_line": " · ".join(dict.fromkeys(part[0].upper() + part[1:] for part in parts if part)),
            "colour": style.get("colour", ""),
            "shape": style.get("icon", ""),
            "emblem": symbol or self._suggested_emblem(f"{card.name} {kind}") or style.get("icon", "[star]"),
            "is_suit": style.get("is_suit", False),
            "pips": pips,
            "title": "" if ranks.says_only(card.name, rank, faction) else card.name,
            "art": self._art(card),
            "text_lines": _lines(text),
            "flavour_lines": _lines(flavour),
        }

    def _stats(self, card: Card) -> list[dict[str, str]]:
        values: dict[str, Any] = {}
        for name in self._fields["stats"]:
            value = card.fields.get(name)
            values |= value if isinstance(value, Mapping) else {name: value}
        return [
            {
                "label": plain(self._language.label(name, card.position).replace("_", " ").upper()),
                "value": shown,
                "icon": self._icon_in(name),
            }
            for name, value in values.items()
            if (shown := _shown(value))
        ]

    def _suggested_emblem(self, words: str) -> str:
        """Never a faction's shape, which would put the card in that faction."""
        icon = self._icon_in(words)
        return "" if icon in self._shapes else icon

    def _icon_in(self, words: str) -> str:
        for word in re.findall(r"[a-z]{2,}", words.casefold()):
            if word not in self._icon_of_word:
                self._icon_of_word[word] = _ICON_FOR_WORD.get(word) or icon_named(word, self._icons)
            if icon := self._icon_of_word[word]:
                return f"[{icon}]"
        return ""

    def _art(self, card: Card) -> str:
        if name := card.fields.get("art"):
            # The box that draws a faulty picture reports it.
            with suppress(ProblemError):
                return art_style(self._assets.find(str(name), card.position))
        return "picture" if name else ""


def _fields_by_role(theme: Theme, cards: Collection[Card]) -> dict[str, tuple[str, ...]]:
    present = dict.fromkeys(name for card in cards for name in card.fields)
    fields = {
        role: tuple(field for name in names if (field := match(name, present)))[:1]
        for role, names in _DEFAULT_FIELDS.items()
    }
    if not theme.roles and not fields["stats"]:
        used = {name for names in fields.values() for name in names} | {"text"}
        numbers = (name for card in cards for name, value in card.fields.items() if type(value) in (int, float))
        fields["stats"] = tuple(name for name in dict.fromkeys(numbers) if name not in used)[:MAX_STATS]
    return fields | dict(theme.roles)


def _written(card: Card, fields: Collection[str]) -> str:
    data = card.as_data()
    return " · ".join(filter(None, (_shown(data.get(name)) for name in fields)))


def _shown(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_shown(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return "" if value is None else str(value).strip()


def _lines(text: str) -> int:
    """About how many lines a text takes on a poker card."""
    widths = (
        sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in text.replace("*", "").splitlines()
    )
    return sum(max(1, math.ceil(width / _LETTERS_IN_A_LINE)) for width in widths)
