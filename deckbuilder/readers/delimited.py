"""CSV and TSV files, whichever separator they were saved with."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.readers.table import HEADING_ROWS, MAX_COLUMNS, Grid, HeadingScore
from deckbuilder.readers.text import read_text_file

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)
# A spreadsheet program may save every row of its sheet, the empty ones too.
_MAX_LINES = 1_100_000
_SAMPLE = 64 * 1024
# Excel's way to keep the zeros of 007.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def read_delimited(path: Path, score: HeadingScore, encodings: Sequence[str]) -> Grid:
    text, encoding = read_text_file(path, encodings)
    grid = _split(path, text, score)
    grid.encoding = encoding
    return grid


def _split(path: Path, text: str, score: HeadingScore) -> Grid:
    if text.count("\n") > _MAX_LINES:
        Grid(path).refuse(0, 0, f"The file has more lines than the limit of {_MAX_LINES:,}.")
    if text.startswith("<?xml"):
        Grid(path).refuse(0, 0, "This is an XML file, not a table of text.", "Save it as XLSX, ODS or CSV.")
    if text.startswith("```"):
        # Pasted with its Markdown fence. The first line is then passed over like a title.
        text = text.rstrip().removesuffix("```")
    if declared := _DECLARED.match(text):
        # Spreadsheet programs hide that line, so it is not counted as a row.
        separator, text = declared[1], text[declared.end() :]
    else:
        choices = "\t" + _SEPARATORS if path.suffix.lower() in (".tsv", ".tab") else _SEPARATORS
        separator = max(choices, key=lambda choice: _fitness(text[:_SAMPLE], choice, score))
    try:
        return _parse(path, text, separator)
    except _QuoteError as error:
        with suppress(_QuoteError):
            return _parse(path, re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE), separator)
        if separator == "\t":
            # Some programs never quote in a tab-separated file, so there a quotation mark is only text.
            with suppress(_QuoteError):
                return _parse(path, text, separator, quoted=False)
        raise error from None


class _QuoteError(ProblemError):
    pass


def _fitness(sample: str, separator: str, score: HeadingScore) -> tuple[int, int]:
    """The right separator shows known headings, or at least rows of one width."""
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    filled = list(islice((row for row in rows if any(row)), HEADING_ROWS))
    widths = Counter(len(row) for row in filled if len(row) > 1)
    known = [score(row[:MAX_COLUMNS]) for row in filled]
    if not widths and any(known):
        # One column: none of its cells was split, so nothing can have been split wrongly.
        return max(known), len(filled) - 1
    return max(known, default=0), max(widths.values(), default=0)


def _parse(path: Path, text: str, separator: str, *, quoted: bool = True) -> Grid:
    grid = Grid(path, separator=separator)
    rows = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=separator != " ",
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    line = 0
    try:
        for line, row in enumerate(rows, 1):
            if not "".join(row).strip():
                continue
            grid.widths[line] = len(row)
            for column, cell in enumerate(row, 1):
                if cell and not cell.isspace():
                    formula = cell[0] == "=" and _TEXT_FORMULA.fullmatch(cell)
                    grid.put(line, column, formula[1] if formula else cell)
    except csv.Error as error:
        message = "A quotation mark in this row is not closed, or has text after it."
        if "limit" in str(error):
            message = f"A cell here is longer than the limit of {csv.field_size_limit():,} characters."
        suggestion = 'Put the whole cell in quotes, and write "" for a quotation mark inside it.'
        raise _QuoteError(Problem(message, grid.position(line + 1), suggestion=suggestion)) from None
    return grid
