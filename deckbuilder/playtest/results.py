"""What the games at one size of table add up to."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.catalogue.models import Card
from deckbuilder.playtest.estimates import Estimate, ratio, share
from deckbuilder.playtest.strength import Strength, strengths

_ENDINGS = {"unfinished": "Unfinished games", "shared": "Shared wins", "draws": "Draws"}


@dataclass(frozen=True)
class Count:
    """Something that a game's `rules/playtest.lua` counts, per turn or per game."""

    id: str
    label: str
    per: str = "game"


@dataclass(frozen=True)
class CardUse:
    """`played` is per game. `dead` is a share of the times that it was held; None if it never was."""

    card: Card
    label: str
    played: Estimate
    dead: Estimate | None
    strength: Strength | None = None

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.card.name,
            "played": self.played.as_json(),
            "dead": self.dead and self.dead.as_json(),
            "strength": self.strength and self.strength.as_json(),
        }


@dataclass(frozen=True)
class Result:
    """An unfinished game counts as `max_turns` long. Wins are outright, and `seat_wins` begins at the starter."""

    bots: tuple[str, ...]
    games: int
    max_turns: int
    lengths: Mapping[int, int]
    longest_seed: int
    mean_turns: Estimate
    endings: Mapping[str, Estimate]
    seat_wins: tuple[Estimate, ...]
    bot_wins: Mapping[str, Estimate]
    counts: Mapping[Count, Estimate]
    cards: tuple[CardUse, ...]
    mean_choices: float | None = None

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def line_up(self) -> str:
        return " and ".join(f"{count} {name}" for name, count in Counter(self.bots).items())

    def percentile(self, percent: int) -> int:
        """The length that this many games in a hundred did not exceed."""
        remaining = math.ceil(self.games * percent / 100)
        for turns, games in sorted(self.lengths.items()):
            if (remaining := remaining - games) <= 0:
                return turns
        raise ValueError(percent)

    @property
    def fair_seat_wins(self) -> float:
        """What each seat would win outright if none had an advantage."""
        return sum(wins.value for wins in self.seat_wins) / self.players

    @property
    def ranked_cards(self) -> dict[str, list[CardUse]]:
        """Strongest first, by when they are measured. Those without a strength come last, under ""."""
        groups: dict[str, list[CardUse]] = {"gained": [], "drawn": [], "": []}
        for use in sorted(self.cards, key=lambda use: -(use.strength.estimate if use.strength else use.played).value):
            groups[use.strength.when if use.strength else ""].append(use)
        return {when: uses for when, uses in groups.items() if uses}

    def fair_share(self, bot: str) -> float:
        return self.bots.count(bot) / self.players

    def other_figures(self) -> Iterator[tuple[str, str, Estimate]]:
        """The key, label and estimate of each ending and count."""
        for key, estimate in self.endings.items():
            yield key, _ENDINGS[key], estimate
        for count, estimate in self.counts.items():
            yield f"counts.{count.id}", f"{count.label} per {count.per}", estimate

    def figures(self) -> Iterator[tuple[str, str, Estimate]]:
        """The key, label and estimate of all that can be compared."""
        yield "mean_turns", "Mean turns", self.mean_turns
        for seat, estimate in enumerate(self.seat_wins, 1):
            yield f"wins_by_seat.{seat}", f"Seat {seat} wins", estimate
        for bot, estimate in self.bot_wins.items() if len(self.bot_wins) > 1 else ():
            yield f"wins_by_bot.{bot}", f"Wins for {bot}", estimate
        yield from self.other_figures()
        for use in self.cards:
            yield f"cards.{use.card.id}.played", f"{use.label}: played per game", use.played
            if use.dead:
                yield f"cards.{use.card.id}.dead", f"{use.label}: dead in hand", use.dead
            if use.strength:
                yield f"cards.{use.card.id}.strength", f"{use.label}: strength", use.strength.estimate

    def as_json(self) -> dict[str, object]:
        return {
            "players": self.players,
            "games": self.games,
            "bots": list(self.bots),
            "mean_turns": self.mean_turns.value,
            "mean_choices": self.mean_choices,
            "turns": {
                "mean": self.mean_turns.as_json(),
                "median": self.percentile(50),
                "p95": self.percentile(95),
                "max": max(self.lengths),
                "longest_seed": self.longest_seed,
                "cap": self.max_turns,
            },
            **{key: estimate.as_json() for key, estimate in self.endings.items()},
            "wins_by_seat": [estimate.as_json() for estimate in self.seat_wins],
            "wins_by_bot": {bot: estimate.as_json() for bot, estimate in self.bot_wins.items()},
            "counts": {count.id: {"per": count.per, **estimate.as_json()} for count, estimate in self.counts.items()},
            "cards": {use.card.id: use.as_json() for use in self.cards},
        }


def add_totals(first: Any, second: Any) -> Any:
    """Two batches' totals, as `loop/tally.lua` gives them, added number by number."""
    if isinstance(first, dict):
        return {key: add_totals(value, second[key]) for key, value in first.items()}
    if isinstance(first, list):
        return [add_totals(*pair) for pair in zip(first, second, strict=True)]
    return first + second


def summarise(
    totals: Mapping[str, Any],
    turns: Mapping[int, int],
    *,
    bots: tuple[str, ...],
    max_turns: int,
    counts: Sequence[Count],
    cards: Sequence[Card],
) -> Result:
    """`turns` is each game's length, by its seed."""
    games, total = len(turns), sum(turns.values())
    choices = totals["choices"]
    names = Counter(card.name for card in cards)
    return Result(
        bots=bots,
        games=games,
        max_turns=max_turns,
        lengths=Counter(turns.values()),
        longest_seed=max(turns, key=turns.__getitem__),
        mean_turns=ratio((total, games, sum(each**2 for each in turns.values()), games, total), games, is_share=False),
        endings={key: share(totals[key], games) for key in _ENDINGS},
        seat_wins=tuple(share(wins, games) for wins in totals["seat_wins"]),
        bot_wins={bot: share(totals["bot_wins"][bots.index(bot)], games) for bot in bots},
        counts={
            count: ratio(sums, games, is_share=count.per == "turn")
            for count, sums in zip(counts, totals["counts"], strict=True)
        },
        cards=tuple(
            CardUse(
                card,
                card.name if names[card.name] == 1 else f"{card.name} ({card.id})",
                ratio(played, games, is_share=False),
                ratio(dead, games, is_share=True) if dead[1] else None,
                strength,
            )
            for card, played, dead, strength in zip(
                cards, totals["played"], totals["dead"], strengths(totals, len(bots)), strict=True
            )
            if played[0] or dead[1] or strength
        ),
        mean_choices=choices["actions"] / choices["decisions"] if choices["decisions"] else None,
    )
