"""Makes a game's folder from the cards of a Tabletop Simulator save or saved object."""

import codecs
import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from deckbuilder.catalogue.declarations import MAX_CARDS
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.importing.cutting import Cut, cut_cells
from deckbuilder.importing.playing_cards import UNVERIFIED
from deckbuilder.importing.save_catalogue import SaveCatalogue
from deckbuilder.importing.saved_cards import Cell, Found, found_cards
from deckbuilder.importing.sheet_files import address, cache_name, find_sheets, is_web
from deckbuilder.importing.writing import catalogue_head, catalogue_text, fits_one_file, write_game
from deckbuilder.outputs import check_replaceable
from deckbuilder.readers.save_file import COMMENT_MARKS, MAX_BYTES, Document, Route
from deckbuilder.readers.save_objects import excerpt, misnamed_objects
from deckbuilder.resources import CATALOGUE_NAME, GameFolder

# The values of a sheet's 'Type' that are hexagons and circles.
_OTHER_OUTLINES = (2, 3, 4)


class Lack(NamedTuple):
    """A sheet that some copies' faces or backs could not be cut from."""

    link: str
    faces: int
    backs: int
    cause: str
    advice: str


@dataclass(frozen=True)
class ImportedSave:
    catalogue: Path
    contents: SaveCatalogue
    lacks: list[Lack]
    problems: list[Problem]


def is_save(path: Path) -> bool:
    """Told by its content. A damaged save counts, so that it is refused as a save and not read as a list."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(1024)
        encoding = json.detect_encoding(start)
        if not codecs.decode(start, encoding, "replace").lstrip().startswith(("{", *COMMENT_MARKS)):
            return False
        text = codecs.decode(start + file.read(MAX_BYTES), encoding, "replace")
    if re.match(r'\s*\{\s*"SaveName"\s*:', text) or re.search(r'"ObjectStates"\s*:\s*\[', text):
        return True
    with suppress(ProblemError):
        return isinstance(Document(path).root.get("Transform"), dict)
    return False


def import_save(
    path: Path, out: Path, *, title: str | None = None, art_folder: Path | None = None, caches: Sequence[Path] = ()
) -> ImportedSave:
    """`caches` are the game's Mods/Images folders. Raises ProblemError, having written nothing."""
    folder = GameFolder(Path(os.path.realpath(out)) / CATALOGUE_NAME)
    check_replaceable([folder.catalogue])
    if art_folder and not art_folder.is_dir():
        raise ProblemError(Problem("There is no such folder to take the pictures from.", Position(art_folder)))
    document = Document(path)
    heaps, routes = found_cards(document.root)
    copies: Counter[Found] = Counter()
    for cards in heaps.values():
        copies.update(cards)
    if not copies:
        raise ProblemError(Problem("This save has no cards. Tiles and tokens are not imported.", Position(path)))
    if copies.total() > MAX_CARDS:
        raise _too_much(path, f"There are {copies.total():,} cards; the limit is {MAX_CARDS:,}.")
    cells = [cell for card in copies for cell in (card.face, card.back) if cell]
    files = find_sheets(list(dict.fromkeys(cell.link for cell in cells)), art_folder, caches)
    with TemporaryDirectory() as scratch:
        cuts, faults = cut_cells(cells, files, Path(scratch))
        contents = SaveCatalogue(heaps, cuts)
        theme: dict[str, Any] = {"theme": "playing-card"} if contents.needs_theme else {}
        head = catalogue_head(folder, title) | theme | {"piles": contents.piles}
        if not fits_one_file(path, written := catalogue_text(head, contents.cards)):
            raise _too_much(path, f"These cards are more than one {CATALOGUE_NAME} can hold.")
        layouts = catalogue_text({"format": 1, "layouts": contents.layouts}, [])
        art: dict[Path, Path | bytes] = {folder.art / name: file for file, name in contents.pictures.items()}
        write_game(folder, art | {folder.art / "layouts.yaml": layouts.encode()}, written)
    lacks = dict(_lacks(copies, routes, cuts, files, faults))
    problems = [_warning(lack, document.position(route)) for lack, route in lacks.items()]
    problems += [Problem(note, Position(path), severity="warning") for note in _differences(copies)]
    problems += misnamed_objects(document)
    return ImportedSave(folder.catalogue, contents, list(lacks), problems)


def _too_much(path: Path, message: str) -> ProblemError:
    advice = "In the game, save some of the decks as an object, and import that."
    return ProblemError(Problem(message, Position(path), suggestion=advice))


def _lacks(
    copies: Counter[Found],
    routes: Mapping[Found, Route],
    cuts: Mapping[Cell, Cut],
    files: Mapping[str, Path],
    faults: Mapping[str, Problem],
) -> Iterator[tuple[Lack, Route]]:
    sides: dict[str, Counter[str]] = {}
    first: dict[str, Route] = {}
    for card, number in copies.items():
        for side, cell in (("face", card.face), ("back", card.back)):
            if cell and cell not in cuts:
                sides.setdefault(cell.link, Counter())[side] += number
                first.setdefault(cell.link, routes[card])
    for link, counts in sides.items():
        if not address(link):
            why = "The save names no picture.", "Give the cards pictures of your own."
        elif link in faults:
            why = f"{files[link]}: {faults[link].message}", faults[link].suggestion or ""
        elif link in files:
            why = "The save puts them outside the sheet's grid.", "Check the deck's width and height in the game."
        elif is_web(link):
            advice = f"Load the mod in the game, or download it to your --art-folder as {cache_name(link)[:250]}.png."
            why = "It was not found, and nothing is downloaded.", advice
        else:
            advice = "If you have it, name its folder with --art-folder."
            why = "A file is read only from the folder that you name, and it was not found there.", advice
        yield Lack(link, counts["face"], counts["back"], *why), first[link]


def _warning(lack: Lack, position: Position) -> Problem:
    counts = ((lack.faces, "face"), (lack.backs, "back"))
    sides = " and ".join(f"{number} {side}{'s' * (number > 1)}" for number, side in counts if number)
    source = f" from {excerpt(lack.link)}" if lack.link else ""
    return Problem(f"Missing {sides}{source}. {lack.cause}", position, None, lack.advice, "warning")


def _differences(copies: Counter[Found]) -> Iterator[str]:
    if stock := sum(number for card, number in copies.items() if card.stock is not None):
        yield f"The pictures of the game's own playing cards ({stock} here) are in no save, so these are drawn anew."
    low = [card for card in copies if card.stock in UNVERIFIED]
    is_whole_packs = len(low) == len(UNVERIFIED) and len({(copies[card], card.name) for card in low}) == 1
    if low and not is_whole_packs:
        yield "The save only numbers its playing cards, and which of the 2s to 6s is which is a guess. Check those."
    if shaped := sum(number for card, number in copies.items() if card.outline in _OTHER_OUTLINES):
        yield f"Round and six-sided cards ({shaped} here) become rectangles. Only a token can have such a shape."
