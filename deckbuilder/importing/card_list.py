"""Makes a game's folder from a card list. Nothing is written until all of it is known to be sound."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckbuilder.catalogue.deck import settle_ids
from deckbuilder.catalogue.declarations import MAX_CARDS
from deckbuilder.catalogue.entries import DEFAULT_PILE, EntryReader
from deckbuilder.catalogue.models import Card, Field
from deckbuilder.catalogue.reading import Reader
from deckbuilder.catalogue.spreadsheet.columns import NONE, ROLES, Choices
from deckbuilder.catalogue.spreadsheet.pictures import PictureFinder
from deckbuilder.catalogue.spreadsheet.rows import CardList, read_rows
from deckbuilder.catalogue.spreadsheet.source import art_name, read_entries
from deckbuilder.catalogue.values import Values
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.importing.theme_choice import ThemeChoice, choose_theme
from deckbuilder.importing.writing import catalogue_head, catalogue_text, fits_one_file, write_game
from deckbuilder.lua.effects import mentions_effects
from deckbuilder.outputs import check_replaceable
from deckbuilder.picture_files import EXPORT_ADVICE, format_fault
from deckbuilder.readers.card_list import ListOptions
from deckbuilder.readers.document import Node
from deckbuilder.resources import CATALOGUE_NAME, GameFolder


@dataclass(frozen=True)
class Imported:
    catalogue: Path
    card_list: CardList
    copies: int
    pictures: int
    # The spreadsheet to edit from now on, for a live source.
    source: Path | None
    theme: ThemeChoice | None = None

    @property
    def encoding(self) -> str | None:
        return self.card_list.sheets[0].table.encoding

    @property
    def rows(self) -> int:
        return sum(sheet.card_rows for sheet in self.card_list.sheets)


class _ValuesBeforeCopying(Values):
    """The pictures have been found, but are not in the game's folder yet."""

    def read(self, reader: Reader, node: Node, label: str, spec: Field) -> Any:
        return node.written if spec.type == "art" else super().read(reader, node, label, spec)


def import_cards(
    path: Path,
    out: Path,
    *,
    sheets: Sequence[str] = (),
    choices: Choices | None = None,
    title: str | None = None,
    live: bool = False,
    theme: str | None = None,
    encoding: str | None = None,
    headings: bool = True,
    art_folder: Path | None = None,
) -> Imported:
    """Raises ProblemError, having written nothing, if the list has errors or a file is in the way."""
    path = Path(os.path.realpath(path.parent)) / path.name
    if path.name.startswith("~$") and path.suffix.lower().startswith(".xls"):
        message = "Excel keeps a file of this name while a workbook is open. It holds no cards."
        raise ProblemError(Problem(message, Position(path), suggestion=f"Import '{path.name[2:]}' instead."))
    folder = GameFolder(Path(os.path.realpath(out)) / CATALOGUE_NAME)
    check_replaceable([folder.catalogue])
    places = [path.parent]
    if art_folder:
        if not art_folder.is_dir():
            raise ProblemError(Problem("There is no such folder to take the pictures from.", Position(art_folder)))
        places.insert(0, Path(os.path.realpath(art_folder)))
    finders = {place: PictureFinder(place, [place]) for place in places}
    originals: dict[Path, Path] = {}

    def find_art(written: str) -> str | None:
        place = next((place for place, finder in finders.items() if finder.find(written)), path.parent)
        if (picture := finders[place].find(written)) is None:
            return None
        relative = picture.relative_to(place).as_posix().removeprefix(f"{folder.art.name}/")
        # A live source finds a picture only beside itself or in the game's own art.
        stays = picture.is_relative_to(folder.root if place == path.parent else folder.art)
        target = picture if stays else folder.art / relative
        if originals.setdefault(target, picture) != picture:
            raise _in_the_way(target)
        return art_name(folder, target)

    options = ListOptions(
        importing=True, encoding=encoding, headings=headings, fill_merged=True, has_effects=mentions_effects(folder)
    )
    card_list = read_rows(path, sheets, choices or {}, find_art, options)
    guessed = card_list.sheets[0].table.encoding
    if guessed and not encoding and not guessed.startswith("utf"):
        message = f"The file is not UTF-8, and its encoding is guessed to be {guessed}."
        suggestion = "If letters look wrong, import again with --encoding, such as cp1252 for Western Europe."
        card_list.problems.insert(0, Problem(message, Position(path), None, suggestion, "warning"))
    cards = _checked_cards(path, card_list, folder)
    pictures = len(originals)
    for picture in originals.values():
        if fault := format_fault(picture.name):
            card_list.problems.append(Problem(fault, Position(picture), None, EXPORT_ADVICE, "warning"))
    head = catalogue_head(folder, title)
    if chosen := choose_theme(card_list, theme):
        head["theme"] = chosen.as_written()
    source = None
    if live:
        source = path if path.is_relative_to(folder.root) else folder.root / path.name
        if source == folder.catalogue:
            source = source.with_stem("card-list")
        originals[source] = path
        head["source"] = _source_keys(source.relative_to(folder.root), card_list, options)
    text = catalogue_text(head, [] if live else [_as_written(card) for card in cards])
    if not fits_one_file(path, text):
        message = f"These cards are more than one {CATALOGUE_NAME} can hold."
        raise ProblemError(Problem(message, Position(path), suggestion="Use --live to read them from the list."))
    write_game(folder, originals, text)
    return Imported(folder.catalogue, card_list, sum(card.count for card in cards), pictures, source, chosen)


