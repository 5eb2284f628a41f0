"""A study as one HTML page, which needs no other file and runs no script."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from deckbuilder.playtest.estimates import Estimate
from deckbuilder.playtest.findings import findings
from deckbuilder.playtest.results import CardUse, Result
from deckbuilder.playtest.study import Study

_MOST_BARS = 36
_MOST_STEPS = 6


@dataclass(frozen=True)
class Axis:
    """Between round numbers, with nought on it."""

    step: float
    top: float
    bottom: float = 0

    @classmethod
    def reaching(cls, high: float, low: float = 0) -> "Axis":
        high = high if high > low else 1
        power = 10.0 ** math.floor(math.log10((high - low) / _MOST_STEPS))
        step = next(power * factor for factor in (1, 2, 5, 10, 20) if high - low <= _MOST_STEPS * power * factor)
        return cls(step, step * math.ceil(high / step), step * math.floor(low / step))

    @property
    def ticks(self) -> list[float]:
        return [self.step * index for index in range(round(self.bottom / self.step), round(self.top / self.step) + 1)]

    def at(self, value: float, length: float = 100) -> float:
        return round((max(value, self.bottom) - self.bottom) / (self.top - self.bottom) * length, 2)


@dataclass(frozen=True)
class Histogram:
    """For each side, the share of its games in each bar, by the bar's first turn."""

    width: int
    shares: list[dict[int, float]]
    across: Axis
    up: Axis


def _histogram(results: Sequence[Result]) -> Histogram:
    longest = max(1, *(max(result.lengths) for result in results))
    # Games that end with a round have only some lengths, and each bar must hold equally many of those.
    stride = math.gcd(*(turns for result in results for turns in result.lengths))
    stride = stride if 0 < stride <= results[0].players else 1
    width = stride * math.ceil(longest / _MOST_BARS / stride)
    shares = []
    for result in results:
        bars = Counter[int]()
        for turns, games in result.lengths.items():
            bars[turns - turns % width] += games
        shares.append({first: games / result.games for first, games in sorted(bars.items())})
    tallest = max(max(bars.values()) for bars in shares)
    return Histogram(width, shares, Axis.reaching(longest + width), Axis.reaching(tallest))


def _axis_for(estimates: Iterable[Estimate], least: float = 0) -> Axis:
    ends = [0, least, *(end for each in estimates for end in each.interval or (each.value,))]
    return Axis.reaching(max(ends), min(ends))


def _card_rows(results: Sequence[Result]) -> dict[str, list[list[tuple[int, CardUse]]]]:
    """By when they are measured, each card's figures for each side that has them, in the main side's order."""
    groups: dict[str, dict[str, list[tuple[int, CardUse]]]] = {}
    for side, result in enumerate(results, 1):
        for when, uses in result.ranked_cards.items():
            for use in uses:
                groups.setdefault(when, {}).setdefault(use.card.id, []).append((side, use))
    return {when: list(rows.values()) for when, rows in groups.items()}


def report_page(study: Study) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_name("report.html.j2").read_text(encoding="utf-8"))
    tables = list(zip(*(side.results for side in study.sides), strict=True))
    helpers = {"histogram": _histogram, "axis_for": _axis_for, "card_rows": _card_rows}
    return template.render(study=study, findings=findings(study), tables=tables, **helpers)
