"""`deckbuilder install`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.build import build_and_report, build_options, explain_sharing
from deckbuilder.errors import printable

if TYPE_CHECKING:
    from deckbuilder.build import Built

saves_dir_option = click.option(
    "--saves-dir",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The game's Saves folder, if it is not found by itself.",
)


def install_and_report(built: "Built", saves_dir: Path | None, base_url: str | None, *, as_object: bool) -> None:
    from deckbuilder.tts.install.saves import install_mod
    from deckbuilder.tts.install.saves_folder import Computer, find_saves_folders
    from deckbuilder.tts.save.saved_object import FOLDER

    saves, *others = [saves_dir.absolute()] if saves_dir else find_saves_folders(Computer.this_one())
    installed = install_mod(built.mod, saves / FOLDER if as_object else saves, base_url=base_url)
    if installed.spared:
        click.echo(f"Left {installed.spared.name} alone: deckbuilder did not install it, or it has been saved over.")
    click.echo(f"Installed {installed.save}")
    for other in others:
        click.echo(f"The game also has saves in {other}; to install there, use --saves-dir.")
    if as_object:
        click.echo(f"At any table, choose Objects > {FOLDER} > {installed.save.stem}.")
    else:
        click.echo(f"In the game, choose Create, then Games > Save & Load > {printable(built.mod.catalogue.title)}.")


@click.command("install")
@build_options
@saves_dir_option
def command(
    game: str | None,
    out: Path | None,
    base_url: str | None,
    no_cache: bool,
    png: bool,
    lang: str | None,
    as_object: bool,
    saves_dir: Path | None,
) -> None:
    """Build the mod and put it in Tabletop Simulator's saves."""
    # Built first, so that a computer without the game still ends up with a mod.
    built = build_and_report(game, out, base_url, no_cache, png, lang, as_object)
    install_and_report(built, saves_dir, base_url, as_object=as_object)
    explain_sharing(built, base_url)
