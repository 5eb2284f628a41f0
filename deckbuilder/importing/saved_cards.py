"""What each card of a Tabletop Simulator save says, where its pictures are, and which pile it goes in."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deckbuilder.catalogue.ids import id_fault
from deckbuilder.catalogue.language import TAG
from deckbuilder.readers.save_file import Route
from deckbuilder.readers.save_objects import Piece, SavedCard, cards, grid_of, is_true, text, whole
from deckbuilder.render.text.markup import parse_markup, plain

_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_FIELD = re.compile(r"([A-Z][A-Za-z0-9 ]{0,40}): (.+)")
_CARD_KEYS = ("id", "name", "kind", "count", "text", "art", "pile", "layout", "back")


class Cell(NamedTuple):
    """A part of a sheet. A whole picture is the only cell of a 1 x 1 grid."""

    link: str
    columns: int = 1
    rows: int = 1
    number: int = 0


class Heap(NamedTuple):
    """A deck, a bag, or the cards that lie about. `route` tells apart two of one name."""

    name: str
    route: Route = ()


@dataclass(frozen=True)
class Found:
    """`own_id`, `kind` and `fields` are known only in a save of ours. `stock` numbers one of the game's own cards."""

    name: str
    text: str
    face: Cell | None
    back: Cell | None
    stock: int | None
    outline: int
    own_id: str
    kind: str
    fields: tuple[tuple[str, str], ...]
    face_id: str = field(compare=False)


def found_cards(root: dict[str, Any]) -> tuple[dict[Heap, Counter[Found]], dict[Found, Route]]:
    """The copies in each heap, and where each card is first met."""
    # A scripted mod of ours keeps one spare of each card under the table.
    found = [(card.piece, _found(card)) for card in cards(root) if "master" not in _notes(card.piece)]
    homes: dict[object, Heap] = {}
    for piece, card in found:
        if piece.deck:
            homes.setdefault(_face(card), _heap(piece.deck))
            homes.setdefault(_sheet(card), _heap(piece.deck))
    heaps: dict[Heap, Counter[Found]] = {heap: Counter() for heap in homes.values()}
    routes: dict[Found, Route] = {}
    for piece, card in found:
        if piece.holder == "States":
            heap = Heap("Other states")
        elif piece.holder == "ContainedObjects" and piece.parent:
            heap = _heap(piece.parent)
        elif is_true(piece.data.get("Locked")):
            # Such as a player's aid, which may share a deck's sheet but is never dealt.
            heap = Heap("Locked cards")
        else:
            heap = homes.get(_face(card)) or homes.get(_sheet(card)) or Heap("Loose cards")
        heaps.setdefault(heap, Counter())[card] += 1
        routes.setdefault(card, piece.place.route)
    return heaps, routes


def _face(card: Found) -> object:
    return card.face or card.stock


def _sheet(card: Found) -> str:
    return card.face.link if card.face else ""


def _heap(holder: Piece) -> Heap:
    """A deck with no name takes that of its bag."""
    name = _name(holder)
    if not name and holder.holder == "ContainedObjects" and holder.parent:
        name = _name(holder.parent)
    return Heap(name, holder.place.route)


def _words(value: object) -> str:
    """As a player reads them. BBCode goes first, since a zero-width space marks a tag that is only text."""
    return _INVISIBLE.sub("", TAG.sub("", re.sub(r"\r\n?", "\n", text(value)))).strip()


def _name(piece: Piece) -> str:
    return " ".join(_words(piece.data.get("Nickname")).split())


def _notes(piece: Piece) -> dict[str, str]:
    """The identity that our own build gives a card, if it has one."""
    with suppress(ValueError, RecursionError):
        notes = json.loads(text(piece.data.get("GMNotes")))
        if isinstance(notes, dict) and notes.keys() in ({"master"}, {"id", "card", "kind"}):
            return {key: value for key, value in notes.items() if isinstance(value, str)}
    return {}


def _found(card: SavedCard) -> Found:
    face = back = None
    if card.sheet is not None:
        face = Cell(text(card.sheet.get("FaceURL")).strip(), *grid_of(card.sheet), card.cell)
        link = text(card.sheet.get("BackURL")).strip()
        back = face._replace(link=link) if is_true(card.sheet.get("UniqueBack")) else Cell(link)
    elif card.card_id is None or not 0 <= card.card_id < 100:
        face = Cell("", number=card.card_id or 0)
    notes = {key: value for key, value in _notes(card.piece).items() if not id_fault(value)}
    words, fields = _text_and_fields(_words(card.piece.data.get("Description")), notes.get("kind"))
    if "".join(str(span.content) for span in parse_markup(words, {})) != words:
        words = plain(words)
    outline = whole((card.sheet or {}).get("Type")) or 0
    stock = None if face else card.card_id
    own_id, kind = notes.get("card", ""), notes.get("kind", "")
    return Found(_name(card.piece), words, face, back, stock, outline, own_id, kind, fields, card.picture_id or "")


def _text_and_fields(tooltip: str, kind: str | None) -> tuple[str, tuple[tuple[str, str], ...]]:
    """Our own tooltips end with the card's kind and its fields, one to a line."""
    lines = tooltip.split("\n")
    starts = [index for index, line in enumerate(lines) if kind and line.partition(": ")[2] == kind]
    if not starts:
        return tooltip, ()
    start = next((index for index in starts if lines[index].startswith("Kind: ")), starts[0])
    words, fields = lines[:start], dict[str, str]()
    for line in lines[start + 1 :]:
        match = _FIELD.fullmatch(line)
        key = match[1].lower().replace(" ", "_") if match else ""
        if match and key not in (*_CARD_KEYS, *fields):
            fields[key] = match[2]
        elif fields:
            fields[next(reversed(fields))] += f"\n{line}"
        else:
            words.append(line)
    return "\n".join(words).strip(), tuple(fields.items())
