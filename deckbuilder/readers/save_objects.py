"""The objects of a Tabletop Simulator save at every depth, and its cards with the sheets that they are cut from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from deckbuilder.errors import Problem
from deckbuilder.readers.save_file import Document, Route, is_bare_object

HOLDERS = ("ObjectStates", "ContainedObjects", "ChildObjects", "States")
PICTURE_ID = re.compile(r"card-([0-9a-f]{6}|stock)-[0-9]+")
# The layouts that `import` gives a face or a back whose sheet it lacks.
NO_PICTURE, NO_PICTURE_BY_ID, PLAIN_BACK = "no-picture", "no-picture-by-id", "plain-back"

Sheets = dict[int, dict[str, Any]]


@dataclass(frozen=True)
class Place:
    """A value in the save, with the name and GUID of the object that it belongs to."""

    route: Route
    name: str
    guid: str = ""

    def at(self, *steps: str | int) -> "Place":
        return replace(self, route=(*self.route, *steps))

    @property
    def path(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}" for step in self.route)
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        label = f"'{excerpt(self.name, 60)}'" + (f", GUID {excerpt(self.guid, 20)}" if self.guid else "")
        return f"{self.path} ({label})".lstrip()


@dataclass(frozen=True)
class Piece:
    """An object, or the save itself. `holder` is the key under which `parent` keeps it."""

    data: dict[str, Any]
    place: Place
    parent: "Piece | None" = None
    holder: str = ""

    @property
    def is_save(self) -> bool:
        return self.parent is None and not is_bare_object(self.data)

    @property
    def on_table(self) -> bool:
        return self.parent is None or self.holder == "ObjectStates"

    @property
    def is_deck(self) -> bool:
        return self.data.get("Name") in ("Deck", "DeckCustom")

    @property
    def is_card(self) -> bool:
        return self.data.get("Name") in ("Card", "CardCustom")

    @property
    def deck(self) -> "Piece | None":
        """The deck that this lies in."""
        return self.parent if self.holder == "ContainedObjects" and self.parent and self.parent.is_deck else None


def text(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def whole(value: object) -> int | None:
    """The game's reader takes 7, 7.0 and "7" alike, within 32 bits."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,10}", value):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 2**31:
        return None
    return int(value) if value == int(value) else None


def is_true(value: object) -> bool:
    return text(value).lower() in ("true", "1")


def entries(value: object) -> list[tuple[Any, Any]]:
    """The keys and values of a mapping or list; none for anything else."""
    if isinstance(value, dict):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, list) else []


def pieces(root: dict[str, Any]) -> Iterator[Piece]:
    """The save, then its objects, each before whatever it holds."""
    waiting = [Piece(root, _place(root) if is_bare_object(root) else Place((), "Global"))]
    while waiting:
        yield (piece := waiting.pop())
        held = [
            Piece(data, _place(data, *piece.place.route, holder, key), piece, holder)
            for holder in HOLDERS
            for key, data in entries(piece.data.get(holder))
            if isinstance(data, dict)
        ]
        waiting.extend(reversed(held))


def _place(data: dict[str, Any], *route: str | int) -> Place:
    return Place(route, text(data.get("Nickname")) or text(data.get("Name")), text(data.get("GUID")))


def excerpt(text: str, limit: int = 400) -> str:
    """A save's text cut to one line. Every invisible character is spelt out, since one may be why a link fails."""
    if len(text) > limit:
        text = f"{text[: limit // 2]}...{text[-limit // 2 :]}"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def sheets_of(data: dict[str, Any]) -> Sheets:
    keyed = ((whole(key), sheet) for key, sheet in entries(data.get("CustomDeck")))
    return {key: sheet for key, sheet in keyed if key is not None and isinstance(sheet, dict)}


def grid_of(sheet: dict[str, Any]) -> tuple[int, int]:
    width, height = whole(sheet.get("NumWidth")), whole(sheet.get("NumHeight"))
    return 10 if width is None else width, 7 if height is None else height


@dataclass(frozen=True)
class SavedCard:
    """One card. `sheet` is None for the game's own playing cards, and where the save lacks the sheet.

    A deck may have 'DeckIDs' and no 'ContainedObjects'. Each of its cards is then a piece that is not in the file, with
    only a name of type and a 'CardID'.
    """

    piece: Piece
    card_id: int | None
    sheet: dict[str, Any] | None

    @property
    def cell(self) -> int:
        """Counted from 0, along the sheet's top row first."""
        return (self.card_id or 0) % 100

    @property
    def picture_id(self) -> str | None:
        """An id made of the face's link and cell, for a card that no name tells apart. Catalogues store it."""
        if self.card_id is not None and 0 <= self.card_id < 100:
            return f"card-stock-{self.cell + 1}"
        if not (link := text((self.sheet or {}).get("FaceURL")).strip()):
            return None
        return f"card-{sha256(link.encode(errors='replace')).hexdigest()[:6]}-{self.cell + 1}"


def cards(root: dict[str, Any]) -> Iterator[SavedCard]:
    """Every card in the file's order: loose, in a hand, in a deck or a bag, a state or a child of another object."""
    for piece in pieces(root):
        if piece.is_card:
            yield _saved_card(piece)
        elif piece.is_deck and piece.data.get("ContainedObjects") is None:
            for index, card_id in entries(piece.data.get("DeckIDs")):
                data = {"Name": "Card", "CardID": card_id}
                yield _saved_card(Piece(data, piece.place.at("DeckIDs", index), piece, "ContainedObjects"))


def misnamed_objects(document: Document) -> Iterator[Problem]:
    """A warning for each object that looks like a card or a deck, but is not called one."""
    for piece in pieces(document.root):
        key, what = ("DeckIDs", "deck") if piece.data.get("DeckIDs") else ("CardID", "card")
        if piece.data.get(key) and not (piece.is_card or piece.is_deck):
            name = excerpt(text(piece.data.get("Name")))
            message = f"This has '{key}', but is not taken for a {what}: its 'Name' is '{name}'."
            yield Problem(message, document.position(piece.place.route), None, f"Write '{what.title()}'.", "warning")


def _saved_card(piece: Piece) -> SavedCard:
    card_id, own = whole(piece.data.get("CardID")), sheets_of(piece.data)
    if card_id is None or card_id < 100:
        return SavedCard(piece, card_id, None)
    # The deck's list decides. The game renumbers sheets, and leaves the old key on cards that are put away.
    sheet = (own | sheets_of(piece.deck.data) if piece.deck else own).get(card_id // 100)
    return SavedCard(piece, card_id, next(iter(own.values())) if sheet is None and len(own) == 1 else sheet)
