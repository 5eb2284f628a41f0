"""A card list as headings and rows, and how to find one in a sheet's cells."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from deckbuilder.errors import Position, Problem, ProblemError, shown_path
from deckbuilder.readers.document import Document, Node
from deckbuilder.readers.spelling import fold

MAX_ROWS = 25_000
MAX_COLUMNS = 200
MAX_CELLS = 100_000
HEADING_ROWS = 30
# How many of a row's cells are headings that the caller knows.
HeadingScore = Callable[[Sequence[str]], int]

NUMBER = re.compile(r"[-+]?[0-9]+([.,][0-9]+)*")
_WIDE_NUMBER = re.compile("[-\u2212\uff0d]?[0-9\uff10-\uff19]+([.\uff0e][0-9\uff10-\uff19]+)?")
_SCIENTIFIC = re.compile(r"-?[0-9](\.[0-9]+)?E[-+][0-9]{2}", re.IGNORECASE)
_COMMA_NUMBER = re.compile(r"[-+]?[0-9]+(,[0-9]+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
# A terminal's colour codes, control characters, and the invisible ones that come with text pasted from a web page.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


@dataclass(frozen=True)
class CellPosition(Position):
    """A place as a spreadsheet program shows it."""

    sheet: str | None = None

    def __str__(self) -> str:
        parts = [
            shown_path(self.file),
            self.sheet and f"sheet '{self.sheet}'",
            self.line and f"row {self.line}",
            self.column and f"column {column_letters(self.column)}",
        ]
        return ", ".join(part for part in parts if isinstance(part, str))

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"sheet": self.sheet}


@dataclass(frozen=True)
class SheetDocument(Document):
    sheet: str | None = None

    def position_of(self, node: Node) -> Position:
        return CellPosition(self.path, node.line, node.column, self.sheet)


@dataclass
class Row:
    line: int
    # By heading, blank ones left out.
    cells: dict[str, Node]
    # These matter only if the row turns out to be a card.
    problems: list[Problem] = field(default_factory=list)

    def text(self, heading: str | None) -> str:
        return (self.cells[heading].written or "").strip() if heading in self.cells else ""


@dataclass
class CardTable:
    document: Document
    headings: list[str]
    rows: list[Row]
    sheet: str | None = None
    heading_line: int = 0
    # The encoding of a text file.
    encoding: str | None = None
    # Each cell that is merged down a column: its heading, first row and last row.
    merged: list[tuple[str, int, int]] = field(default_factory=list)

    def position(self, line: int = 0, column: int = 0) -> Position:
        return self.document.position_of(Node(None, line, column))

    def texts(self, heading: str) -> list[str]:
        return [text for row in self.rows if (text := row.text(heading))]


@dataclass
class Grid:
    """A sheet's filled cells, by row and then by column, both counted from 1."""

    path: Path
    sheet: str | None = None
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    problems: dict[int, list[Problem]] = field(default_factory=dict)
    # Only in delimited text: its separator, and how many cells each row was written with.
    separator: str | None = None
    widths: dict[int, int] = field(default_factory=dict)
    encoding: str | None = None
    # Only in a workbook. A merged cell is its column, first row and last row.
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    # The rows, by column, of the numbers that the sheet shows in a format of its own.
    formatted: dict[int, list[int]] = field(default_factory=dict)
    _cells: int = 0

    def position(self, line: int = 0, column: int = 0) -> Position:
        return CellPosition(self.path, line, column, self.sheet)

    def refuse(self, line: int, column: int, message: str, suggestion: str | None = None) -> NoReturn:
        raise ProblemError(Problem(message, self.position(line, column), suggestion=suggestion))

    def check_limits(self, line: int, column: int, cells: int) -> None:
        if line > MAX_ROWS or column > MAX_COLUMNS:
            message = f"This cell is beyond the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS} columns."
            self.refuse(line, column, message, "Delete it if it is a stray one.")
        if cells > MAX_CELLS:
            self.refuse(line, column, f"There are more filled cells than the limit of {MAX_CELLS:,}.")

    def put(self, line: int, column: int, text: str) -> None:
        text = _UNSEEN.sub("", text.replace("\r\n", "\n").replace("\r", "\n").replace("\x0b", "\n")).strip()
        if text:
            self._cells += 1
            self.check_limits(line, column, self._cells)
            self.rows.setdefault(line, {})[column] = _plain_number(text)


def _plain_number(text: str) -> str:
    """Numbers as an East Asian keyboard types them, or as a spreadsheet's scientific format shows them."""
    if _WIDE_NUMBER.fullmatch(text):
        return unicodedata.normalize("NFKC", text).replace("\u2212", "-")
    return f"{float(text):.15g}" if _SCIENTIFIC.fullmatch(text) else text


def text_node(text: str, line: int = 0, column: int = 0) -> Node:
    """A cell. It stays text until a field's type says otherwise, except for a spreadsheet's TRUE and FALSE."""
    return Node({"true": True, "false": False}.get(text.lower(), text), line, column, text)


