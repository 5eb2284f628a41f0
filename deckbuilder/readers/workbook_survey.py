"""Looks through a workbook's XML before calamine does.

calamine sets aside memory for every cell up to the furthest one, which a single stray cell can make fatal, and it
reads a formula that has no stored value as an empty cell. Nor does it tell of number formats or hidden rows.
"""

import math
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NoReturn
from xml.parsers import expat

from deckbuilder.errors import Problem
from deckbuilder.readers.table import MAX_COLUMNS, MAX_ROWS, Grid
from deckbuilder.readers.text import MAX_BYTES

MAX_ELEMENTS = 600_000
MAX_AREA = MAX_ROWS * MAX_COLUMNS
Attributes = dict[str, str]
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")
# The built-in formats that show a number as it is. The other built-in ones are dates, percentages and the like.
_BUILT_IN_FORMATS = {"0": "General", "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "49": "@"}
_PLAIN_FORMAT = re.compile(r"(?:#,##)?0(?:\.([0#]+))?")


class Survey:
    """One workbook's, since the limits on its elements and its text are for all sheets together."""

    def __init__(self, whole: Grid) -> None:
        self._whole = whole
        self._elements = self._characters = self._area = 0
        self._corners: dict[str | None, tuple[int, int]] = {}
        self._shared_lengths: list[int] = []
        self._formats: dict[str, str] = {}

    def walk(
        self, xml: bytes, start: Callable[[str, Attributes], None], end: Callable[[str, str], None] | None = None
    ) -> None:
        """Calls `start` with each element's name and attributes, and `end` with its name and last text."""
        pieces: list[str] = []

        def opened(name: str, attributes: Attributes) -> None:
            self._elements += 1
            if self._elements > MAX_ELEMENTS:
                message = f"The workbook has more cells and formats than the limit of {MAX_ELEMENTS:,}."
                self._whole.refuse(0, 0, message, "Copy the cards into a new workbook, or save them as CSV.")
            start(name.rpartition(":")[2], attributes)

        def closed(name: str) -> None:
            if end:
                end(name.rpartition(":")[2], "".join(pieces))
            pieces.clear()

        def doctype(*_: object) -> NoReturn:
            raise ValueError("it has a DOCTYPE")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = pieces.append, doctype
        parser.Parse(xml, True)

    def elements(self, xml: bytes, wanted: str) -> list[Attributes]:
        found: list[Attributes] = []
        self.walk(xml, lambda name, attributes: found.append(_local(attributes)) if name == wanted else None)
        return found

    def _reach(self, grid: Grid, line: int, column: int, filled: int) -> None:
        grid.check_limits(line, column, filled)
        rows, columns = self._corners.get(grid.sheet, (0, 0))
        corner = self._corners[grid.sheet] = max(rows, line), max(columns, column)
        self._area += corner[0] * corner[1] - rows * columns
        if self._area > MAX_AREA:
            message = f"With this cell, the sheets together span more than the limit of {MAX_AREA:,} cells."
            grid.refuse(line, column, message, "Delete it if it is a stray one.")

    def _add_text(self, length: int) -> None:
        self._characters += length
        if self._characters > MAX_BYTES:
            self._whole.refuse(0, 0, f"The workbook has more text than the limit of {MAX_BYTES >> 20} MiB.")

    def shared_strings(self, xml: bytes) -> None:
        lengths = self._shared_lengths

        def end(name: str, text: str) -> None:
            if lengths:
                lengths[-1] += len(text)

        self.walk(xml, lambda name, _: lengths.append(0) if name == "si" else None, end)

    def number_formats(self, xml: bytes) -> None:
        codes, in_cell_styles = dict(_BUILT_IN_FORMATS), False

        def start(name: str, attributes: Attributes) -> None:
            nonlocal in_cell_styles
            if name == "numFmt":
                codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
            elif name.endswith("Xfs"):
                in_cell_styles = name == "cellXfs"
            elif name == "xf" and in_cell_styles:
                self._formats[str(len(self._formats))] = codes.get(attributes.get("numFmtId", "0"), "")

        self.walk(xml, start)

    def xlsx_sheet(self, xml: bytes, grid: Grid) -> None:
        line = column = filled = 0
        sort, value, formula, style = "", "", False, "0"

        def start(name: str, attributes: Attributes) -> None:
            nonlocal line, column, sort, value, formula, style
            if name == "row":
                line, column = int(attributes.get("r", line + 1)), 0
                if attributes.get("hidden") in ("1", "true"):
                    grid.hidden_rows.add(line)
            elif name == "mergeCell":
                first, _, last = attributes.get("ref", "").partition(":")
                if last:
                    (top, left), (bottom, _right) = _place(first), _place(last)
                    grid.merged.append((left, top, bottom))
            elif name == "c":
                column, sort, value, formula = column + 1, attributes.get("t", "n"), "", False
                style = attributes.get("s", "0")
                if "r" in attributes:
                    line, column = _place(attributes["r"])
            elif name == "f":
                formula = True

        def end(name: str, text: str) -> None:
            nonlocal value, filled
            if name in ("v", "is"):
                value, filled = text, filled + 1
                self._reach(grid, line, column, filled)
                if sort in ("n", "d") and text and not _shows_as_stored(text, self._formats.get(style, "General")):
                    grid.formatted.setdefault(column, []).append(line)
                if sort == "s" and text:
                    self._add_text(self._shared_lengths[int(text)])
            elif name == "c" and sort == "e":
                _failed(grid, line, column, value)
            elif name == "c" and formula and not value and sort not in ("str", "inlineStr"):
                _uncomputed(grid, line, column)

        self.walk(xml, start, end)

    def ods_sheets(self, xml: bytes) -> dict[str, Grid]:
        grids: dict[str, Grid] = {}
        grid, cell = self._whole, {}
        line = column = filled = length = 0
        height = width = 1
        # What the cell shows. A formula that gives "" has an empty paragraph and no value.
        shown: str | None = None
        failed = False

        def start(name: str, attributes: Attributes) -> None:
            nonlocal grid, cell, line, column, height, width, length, shown, failed
            if name == "table":
                title = _local(attributes).get("name", "")
                if title in grids:
                    raise ValueError("two sheets have one name")
                grid, line = grids.setdefault(title, Grid(self._whole.path, title)), 0
            elif name == "table-row":
                height, column = _repeats(attributes, "number-rows-repeated"), 0
                if _local(attributes).get("visibility", "visible") != "visible":
                    grid.hidden_rows.update(range(line + 1, min(line + height, MAX_ROWS) + 1)[:MAX_COLUMNS])
            elif name in ("table-cell", "covered-table-cell"):
                cell, width = _local(attributes), _repeats(attributes, "number-columns-repeated")
                length, shown = len(cell.get("string-value", "")), None
                failed = attributes.get("calcext:value-type") == "error"
            elif name == "s":
                length += _repeats(attributes, "c")

        def end(name: str, text: str) -> None:
            nonlocal line, column, filled, length, shown
            length += len(text)
            if name in ("p", "annotation"):
                shown = text if name == "p" else None
            elif name == "table-row":
                line += height
            elif name in ("table-cell", "covered-table-cell"):
                stored = any(key.endswith(("value", "value-type")) for key in cell)
                if stored or ("formula" in cell and shown != ""):
                    filled += height * width
                    self._reach(grid, line + height, column + width, filled)
                    self._add_text(length * height * width)
                    if (spanned := _repeats(cell, "number-rows-spanned")) > 1:
                        grid.merged.append((column + 1, line + 1, line + spanned))
                    if shown and _ods_shows_otherwise(cell, shown):
                        grid.formatted.setdefault(column + 1, []).append(line + 1)
                    if failed:
                        _failed(grid, line + 1, column + 1, shown or "an error")
                    elif not stored and shown is None:
                        _uncomputed(grid, line + 1, column + 1)
                column += width

        self.walk(xml, start, end)
        return grids


def _shows_as_stored(number: str, code: str) -> bool:
    if plain := _PLAIN_FORMAT.fullmatch(code):
        with suppress(ValueError):
            return math.isclose(round(float(number), len(plain[1] or "")), float(number))
    return code.lower() in ("general", "@")


def _ods_shows_otherwise(cell: Attributes, shown: str) -> bool:
    if cell.get("value-type") == "float" and not re.match(r"\+|0[0-9]", shown):
        with suppress(ValueError):
            return not math.isclose(float(shown.replace(",", ".")), float(cell.get("value", "")))
    return cell.get("value-type") in ("float", "percentage", "currency", "date")


def _local(attributes: Attributes) -> Attributes:
    return {key.rpartition(":")[2]: value for key, value in attributes.items()}


def _repeats(attributes: Attributes, wanted: str) -> int:
    counts: Iterable[int] = (int(value) for key, value in attributes.items() if key.rpartition(":")[2] == wanted)
    return max((1, *counts))


def _place(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError("a cell has no proper address")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _uncomputed(grid: Grid, line: int, column: int) -> None:
    suggestion = "Open the workbook in a spreadsheet program and save it again."
    problem = Problem("This formula has no stored value.", grid.position(line, column), suggestion=suggestion)
    grid.problems.setdefault(line, []).append(problem)
    grid.put(line, column, "=")


def _failed(grid: Grid, line: int, column: int, value: str) -> None:
    problem = Problem(f"This formula gives {value}.", grid.position(line, column), None, "Correct it.", "warning")
    grid.problems.setdefault(line, []).append(problem)
    grid.put(line, column, value)
