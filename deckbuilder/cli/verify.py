"""`deckbuilder verify`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.output import game_argument, print_problems
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.headless.verification import Played

_FAILURES_SHOWN = 5


@click.command("verify")
@game_argument
@click.option("--games", type=click.IntRange(1), default=10, show_default=True, help="How many games to play.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=1, show_default=True, help="The first game's seed.")
@click.option("--orderly", is_flag=True, help="Players still try illegal plays, but get up to nothing else.")
def command(game: str | None, games: int, seed: int, orderly: bool) -> None:
    """Play the built mod on a stand-in for Tabletop Simulator."""
    from deckbuilder.build import build_game
    from deckbuilder.headless.verification import Verifier

    with TemporaryDirectory() as folder:
        built = build_game(find_game(game), Path(folder))
        print_problems(built.warnings)
        verifier = Verifier(built)
        results = verifier.play_all(range(seed, seed + games), unruly=not orderly)
        with click.progressbar(results, games, "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
            played = list(progress)
    failed = [game for game in played if game.failure]
    for failure in failed[:_FAILURES_SHOWN]:
        _print_failure(failure, "--orderly " if orderly else "")
    _print_summary(built.mod.catalogue.name, played)
    if failed:
        raise click.exceptions.Exit(1)


def _print_failure(game: "Played", flags: str) -> None:
    assert game.failure
    click.echo(f"Seed {game.seed} ({game.players} players) failed at frame {game.failure.frame}:", err=True)
    print_problems([game.failure.problem])
    if game.failure.gestures:
        click.echo("\n    ".join(["  The last gestures:", *game.failure.gestures]), err=True)
    click.echo(f"  Repeat it with: {flags}--seed {game.seed} --games 1\n", err=True)


def _print_summary(name: str, played: Sequence["Played"]) -> None:
    from deckbuilder.headless.verification import FRAME_INSTRUCTIONS, STATE_BYTES

    def total(figure: str) -> int:
        return sum(game.figures[figure] for game in played)

    def most(figure: str) -> int:
        return max(game.figures[figure] for game in played)

    failed = [str(game.seed) for game in played if game.failure]
    players = ", ".join(map(str, sorted({game.players for game in played})))
    rows = {
        "Games": f"{len(played):,}, for {players} players",
        "Turns": f"{sum(game.turns for game in played):,}, in {sum(game.gestures for game in played):,} gestures",
        "Illegal plays refused": f"{total('refused'):,}",
        "Unruly acts": f"{total('mischief'):,}, with {total('loads'):,} loads and rewinds",
        "Busiest frame": f"about {most('frame_peak'):,} Lua instructions (limit {FRAME_INSTRUCTIONS:,})",
        "Largest saved state": f"{most('state_peak'):,} bytes (limit {STATE_BYTES:,})",
        "Work while idle": f"{total('idle_work'):,} calls",
        "Failures": f"{len(failed)} (seeds {', '.join(failed[:20])}{', ...' * (len(failed) > 20)})"
        if failed
        else "none",
    }
    click.echo(f"{name}, played on the stand-in (not in the real game):")
    for label, value in rows.items():
        click.echo(f"  {label:<22} {value}")