def find_table(grid: Grid, score: HeadingScore, *, headed: bool = True) -> CardTable:
    document = SheetDocument(grid.path, Node(None), sheet=grid.sheet)
    if not grid.rows:
        return CardTable(document, [], [], grid.sheet)
    top = _heading_line(grid, score) if headed else 0
    written = grid.rows.get(top, {})
    body = {line: cells for line, cells in sorted(grid.rows.items()) if line > top}
    columns = sorted({*written, *(column for cells in body.values() for column in cells)})
    headings = _headings(written, columns) if top or not headed else {columns[0]: "name"}
    if headed and not top:
        message = "No heading was recognised, so every row is taken as a card's name."
        suggestion = "Put 'Name' above the first card."
        document.problems.append(Problem(message, grid.position(min(body)), None, suggestion, "warning"))
    repeat = {column: fold(text) for column, text in written.items()}
    rows = []
    for line, cells in body.items():
        if cells.keys() == repeat.keys() and all(fold(text) == repeat[column] for column, text in cells.items()):
            continue
        # A lone ~ is how some card tools write an empty cell.
        nodes = {headings[at]: text_node(text, line, at) for at, text in sorted(cells.items()) if text != "~"}
        problems = list(grid.problems.get(line, ()))
        if max(cells) > grid.widths.get(top, MAX_COLUMNS):
            suggestion = f"Put text that has {grid.separator!r} in double quotes, or add a heading."
            message = "This row has more cells than there are headings."
            problems.append(Problem(message, grid.position(line, max(cells)), suggestion=suggestion))
        if nodes:
            rows.append(Row(line, nodes, problems))
    table = CardTable(document, list(headings.values()), rows, grid.sheet, top, grid.encoding)
    table.merged = [(headings[at], first, last) for at, first, last in grid.merged if first > top and at in headings]
    document.problems.extend(_unlike_the_sheet(grid, table, headings))
    for heading in table.headings:
        _read_decimal_commas(table, heading, likely=grid.separator in (";", "\t"))
    return table


def _unlike_the_sheet(grid: Grid, table: CardTable, headings: dict[int, str]) -> Iterator[Problem]:
    """Warns of what is read otherwise than a spreadsheet program shows it."""
    rows = {row.line: row for row in table.rows}
    for column, lines in grid.formatted.items():
        if line := next((line for line in lines if line in rows and column in headings), None):
            heading = headings[column]
            message = f"The number format of '{heading}' is not applied: this cell gives {rows[line].text(heading)}."
            suggestion = "To print what the sheet shows, format the column as Text and type it again."
            yield Problem(message, grid.position(line, column), None, suggestion, "warning")
    if hidden := sorted(grid.hidden_rows.intersection(rows)):
        others = f" (and so are {len(hidden) - 1} more)" if hidden[1:] else ""
        message = f"This row is hidden{others}, but is read like any other."
        suggestion = "To leave a card out, delete its row or give it a count of 0."
        yield Problem(message, grid.position(hidden[0]), None, suggestion, "warning")


def _heading_line(grid: Grid, score: HeadingScore) -> int:
    """The row of headings, under any title; 0 for a bare column of names."""
    rows = {line: list(grid.rows[line].values()) for line in sorted(grid.rows)[:HEADING_ROWS]}
    widest = max(map(len, rows.values()))
    first_full = next(line for line, cells in rows.items() if len(cells) == widest)
    # Further down, one known word is more likely a card's name than a heading.
    scores = {line: known for line, cells in rows.items() if (known := score(cells)) > (line > first_full)}
    first_wide = next(line for line, cells in rows.items() if len(cells) > widest / 2)
    if scores:
        return max(scores, key=lambda line: (scores[line], line >= first_wide, -line))
    if len({column for cells in grid.rows.values() for column in cells}) == 1:
        return next((line for line in list(rows)[:4] if score(rows[line])), 0)
    if any(NUMBER.fullmatch(text) for text in rows[first_wide]):
        suggestion = "Add a row of headings above the cards, such as Name, Count and Text, or use --no-headings."
        grid.refuse(first_wide, 0, "This row looks like a card, and there are no headings above it.", suggestion)
    return first_wide


def _headings(written: dict[int, str], columns: list[int]) -> dict[int, str]:
    headings: dict[int, str] = {}
    seen: set[str] = set()
    for column in columns:
        heading = base = " ".join(written.get(column, f"Column {column_letters(column)}").split())
        number = 1
        while fold(heading) in seen:
            number += 1
            heading = f"{base} {number}"
        seen.add(fold(heading))
        headings[column] = heading
    return headings


def _read_decimal_commas(table: CardTable, heading: str, *, likely: bool) -> None:
    """In a column of numbers, 1,5 is 1.5 where the file was saved by a program that writes it so."""
    nodes = [row.cells[heading] for row in table.rows if heading in row.cells]
    commas = [node for node in nodes if "," in (node.written or "")]
    if not commas or not all(_COMMA_NUMBER.fullmatch(node.written or "") for node in nodes):
        return
    if likely and not all(_THOUSANDS.fullmatch(node.written or "") for node in commas):
        for node in commas:
            node.value = node.written = (node.written or "").replace(",", ".")
        return
    message = f"'{heading}' keeps '{commas[0].written}' as text: its comma may or may not be a decimal point."
    suggestion = "For a number, write it like 1.5 or 1500."
    table.document.problems.append(Problem(message, table.document.position_of(commas[0]), None, suggestion, "warning"))
