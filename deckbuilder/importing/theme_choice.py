"""Chooses a theme for a card list, and the fields that play its roles."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.catalogue.spreadsheet.columns import FLAVOUR_WORDS, NONE, heading_words
from deckbuilder.catalogue.spreadsheet.rows import CardList
from deckbuilder.catalogue.theme import MAX_STATS
from deckbuilder.picture_files import PICTURE_SUFFIXES

_MAX_FACTIONS = 16
# Best first.
_WORDS = {
    "cost": "cost price mana kosten coût cout coste costo custo цена стоимость 费用 費用 コスト",
    "type": "type cardtype category kind typ tipo тип 类型 類型 タイプ",
    "subtype": "subtype subtypes traits tribe",
    "faction": "suit faction colour color class clan house element team deck group farbe fraktion couleur palo facción",
    "rank": "rank rang rango",
    "stats": "attack atk power strength damage defence defense def toughness armour armor block shield health hp life "
    "vp points victory score value speed energy",
}
# Numbers that keep the list in order, and mean nothing in play.
_BOOKKEEPING = {"column", "id", "no", "nr", "num", "number", "index", "order", "sort", "set", "version", "page"}
_BOOKKEEPING |= {"count", "qty", "copies", "stock", "size", "font", "x", "y", "width", "height", "year"}
_STAT = re.compile(r"[-+]?[0-9]{1,4}([.,/][0-9]{1,3})?[%+]?|[Xx*?-]")


@dataclass(frozen=True)
class ThemeChoice:
    name: str
    # The fields that play each role.
    roles: dict[str, list[str]]
    # The headings of the columns that the theme does not draw.
    left_off: list[str]

    def as_written(self) -> dict[str, Any] | str:
        roles = {role: names if role == "stats" or names[1:] else names[0] for role, names in self.roles.items()}
        if self.left_off and not roles:
            # With no roles at all, a theme would show every number as a stat.
            roles["stats"] = []
        return {"name": self.name, "roles": roles} if roles else self.name


def choose_theme(card_list: CardList, wanted: str | None) -> ThemeChoice | None:
    if wanted == NONE:
        return None
    texts: dict[str, list[str]] = {}
    headings: dict[str, str] = {}
    for sheet in card_list.sheets:
        for heading, name in sheet.columns.fields.items():
            if heading not in sheet.columns.roles["text"] and (cells := sheet.table.texts(heading)):
                texts.setdefault(name, []).extend(cells)
                headings.setdefault(name, heading)
    roles = _roles(texts, sum(sheet.card_rows for sheet in card_list.sheets), card_list.sheet_column)
    if "type" not in roles and any(sheet.columns.roles["kind"] for sheet in card_list.sheets):
        roles["type"] = ["kind"]
    name = wanted or _suited(roles, card_list)
    drawn = {field for names in roles.values() for field in names}
    return ThemeChoice(name, roles, [heading for field, heading in headings.items() if field not in drawn])


def _suited(roles: dict[str, list[str]], card_list: CardList) -> str:
    if "rank" in roles and "faction" in roles and roles.keys().isdisjoint(("cost", "stats")):
        return "playing-card"
    cards = [entry.children for sheet in card_list.sheets for entry in sheet.entries]
    only_pictures = all("art" in card and "text" not in card for card in cards)
    return "full-art" if only_pictures else "classic"


def _roles(texts: dict[str, list[str]], rows: int, sheet_column: str | None) -> dict[str, list[str]]:
    free = dict(texts)

    def take(words: Sequence[str], suits: Callable[[list[str]], bool], most: int = 1) -> list[str]:
        """A heading that is one of the words comes before one that only has such a word in it."""
        ranked = [
            (name.removeprefix("column_") != word, rank, place, name)
            for place, name in enumerate(free)
            for rank, word in enumerate(words)
            if word in heading_words(name)
        ]
        names = [name for name in dict.fromkeys(name for *_, name in sorted(ranked)) if suits(free[name])][:most]
        for name in names:
            del free[name]
        return names

    words = {role: listed.split() for role, listed in _WORDS.items()}
    roles = {
        "cost": take(words["cost"], lambda cells: _are_labels(cells, 24)),
        "type": take(words["type"], _are_labels) + take(words["subtype"], _are_labels),
        "faction": take(words["faction"], _are_factions) or take(heading_words(sheet_column or ""), _are_factions),
        "rank": take(words["rank"], lambda cells: _are_labels(cells, 6)),
        "flavour": take(FLAVOUR_WORDS, lambda cells: any(" " in cell or not cell.isascii() for cell in cells)),
    }
    if not roles["rank"] and roles["faction"] == ["suit"]:
        roles["rank"] = take(["value", "number"], lambda cells: _are_labels(cells, 6))
    for role in ("cost", "type", "faction", "rank", "flavour", "symbol"):
        # A theme would take these by their names anyway.
        roles[role] = roles.get(role) or ([role] if free.pop(role, None) else [])
    stats = take(words["stats"], _are_stats, MAX_STATS)
    others = [name for name in free if _BOOKKEEPING.isdisjoint(heading_words(name)) and _are_stats(free[name])]
    # A number that few cards have is more likely the designer's own note.
    stats += [name for name in others if len(free[name]) > rows / 10][: MAX_STATS - len(stats)]
    roles["stats"] = [name for name in texts if name in stats]
    return {role: names for role, names in roles.items() if names}


def _are_labels(cells: list[str], longest: int = 40) -> bool:
    return all(
        len(cell) <= longest and not cell.startswith("#") and not cell.lower().endswith(PICTURE_SUFFIXES)
        for cell in cells
    )


def _are_factions(cells: list[str]) -> bool:
    return _are_labels(cells) and len(set(cells)) <= _MAX_FACTIONS and not all(map(str.isdigit, cells))


def _are_stats(cells: list[str]) -> bool:
    """An odd cell, such as n/a, does not take a column of numbers off every card."""
    numbers = [cell for cell in cells if _STAT.fullmatch(cell)]
    return len(numbers) > len(cells) / 2 and _are_labels(cells, 12) and any(cell.strip("0-") for cell in numbers)
