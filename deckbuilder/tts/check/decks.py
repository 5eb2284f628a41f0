"""Cards, decks and the sheets that they are cut from."""

from collections.abc import Iterator

from deckbuilder.readers.save_file import Document
from deckbuilder.readers.save_objects import Piece, Place, Sheets, entries, grid_of, is_true, sheets_of, text, whole
from deckbuilder.tts.check.findings import Fault, Finding

NO_ID = Fault("no-card-id", "A card has no 'CardID', so it has no picture.")
NO_SHEET = Fault("no-sheet", "A card's id names a sheet that is not in 'CustomDeck'.", "An id is key x 100 + cell.")
UNLISTED_SHEET = Fault(
    "unlisted-sheet", "A deck does not list a sheet that one of its cards brings.", "Add it to the deck.", "warning"
)
OUTSIDE_SHEET = Fault("outside-sheet", "A card's id lies outside its sheet.", "Cells count from 0.")
HIDDEN_CELL = Fault(
    "hidden-cell",
    "A card is in its sheet's last cell, which is shown in place of every hidden card.",
    "Set 'BackIsHidden' to true, or move the card.",
)
BAD_SHEET = Fault("bad-sheet", "A sheet cannot be cut into cards.")
DISAGREEMENT = Fault("deck-disagrees", "A deck's 'DeckIDs' and its contents disagree.", "List the same ids in order.")
ONE_CARD = Fault("one-card-deck", "A deck of one card does not appear.", "Write it as a 'Card'.")
EMPTY = Fault("empty-deck", "A deck has no cards.", "Leave it out.")
KEY_CLASH = Fault(
    "sheet-clash", "One key stands for different sheets, so cards may show the wrong art.", "Give each its own key."
)
STORED_KEY_CLASH = Fault(
    "stored-sheet-clash",
    "An object that is put away uses another sheet's key.",
    "The game's own saves do this too; if a tool wrote this one, give each sheet its own key.",
    "warning",
)


def check_cards(piece: Piece) -> Iterator[Finding]:
    if piece.is_deck:
        yield from _check_deck(piece)
    elif piece.is_card and piece.data.get("CardID") is None:
        yield Finding(NO_ID, piece.place)
    elif piece.is_card and not piece.deck and (card_id := whole(piece.data["CardID"])) is not None:
        sheets = sheets_of(piece.data)
        if not piece.on_table and len(sheets) == 1 and card_id >= 100:
            # The game renumbers sheets and leaves the old key on cards that are put away.
            sheets = {card_id // 100: next(iter(sheets.values()))}
        yield from _check_id(card_id, sheets, piece.place.at("CardID"))


def _check_deck(deck: Piece) -> Iterator[Finding]:
    ids = [whole(value) for _, value in entries(deck.data.get("DeckIDs"))]
    cards = [card if isinstance(card, dict) else {} for _, card in entries(deck.data.get("ContainedObjects"))]
    size = max(len(ids), len(cards))
    if size < 2:
        yield Finding(ONE_CARD if size else EMPTY, deck.place)
    # With no 'ContainedObjects' at all, the ids alone describe the deck.
    if deck.data.get("ContainedObjects") is not None and len(ids) != len(cards):
        yield Finding(DISAGREEMENT, deck.place.at("DeckIDs"), f"It lists {len(ids)} and holds {len(cards)}.")
    else:
        for index, (listed, card) in enumerate(zip(ids, cards, strict=False)):
            held = whole(card.get("CardID"))
            if None not in (listed, held) and listed != held:
                yield Finding(DISAGREEMENT, deck.place.at("DeckIDs", index), f"It lists {listed} but holds {held}.")
    sheets = sheets_of(deck.data)
    brought = {key: sheet for card in cards for key, sheet in sheets_of(card).items()}
    for index, card_id in enumerate(ids):
        if card_id is None:
            continue
        place, key = deck.place.at("DeckIDs", index), card_id // 100
        if key not in sheets and key in brought:
            sheets[key] = brought[key]
            yield Finding(UNLISTED_SHEET, place, f"Id {card_id} needs sheet {key}.")
        yield from _check_id(card_id, sheets, place)


def _check_id(card_id: int, sheets: Sheets, place: Place) -> Iterator[Finding]:
    key, cell = divmod(card_id, 100)
    if key not in sheets:
        if key != 0:  # Ids below 100 are the game's own playing cards.
            yield Finding(NO_SHEET, place, f"Id {card_id} needs sheet {key}.")
        return
    width, height = grid_of(sheets[key])
    if min(width, height) < 1:
        return
    detail = f"Id {card_id} is cell {cell} of sheet {key}, which is {width} x {height}."
    if cell >= width * height:
        yield Finding(OUTSIDE_SHEET, place, detail)
    elif 0 < cell == width * height - 1 and not is_true(sheets[key].get("BackIsHidden")):
        yield Finding(HIDDEN_CELL, place, detail)


def check_sheets(everything: list[Piece], document: Document) -> Iterator[Finding]:
    first: dict[int, tuple[object, Piece]] = {}
    for piece in sorted(everything, key=lambda piece: not piece.on_table):
        for repeated in document.repeated_keys(piece.data.get("CustomDeck")):
            yield Finding(KEY_CLASH, piece.place.at("CustomDeck", repeated), "This object gives the key twice.")
        if piece.deck:  # The deck's own list decides, and a card's key may be stale.
            continue
        for key, sheet in sheets_of(piece.data).items():
            place, (width, height) = piece.place.at("CustomDeck", str(key)), grid_of(sheet)
            if min(width, height) < 1:
                yield Finding(BAD_SHEET, place, f"Its grid is {width} x {height}.")
            if not text(sheet.get("FaceURL")).strip():
                yield Finding(BAD_SHEET, place, "It has no 'FaceURL'.")
            look = (sheet.get("FaceURL"), sheet.get("BackURL"), width, height)
            other_look, other = first.setdefault(key, (look, piece))
            if look != other_look:
                fault = KEY_CLASH if piece.on_table else STORED_KEY_CLASH
                yield Finding(fault, place, f"{other.place} has another sheet {key}.")
