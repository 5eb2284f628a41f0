"""`deckbuilder studio`."""

import time
from contextlib import suppress

import click

from deckbuilder.cli.output import game_argument, lang_option
from deckbuilder.errors import shown_path
from deckbuilder.resources import find_game


@click.command("studio")
@game_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="The default is any free port.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@lang_option
def command(game: str | None, port: int, no_open: bool, lang: str | None) -> None:
    """See cards as you edit them, and play, in a browser."""
    import webbrowser

    from deckbuilder.studio.app import open_studio

    folder = find_game(game)
    with suppress(KeyboardInterrupt), open_studio(folder, port=port, lang=lang) as studio:
        click.echo(f"The studio is at {studio.url}")
        click.echo(f"Watching {shown_path(folder.catalogue)} and its art. Press Ctrl+C to stop.")
        if not no_open:
            webbrowser.open(studio.url)
        while True:
            # On Windows, Ctrl+C interrupts a sleep but not a wait for a thread.
            time.sleep(3600)
