"""`deckbuilder push`."""

from contextlib import suppress

import click

from deckbuilder.cli.output import game_argument, lang_option, print_problems
from deckbuilder.errors import Problem
from deckbuilder.resources import find_game
from deckbuilder.tts.editor import EDITOR_PORT, GAME_PORT

_PORT = click.IntRange(1, 65535)


def _report(news: str | Problem) -> None:
    if isinstance(news, Problem):
        print_problems([news])
    else:
        click.echo(news)


@click.command("push")
@game_argument
@click.option("--watch", is_flag=True, help="Push again on each save, and keep showing the game's prints and errors.")
@click.option("--force", is_flag=True, help="Replace a different mod's script and UI, keeping a copy of them.")
@lang_option
@click.option("--game-port", type=_PORT, default=GAME_PORT, show_default=True, metavar="N", help="Where TTS listens.")
@click.option(
    "--editor-port", type=_PORT, default=EDITOR_PORT, show_default=True, metavar="N", help="Where TTS answers."
)
def command(game: str | None, watch: bool, force: bool, lang: str | None, game_port: int, editor_port: int) -> None:
    """Send the script and UI to a running Tabletop Simulator.

    The game writes them into the loaded save's file and reloads it, so any play since that save is lost.
    """
    from deckbuilder.build import assemble_game
    from deckbuilder.lua.game import game_roots
    from deckbuilder.tts.editor.game import RunningGame
    from deckbuilder.tts.editor.link import Link
    from deckbuilder.tts.editor.pushing import Pusher

    if game_port == editor_port:
        raise click.UsageError("--game-port and --editor-port must differ.")
    folder = find_game(game)
    with Link(game_port, editor_port) as link:
        running = RunningGame(link, game_roots(folder), _report)
        pusher = Pusher(
            running,
            lambda image_format: assemble_game(folder, image_format=image_format, lang=lang),
            _report,
            force=force,
        )
        if watch:
            with suppress(KeyboardInterrupt):
                pusher.watch(folder)
        else:
            pusher.once()
            if running.errors:
                raise click.exceptions.Exit(1)
