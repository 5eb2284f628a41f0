"""Turns a card list's rows into entries like those of `cards:`. Importing and a live source share this."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from deckbuilder.catalogue.declarations import MAX_CARDS
from deckbuilder.catalogue.ids import id_from_name, namesake_id
from deckbuilder.catalogue.reading import untyped
from deckbuilder.catalogue.spreadsheet.columns import (
    MISSING_ART,
    Choices,
    Columns,
    beside_effects,
    choose_columns,
    heading_score,
)
from deckbuilder.catalogue.spreadsheet.markup import marked_up, without_html
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.readers.card_list import ListOptions, read_card_list
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import match
from deckbuilder.readers.table import NUMBER, CardTable, Row, text_node

_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|summe|gesamt|totale|合計|合计)( cards| copies)? ?:?", re.IGNORECASE)
_TIMES = re.compile("^[x\u00d7] ?(?=[0-9])|(?<=[0-9]) ?[x\u00d7]$", re.IGNORECASE)


@dataclass
class Sheet:
    table: CardTable
    columns: Columns
    entries: list[Node] = field(default_factory=list)
    # More than the entries, where rows were copies of each other.
    card_rows: int = 0


@dataclass
class CardList:
    sheets: list[Sheet]
    sheets_left_out: list[str]
    problems: list[Problem] = field(default_factory=list)
    # Each name that different cards turned out to share, where it is used the second time.
    namesakes: list[tuple[str, Position]] = field(default_factory=list)
    # The heading of the column that was added for the sheets' names.
    sheet_column: str | None = None


def read_rows(
    path: Path,
    sheets: Sequence[str],
    choices: Choices,
    find_art: Callable[[str], str | None],
    options: ListOptions,
    shared_names: Sequence[str] = (),
) -> CardList:
    """`find_art` gives the `art` for a picture's cell, if there is such a picture. Raises ProblemError.

    A card with one of the `shared_names` gets a namesake's id even while it is the only one.
    """
    tables, left_out = read_card_list(path, sheets, heading_score(choices), options)
    if (rows := sum(len(table.rows) for table in tables)) > MAX_CARDS:
        raise ProblemError(Problem(f"There are {rows:,} rows; the limit is {MAX_CARDS:,}.", Position(path)))
    sheet_column = options.sheet_column
    if options.importing and len(tables) > 1:
        taken = [heading for table in tables for heading in table.headings]
        sheet_column = "From sheet" if match("Sheet", taken) else "Sheet"
    for table in tables:
        if sheet_column and sheet_column not in table.headings:
            table.headings.append(sheet_column)
    if options.has_effects:
        choices = beside_effects(tables, choices)
    chosen = choose_columns(tables, choices, cautious=options.importing)
    cards = CardList([Sheet(table, columns) for table, columns in zip(tables, chosen, strict=True)], left_out)
    cards.sheet_column = sheet_column
    for sheet in cards.sheets:
        cards.problems += sheet.table.document.problems
        cards.problems += _fill_merged(sheet.table, wanted=options.fill_merged)
        for row in _card_rows(sheet, cards.problems):
            if sheet_column and sheet.table.sheet:
                row.cells.setdefault(sheet_column, text_node(sheet.table.sheet, row.line))
            cards.problems += row.problems
            if all(problem.severity == "warning" for problem in row.problems):
                sheet.entries.append(_entry(row, sheet.columns, find_art))
        sheet.card_rows = len(sheet.entries)
        cards.problems += _gaps(sheet, importing=options.importing)
    _give_ids(cards, set(map(id_from_name, shared_names)))
    _remove_html(cards)
    return cards


def _card_rows(sheet: Sheet, problems: list[Problem]) -> Iterator[Row]:
    table, columns = sheet.table, sheet.columns
    name, count = columns.one("name"), columns.one("count")
    always_counted = all(count in row.cells for row in table.rows if len(row.cells) > 1)
    has_counts = any(count in row.cells for row in table.rows)
    copies, section, previous = 0.0, 0.0, table.heading_line
    for row in table.rows:
        words = [text for heading in row.cells if (text := row.text(heading)) != "=" and not NUMBER.fullmatch(text)]
        number = float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text := row.text(count)) else None
        reason = None
        if table.heading_line and len(words) == 1 and _TOTAL.fullmatch(words[0]):
            if number in (copies, section) or row is table.rows[-1] or name not in row.cells:
                reason, section = "it is a total", 0
        elif name not in row.cells and columns.one("id") not in row.cells:
            # With a text or a count of its own it is meant as a card, and its missing name is an error.
            if not any(map(row.text, columns.roles["text"])) and number in (None, copies):
                reason = "it has no name"
        elif table.heading_line and len(row.cells) == 1 and has_counts and always_counted and row.line > previous + 1:
            reason = "it stands apart with no count, like a note"
        previous = row.line
        if reason:
            problems.append(Problem(f"This row is left out: {reason}.", table.position(row.line), severity="warning"))
        else:
            copies, section = copies + (number or 0), section + (number or 0)
            if copies > MAX_CARDS:
                message = f"With this row there are {copies:,.0f} cards; the limit is {MAX_CARDS:,}."
                suggestion = f"If '{count}' is not the number of copies, choose another column as the count."
                raise ProblemError(Problem(message, table.position(row.line), suggestion=suggestion))
            yield row


def _entry(row: Row, columns: Columns, find_art: Callable[[str], str | None]) -> Node:
    cells: dict[str, Node] = {}
    for role in ("id", "name", "count", "kind", "pile", "layout", "back"):
        if (heading := columns.one(role)) in row.cells:
            cells[role] = row.cells[heading]
    if "name" in cells and len(columns.roles["name"]) > 1:
        joint = " of " if match("suit", columns.roles["name"][1:]) else " "
        cells["name"] = _rewritten(cells["name"], joint.join(filter(None, map(row.text, columns.roles["name"]))))
    if (count := cells.get("count")) and count.written:
        cells["count"] = _rewritten(count, _TIMES.sub("", count.written.strip()))
    if texts := [row.cells[heading] for heading in columns.roles["text"] if heading in row.cells]:
        lines = [line.written for text in texts for line in (text.children.values() if text.children else [text])]
        plain = all(line is not None for line in lines) and not any(text.keys for text in texts)
        if not plain:
            cells["text"] = next(text for text in texts if text.written is None)
        elif marked := marked_up("\n".join((line or "").strip() for line in lines)):
            cells["text"] = _rewritten(texts[0], marked)
    if (heading := columns.one("art")) in row.cells:
        picture = row.cells[heading]
        if art := picture.written and find_art(picture.written.strip()):
            cells["art"] = _rewritten(picture, art)
        else:
            cells[MISSING_ART] = picture
    cells |= {name: row.cells[heading] for heading, name in columns.fields.items() if heading in row.cells}
    entry = Node({}, row.line)
    for key, node in cells.items():
        _put(entry, key, node)
    return entry


def _put(entry: Node, key: str, node: Node) -> None:
    entry.value[key], entry.children[key], entry.keys[key] = node.value, node, Node(key, node.line, node.column, key)


def _rewritten(node: Node, text: str) -> Node:
    return Node(text, node.line, node.column, text)


def _fill_merged(table: CardTable, *, wanted: bool) -> Iterator[Problem]:
    """Gives each row the value of a cell that is merged over it, or else warns once for each column."""
    lines = [row.line for row in table.rows]
    warned = set()
    for heading, first, last in table.merged:
        rows = table.rows[bisect_left(lines, first) : bisect_right(lines, last)]
        if len(rows) < 2 or (node := rows[0].cells.get(heading)) is None:
            continue
        for row in rows[1:] if wanted else ():
            row.cells.setdefault(heading, replace(node, line=row.line))
        if not wanted and heading not in warned:
            warned.add(heading)
            message = f"This merged cell gives its '{heading}' to its first row only."
            suggestion = "To give it to every row, add 'fill_merged: true' to the source."
            yield Problem(message, table.position(first, node.column), None, suggestion, "warning")


def _remove_html(cards: CardList) -> None:
    """Comes after the ids, which are made from the cells as they are written."""
    renamed: dict[str, Node] = {}
    for sheet in cards.sheets:
        dropped: dict[str, Node] = {}
        kept = []
        for entry in sheet.entries:
            old_name = entry.children.get("name")
            for key in ("name", "text", *sheet.columns.fields.values()):
                if (node := entry.children.get(key)) and node.written:
                    text, tags = without_html(node.written, emphasis=key != "name")
                    dropped = dict.fromkeys(tags, node) | dropped
                    if text != node.written:
                        _put(entry, key, _rewritten(node, text))
            if old_name and old_name is not entry.children["name"] and "id" not in entry.children:
                card_id = id_from_name((old_name.written or "").strip())
                _put(entry, "id", _rewritten(old_name, card_id))
                if (first := renamed.setdefault(card_id, entry)) is not entry and _add_copies(first, entry):
                    continue
            kept.append(entry)
        sheet.entries = kept
        if dropped:
            position = sheet.table.document.position_of(min(dropped.values(), key=lambda node: node.line))
            message = f"These HTML tags are dropped, and their text is kept: {', '.join(sorted(dropped))}."
            suggestion = "Only <br> and closed pairs of <b> and <i> can be drawn."
            cards.problems.append(Problem(message, position, None, suggestion, "warning"))


def _gaps(sheet: Sheet, *, importing: bool) -> Iterator[Problem]:
    """One warning for each sort of gap, at the first card that has it."""
    position = sheet.table.document.position_of
    if missing := [entry.children[MISSING_ART] for entry in sheet.entries if MISSING_ART in entry.children]:
        message = f"The picture '{missing[0].written}' was not found{_others(missing)}."
        suggestion = f"Such a card is drawn without one, and keeps the name as '{MISSING_ART}'."
        if importing:
            suggestion += " If the pictures are in another folder, name it with --art-folder."
        yield Problem(message, position(missing[0]), None, suggestion, "warning")
    heading = sheet.columns.one("count")
    blank = [entry for entry in sheet.entries if "count" not in entry.children]
    if heading and blank and sheet.table.heading_line:
        message = f"'{heading}' is blank{_others(blank)}, which counts as 1."
        yield Problem(message, position(blank[0]), None, "Write 0 to leave a card out.", "warning")


def _others(nodes: list[Node]) -> str:
    return f" (here and on {len(nodes) - 1} more)" if len(nodes) > 1 else ""


def _give_ids(cards: CardList, shared: set[str]) -> None:
    """Different cards of one name each get an id from their own cells, whatever the order of the rows."""
    by_name: dict[str, list[tuple[Sheet, Node]]] = {}
    for sheet in cards.sheets:
        for entry in sheet.entries:
            name = entry.children.get("name")
            if "id" not in entry.children and name and name.written is not None:
                by_name.setdefault(id_from_name(name.written.strip()), []).append((sheet, entry))
    joined: set[int] = set()
    for plain, rows in by_name.items():
        designs: dict[str, list[Node]] = {}
        for sheet, entry in rows if len(rows) > 1 or plain in shared else ():
            design = repr(sorted((key, untyped(node)) for key, node in entry.children.items() if key != "count"))
            if len(designs) == 1 and design not in designs and plain not in shared:
                name = entry.children["name"]
                cards.namesakes.append((name.written or "", sheet.table.document.position_of(name)))
            designs.setdefault(design, []).append(entry)
        for design, copies in designs.items() if len(designs) > 1 or plain in shared else ():
            for entry in copies:
                _put(entry, "id", text_node(namesake_id(plain, design), entry.line, entry.children["name"].column))
            # The catalogue joins copies only where they have no id.
            joined.update(id(copy) for copy in copies[1:] if _add_copies(copies[0], copy))
    for sheet in cards.sheets:
        sheet.entries = [entry for entry in sheet.entries if id(entry) not in joined]


def _add_copies(original: Node, copy: Node) -> bool:
    """False if either count is faulty, so that both rows stay to be checked."""
    counts = [untyped(card.children.get("count", text_node("1")), setting=True) for card in (original, copy)]
    if sound := all(type(count) is int and count >= 0 for count in counts):
        _put(original, "count", text_node(str(sum(counts)), original.line))
    return sound
