"""Opens a card list of any supported sort, and picks the sheets that hold cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import chardet

from deckbuilder.errors import ProblemError
from deckbuilder.readers.spelling import fold
from deckbuilder.readers.table import CardTable, Grid, HeadingScore, find_table
from deckbuilder.readers.text import ENCODINGS, WIDE_ENCODINGS

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class ListOptions:
    """The defaults are a live source's, whose cards must not change from one release to the next."""

    # An import says what it guessed and writes it down, so it can guess more freely.
    importing: bool = False
    # For a text file that is not UTF-8.
    encoding: str | None = None
    headings: bool = True
    fill_merged: bool = False
    # The heading of an added column that holds the name of each card's sheet.
    sheet_column: str | None = None
    # Whether a column called 'Effects' holds effects for the game's rules. Otherwise it may be the cards' text.
    has_effects: bool = False


def read_card_list(
    path: Path, sheets: Sequence[str], score: HeadingScore, options: ListOptions | None = None
) -> tuple[list[CardTable], list[str]]:
    """The tables of cards, and the names of the sheets that were left out. Raises ProblemError."""
    whole, options = Grid(path), options or ListOptions()
    encodings = _encodings(whole, options)
    start = _first_bytes(whole)
    if start == _OLD_OFFICE:
        message = "This is an old XLS workbook, or one with a password."
        whole.refuse(0, 0, message, "Save it as XLSX or CSV, with no password.")
    names: list[str] = []
    if start == _ZIP:
        from deckbuilder.readers.workbook import read_workbook

        grids, names = read_workbook(path, sheets)
        tables = (
            [find_table(grid, score, headed=options.headings) for grid in grids]
            if sheets
            else _card_sheets(grids, score, options)
        )
    elif sheets:
        whole.refuse(0, 0, "Only an XLSX or ODS workbook has sheets to choose from.")
    elif path.suffix.lower() in (".yaml", ".yml", ".json"):
        from deckbuilder.readers.yaml_list import read_yaml_list

        tables = [read_yaml_list(path, score, encodings)]
    else:
        from deckbuilder.readers.delimited import read_delimited

        tables = [find_table(read_delimited(path, score, encodings), score, headed=options.headings)]
    tables = [table for table in tables if table.rows]
    if not tables:
        whole.refuse(0, 0, "There are no cards here.", "List one card a row, under headings such as Name and Count.")
    return tables, [name for name in names if all(table.sheet != name for table in tables)]


def _encodings(whole: Grid, options: ListOptions) -> Sequence[str]:
    if options.encoding is None:
        return WIDE_ENCODINGS if options.importing else ENCODINGS
    try:
        chardet.detect(b"", include_encodings=[options.encoding], empty_input_encoding=None)
    except ValueError:
        whole.refuse(0, 0, f"Unknown encoding '{options.encoding}'.", f"Use one of: {', '.join(WIDE_ENCODINGS)}.")
    return [options.encoding]


def _first_bytes(whole: Grid) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if whole.path.exists() and not whole.path.is_file():
            whole.refuse(0, 0, "This is not a file.")
        with whole.path.open("rb") as file:
            return file.read(4)
    except OSError as error:
        whole.refuse(0, 0, f"The file cannot be read: {error.strerror or error}.")


def _card_sheets(grids: list[Grid], score: HeadingScore, options: ListOptions) -> list[CardTable]:
    """The sheet most like a card list, with any that has two known headings or the same ones."""
    tables, failures = [], []
    for grid in grids:
        try:
            tables.append(find_table(grid, score, headed=options.headings))
        except ProblemError as error:
            failures.append(error)
    tables = [table for table in tables if table.rows]
    if not tables:
        if failures:
            raise failures[0]
        return []

    def known(table: CardTable) -> int:
        filled = [heading for heading in table.headings if not options.importing or table.texts(heading)]
        return score(filled) if table.heading_line else -1

    def likeness(table: CardTable) -> tuple[int, int]:
        """Cards have sentences, under whatever heading, where a table to look things up in has none."""
        unknown = [heading for heading in table.headings if options.importing and not score([heading])]
        prose = any(text.count(" ") >= 3 for heading in unknown for text in table.texts(heading))
        return known(table) + (prose and known(table) == 1), len(table.rows)

    best = max(tables, key=likeness)
    same = set(map(fold, best.headings))
    return [table for table in tables if table is best or known(table) > 1 or _has_headings(table, same)]


def _has_headings(table: CardTable, headings: set[str]) -> bool:
    return bool(table.heading_line) and set(map(fold, table.headings)) == headings
