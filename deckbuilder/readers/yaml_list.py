"""A card list in YAML that was not written for this tool, as headings and rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from deckbuilder.errors import Problem, ProblemError, has_errors
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import fold, nearest
from deckbuilder.readers.table import MAX_COLUMNS, MAX_ROWS, CardTable, HeadingScore, Row, text_node
from deckbuilder.readers.text import read_text_file
from deckbuilder.readers.yaml_file import parse_yaml

_Record = tuple[int, dict[str, Node]]
_COURT = {"j", "q", "k", "a", "jack", "queen", "king", "ace"}


def read_yaml_list(path: Path, score: HeadingScore, encodings: Sequence[str]) -> CardTable:
    text, encoding = read_text_file(path, encodings)
    document = parse_yaml(path, text)
    if has_errors(document.problems):
        raise ProblemError(*document.problems)
    table = CardTable(document, [], [], encoding=encoding)
    headings: dict[str, str] = {}
    for line, record in _records(table, document.root, score):
        cells: dict[str, Node] = {}
        for key, node in record.items():
            heading = headings.setdefault(fold(key), key)
            if heading in cells:
                message = f"The key '{key}' repeats '{heading}'."
                raise ProblemError(Problem(message, document.position_of(node), suggestion="Remove one of them."))
            if node.value is not None and (node.written is None or node.written.strip()):
                cells[heading] = node
        if cells:
            table.rows.append(Row(line, cells))
        if len(headings) > MAX_COLUMNS or len(table.rows) > MAX_ROWS:
            message = f"The list passes the limit of {MAX_ROWS:,} entries and {MAX_COLUMNS} different keys."
            raise ProblemError(Problem(message, table.position(line)))
    table.headings = list(headings.values())
    document.problems.extend(_slips(table))
    return table


def _keyed(node: Node) -> dict[str, Node]:
    # Ruby writes its keys as :name.
    return {str(key).removeprefix(":").strip(): child for key, child in node.children.items()}


def _records(table: CardTable, node: Node, score: HeadingScore) -> Iterator[_Record]:
    if isinstance(node.value, list):
        for item in node.children.values():
            if isinstance(item.value, list) or (len(item.keys) == 1 and not score(list(_keyed(item)))):
                yield from _records(table, item, score)
            else:
                yield item.line, _keyed(item) if item.written is None else {"name": item}
        return
    children = _keyed(node)
    lines = {name: key.line for name, key in zip(map(str, node.keys), node.keys.values(), strict=True)}
    lists = {name: child for name, child in children.items() if _holds_cards(child)}
    cards = next((child for name, child in children.items() if fold(name) == "cards" and child.children), None)
    if children and all(map(_is_suit, children.values())):
        for suit, ranks in children.items():
            for rank, text in _keyed(ranks).items():
                cells = {"name": f"{rank} of {suit}", "suit": suit, "rank": rank}
                yield text.line, {key: text_node(cell, text.line) for key, cell in cells.items()} | {"text": text}
    elif cards or len(lists) == 1:
        used = cards or next(iter(lists.values()))
        _left_out(table, [name for name, child in children.items() if child is not used])
        yield from _records(table, used, score)
    elif lists or all(isinstance(child.value, list) for child in children.values()):
        _left_out(table, [name for name in children if lists and name not in lists])
        for name, child in (lists or children).items():
            for line, record in _records(table, child, score):
                yield line, record | {"group" if "group" not in record else "outer group": text_node(name, line)}
    else:
        for name, child in children.items():
            line = lines.get(name, child.line)
            if not isinstance(child.value, dict):
                yield line, {"name": text_node(name, line), "count" if type(child.value) is int else "text": child}
            else:
                record = _keyed(child)
                named = any(fold(key) in ("name", "title") for key in record)
                label = "name" if not named else "key" if "id" in map(fold, record) else "id"
                yield line, {label: text_node(name, line), **record}


def _is_suit(node: Node) -> bool:
    """Texts by rank. Numbers alone might be the levels of one card, so it takes a court card too."""
    words = {key.lower() for key in map(str, node.keys) if not key.isdigit()}
    texts = all(isinstance(child.value, str | None) for child in node.children.values())
    return texts and bool(words) and words <= _COURT and len(node.keys) > len(words)


def _holds_cards(node: Node) -> bool:
    """A list of groups of keys, or a group of nothing but such groups or lists."""
    inside = [child.value for child in node.children.values()]
    if isinstance(node.value, list):
        return any(isinstance(value, dict) for value in inside)
    return bool(inside) and all(isinstance(value, dict) for value in inside)


def _left_out(table: CardTable, names: list[str]) -> None:
    if names:
        message = f"These keys hold no cards, and are left out: {', '.join(names[:12])}."
        table.document.problems.append(Problem(message, table.position(), severity="warning"))


def _slips(table: CardTable) -> Iterator[Problem]:
    """A key that only one card has, where that card lacks a like one that nearly all the others have."""
    uses = Counter(heading for row in table.rows for heading in row.cells)
    common = [heading for heading, count in uses.items() if count > max(3, len(table.rows) * 0.8)]
    for row in table.rows:
        for heading, node in row.cells.items():
            if uses[heading] == 1 and (meant := nearest(heading, (key for key in common if key not in row.cells))):
                message = f"Only this card has the key '{heading}'."
                yield Problem(message, table.position(node.line), None, f"Did you mean '{meant}'?", "warning")
