"""Playing one variant of a game many times, or once in words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Self

from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.playtest.pool import Machine, Pool, Reply
from deckbuilder.playtest.results import Count, Result, add_totals, summarise
from deckbuilder.playtest.variant import Variant, bundle_simulator

MAX_TURNS = 500
_BATCH = 250
# Listing the legal actions beside a game's own bots takes time, so only this many games do it.
_CHOICE_SAMPLE = 100


class Simulator:
    """Use it in a `with`, which ends its workers. `no_figures` is the game's reason for having none, if any."""

    def __init__(self, variant: Variant, machine: Machine | None = None) -> None:
        self.variant = variant
        self.machine = machine or Machine()
        self._pool = Pool(bundle_simulator(variant.catalogue), self.machine)
        try:
            (reply,) = self._pool.run({"job": "describe"}, [range(0)])
            if reply.problem:
                raise ProblemError(reply.problem)
            with self._reading():
                about = reply.value
                self.no_figures = str(about["no_figures"]) if about.get("no_figures") else None
                self.bots = sorted(map(str, about["bots"]))
                self._counts = [_count(**count) for count in about["counts"]]
                most = min(about.get("max_players", len(variant.seats)), len(variant.seats))
                self.players = range(max(1, about.get("min_players", min(2, most))), most + 1)
                self._check_settings(about.get("setting_faults"))
        except BaseException:
            self._pool.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def line_up(self, players: int, bots: Sequence[str]) -> tuple[str, ...]:
        """A bot for each seat: the last one named fills those that are left."""
        name = self.variant.label
        if players not in self.players:
            span = " to ".join(map(str, dict.fromkeys((self.players.start, self.players.stop - 1))))
            raise ProblemError(Problem(f"{name} is for {span} players, not {players}."))
        if len(bots) > players:
            raise ProblemError(Problem(f"{len(bots)} bots are named for {players} seats."))
        for bot in bots:
            if bot not in self.bots:
                raise ProblemError(Problem(f"{name} has no bot '{bot}'.", suggestion=suggest(bot, self.bots)))
        return (*bots, *[bots[-1]] * (players - len(bots)))

    def play(
        self,
        bots: tuple[str, ...],
        seeds: range,
        max_turns: int = MAX_TURNS,
        progress: Callable[[int], object] = lambda _games: None,
    ) -> Result:
        """One game for each seed, with a `line_up` of bots."""
        size = max(1, min(_BATCH, len(seeds) // (4 * self.machine.workers)))
        batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
        turns: dict[int, int] = {}
        totals: Any = None
        with self._reading():
            for batch, reply in zip(batches, self._run("tally", bots, max_turns, batches), strict=True):
                if reply.problem:
                    raise ProblemError(_in_game(reply, bots))
                turns.update(zip(batch, reply.value.pop("turns"), strict=True))
                totals = add_totals(totals, reply.value) if totals else reply.value
                progress(len(batch))
            cards = self.variant.catalogue.cards
            return summarise(totals, turns, bots=bots, max_turns=max_turns, counts=self._counts, cards=cards)

    def transcript(self, bots: tuple[str, ...], seed: int, max_turns: int = MAX_TURNS) -> Reply:
        """The value is the game's lines, as far as it got."""
        (reply,) = self._run("transcript", bots, max_turns, [range(seed, seed + 1)])
        with self._reading():
            lines = [f"{self.variant.label}, seed {seed}, {len(bots)} players", *map(str, reply.value or [])]
        return replace(reply, value=lines)

    def _run(self, job: str, bots: tuple[str, ...], max_turns: int, batches: Sequence[range]) -> Iterator[Reply]:
        match = {"seats": self.variant.seats[: len(bots)], "bots": bots, "max_turns": max_turns}
        sample = {"sample_before": batches[0].start + _CHOICE_SAMPLE}
        return self._pool.run({"job": job, "match": match | sample}, batches)

    def _check_settings(self, faults: list[dict[str, str]] | None) -> None:
        """For a game whose `rules/check.lua` does not. `faults` is None if the rules declare no settings."""
        catalogue = self.variant.catalogue
        if faults is None:
            known = [key for key in catalogue.rules if key not in self.variant.new_settings]
            faults = [
                {"setting": key, "message": f"Unknown rule setting '{key}'.", "suggestion": suggest(key, known)}
                for key in self.variant.new_settings
            ]
        if faults:
            raise ProblemError(
                *(
                    Problem(
                        each["message"], catalogue.positions.get(f"rules.{each['setting']}"), None, each["suggestion"]
                    )
                    for each in faults
                )
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """A worker's answers pass through the game's own Lua, so they can have any shape."""
        try:
            yield
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise ProblemError(
                Problem(
                    "The rules gave the simulator something that it cannot use.",
                    Position(self.variant.catalogue.folder.export / "rules"),
                    suggestion="Check `counts`, min_players and max_players against docs/script/simulating.md.",
                )
            ) from error


def _count(id: object, label: object, per: object = "game") -> Count:
    if per not in ("game", "turn"):
        raise ValueError(per)
    return Count(str(id), str(label), str(per))


def _in_game(reply: Reply, bots: tuple[str, ...]) -> Problem:
    assert reply.problem
    if reply.seed is None:
        return reply.problem
    again = f"To repeat that game, use: --players {len(bots)} --bots {','.join(bots)} --replay {reply.seed}"
    return replace(reply.problem, suggestion=f"{reply.problem.suggestion or ''} {again}".lstrip())
