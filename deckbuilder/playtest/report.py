"""A study as one HTML page, which needs no other file and runs no script."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from deckbuilder.playtest.estimates import Estimate
from deckbuilder.playtest.results import Result
from deckbuilder.playtest.study import Study

_MOST_BARS = 36


@dataclass(frozen=True)
class Axis:
    """From nought to a round number."""

    step: float
    top: float

    @classmethod
    def reaching(cls, value: float) -> "Axis":
        value = value if value > 0 else 1
        power = 10.0 ** math.floor(math.log10(value / 5))
        step = next(power * factor for factor in (1, 2, 5, 10) if value <= 5 * power * factor)
        return cls(step, step * math.ceil(value / step))

    @property
    def ticks(self) -> list[float]:
        return [self.step * index for index in range(round(self.top / self.step) + 1)]

    def at(self, value: float, length: float) -> float:
        return round(max(value, 0) / self.top * length, 1)


@dataclass(frozen=True)
class Histogram:
    """For each side, the share of its games in each bar, by the bar's first turn."""

    width: int
    shares: list[dict[int, float]]
    across: Axis
    up: Axis


def _histogram(results: Sequence[Result]) -> Histogram:
    longest = max(1, *(max(result.lengths) for result in results))
    width = math.ceil(longest / _MOST_BARS)
    shares = []
    for result in results:
        bars = Counter[int]()
        for turns, games in result.lengths.items():
            bars[turns - turns % width] += games
        shares.append({first: games / result.games for first, games in sorted(bars.items())})
    tallest = max(max(bars.values()) for bars in shares)
    return Histogram(width, shares, Axis.reaching(longest + width), Axis.reaching(tallest))


def _axis_for(estimates: Iterable[Estimate], least: float = 0) -> Axis:
    return Axis.reaching(max([least, *(each.interval[1] if each.interval else each.value for each in estimates)]))


def report_page(study: Study) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_name("report.html.j2").read_text(encoding="utf-8"))
    tables = list(zip(*(side.results for side in study.sides), strict=True))
    return template.render(study=study, tables=tables, histogram=_histogram, axis_for=_axis_for)