def _checked_cards(path: Path, card_list: CardList, folder: GameFolder) -> list[Card]:
    problems = card_list.problems
    entries = read_entries(card_list, EntryReader(_ValuesBeforeCopying(folder, ()), {}, {}), problems)
    cards = [entry.card for entry in settle_ids(entries or [], {}, problems)]
    if (total := sum(card.count for card in cards)) > MAX_CARDS:
        suggestion = "If the wrong column was taken as the count, choose another with --count."
        problems.append(
            Problem(f"There are {total:,} cards; the limit is {MAX_CARDS:,}.", Position(path), None, suggestion)
        )
    elif not total and not has_errors(problems):
        problems.append(Problem("No row gives a card with any copies.", Position(path)))
    if has_errors(problems):
        raise ProblemError(*problems)
    return cards


def _as_written(card: Card) -> dict[str, Any]:
    keys = {"count": (card.count, 1), "kind": (card.kind, "card"), "pile": (card.pile, DEFAULT_PILE)}
    given = {key: value for key, (value, default) in keys.items() if value != default}
    return {"id": card.id, "name": card.name, **given, **card.fields}


def _source_keys(file: Path, card_list: CardList, options: ListOptions) -> dict[str, Any]:
    """The choices are written down, so that a later edit to the spreadsheet cannot change them unseen."""
    keys: dict[str, Any] = {"file": file.as_posix()}
    if sheets := [sheet.table.sheet for sheet in card_list.sheets if sheet.table.sheet]:
        keys["sheets"] = sheets
    if (encoding := card_list.sheets[0].table.encoding) and encoding != "utf-8":
        keys["encoding"] = encoding
    if not options.headings:
        keys["headings"] = False
    if any(sheet.table.merged for sheet in card_list.sheets):
        keys["fill_merged"] = True
    if card_list.sheet_column:
        keys["sheet_column"] = card_list.sheet_column
    keys["columns"] = columns = {}
    for role in ROLES:
        first, *others = (sheet.columns.roles[role] for sheet in card_list.sheets)
        kept_as_field = any(f"column_{role}" in sheet.columns.fields.values() for sheet in card_list.sheets)
        if first and all(other == first for other in others):
            columns[role] = first if len(first) > 1 else first[0]
        elif not first and not any(others) and (kept_as_field or role in ("count", "text", "art")):
            columns[role] = NONE
        elif role == "text":
            # Each sheet takes those that it has.
            columns[role] = list(dict.fromkeys(heading for headings in (first, *others) for heading in headings))
    if card_list.namesakes:
        keys["shared_names"] = [name for name, _ in card_list.namesakes]
    return keys


def _in_the_way(path: Path) -> ProblemError:
    suggestion = "Choose another folder with --out, or move the file away."
    return ProblemError(Problem("This file is already there, and is never replaced.", Position(path), None, suggestion))
