"""All that one run of `simulate` found: a variant's results, and perhaps another's and how they differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from deckbuilder.playtest.estimates import CONFIDENCE, Estimate, adjusted, p_value
from deckbuilder.playtest.results import Result
from deckbuilder.playtest.variant import Variant


@dataclass(frozen=True)
class Side:
    label: str
    variant: Variant
    results: Sequence[Result]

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
        pairs = []
        for ours, theirs in zip(self.main.results, self.against.results, strict=True) if self.against else ():
            others = {key: estimate for key, _, estimate in theirs.figures()}
            pairs += [
                (ours.players, key, label, one, others[key]) for key, label, one in ours.figures() if key in others
            ]
        p_values = adjusted([p_value(first, second) for *_, first, second in pairs])
        return [Difference(*pair, p) for pair, p in zip(pairs, p_values, strict=True)]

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
