"""`deckbuilder import`: turn a spreadsheet, a loose YAML list or a save into a game."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.catalogue.models import THEMES
from deckbuilder.cli.output import json_option, print_json, print_problems
from deckbuilder.errors import Problem, ProblemError, printable, shown_path

if TYPE_CHECKING:
    from deckbuilder.catalogue.spreadsheet.rows import Sheet
    from deckbuilder.importing.card_list import Imported

_FOR_SAVES = ("file", "out", "title", "art_folder", "as_json")
_ALWAYS_SHOWN = {"name": "the id", "text": "none", "count": "none, so one copy of each", "art": "none"}


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--out", required=True, metavar="DIR", type=click.Path(path_type=Path), help="The new game's folder.")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="A sheet to read. Repeat it for more.")
@click.option("--name", metavar="COLUMN", help="The column of names.")
@click.option("--text", multiple=True, metavar="COLUMN", help="The column of text. Repeat it to join several.")
@click.option("--count", metavar="COLUMN", help="The column that says how many copies.")
@click.option("--art", "--picture", "art", metavar="COLUMN", help="The column of picture files.")
@click.option("--id", metavar="COLUMN", help="The column of ids.")
@click.option("--kind", metavar="COLUMN", help="The column of kinds.")
@click.option("--pile", metavar="COLUMN", help="The column that sorts the cards into piles.")
@click.option(
    "--theme",
    type=click.Choice([*THEMES, "none"], case_sensitive=False),
    help="The cards' design. By default one is chosen to suit the columns.",
)
@click.option("--art-folder", metavar="DIR", type=click.Path(path_type=Path), help="Where the pictures are.")
@click.option("--encoding", metavar="NAME", help="The encoding of a text file that is not UTF-8, such as cp1250.")
@click.option("--no-headings", is_flag=True, help="The first row is a card. Columns are 'Column A' and so on.")
@click.option("--title", metavar="TEXT", help="The game's name. By default it is the folder's.")
@click.option("--live", is_flag=True, help="Keep the cards in the spreadsheet, and read it on every build.")
@json_option
def command(
    file: Path,
    out: Path,
    sheets: tuple[str, ...],
    text: tuple[str, ...],
    title: str | None,
    live: bool,
    theme: str | None,
    art_folder: Path | None,
    encoding: str | None,
    no_headings: bool,
    as_json: bool,
    **columns: str | None,
) -> None:
    """Turn a CSV, TSV, XLSX, ODS or YAML card list, or a Tabletop Simulator save, into a game.

    In a list, it works out what the columns are for, and says what it chose. To correct that, give a COLUMN's
    heading, or 'none'.

    A save's cards are cut from the sheets in the game's cache or in --art-folder. Nothing is downloaded.
    """
    from deckbuilder.importing.card_list import import_cards
    from deckbuilder.importing.save import is_save

    if is_save(file):
        _import_save(file, out, title, art_folder, as_json=as_json)
        return
    choices = {role: [heading] for role, heading in columns.items() if heading} | ({"text": list(text)} if text else {})
    imported = import_cards(
        file,
        out,
        sheets=sheets,
        choices=choices,
        title=title,
        live=live,
        theme=theme,
        encoding=encoding,
        headings=not no_headings,
        art_folder=art_folder,
    )
    obstacles = _obstacles(imported.catalogue)
    problems = [*imported.card_list.problems, *obstacles]
    if as_json:
        print_json(_as_json(imported, problems, builds=not obstacles))
    else:
        print_problems(problems)
        click.echo("\n".join(_summary(imported, len(obstacles))))


def _import_save(file: Path, out: Path, title: str | None, art_folder: Path | None, *, as_json: bool) -> None:
    from deckbuilder.importing.save import import_save
    from deckbuilder.tts.install.saves_folder import Computer, find_saves_folders

    context = click.get_current_context()
    for option in context.command.params:
        if option.name not in _FOR_SAVES and context.params.get(option.name or ""):
            raise click.UsageError(f"{option.opts[0]} is for card lists, and this is a Tabletop Simulator save.")
    caches = []
    with suppress(ProblemError):
        caches = [saves.parent / "Mods" / "Images" for saves in find_saves_folders(Computer.this_one())]
    imported = import_save(file, out, title=title, art_folder=art_folder, caches=caches)
    obstacles, contents = _obstacles(imported.catalogue), imported.contents
    problems = [*imported.problems, *obstacles]
    copies: Counter[str] = Counter()
    for card in contents.cards:
        copies[card["pile"]] += card.get("count", 1)
    if as_json:
        report = {
            "format": 1,
            "catalogue": shown_path(imported.catalogue),
            "cards": len(contents.cards),
            "copies": copies.total(),
            "pictures": len(contents.pictures),
            "piles": [{"id": pile, "name": contents.piles[pile]["name"], "copies": n} for pile, n in copies.items()],
            "missing": [lack._asdict() for lack in imported.lacks],
            "builds": not obstacles,
            "problems": [problem.as_json() for problem in problems],
        }
        print_json(report)
        return
    print_problems(problems)
    click.echo("Piles:")
    for pile, number in copies.items():
        click.echo(f"  {number:>5}  {printable(contents.piles[pile]['name'])}")
    tally = f"{_counted(len(contents.cards), 'card', 'cards')}, {_counted(copies.total(), 'copy', 'copies')}"
    tally += f", {_counted(len(contents.pictures), 'picture', 'pictures')}"
    click.secho(f"Wrote {shown_path(imported.catalogue)}: {tally}.", fg="green")
    if imported.lacks:
        sheets = _counted(len(imported.lacks), "sheet is", "sheets are")
        click.secho(f"{sheets} missing, so some cards are plain. To add any, import to a new folder.", fg="yellow")
    click.echo("\n".join(_next_step(imported.catalogue, len(obstacles))))


def _obstacles(catalogue: Path) -> list[Problem]:
    """What would stop a build. Only warnings here: a font or a layout may be the cure, and those need the folder."""
    from deckbuilder.resources import GameFolder
    from deckbuilder.validation import validate

    problems = validate(GameFolder(catalogue)).problems
    return [replace(problem, severity="warning") for problem in problems if problem.severity == "error"]


def _as_json(imported: "Imported", problems: list[Problem], *, builds: bool) -> dict[str, object]:
    card_list = imported.card_list
    return {
        "format": 1,
        "catalogue": shown_path(imported.catalogue),
        "rows": imported.rows,
        "copies": imported.copies,
        "pictures": imported.pictures,
        "sheets": [
            {"name": sheet.table.sheet, "columns": sheet.columns.roles, "fields": sheet.columns.fields}
            for sheet in card_list.sheets
        ],
        "sheets_left_out": card_list.sheets_left_out,
        "encoding": imported.encoding,
        "theme": asdict(imported.theme) if imported.theme else None,
        "builds": builds,
        "problems": [problem.as_json() for problem in problems],
    }


def _counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _summary(imported: "Imported", obstacles: int) -> Iterator[str]:
    for sheet in imported.card_list.sheets:
        yield f"Columns of sheet '{printable(sheet.table.sheet)}':" if sheet.table.sheet else "Columns:"
        yield from map(printable, _choices(sheet))
    if left_out := imported.card_list.sheets_left_out:
        yield f"Sheets left out: {printable(', '.join(left_out))}. Choose sheets with --sheet."
    if theme := imported.theme:
        yield f"Theme: {theme.name}"
        yield from (f"  {role:<8} {', '.join(fields)}" for role, fields in theme.roles.items())
        if theme.left_off:
            yield f"Left off the card: {printable(', '.join(theme.left_off))}."
            yield f"To draw one, name its field under the theme's 'roles' in {imported.catalogue.name}."
    yield "To correct a choice, import again with --name, --text, --count, --art or --theme."
    tally = f"{_counted(imported.rows, 'row', 'rows')}, {_counted(imported.copies, 'copy', 'copies')}"
    if imported.pictures:
        tally += f", {_counted(imported.pictures, 'picture', 'pictures')}"
    yield click.style(f"Wrote {shown_path(imported.catalogue)}: {tally}.", fg="green")
    if imported.source:
        yield f"The cards are read from {shown_path(imported.source)}: edit them there."
    yield from _next_step(imported.catalogue, obstacles)


def _next_step(catalogue: Path, obstacles: int) -> Iterator[str]:
    folder = shown_path(catalogue.parent)
    if obstacles:
        last = "last warning" if obstacles == 1 else "last warnings"
        yield click.style(f"It will not build until you mend the {last} above.", fg="yellow")
    yield f"Next: deckbuilder {'validate' if obstacles else 'build'} " + (f'"{folder}"' if " " in folder else folder)


def _choices(sheet: "Sheet") -> Iterator[str]:
    from deckbuilder.catalogue.spreadsheet.columns import possible_counts

    roles = sheet.columns.roles
    for role in dict.fromkeys((*_ALWAYS_SHOWN, *roles)):
        if chosen := " + ".join(roles[role]) or _ALWAYS_SHOWN.get(role):
            if role == "count" and not roles[role] and (maybe := possible_counts(sheet.table, sheet.columns)):
                chosen += f" (not taken: {', '.join(maybe)})"
            yield f"  {role:<6} {chosen}"
    kept = [name if name == old.lower() else f"{name} ({old})" for old, name in sheet.columns.fields.items()]
    if kept:
        yield f"  {'kept':<6} {', '.join(kept)}"
