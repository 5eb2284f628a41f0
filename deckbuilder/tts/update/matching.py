"""Which of the game's cards each card of a save is: by the identity in its notes, its old picture or its name."""

import json
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from deckbuilder.catalogue.language import TAG
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.catalogue.translations import language_codes
from deckbuilder.lua.effects import declared_effects
from deckbuilder.readers.save_objects import Piece, SavedCard, cards, pieces, text
from deckbuilder.resources import GameFolder
from deckbuilder.tts.save.tooltips import describe, plain_text

STANDEE_TYPE = "Figurine_Custom"


@dataclass(frozen=True)
class Match:
    """A card of the save, and the game's cards that it may be. `card_id` and `copy_id` are those in its notes."""

    saved: SavedCard
    candidates: tuple[Card, ...]
    card_id: str | None = None
    copy_id: str | None = None
    by_picture: bool = False

    @property
    def piece(self) -> Piece:
        return self.saved.piece

    @property
    def name(self) -> str:
        return text(self.piece.data.get("Nickname"))

    @property
    def card(self) -> Card | None:
        return self.candidates[0] if len(self.candidates) == 1 else None

    @property
    def is_master(self) -> bool:
        return bool(self.card_id and not self.copy_id)

    @property
    def is_token(self) -> bool:
        """Whether a script spawned it from its master."""
        return bool(self.copy_id) and self.piece.data["GMNotes"].endswith('"token":true}')


def match_cards(root: dict[str, Any], catalogue: Catalogue, other_names: Mapping[str, str] | None) -> list[Match]:
    """`other_names` are by card id. Given None, cards are matched by identity alone."""
    by_id = {card.id: card for card in (*catalogue.cards, *catalogue.pieces)}
    by_name: dict[str, list[Card]] = defaultdict(list)
    by_picture: dict[str | None, list[Card]] = defaultdict(list)
    if other_names is not None:
        for card in by_id.values():
            # Where a picture is in two piles, or has two texts, `import` adds _2 to the second id.
            by_picture[card.id.partition("_")[0]].append(card)
            for name in {_folded(card.name), _folded(other_names.get(card.id, ""))} - {""}:
                by_name[name].append(card)

    pile_names = {pile.id: _folded(pile.name) for pile in catalogue.piles}
    claimed = Counter[str]()

    def with_its_text(saved: SavedCard, among: list[Card]) -> list[Card]:
        words = _folded(text(saved.piece.data.get("Description")))
        same = [card for card in among if words in (_folded(describe(card, catalogue)), _folded(plain_text(card)))]
        return same or among

    def imported_as(saved: SavedCard, among: list[Card]) -> Card:
        """They all had this picture, and were listed in the save's order."""
        deck = _folded(text(saved.piece.parent.data.get("Nickname"))) if saved.piece.parent else ""
        among = [card for card in among if deck and pile_names.get(card.pile or "") == deck] or among
        among = [card for card in among if card.count > claimed[card.id]] or among
        card = with_its_text(saved, [card for card in among if card.pile == among[0].pile])[0]
        claimed[card.id] += 1
        return card

    def match(saved: SavedCard) -> Match:
        data = saved.piece.data
        card_id, copy_id = _identity(data)
        if card_id in by_id:
            return Match(saved, (by_id[card_id],), card_id, copy_id)
        named = by_name.get(_folded(text(data.get("Nickname"))), [])
        pictured = by_picture.get(saved.picture_id, [])
        # Cards of many names may share one picture, such as a blank.
        if both := [card for card in pictured if card in named or not named]:
            return Match(saved, (imported_as(saved, both),), card_id, copy_id, by_picture=True)
        return Match(saved, tuple(with_its_text(saved, named)), card_id, copy_id)

    return [*map(match, cards(root)), *map(match, _standees(root))]


def language_of(root: dict[str, Any], folder: GameFolder) -> str | None:
    """The translation that has most of the names and descriptions of the save's cards. The original wins a tie."""
    said = {_folded(text(saved.piece.data.get(key))) for saved in cards(root) for key in ("Nickname", "Description")}

    def shared(code: str | None) -> int:
        if (catalogue := load_catalogue(folder, lang=code, find_effects=declared_effects)[0]) is None:
            return 0
        words = {_folded(each) for card in catalogue.cards for each in (card.name, describe(card, catalogue))}
        return len(said & words)

    codes = language_codes(folder)
    return max([None, *codes], key=shared) if codes else None


def _standees(root: dict[str, Any]) -> Iterator[SavedCard]:
    for piece in pieces(root):
        if piece.data.get("Name") == STANDEE_TYPE and _identity(piece.data)[0]:
            yield SavedCard(piece, None, None)


def _identity(data: dict[str, Any]) -> tuple[str | None, str | None]:
    """The ids of the card and of the copy. A master is no copy."""
    try:
        notes = json.loads(text(data.get("GMNotes")))
    except (ValueError, RecursionError):
        return None, None
    match notes:
        case {"id": str(copy), "card": str(card)}:
            return card, copy
        case {"master": str(card)}:
            return card, None
    return None, None


def _folded(words: str) -> str:
    """Without what a player would not count as a difference: styling, case and spacing."""
    plain = TAG.sub("", words.replace("\u200b", ""))
    return " ".join(unicodedata.normalize("NFKC", plain).casefold().split())
