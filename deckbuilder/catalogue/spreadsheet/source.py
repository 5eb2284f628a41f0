"""A catalogue's `source:`, a spreadsheet in the game's folder that is read afresh on every run."""

from pathlib import Path

from deckbuilder.catalogue.entries import Entry, EntryReader
from deckbuilder.catalogue.reading import Keys, Reader
from deckbuilder.catalogue.spreadsheet.columns import MISSING_ART, ROLES
from deckbuilder.catalogue.spreadsheet.pictures import PictureFinder
from deckbuilder.catalogue.spreadsheet.rows import CardList, read_rows
from deckbuilder.errors import Problem, ProblemError, has_errors
from deckbuilder.readers.card_list import ListOptions
from deckbuilder.readers.document import MAX_PROBLEMS, Node
from deckbuilder.readers.spelling import MAX_SLIPS
from deckbuilder.resources import GameFolder

_KEYS = ("file", "sheets", "columns", "shared_names", "encoding", "headings", "fill_merged", "sheet_column")


def read_source(reader: Reader, node: Node, entry_reader: EntryReader) -> tuple[Path | None, list[Entry] | None]:
    """The file and its entries; no entries if it cannot be read as a whole."""
    folder, before = entry_reader.values.folder, len(reader.problems)
    keys = Keys({"file": node}) if node.written else reader.keys(node, "source", _KEYS)
    if keys.lacks("file"):
        reader.report(node, "The source has no 'file'.", "Add one, such as 'file: cards.csv'.")
    name = reader.text(keys.get("file"), "file")
    sheets = _names(reader, keys.get("sheets"), "sheets")
    shared_names = _names(reader, keys.get("shared_names"), "shared_names")
    options = ListOptions(
        encoding=reader.text(keys.get("encoding"), "encoding"),
        headings=reader.boolean(keys.get("headings"), "headings") is not False,
        fill_merged=bool(reader.boolean(keys.get("fill_merged"), "fill_merged")),
        sheet_column=reader.text(keys.get("sheet_column"), "sheet_column"),
        has_effects=entry_reader.has_effects,
    )
    columns = reader.keys(keys.get("columns") or Node(None), "columns", ROLES)
    choices = {role: _names(reader, child, role) for role, child in columns.values.items()}
    for role, headings in choices.items():
        if len(headings) > 1 and role not in ("name", "text"):
            reader.report(columns.values[role], f"Only one column can be the {role}.")
    if name is None or len(reader.problems) > before:
        return None, None
    path = None
    try:
        path = folder.locate(name, reader.document.position_of(keys.values["file"]))
        if not path.exists():
            reader.report(keys.values["file"], f"There is no file '{name}' in the game's folder.")
            return path, None
        finder = PictureFinder(folder.root, list(dict.fromkeys((folder.art, path.parent, folder.root))))

        def find_art(written: str) -> str | None:
            picture = finder.find(written)
            return art_name(folder, picture) if picture else None

        cards = read_rows(path, sheets, choices, find_art, options, shared_names)
    except ProblemError as error:
        reader.problems += error.problems
        return path, None
    except OSError as error:
        reader.report(keys.values["file"], f"'{name}' cannot be read: {error.strerror}.")
        return None, None
    reader.problems += cards.problems
    # An error, because the card that had the name to itself would lose its id unseen.
    for shared, position in cards.namesakes[:MAX_SLIPS]:
        suggestion = "Give this one an id in a column called 'id', or list the name under the source's 'shared_names'."
        reader.problems.append(Problem(f"A different card is already called '{shared}'.", position, None, suggestion))
    entries = read_entries(cards, entry_reader, reader.problems)
    return path, None if has_errors(cards.problems) else entries


def art_name(folder: GameFolder, picture: Path) -> str:
    """What a card's `art` calls a picture in the game's folder."""
    root = folder.root.resolve()
    art = root / folder.art.name
    return picture.relative_to(art if picture.is_relative_to(art) else root).as_posix()


def read_entries(cards: CardList, entry_reader: EntryReader, problems: list[Problem]) -> list[Entry] | None:
    entries = []
    for sheet in cards.sheets:
        reader = Reader(sheet.table.document, problems)
        for node in sheet.entries:
            if len(problems) >= MAX_PROBLEMS:
                reader.report(node, f"Checking stopped here, after {MAX_PROBLEMS:,} problems.", "Mend those first.")
                return None
            if entry_reader.kinds:
                # It is ours, not the designer's, so no kind declares it.
                node.keys.pop(MISSING_ART, None)
            entries.append(entry_reader.read(reader, node))
    return entries


def _names(reader: Reader, node: Node | None, label: str) -> list[str]:
    """One name or a list of them. A heading may hold a comma, so text is not split."""
    nodes = [] if node is None else node.children.values() if isinstance(node.value, list) else [node]
    return [name for child in nodes if (name := reader.text(child, label))]
