"""A study as text for the terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from deckbuilder.playtest.findings import findings
from deckbuilder.playtest.results import CardUse, Result
from deckbuilder.playtest.study import Side, Study

_CARD_CHANGES_SHOWN = 8
_WIDTH = 100


def summary_lines(study: Study) -> Iterator[str]:
    for finding in findings(study):
        yield from textwrap.wrap(finding, _WIDTH, initial_indent="- ", subsequent_indent="  ")
    yield ""
    seeds = study.seeds
    for side in study.sides:
        yield f"{side.label}: {len(seeds):,} games for each number of players, seeds {seeds[0]} to {seeds[-1]}"
        for result in side.results:
            yield from ("", f"{result.players} players ({result.line_up})")
            yield from _table(list(_rows(result)))
        yield ""
    yield from _comparison(study) if study.against else _cards(study.main)
    yield "Ranges are 95% confidence intervals. These are bots' results; people may play differently."


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "".join(f"  {cell:<{width}}" for cell, width in zip(row, widths, strict=True)).rstrip()


def _rows(result: Result) -> Iterator[tuple[str, str]]:
    cut_short = f", counting an unfinished game as {result.max_turns}" if result.endings["unfinished"].value else ""
    yield "Mean turns", f"{result.mean_turns}{cut_short}"
    longest = f"{max(result.lengths)} (seed {result.longest_seed})"
    yield "Median, p95, longest", f"{result.percentile(50)}, {result.percentile(95)}, {longest}"
    if result.mean_choices:
        yield "Choices at a decision", f"{result.mean_choices:.2f}"
    for seat, wins in enumerate(result.seat_wins, 1):
        yield (
            ("Seat 1 (starts) wins", f"{wins}; fair is {result.fair_seat_wins:.1%}")
            if seat == 1
            else (f"Seat {seat} wins", str(wins))
        )
    for bot, wins in result.bot_wins.items() if len(result.bot_wins) > 1 else ():
        yield f"Wins for {bot}", f"{wins}; fair is {result.fair_share(bot):.1%}"
    for key, label, estimate in result.other_figures():
        if estimate.value or key not in ("shared", "draws"):
            yield label, str(estimate)


def _cards(side: Side) -> Iterator[str]:
    result, results = side.middle, side.results
    if not result.cards:
        return
    yield f"Cards, with {result.players} players" + " (--json and --report have every number)" * (len(results) > 1)
    for when, uses in result.ranked_cards.items():
        heading = ("Card", "Copies", when and f"Strength when {when}", "Played per game", "Dead in hand")
        rows = [(use.label, str(use.card.count), _strength(use), str(use.played), str(use.dead or "")) for use in uses]
        yield from _table([heading, *rows])
        yield ""
    if any(use.strength for use in result.cards):
        yield "Strength is the change in a seat's chance of winning, in percentage points. A * stands out."


def _strength(use: CardUse) -> str:
    if use.strength and not use.strength.estimate.interval:
        return "too few games"  # So rough a slope may pass 100 points.
    return f"{use.strength.estimate}{' *' * use.strength.stands_out}" if use.strength else ""


def _comparison(study: Study) -> Iterator[str]:
    yield study.verdict
    for result in study.main.results:
        real = [each for each in study.real_differences if each.players == result.players]
        cards = sorted((each for each in real if each.key.startswith("cards.")), key=lambda each: each.p)
        shown = [each for each in real if each not in cards] + cards[:_CARD_CHANGES_SHOWN]
        if shown:
            heading = (f"{result.players} players", *(side.label for side in study.sides))
            yield ""
            yield from _table([heading, *((each.label, str(each.first), str(each.second)) for each in shown)])
        if len(real) > len(shown):
            yield f"  and {len(real) - len(shown)} more for single cards, which --json and --report list"
    yield ""
