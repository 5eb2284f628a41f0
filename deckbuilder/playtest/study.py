"""All that one run of `simulate` found: a variant's results, and perhaps another's and how they differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from deckbuilder.playtest.estimates import CONFIDENCE, Estimate, adjusted, p_value
from deckbuilder.playtest.results import Result
from deckbuilder.playtest.variant import Variant

# With fewer cards than this, none is typical.
_FEWEST_CARDS = 3


@dataclass(frozen=True)
class Side:
    label: str
    variant: Variant
    results: Sequence[Result]

    @property
    def middle(self) -> Result:
        """The number of players that stands for all, where there is room for only one."""
        return self.results[len(self.results) // 2]

    def as_json(self) -> dict[str, object]:
        catalogue = self.variant.catalogue
        results = [result.as_json() for result in self.results]
        return {"game": catalogue.id, "label": self.label, "settings": dict(catalogue.rules), "results": results}


@dataclass(frozen=True)
class Difference:
    """`p` allows for all the other figures that were compared."""

    players: int
    key: str
    label: str
    first: Estimate
    second: Estimate
    p: float

    @property
    def is_real(self) -> bool:
        return self.p < 1 - CONFIDENCE

    def as_json(self) -> dict[str, object]:
        values = {"value": self.first.value, "against": self.second.value}
        return {"players": self.players, "figure": self.key, **values, "p": self.p, "significant": self.is_real}


@dataclass(frozen=True)
class Study:
    seeds: range
    main: Side
    against: Side | None = None

    @property
    def sides(self) -> list[Side]:
        return [self.main, self.against] if self.against else [self.main]

    @cached_property
    def differences(self) -> list[Difference]:
        """One for each figure that both sides have."""
        pairs, alone = [], []
        for ours, theirs in zip(self.main.results, self.against.results, strict=True) if self.against else ():
            others = {key: estimate for key, _, estimate in theirs.figures()}
            factors = {figure: typical_change(ours, theirs, figure) for figure in ("played", "dead")}
            for key, label, one in ours.figures():
                if key in others:
                    factor = factors.get(key.rpartition(".")[2], 1) if key.startswith("cards.") else 1
                    pairs.append((ours.players, key, label, one, others[key]))
                    alone.append(max(p_value(one, others[key]), p_value(_scaled(one, factor), others[key])))
        return [Difference(*pair, p) for pair, p in zip(pairs, adjusted(alone), strict=True)]

    @property
    def real_differences(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.is_real]

    @property
    def verdict(self) -> str:
        real, compared = len(self.real_differences), len(self.differences)
        if not real:
            return f"None of the {compared} figures differs by more than noise. More games can show smaller changes."
        return f"{real} of the {compared} figures differ{'s' * (real == 1)} by more than noise."

    def as_json(self) -> dict[str, object]:
        document = {"format": 1, "seed": self.seeds.start, **self.main.as_json()}
        if self.against:
            document |= {"against": self.against.as_json(), "differences": [d.as_json() for d in self.differences]}
        return document


def typical_change(ours: Result, theirs: Result, figure: str) -> float:
    """The factor by which the middle card's "played" or "dead" changed.

    Shorter games change these for every card, so a card differs only if this factor does not explain it either.
    """
    before = {use.card.id: getattr(use, figure) for use in ours.cards}
    pairs = [(before.get(use.card.id), getattr(use, figure)) for use in theirs.cards]
    factors = [second.value / first.value for first, second in pairs if first and second and first.value]
    return float(median(factors)) if len(factors) >= _FEWEST_CARDS else 1.0


def _scaled(estimate: Estimate, factor: float) -> Estimate:
    return replace(estimate, value=estimate.value * factor, error=estimate.error and estimate.error * factor)
