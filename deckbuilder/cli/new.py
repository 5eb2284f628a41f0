"""`deckbuilder new`."""

from pathlib import Path

import click

from deckbuilder.catalogue.models import THEMES
from deckbuilder.resources import CATALOGUE_NAME, find_game


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "source", metavar="GAME", help="Copy a game to edit: eights, hearts, market or any other.")
@click.option("--theme", type=click.Choice(THEMES), help="The cards' design; classic by default.")
def command(folder: Path, source: str | None, theme: str | None) -> None:
    """Start a game of your own in DIR."""
    from deckbuilder.starter import STARTER, start_game

    if source and theme:
        raise click.UsageError("A copy keeps the look of its original, so --from takes no --theme.")
    game_id = start_game(folder, find_game(source) if source else STARTER, theme=theme)
    typed = f'"{folder}"' if " " in str(folder) else folder
    click.echo(
        f"Started the game '{game_id}' in {folder}. Its name and cards are in {CATALOGUE_NAME}. Next:\n"
        f"  cd {typed}\n"
        "  deckbuilder render     draws the cards, to look at\n"
        "  deckbuilder install    puts the game in Tabletop Simulator"
    )
