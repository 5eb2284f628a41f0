import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.catalogue.spreadsheet.columns import heading_score
from deckbuilder.errors import ProblemError
from deckbuilder.readers.card_list import read_card_list
from tests.readers.workbooks import edited, ods, xlsx

ROWS = [["Name", "Qty"], ["Ace", 2]]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
cell = st.text(' ,;\t"\n|abé漢<&', min_size=1, max_size=8).map(lambda text: f"x{text}x")
body = st.lists(st.lists(cell, min_size=3, max_size=3), min_size=1, max_size=4)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def read(name, content, sheets=()):
        (folder / name).write_bytes(content)
        tables, _ = read_card_list(folder / name, sheets, heading_score({}))
        return [[row.text(heading) for heading in table.headings] for table in tables for row in table.rows]

    return read


@seeded
@given(
    body, st.sampled_from(",;\t|"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"])
)
def test_delimited_text_gives_back_its_cells(read, rows, separator, encoding, ending):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending).writerows(
        [["Name", "Text", "A"], *rows]
    )
    assert read("a.csv", text.getvalue().encode(encoding)) == rows


@settings(seeded, max_examples=15)
@given(body)
def test_workbooks_give_back_their_cells(read, rows):
    assert read("a.xlsx", xlsx(Deck=[["Name", "Text", "A"], *rows])) == rows
    assert read("a.ods", ods([["Name", "Text", "A"], *rows])) == rows


@settings(seeded, max_examples=200)
@given(
    st.sampled_from(["a.csv", "a.tsv", "a.yaml"]), st.lists(st.sampled_from([*',;\t"\n:-[]{}~1 ', "name", "- ", ": "]))
)
def test_any_text_gives_rows_or_a_problem(read, name, pieces):
    with suppress(ProblemError):
        assert read(name, "".join(pieces).encode())


@seeded
@given(st.sampled_from([xlsx(Deck=ROWS), ods(ROWS)]), st.floats(0, 0.999), st.integers(0, 255))
def test_a_damaged_workbook_gives_rows_or_a_problem(read, content, place, byte):
    damaged = bytearray(content)
    damaged[int(place * len(content))] = byte
    with suppress(ProblemError):
        assert read("a.xlsx", bytes(damaged))


def test_only_visible_card_sheets_are_read_unless_others_are_named(read):
    book = xlsx(Notes=[["Rate", "Of"], [1, 2]], Deck=ROWS, Old=[ROWS[0], ["Old", 1]], More=ROWS, hidden=["Old"])
    assert read("a.xlsx", book) == [["Ace", "2"], ["Ace", "2"]]
    assert read("a.xlsx", book, ["old"]) == [["Old", "1"]]
    with pytest.raises(ProblemError, match="Did you mean 'Deck'"):
        read("a.xlsx", book, ["Dek"])


def ods_rows(height, width, content="<text:p>x</text:p>"):
    sort = 'office:value-type="string"' if content else ""
    return (
        f'<table:table-row table:number-rows-repeated="{height}"><table:table-cell {sort} '
        f'table:number-columns-repeated="{width}">{content}</table:table-cell></table:table-row>'
    )


def test_empty_cells_to_the_edge_of_a_sheet_are_no_fault(read):
    assert read("a.ods", ods(ROWS, ods_rows(1_000_000, 16_000, ""))) == [["Ace", "2"]]


NEXT_SHEET = '</table:table><table:table table:name="Next">'
FAULTS = {
    "row 1048576, column XFD": lambda: edited(xlsx(Deck=ROWS), 'r="B2"', 'r="XFD1048576"'),
    "row 900003": lambda: ods(ROWS, ods_rows(900_000, 1, "") + ods_rows(1, 1)),
    "more filled cells": lambda: ods(ROWS, ods_rows(20_000, 200)),
    "together span": lambda: ods(ROWS, NEXT_SHEET.join([ods_rows(24_000, 1) + ods_rows(1, 200)] * 2)),
    "more text": lambda: ods(ROWS, ods_rows(1, 1, '<text:p><text:s text:c="2000000000"/></text:p>')),
    "unpacks to more": lambda: ods(ROWS, " " * 33 * 1024**2),
    "larger than": lambda: b"a" * 9 * 1024**2,
    "row 25001": lambda: b"Name\n" + b"a\n" * 30_000,
    "column GS": lambda: b"Name" + b",a" * 300,
    "row 2: error: A quotation mark": lambda: b'Name,Text\nAce,"Open\nTwo,Shut\n',
    "no headings above": lambda: b"Ace,2\nTwo,3\n",
    "old XLS": lambda: b"\xd0\xcf\x11\xe0",
    "an XML file": lambda: b'<?xml version="1.0"?>\n<sheet name="Deck"/>',
    "no cards": lambda: b"Name,Qty\n",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_refusal_names_its_cause(read, cause):
    with pytest.raises(ProblemError, match=cause):
        read("list", FAULTS[cause]())
