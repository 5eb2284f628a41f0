"""A deck's make-up: its cards by kind and colour, and the sums of their numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckbuilder.catalogue.models import Card, Catalogue, Field


@dataclass(frozen=True)
class Row:
    """A kind's cards or, as a `detail` of the kind above, one of its fields."""

    label: str
    by_colour: Counter[str]
    total: float | None = None
    designs: int | None = None
    detail: bool = False


def make_up(catalogue: Catalogue) -> list[Row]:
    """A game with no cards is made up of its pieces. Their numbers are not dealt out, so they are not summed."""
    groups: dict[str, list[Card]] = {name: [] for name in catalogue.kinds}
    for card in catalogue.cards or catalogue.pieces:
        groups.setdefault(card.kind, []).append(card)
    rows: list[Row] = []
    for name, cards in groups.items():
        declared = catalogue.kinds[name].fields if name in catalogue.kinds else None
        rows += _kind_rows(name, cards, {"colour": Field("colour")} if declared is None else dict(declared))
    return [row for row in rows if catalogue.cards or not row.detail]


def _kind_rows(kind: str, cards: Sequence[Card], fields: dict[str, Field]) -> Iterator[Row]:
    main = next((name for name, spec in fields.items() if spec.type == "colour" and not spec.parts), "")
    colours = [str(card.fields.get(main, "")) for card in cards]
    counts = [card.count for card in cards]
    yield Row(kind, _tally(colours, counts), sum(counts), len(cards))
    for name, spec in fields.items():
        if spec.type in ("integer", "number") and not spec.parts:
            amounts = [card.fields.get(name, 0) * card.count for card in cards]
            yield Row(name, _tally(colours, amounts), sum(amounts), detail=True)
        elif spec.type == "colour":
            for part in spec.parts:
                shown = [card.fields.get(name, {}).get(part, "") for card in cards]
                yield Row(f"{name}: {part}", _tally(shown, counts), detail=True)


def _tally(colours: Sequence[str], amounts: Sequence[int]) -> Counter[str]:
    tally = Counter[str]()
    for colour, amount in zip(colours, amounts, strict=True):
        tally[colour] += amount
    return tally
