"""Opens a card list of any supported sort, and picks the sheets that hold cards."""

from collections.abc import Sequence
from pathlib import Path

from deckbuilder.errors import ProblemError
from deckbuilder.readers.spelling import fold
from deckbuilder.readers.table import CardTable, Grid, HeadingScore, find_table

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_card_list(path: Path, sheets: Sequence[str], score: HeadingScore) -> tuple[list[CardTable], list[str]]:
    """The tables of cards, and the names of the sheets that were left out. Raises ProblemError."""
    whole = Grid(path)
    start = _first_bytes(whole)
    if start == _OLD_OFFICE:
        message = "This is an old XLS workbook, or one with a password."
        whole.refuse(0, 0, message, "Save it as XLSX or CSV, with no password.")
    names: list[str] = []
    if start == _ZIP:
        from deckbuilder.readers.workbook import read_workbook

        grids, names = read_workbook(path, sheets)
        tables = [find_table(grid, score) for grid in grids] if sheets else _card_sheets(grids, score)
    elif sheets:
        whole.refuse(0, 0, "Only an XLSX or ODS workbook has sheets to choose from.")
    elif path.suffix.lower() in (".yaml", ".yml", ".json"):
        from deckbuilder.readers.yaml_list import read_yaml_list

        tables = [read_yaml_list(path, score)]
    else:
        from deckbuilder.readers.delimited import read_delimited

        tables = [find_table(read_delimited(path, score), score)]
    tables = [table for table in tables if table.rows]
    if not tables:
        whole.refuse(0, 0, "There are no cards here.", "List one card a row, under headings such as Name and Count.")
    return tables, [name for name in names if all(table.sheet != name for table in tables)]


def _first_bytes(whole: Grid) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if whole.path.exists() and not whole.path.is_file():
            whole.refuse(0, 0, "This is not a file.")
        with whole.path.open("rb") as file:
            return file.read(4)
    except OSError as error:
        whole.refuse(0, 0, f"The file cannot be read: {error.strerror or error}.")


def _card_sheets(grids: list[Grid], score: HeadingScore) -> list[CardTable]:
    """The sheet most like a card list, with any that has two known headings or the same ones."""
    tables, failures = [], []
    for grid in grids:
        try:
            tables.append(find_table(grid, score))
        except ProblemError as error:
            failures.append(error)
    tables = [table for table in tables if table.rows]
    if not tables:
        if failures:
            raise failures[0]
        return []

    def known(table: CardTable) -> int:
        return score(table.headings) if table.heading_line else -1

    best = max(tables, key=lambda table: (known(table), len(table.rows)))
    same = set(map(fold, best.headings))
    return [table for table in tables if table is best or known(table) > 1 or _has_headings(table, same)]


def _has_headings(table: CardTable, headings: set[str]) -> bool:
    return bool(table.heading_line) and set(map(fold, table.headings)) == headings
