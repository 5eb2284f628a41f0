"""`deckbuilder theme`."""

import click

from deckbuilder.catalogue.models import THEMES
from deckbuilder.cli.output import game_argument
from deckbuilder.errors import Position, Problem, ProblemError, shown_path
from deckbuilder.resources import find_game


@click.command("theme")
@game_argument
@click.option("--copy", is_flag=True, help="Copy the theme's layouts into card_art/layouts/, to edit.")
def command(game: str | None, copy: bool) -> None:
    """List the ready designs, or copy the game's own to change it."""
    from deckbuilder.catalogue.load import load_catalogue
    from deckbuilder.lua.effects import declared_effects
    from deckbuilder.render.themes import copy_theme

    folder = find_game(game)
    catalogue, problems = load_catalogue(folder, find_effects=declared_effects)
    if catalogue is None or any(problem.severity == "error" for problem in problems):
        raise ProblemError(*problems)
    if not copy:
        for name in THEMES:
            click.echo(f"{name} (in use)" if catalogue.theme and catalogue.theme.name == name else name)
        click.echo(f"Choose one with 'theme:' in {folder.catalogue.name}.")
    elif catalogue.theme is None:
        advice = f"Add a line such as 'theme: {THEMES[0]}'."
        raise ProblemError(Problem("The game has no theme to copy.", Position(folder.catalogue), suggestion=advice))
    else:
        parts, own = copy_theme(catalogue.theme.name, folder)
        click.echo(f"The cards are now drawn from {shown_path(own)}, with the parts in {parts.name}. Edit either.")
