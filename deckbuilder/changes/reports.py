"""A comparison as lines for the terminal, as patch notes, and as JSON."""

import re
from collections.abc import Iterator
from typing import Any

from deckbuilder.catalogue.models import Card
from deckbuilder.changes.comparison import CardChange, Comparison, Difference
from deckbuilder.errors import printable

_MARKDOWN = re.compile(r"[\\`*\[\]<>#|~&]|(?<![^\W_])_|_(?![^\W_])|^[-+]|(?<=^\d)[.)](?= )")
_MOST_NAMED = 8

_Item = tuple[str, list[str]]
"""A heading, and the details under it."""


def as_json(comparison: Comparison) -> dict[str, Any]:
    def entry(change: CardChange) -> dict[str, Any]:
        card = change.card
        facts = {"id": card.id, "name": card.name, "kind": card.kind, "piece": change.is_piece}
        facts["copies"] = {"old": change.old_count, "new": change.new_count}
        if change.old and change.new:
            fields = {field.name: {"old": field.old, "new": field.new} for field in change.fields}
            facts |= {"fields": fields, "picture": change.face, "back": change.back}
        return facts

    return {
        **{key: [entry(change) for change in getattr(comparison, key)] for key in ("added", "removed", "changed")},
        "backs": [back._asdict() for back in comparison.backs],
        "settings": [{"id": name, "old": old, "new": new} for name, old, new in comparison.settings],
    }


def as_lines(comparison: Comparison) -> Iterator[str]:
    for title, items in _sections(comparison, ids=True):
        yield title
        for heading, details in items:
            yield printable(f"  {heading}")
            yield from (printable(f"    {detail}") for detail in details)
        yield ""
    yield printable(summary(comparison))


def as_notes(comparison: Comparison) -> str:
    """Markdown, for players: it has names and no ids."""

    def text(words: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", printable(" ".join(words.split()).replace(" -> ", " \u2192 ")))

    lines = [f"# {text(comparison.new.catalogue.title)}", "", text(summary(comparison))]
    for title, items in _sections(comparison, ids=False):
        lines += ["", f"## {title}", ""]
        for heading, details in items:
            lines += [f"- {text(heading)}", *(f"  - {text(detail)}" for detail in details)]
    return "\n".join(lines) + "\n"


def summary(comparison: Comparison) -> str:
    old, settings = comparison.old, len(comparison.settings)
    has_own_version = old.catalogue.version not in ("", comparison.new.catalogue.version)
    since = f"version {old.catalogue.version}" if has_own_version else old.label
    parts = [f"{len(cards)} {key}" for key in ("added", "removed", "changed") if (cards := getattr(comparison, key))]
    parts += [f"{settings} setting{'s' * (settings != 1)} changed"] * bool(settings)
    return f"Since {since}: {', '.join(parts)}." if parts else f"No card or setting has changed since {since}."


def details_of(change: CardChange) -> list[str]:
    details = [_difference(field) for field in change.fields]
    if change.old_count != change.new_count:
        details.append(f"copies: {change.old_count} -> {change.new_count}")
    if change.face and not change.fields:
        details.append("the picture changed")
    return [*details, "the back changed"] if change.back else details


def card_title(card: Card, *, ids: bool = True) -> str:
    name = " ".join(card.name.split())
    return f"{name} ({card.id})" if ids else name


def _sections(comparison: Comparison, *, ids: bool) -> Iterator[tuple[str, list[_Item]]]:
    def heading(change: CardChange) -> str:
        return card_title(change.card, ids=ids) + ", a piece" * change.is_piece

    def counted(change: CardChange) -> _Item:
        copies = change.old_count + change.new_count
        return heading(change) + f", {copies} copies" * (copies != 1), []

    def users(cards: tuple[str, ...]) -> str:
        known = comparison.old.cards | comparison.new.cards
        return f"{len(cards)} designs" if len(cards) > _MOST_NAMED else ", ".join(known[key].name for key in cards)

    sections: dict[str, list[_Item]] = {
        "Added": [counted(change) for change in comparison.added],
        "Removed": [counted(change) for change in comparison.removed],
        "Changed": [(heading(each), details_of(each)) for each in comparison.changed if not each.is_only_the_back],
        "Backs": [(f"{back.id}: {back.change}, on {users(back.cards)}", []) for back in comparison.backs],
        "Settings": [(_difference(setting), []) for setting in comparison.settings],
    }
    return ((title, items) for title, items in sections.items() if items)


def _difference(difference: Difference) -> str:
    name, old, new = difference
    if isinstance(old, str) and isinstance(new, str) and old.split() == new.split():
        return f"{name}: only the spacing changed"
    return f"{name}: {_shown(old)} -> {_shown(new)}"


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, str):
        return '"' + value.replace("\n", " / ") + '"' if re.search(r"\s", value) else value
    return "(none)" if value is None else str(value).lower()
