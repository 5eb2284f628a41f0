"""Figures with their 95% confidence intervals, and tests of whether two differ."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

CONFIDENCE = 0.95
# With fewer games than this, the normal approximation promises too much.
FEWEST_GAMES = 30
_Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    """A share is shown as a percentage, and a change in one as points with their sign.

    `error` is the standard error; a share of whole games has none.
    """

    value: float
    interval: tuple[float, float] | None
    games: int
    is_share: bool
    error: float | None = None
    is_change: bool = False

    def as_json(self) -> dict[str, float | None]:
        low, high = self.interval or (None, None)
        return {"value": self.value, "low": low, "high": high}

    def shown(self, number: float) -> str:
        if self.is_change:
            return f"{100 * number:+z.1f}"
        if not self.is_share:
            return f"{number:.{1 if self.value >= 10 else 2}f}"
        return f"{100 * number:.{2 if 0 < self.value < 0.02 else 1}f}%"

    @property
    def text(self) -> str:
        return self.shown(self.value)

    @property
    def range_text(self) -> str:
        return " to ".join(map(self.shown, self.interval or ()))

    def __str__(self) -> str:
        return f"{self.text} ({self.range_text})" if self.interval else self.text


def share(count: int, games: int) -> Estimate:
    """A share of the games, with Wilson's interval."""
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    interval = (centre - reach if count else 0.0, centre + reach if count < games else 1.0)
    return Estimate(count / games, interval, games, is_share=True)


def around(change: float, error: float, games: int) -> Estimate:
    """A change in a share, with the normal approximation's interval."""
    return Estimate(change, (change - _Z * error, change + _Z * error), games, True, error, is_change=True)


def ratio(sums: Sequence[int], games: int, *, is_share: bool) -> Estimate:
    """The total of y over that of x, from the games' sums of y, x, y², x² and xy.

    The turns of one game are not independent, so each game counts as one observation.
    """
    y, x, yy, xx, xy = sums
    value = y / x if x else 0.0
    if games < FEWEST_GAMES or not x:
        return Estimate(value, None, games, is_share)
    error = math.sqrt(max(0, yy * x * x - 2 * xy * x * y + xx * y * y) * games / (games - 1)) / x**2
    low, high = value - _Z * error, value + _Z * error
    # What never happened shows no spread, yet may still happen in a few games.
    unseen = _Z**2 / (games + _Z**2)
    if y == 0:
        high = unseen
    elif is_share and y == x:
        low = 1 - unseen
    low = max(low, 0.0) if value >= 0 else low
    return Estimate(value, (low, min(high, 1.0) if is_share and value <= 1 else high), games, is_share, error)


def p_value(first: Estimate, second: Estimate) -> float:
    """How often chance alone would put the two at least this far apart."""
    if first.value == second.value or min(first.games, second.games) < FEWEST_GAMES:
        return 1.0
    if first.error is None or second.error is None:
        if not (first.interval and second.interval):
            return 1.0
        pooled = (first.value * first.games + second.value * second.games) / (first.games + second.games)
        error = math.sqrt(pooled * (1 - pooled) * (1 / first.games + 1 / second.games))
    else:
        error = math.hypot(first.error, second.error)
    return p_of_gap(first.value - second.value, error) if error else 0.0


def p_of_gap(gap: float, error: float) -> float:
    """How often chance alone would give a gap this large, either way."""
    return math.erfc(abs(gap) / error / math.sqrt(2))


def adjusted(p_values: Sequence[float]) -> list[float]:
    """Holm's correction. Of a hundred unchanged figures, five would otherwise pass for changed."""
    result, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = result[index] = max(highest, min(1.0, p_values[index] * (len(p_values) - rank)))
    return result
