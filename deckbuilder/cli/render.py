"""`deckbuilder render`."""

import sys
from pathlib import Path

import click

from deckbuilder.cli.output import game_argument, print_problems
from deckbuilder.errors import shown_path
from deckbuilder.resources import find_game


@click.command("render")
@game_argument
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write. The default is build/<game>/render.",
)
@click.option("--png", is_flag=True, help="Write lossless PNG instead of JPEG.")
@click.option("--no-cache", is_flag=True, help="Draw everything afresh.")
def command(game: str | None, out: Path | None, png: bool, no_cache: bool) -> None:
    """Draw sheets, one picture a card, and a contact sheet."""
    from deckbuilder.render.export import CONTACT_SHEET, Export
    from deckbuilder.render.renderer import Renderer
    from deckbuilder.validation import validate

    report = validate(find_game(game))
    catalogue = report.sound_catalogue()
    print_problems(report.problems)
    out = (out or Path("build", catalogue.id, "render")).absolute()
    export = Export(Renderer(catalogue, use_cache=not no_cache), "png" if png else "jpg")
    with click.progressbar(
        length=export.steps, label="Drawing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        export.write(out, lambda: bar.update(1))
    designs, sheets = len(export.cards), len(export.plans)
    click.echo(f"Drew {designs} design{'s' * (designs != 1)} on {sheets} sheet{'s' * (sheets != 1)}.")
    click.echo(f"Look at {shown_path(out / CONTACT_SHEET)}")
