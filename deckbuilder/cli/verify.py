"""`deckbuilder verify`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.output import game_argument, lang_option, print_problems
from deckbuilder.errors import Problem, ProblemError, printable
from deckbuilder.marks import is_our_picture, is_our_replay, marked_picture
from deckbuilder.outputs import OutputFile
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.headless.verification import Played, Verifier

_FAILURES_SHOWN = 5
_ASKED_THE_RULES = (
    "The referee asks your rules what is legal. This checks the table and its secrets, but not the rules."
)
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("verify")
@game_argument
@lang_option
@click.option("--games", type=click.IntRange(1), default=10, show_default=True, help="How many games to play.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=1, show_default=True, help="The first game's seed.")
@click.option("--orderly", is_flag=True, help="Players still try illegal plays, but get up to nothing else.")
@click.option("--whole", is_flag=True, help="Play every turn of a game on the kit, and skip none.")
@click.option("--emit-lua", type=_FILE, help="Write one Lua file that replays the first games on any Lua 5.2.")
@click.option("--screenshot", type=_FILE, help="Draw the first seed's table from above, as .png or .jpg.")
@click.option("--turn", type=click.IntRange(0), help="Draw it after this many turns, not when it is fullest.")
def command(
    *,
    game: str | None,
    lang: str | None,
    games: int,
    seed: int,
    orderly: bool,
    whole: bool,
    emit_lua: Path | None,
    screenshot: Path | None,
    turn: int | None,
) -> None:
    """Play the built mod on a stand-in for Tabletop Simulator."""
    from deckbuilder.build import build_game
    from deckbuilder.headless.screenshot import FORMATS
    from deckbuilder.headless.verification import Verifier

    if screenshot and screenshot.suffix.lower() not in FORMATS:
        raise click.BadParameter("the name must end in .png or .jpg.", param_hint="--screenshot")
    if turn is not None and not screenshot:
        raise click.UsageError("--turn chooses the moment for --screenshot, which is missing.")
    seeds = range(seed, seed + games)
    with TemporaryDirectory() as folder:
        built = build_game(find_game(game), Path(folder), lang=lang)
        print_problems(built.warnings)
        picture = OutputFile(screenshot, built.mod.catalogue.folder, is_our_picture) if screenshot else None
        replay = OutputFile(emit_lua, built.mod.catalogue.folder, is_our_replay) if emit_lua else None
        verifier = Verifier(built)
        results = verifier.play_all(seeds, unruly=not orderly, whole=whole)
        with click.progressbar(results, games, "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
            played = list(progress)
        failed = [game for game in played if game.failure]
        for failure in failed[:_FAILURES_SHOWN]:
            _print_failure(failure, "--orderly " * orderly + "--whole " * whole + f"--lang {lang} " * bool(lang))
        _print_summary(built.mod.catalogue.name, played, has_referee=verifier.has_referee)
        if verifier.asks_the_rules:
            click.echo(_ASKED_THE_RULES)
        if picture:
            _write_screenshot(verifier, picture, seed, turn)
        if emit_lua and failed:
            click.echo(f"{emit_lua} was not written, because a game failed.", err=True)
        elif replay:
            _write_replay(verifier, replay, seeds, unruly=not orderly, whole=whole)
    if failed:
        raise click.exceptions.Exit(1)


def _write_replay(verifier: "Verifier", file: OutputFile, seeds: range, **options: bool) -> None:
    from deckbuilder.headless.replay import MOST_GAMES, record_games, replay_source

    recordings = record_games(verifier, seeds[:MOST_GAMES], **options)
    file.write(replay_source(verifier.save, verifier.images, recordings).encode())
    which = f"the first {MOST_GAMES} of these games" if len(seeds) > MOST_GAMES else "what was played"
    click.echo(f"Wrote {file.path}, which replays {which}.")


def _write_screenshot(verifier: "Verifier", file: OutputFile, seed: int, turn: int | None) -> None:
    from deckbuilder.headless.screenshot import draw_table, encode

    report = verifier.report(seed, unruly=False, moment={"turn": turn} if turn is not None else {})
    moment = report.get("moment")
    if not moment:
        raise ProblemError(
            Problem(f"{file.path} was not drawn, because the game failed before the table came to rest.")
        )
    table = draw_table(moment["snapshot"], verifier.save, verifier.images)
    file.write(marked_picture(encode(table, file.path.suffix)))
    early = f", where the game {'failed' if report.get('failure') else 'ended'}" if moment["turn"] < (turn or 0) else ""
    unit = "turn" if verifier.has_referee else "press"
    click.echo(f"Wrote {file.path}: seed {seed}, {report['players']} players, after {unit} {moment['turn']}{early}.")


def _print_failure(game: "Played", flags: str) -> None:
    assert game.failure
    click.echo(f"Seed {game.seed} ({game.players} players) failed at frame {game.failure.frame}:", err=True)
    print_problems([game.failure.problem])
    if game.failure.gestures:
        click.echo("\n    ".join(["  The last gestures:", *game.failure.gestures]), err=True)
    click.echo(f"  Repeat it with: {flags}--seed {game.seed} --games 1\n", err=True)


def _print_summary(name: str, played: Sequence["Played"], *, has_referee: bool) -> None:
    from deckbuilder.headless.verification import FRAME_INSTRUCTIONS, STATE_BYTES

    def total(figure: str) -> int:
        return sum(game.figures[figure] for game in played)

    def most(figure: str) -> int:
        return max(game.figures[figure] for game in played)

    failed = [str(game.seed) for game in played if game.failure]
    players = ", ".join(map(str, sorted({game.players for game in played})))
    turns = "Turns" if has_referee else "Presses"
    rows = {
        "Games": f"{len(played):,}, for {players} players",
        turns: f"{sum(game.turns for game in played):,}, in {sum(game.gestures for game in played):,} gestures",
        "Illegal plays refused": f"{total('refused'):,}",
        "Unruly acts": f"{total('mischief'):,}, with {total('loads'):,} loads and rewinds",
        "Skips ahead": f"{total('skips'):,} (with --whole, every turn is played at the table)",
        "Busiest frame": f"about {most('frame_peak'):,} Lua instructions (limit {FRAME_INSTRUCTIONS:,})",
        "Largest saved state": f"{most('state_peak'):,} bytes (limit {STATE_BYTES:,})",
        "Work while idle": f"{total('idle_work'):,} calls",
        "Failures": f"{len(failed)} (seeds {', '.join(failed[:20])}{', ...' * (len(failed) > 20)})"
        if failed
        else "none",
    }
    if not total("skips"):
        del rows["Skips ahead"]
    if not has_referee:
        del rows["Illegal plays refused"]
    click.echo(f"{printable(name)}, played on the stand-in (not in the real game):")
    for label, value in rows.items():
        click.echo(f"  {label:<22} {value}")
