"""`deckbuilder render`."""

import sys
from pathlib import Path

import click

from deckbuilder.cli.bleed import USUAL_BLEED, Bleed, bleed_size_option
from deckbuilder.cli.output import game_argument, lang_option, print_problems
from deckbuilder.cli.selection import changed_since_option, only_option, print_take_out
from deckbuilder.errors import printable, shown_path
from deckbuilder.files import default_output
from deckbuilder.resources import find_game


@click.command("render")
@game_argument
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write. The default is build/<game>/render, or build/<game>/bleed.",
)
@changed_since_option
@only_option
@click.option("--png", is_flag=True, help="Write lossless PNG instead of JPEG.")
@click.option("--bleed", is_flag=True, help="For a print shop: the cards, pieces and board, with 1/8 inch of bleed.")
@bleed_size_option
@click.option("--no-cache", is_flag=True, help="Draw everything afresh.")
@lang_option
def command(
    game: str | None,
    out: Path | None,
    changed_since: str | None,
    only: tuple[str, ...],
    png: bool,
    bleed: bool,
    bleed_size: Bleed | None,
    no_cache: bool,
    lang: str | None,
) -> None:
    """Draw sheets, one picture a card, and a contact sheet."""
    from deckbuilder.plan.inventory import counts_in_set
    from deckbuilder.printing.board import shop_order
    from deckbuilder.render.export import CONTACT_SHEET, Export
    from deckbuilder.validation import check

    checked = check(find_game(game), lang=lang, use_cache=not no_cache).sound_game()
    print_problems(checked.warnings)
    amount = bleed_size or (USUAL_BLEED if bleed else None)
    shop = shop_order(checked, amount.inches) if amount else None
    out = (out or default_output(checked.catalogue.id, "bleed" if shop else "render")).absolute()
    counts = counts_in_set(checked.catalogue, checked.plan)
    is_partial = changed_since is not None or bool(only)
    if is_partial:
        from deckbuilder.changes.selection import select

        selection = select(checked, changed_since, only, use_cache=not no_cache)
        print_take_out(selection, changed_since)
        if not (counts := dict(selection.counts)):
            click.echo(printable(f"Nothing needs drawing since {changed_since}, so no file was written."))
            return
    export = Export(
        checked.renderer, checked.sheets, "png" if png else "jpg", shop=shop, counts=counts, is_partial=is_partial
    )
    with click.progressbar(
        length=export.steps, label="Drawing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        export.write(out, lambda: bar.update(1))
    designs, sheets = len(export.cards), len(export.plans)
    how = f"at 300 dpi with {amount.words} of bleed" if amount else f"on {sheets} sheet{'s' * (sheets != 1)}"
    click.echo(f"Drew {designs} design{'s' * (designs != 1)}{f' {how}' if amount or sheets else ''}.")
    if is_partial:
        click.echo("The other pictures in the folder are as they were.")
    elif export.board:
        click.echo(f"The board is {export.board.name}, at {export.board.dpi} dpi.")
    elif shop and checked.plan.mat:
        click.echo("The mat is left out. To include it, give it a 'print' scale in the table's plan.")
    click.echo(f"Look at {shown_path(out / CONTACT_SHEET)}")
