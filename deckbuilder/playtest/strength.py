"""How much getting a card, in place of an average one, changes a seat's chance of winning.

In each game, a seat's surplus of a card is how many it got, less its share of that card if all the cards that it got
had been picked blindly from those that the table got. So a long game, a busy seat and a common card give no surplus.
Strength is the slope of winning on that surplus. `loop/shares.lua` keeps the sums.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

from deckbuilder.playtest.estimates import CONFIDENCE, FEWEST_GAMES, Estimate, adjusted, around, p_of_gap, ratio

# As in `loop/shares.lua`.
_PARTS = 256


@dataclass(frozen=True)
class Strength:
    """`when` is "gained" or "drawn": cards are compared only with others that come the same way.

    `p` allows for the number of cards.
    """

    when: str
    estimate: Estimate
    p: float

    @property
    def stands_out(self) -> bool:
        return self.p < 1 - CONFIDENCE

    def as_json(self) -> dict[str, object]:
        return {**self.estimate.as_json(), "when": self.when, "p": self.p, "significant": self.stands_out}


def strengths(totals: Mapping[str, Any], players: int) -> list[Strength | None]:
    """One for each card of the catalogue; None if no seat ever had a surplus of it."""
    found: dict[int, tuple[str, Estimate]] = {}
    for when in ("drawn", "gained"):
        for card, (sums, games) in enumerate(zip(totals[when]["slopes"], totals[when]["games"], strict=True)):
            if games:
                found[card] = when, _slope(sums, games, players)
    values: dict[str, list[float]] = {}
    for when, estimate in found.values():
        values.setdefault(when, []).append(estimate.value)
    # Nought is among them, so that one or two cards are not their own middle.
    middles = {when: median([0, *each]) for when, each in values.items()}
    alone = [_p_value(estimate, middles[when]) for when, estimate in found.values()]
    p_values = dict(zip(found, adjusted(alone), strict=True))
    cards = range(len(totals["drawn"]["games"]))
    return [Strength(*found[card], p_values[card]) if card in found else None for card in cards]


def _slope(sums: Sequence[int], games: int, players: int) -> Estimate:
    slope = ratio(sums, games, is_share=False)
    # The slope is the gap that opens between a seat and each rival, and part of that gap is the rival's loss.
    own_part = (players - 1) / players
    if games < FEWEST_GAMES:
        return Estimate(slope.value * own_part, None, games, is_share=True, is_change=True)
    # A rare card whose few holders all lost shows no spread. So the error is at least that of winners picked by lot.
    error = max(slope.error or 0, math.sqrt(_PARTS / sums[1] / players))
    return around(slope.value * own_part, error * own_part, games)


def _p_value(estimate: Estimate, middle: float) -> float:
    """One very strong card puts all the rest below average, so a card must differ from the middle one too."""
    gap = min(abs(estimate.value), abs(estimate.value - middle))
    return p_of_gap(gap, estimate.error) if estimate.error else 1.0
