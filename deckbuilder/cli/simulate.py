"""`deckbuilder simulate`."""

import re
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.output import game_argument, json_option, print_json, print_problems
from deckbuilder.errors import Problem, ProblemError, printable, shown_path
from deckbuilder.marks import is_our_report
from deckbuilder.outputs import OutputFile
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.playtest.simulator import Simulator
    from deckbuilder.playtest.study import Study
    from deckbuilder.playtest.variant import Variant

_SETTING = re.compile(r"([\w -]+)=(.*)", re.DOTALL)
_SEED = click.IntRange(0, 2**31)
_SECONDS_FOR_SEARCH = 120  # For one game: that bot plays many games ahead at each choice.


@click.command("simulate")
@game_argument
@click.option("--players", type=click.IntRange(1), help="How many play.  [default: every number that the game allows]")
@click.option("--games", type=click.IntRange(1, 10**6), default=1000, show_default=True, help="For each number.")
@click.option("--bots", default="random", show_default=True, metavar="NAME[,NAME...]", help="The last fills the table.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change a rule setting.")
@click.option("--seed", type=_SEED, default=1, show_default=True, help="The first game's seed.")
@click.option("--against", multiple=True, metavar="GAME|KEY=VALUE", help="Compare with another catalogue or setting.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write one HTML page with plots.")
@click.option("--replay", type=_SEED, metavar="SEED", help="Print this one game, turn by turn.")
@click.option(
    "--max-turns", type=click.IntRange(1, 10**6), default=500, show_default=True, help="Then it is unfinished."
)
@click.option("--workers", type=click.IntRange(1, 256), help="How many processes play.  [default: one for each core]")
@json_option
def command(
    *,
    game: str | None,
    players: int | None,
    games: int,
    bots: str,
    settings: tuple[str, ...],
    seed: int,
    against: tuple[str, ...],
    report: Path | None,
    replay: int | None,
    max_turns: int,
    workers: int | None,
    as_json: bool,
) -> None:
    """Let bots play the rules many times, and report on balance."""
    from deckbuilder.playtest.pool import Machine
    from deckbuilder.playtest.simulator import Simulator

    if replay is not None and (against or report):
        raise click.UsageError("--replay prints one game, so it cannot go with --against or --report.")
    names = [name.strip() for name in bots.split(",")]
    variants = _variants(game, settings, against)
    print_problems(dict.fromkeys(warning for variant in variants for warning in variant.warnings))
    page = OutputFile(report, variants[0].catalogue.folder, is_our_report) if report else None
    seconds = _SECONDS_FOR_SEARCH if "search" in names else Machine.seconds
    machine = Machine(workers, seconds=seconds) if workers else Machine(seconds=seconds)
    with ExitStack() as stack:
        simulators = [stack.enter_context(Simulator(variant, machine)) for variant in variants]
        for simulator in simulators:
            if simulator.no_figures:
                return _print_reason(simulator, as_json=as_json)
        line_ups = _line_ups(simulators, players, names)
        if replay is not None:
            if len(line_ups) > 1:
                raise click.UsageError("--replay needs --players: a seed gives another game for each number.")
            return _print_replay(simulators[0], line_ups[0], replay, max_turns, as_json=as_json)
        study = _play(simulators, line_ups, range(seed, seed + games), max_turns)
    return _print_study(study, page, as_json=as_json)


def _variants(game: str | None, settings: Sequence[str], against: Sequence[str]) -> list["Variant"]:
    from deckbuilder.playtest.variant import load_variant

    def changes(texts: Sequence[str]) -> dict[str, str]:
        return {match[1]: match[2] for match in map(_SETTING.fullmatch, texts) if match}

    for text in settings:
        if not _SETTING.fullmatch(text):
            raise click.BadParameter(f"write KEY=VALUE, not '{printable(text)}'.", param_hint="--set")
    others = [text for text in against if not _SETTING.fullmatch(text)]
    if len(others) > 1:
        raise click.BadParameter("only one other game can be compared.", param_hint="--against")
    variants = [load_variant(find_game(game), changes(settings))]
    if against:
        variants.append(load_variant(find_game(others[0] if others else game), changes([*settings, *against])))
    return variants


def _line_ups(simulators: Sequence["Simulator"], players: int | None, bots: Sequence[str]) -> list[tuple[str, ...]]:
    first = simulators[0]
    allowed = [count for count in first.players if all(count in simulator.players for simulator in simulators)]
    if not allowed:
        raise ProblemError(Problem("No number of players fits.", suggestion="Check min_players and max_players."))
    counts = [players] if players else [count for count in allowed if count >= len(bots)] or allowed[-1:]
    for other in simulators[1:]:
        other.line_up(counts[0], bots)
    return [first.line_up(count, bots) for count in counts]


def _play(simulators: Sequence["Simulator"], line_ups: Sequence[tuple[str, ...]], seeds: range, cap: int) -> "Study":
    from deckbuilder.playtest.study import Side, Study

    alike = len({simulator.variant.label for simulator in simulators}) < len(simulators)
    total = len(simulators) * len(line_ups) * len(seeds)
    sides = []
    with click.progressbar(length=total, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        for simulator in simulators:
            variant = simulator.variant
            label = f"{variant.label} ({shown_path(variant.catalogue.folder.catalogue)})" if alike else variant.label
            sides.append(Side(label, variant, [simulator.play(bots, seeds, cap, bar.update) for bots in line_ups]))
    return Study(seeds, *sides)


def _print_reason(simulator: "Simulator", *, as_json: bool) -> None:
    catalogue = simulator.variant.catalogue
    if as_json:
        print_json({"format": 1, "game": catalogue.id, "results": [], "no_figures": simulator.no_figures})
    else:
        click.echo(printable(f"{catalogue.name} has no balance figures. {simulator.no_figures}"))


def _print_replay(simulator: "Simulator", bots: tuple[str, ...], seed: int, max_turns: int, *, as_json: bool) -> None:
    reply = simulator.transcript(bots, seed, max_turns)
    if not as_json:
        click.echo(printable("\n".join(reply.value)))
    if reply.problem:
        raise ProblemError(reply.problem)
    if as_json:
        print_json({"format": 1, "seed": seed, "players": len(bots), "transcript": reply.value})


def _print_study(study: "Study", report: OutputFile | None, *, as_json: bool) -> None:
    from deckbuilder.playtest.summary import summary_lines

    if not as_json:
        click.echo(printable("\n".join(summary_lines(study))))
    if report:
        from deckbuilder.playtest.report import report_page

        report.write(report_page(study).encode(errors="replace"))
        click.echo(f"Wrote {report.path}.", err=as_json)
    if as_json:
        print_json(study.as_json())
