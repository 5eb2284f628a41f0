"""`deckbuilder print`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.output import game_argument, lang_option, print_problems
from deckbuilder.errors import ProblemError, shown_path
from deckbuilder.files import default_output
from deckbuilder.marks import is_our_pdf
from deckbuilder.outputs import OutputFile
from deckbuilder.printing.setup import BLEED, MAX_OFFSET_MM, PAPERS, Setup
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.catalogue.models import Catalogue
    from deckbuilder.plan.models import Plan
    from deckbuilder.printing.kit import Kit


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
@click.option("--offset", default="0,0", callback=_read_offset, metavar="X,Y", help="Move backs right and down, in mm.")
@click.option("--calibrate", is_flag=True, help="Write only a sheet for measuring the offset.")
@click.option("--no-cache", is_flag=True, help="Draw everything afresh.")
@lang_option
def command(
    game: str | None,
    out: Path | None,
    paper: str,
    duplex: str,
    no_backs: bool,
    no_rules: bool,
    bleed: bool,
    offset: tuple[float, float],
    calibrate: bool,
    no_cache: bool,
    lang: str | None,
) -> None:
    """Make a PDF to print and cut out."""
    if no_backs and (calibrate or any(offset)):
        raise click.UsageError(f"{'--calibrate' if calibrate else '--offset'} is for backs; drop it or --no-backs.")
    setup = Setup(paper, duplex, not no_backs, BLEED if bleed else 0, offset)
    sides = "one-sided" if no_backs else f"two-sided, flipped on the {duplex} edge"
    if calibrate:
        file = OutputFile(out or default_output(f"offset-{paper}-{duplex}.pdf"), None, is_our_pdf)
        content = _calibration(game, setup)
    else:
        from deckbuilder.validation import validate

        report = validate(find_game(game), lang=lang)
        catalogue = report.sound_catalogue()
        print_problems(report.problems)
        out = out or default_output(catalogue.id, f"{catalogue.id}-{paper}.pdf")
        file = OutputFile(out, catalogue.folder, is_our_pdf)
        plan = _plan(catalogue)
        kit = _kit(catalogue, plan, setup, use_cache=not no_cache)
        notebook = {} if no_rules else _notebook(catalogue, plan)
        with click.progressbar(
            length=kit.steps, label="Drawing", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            content = kit.pdf(notebook, lambda: bar.update(1))
        pieces = sum(piece.count for piece in catalogue.pieces)
        parts = [_counted(number, noun) for number, noun in ((catalogue.total, "card"), (pieces, "piece")) if number]
        *others, last = [*parts, "the mat"] if plan.mat and plan.mat.printed else parts
        things = f"{', '.join(others)} and {last}" if others else last
        click.echo(f"Laid out {things} on {_counted(len(kit.sheets), 'sheet')}; {_counted(kit.pages, 'page')} in all.")
    file.write(content)
    click.echo(f"Print {shown_path(file.path.absolute())} on {paper.capitalize()} paper at actual size, {sides}.")


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _calibration(game: str | None, setup: Setup) -> bytes:
    from deckbuilder.printing.calibration import calibration_sheet
    from deckbuilder.render.text.fonts import fonts_with

    fonts = fonts_with({})
    words = ["deckbuilder", "print"]
    if game:
        drawable = fonts["body"].faces()[0].has(game)
        words.append("GAME" if not drawable else f'"{game}"' if " " in game else game)
    words += ["--paper", setup.paper, "--duplex", setup.duplex]
    return calibration_sheet(setup, " ".join(words), fonts["body"], fonts["title"])


def _plan(catalogue: "Catalogue") -> "Plan":
    from deckbuilder.plan.load import load_plan
    from deckbuilder.render.renderer import Renderer

    plan, problems = load_plan(catalogue, Renderer(catalogue))
    if plan is None:
        raise ProblemError(*problems)
    return plan


def _kit(catalogue: "Catalogue", plan: "Plan", setup: Setup, *, use_cache: bool) -> "Kit":
    from deckbuilder.printing.board import Board, Cut
    from deckbuilder.printing.kit import Kit
    from deckbuilder.tts.save.artwork import draw_printed_mat

    board, inches = None, plan.mat.printed if plan.mat else None
    if plan.mat and inches:
        area, draw = plan.mat.footprint, partial(draw_printed_mat, catalogue, plan, plan.mat, use_cache=use_cache)
        board = Board((area.width * inches, area.length * inches), draw)
    tokens = {piece: Cut(token.shape, inches and token.length * inches) for piece, token in plan.tokens.items()}
    return Kit(catalogue, setup, board=board, tokens=tokens, use_cache=use_cache)


def _notebook(catalogue: "Catalogue", plan: "Plan") -> dict[str, str]:
    from deckbuilder.plan.inventory import plan_as_data
    from deckbuilder.tts.save.texts import render_notebook

    return render_notebook(catalogue, plan, {**plan_as_data(catalogue, plan), "printed": True})
