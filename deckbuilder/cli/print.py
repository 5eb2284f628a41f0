"""`deckbuilder print`."""

import sys
from pathlib import Path

import click

from deckbuilder.cli.bleed import USUAL_BLEED, Bleed, bleed_size_option
from deckbuilder.cli.output import game_argument, lang_option, print_problems
from deckbuilder.cli.selection import changed_since_option, only_option, print_take_out
from deckbuilder.errors import printable, shown_path
from deckbuilder.files import default_output
from deckbuilder.marks import is_our_pdf
from deckbuilder.outputs import OutputFile
from deckbuilder.printing.setup import MAX_OFFSET_MM, PAPERS, Setup
from deckbuilder.resources import find_game


def _read_offset(_ctx: click.Context, _parameter: click.Parameter, value: str) -> tuple[float, float]:
    try:
        x, y = map(float, value.split(","))
    except ValueError:
        raise click.BadParameter(f"'{value}' is not two numbers of millimetres, such as -1.5,2.") from None
    if not (abs(x) <= MAX_OFFSET_MM and abs(y) <= MAX_OFFSET_MM):
        raise click.BadParameter(f"Each number must be from -{MAX_OFFSET_MM} to {MAX_OFFSET_MM} mm.")
    return (x, y)


def _check_out(_ctx: click.Context, _parameter: click.Parameter, value: Path | None) -> Path | None:
    if value and value.suffix.lower() != ".pdf":
        raise click.BadParameter(f"'{value}' does not end in .pdf.")
    return value


@click.command("print")
@game_argument
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_out,
    metavar="FILE",
    help="Where to write. The default is build/<game>/<game>-<paper>.pdf.",
)
@changed_since_option
@only_option
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True)
@click.option(
    "--duplex",
    type=click.Choice(["long", "short"], case_sensitive=False),
    default="long",
    show_default=True,
    help="The edge on which the printer flips the paper.",
)
@click.option("--no-backs", is_flag=True, help="Leave out the backs, for printing on one side.")
@click.option("--no-rules", is_flag=True, help="Leave out the rules.")
@click.option("--bleed", is_flag=True, help="Add 1/8 inch round each card. Fewer fit on a sheet.")
@bleed_size_option
@click.option("--offset", default="0,0", callback=_read_offset, metavar="X,Y", help="Move backs right and down, in mm.")
@click.option("--calibrate", is_flag=True, help="Write only a sheet for measuring the offset.")
@click.option("--no-cache", is_flag=True, help="Draw everything afresh.")
@lang_option
def command(
    game: str | None,
    out: Path | None,
    changed_since: str | None,
    only: tuple[str, ...],
    paper: str,
    duplex: str,
    no_backs: bool,
    no_rules: bool,
    bleed: bool,
    bleed_size: Bleed | None,
    offset: tuple[float, float],
    calibrate: bool,
    no_cache: bool,
    lang: str | None,
) -> None:
    """Make a PDF to print and cut out."""
    if no_backs and (calibrate or any(offset)):
        raise click.UsageError(f"{'--calibrate' if calibrate else '--offset'} is for backs; drop it or --no-backs.")
    is_partial = changed_since is not None or bool(only)
    if calibrate and is_partial:
        raise click.UsageError("--calibrate prints no cards; drop it, or --only and --changed-since.")
    inches = (bleed_size or USUAL_BLEED).inches if bleed or bleed_size else 0
    setup = Setup(paper, duplex, not no_backs, 72 * inches, offset)
    sides = "one-sided" if no_backs else f"two-sided, flipped on the {duplex} edge"
    if calibrate:
        from deckbuilder.printing.calibration import calibration_sheet

        file = OutputFile(out or default_output(f"offset-{paper}-{duplex}.pdf"), None, is_our_pdf)
        file.write(calibration_sheet(setup, game))
    else:
        from deckbuilder.printing.printout import Printout
        from deckbuilder.validation import check

        checked = check(find_game(game), lang=lang, use_cache=not no_cache).sound_game()
        print_problems(checked.warnings)
        catalogue = checked.catalogue
        name = f"{catalogue.id}-{paper}{'-reprint' * is_partial}.pdf"
        file = OutputFile(out or default_output(catalogue.id, name), catalogue.folder, is_our_pdf)
        selection = None
        if is_partial:
            from deckbuilder.changes.selection import select

            selection = select(checked, changed_since, only, backs=setup.backs, use_cache=not no_cache)
            print_take_out(selection, changed_since)
            if not selection.counts:
                click.echo(printable(f"No card needs printing since {changed_since}, so no file was written."))
                return
        printout = Printout(checked, setup, rules=not no_rules, only=selection.counts if selection else None)
        with click.progressbar(
            length=printout.steps, label="Drawing", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            pdf = printout.draw(lambda: bar.update(1))
        click.echo(printout.summary())
        file.write(pdf.write)
    click.echo(f"Print {shown_path(file.path.absolute())} on {paper.capitalize()} paper at actual size, {sides}.")
