"""What only the whole list shows: repeated ids, counts by kind, and what its broken entries might have been."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckbuilder.catalogue.entries import Entry
from deckbuilder.catalogue.models import Card, Field, Kind
from deckbuilder.errors import Position, Problem


def settle_ids(entries: Sequence[Entry], taken: dict[str, Card], problems: list[Problem]) -> list[Entry]:
    """Join entries that repeat a name and all else into one; report other repeats. Adds the ids to `taken`."""
    settled: list[Entry] = []
    places: dict[str, int] = {}
    for entry in entries:
        card, key = entry.card, entry.card.id.lower()
        if not key or key not in taken:
            taken[key], places[key] = card, len(settled)
            settled.append(entry)
        elif key in places and _are_copies(first := settled[places[key]], entry):
            settled[places[key]] = first._replace(card=replace(first.card, count=first.card.count + card.count))
        else:
            earlier = taken[key].position
            where = f"on line {earlier.line}" if type(earlier) is type(card.position) is Position else f"at {earlier}"
            if entry.id_written:
                message, suggestion = (
                    f"The id '{card.id}' is repeated",
                    "Give each entry its own; 'count' makes copies.",
                )
            else:
                message, suggestion = f"The name '{card.name}' gives a repeated id", "Give this card an 'id'."
            position = card.field_positions.get("id", card.position)
            problems.append(Problem(f"{message}; it is first {where}.", position, card.id, suggestion))
            settled.append(entry._replace(usable=False))
    return settled


def _are_copies(first: Entry, second: Entry) -> bool:
    def design(card: Card) -> tuple[object, ...]:
        return card.name, card.kind, card.pile, card.layout, card.back, card.fields

    return not (first.id_written or second.id_written) and design(first.card) == design(second.card)


def check_counts(
    entries: Sequence[Entry], kinds: Mapping[str, Kind], positions: Mapping[str, Position]
) -> Iterator[Problem]:
    """Broken entries count too, and a shortfall that one of them could explain is not reported."""
    found = Counter[str]()
    for entry in entries:
        found[entry.card.kind] += entry.card.count
    uncertain = {entry.card.kind for entry in entries if not entry.count_known}
    for kind in kinds.values():
        if kind.count is None or kind.id in uncertain:
            continue
        short = kind.count - found[kind.id]
        if short < 0 or (short > found[""] and "" not in uncertain):
            cards = "card" if kind.count == 1 else "cards"
            yield Problem(
                f"Expected {kind.count} {kind.id} {cards}, found {found[kind.id]}.",
                positions[f"kinds.{kind.id}"],
                suggestion=f"{'Add' if short > 0 else 'Remove'} {abs(short)}, or change this kind's 'count'.",
            )


def guess_cards(entries: Sequence[Entry], kinds: Mapping[str, Kind], colours: Collection[str]) -> Iterator[Card]:
    """Each unusable entry, completed as every kind and in every colour that it might have been."""
    for number, entry in enumerate(entries):
        if entry.usable:
            continue
        card = entry.card
        for kind in [kinds.get(card.kind, Kind(card.kind))] if entry.kind_known else kinds.values():
            specs = {name: spec for name, spec in (kind.fields or {}).items() if spec.type != "art"}
            known = {name: value for name, value in card.fields.items() if _fits(value, specs.get(name), colours)}
            gaps = {name: spec for name, spec in specs.items() if name not in known}
            needs_colour = any(spec.type == "colour" for spec in gaps.values())
            for shade, colour in enumerate(colours if colours and needs_colour else ["#000000"]):
                fields = known | {name: _example(spec, colour) for name, spec in gaps.items()}
                name = f"{card.id}-{number}-{kind.id}-{shade}"
                yield replace(card, id=name, kind=kind.id, pile=kind.pile or card.pile, fields=fields)


def _fits(value: Any, spec: Field | None, colours: Collection[str]) -> bool:
    """An entry of unknown kind was read untyped, so its values may not suit the kind that is tried."""
    if spec is None:
        return True
    if spec.parts:
        single = replace(spec, parts=())
        return isinstance(value, dict) and all(_fits(value.get(part), single, colours) for part in spec.parts)
    if spec.type == "colour" and colours:
        return isinstance(value, str) and value in colours
    return isinstance(value, int | float if spec.type in ("integer", "number") else type(_example(spec, "")))


def _example(spec: Field, colour: str) -> Any:
    number = next((bound for bound in (spec.max, spec.min) if bound is not None), 1)
    examples: dict[str, Any] = {"colour": colour, "boolean": True, "list": [], "dice": "1d6"}
    examples["integer"] = examples["number"] = number
    value = examples.get(spec.type, spec.choices[0] if spec.choices else "?")
    return dict.fromkeys(spec.parts, value) if spec.parts else value
