"""Turns a save's cards and their cut pictures into the entries of a catalogue, and the layouts that they name."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from deckbuilder.catalogue.declarations import MAX_DECLARED
from deckbuilder.catalogue.ids import MAX_LENGTH, id_from_name, slug
from deckbuilder.importing.cutting import Cut, stretched
from deckbuilder.importing.playing_cards import RANKS_AND_SUITS
from deckbuilder.importing.saved_cards import Cell, Found, Heap
from deckbuilder.readers.save_objects import NO_PICTURE, NO_PICTURE_BY_ID, PLAIN_BACK
from deckbuilder.readers.yaml_tree import plain_value
from deckbuilder.render.layout.turning import is_wide
from deckbuilder.render.text.fonts import fonts_with
from deckbuilder.render.values import Size

_LONGEST_DRAWN = 100
_STAND_INS: dict[str, dict[str, Any]] = {
    NO_PICTURE: {
        "background": "#F1E5CB",
        "boxes": {
            "name": {
                "text": "{{ name }}",
                "markup": False,
                "box": [60, 200, 630, 500],
                "font": "heavy",
                "size": 90,
                "min_size": 8,
            },
            "note": {"text": "Picture missing", "box": [60, 880, 630, 90], "size": 50, "colour": "#6B6250"},
        },
    },
    NO_PICTURE_BY_ID: {"extends": NO_PICTURE, "boxes": {"name": {"text": "{{ id }}"}}},
    PLAIN_BACK: {"background": "#24505F"},
}


class _Design(NamedTuple):
    """What makes two cards the same. A side that could not be cut is known by its cell."""

    words: Found
    face: Cut | Cell | None
    back: Cut | Cell | None


class _Names:
    """Gives out ids that differ by more than letter case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._numbers: dict[str, count[int]] = {}

    def free(self, wanted: str) -> str:
        name = wanted
        while name.lower() in self._taken:
            name = f"{wanted[: MAX_LENGTH - 6]}_{next(self._numbers.setdefault(wanted, count(2)))}"
        self._taken.add(name.lower())
        return name


class SaveCatalogue:
    """`pictures` holds each cut's name under `card_art/`."""

    def __init__(self, heaps: Mapping[Heap, Counter[Found]], cuts: Mapping[Cell, Cut]) -> None:
        self.piles: dict[str, dict[str, str]] = {}
        self.cards: list[dict[str, Any]] = []
        self.layouts: dict[str, dict[str, Any]] = {}
        self.pictures: dict[Path, str] = {}
        self.needs_theme = False
        self._card_ids, self._pile_ids, self._files = _Names(), _Names(), _Names()
        self._stretched = cache(stretched)
        piles = _piles(heaps, cuts)
        self._namesakes = Counter(design.words.name.casefold() for _, designs in piles for design in designs)
        nameless = count(1)
        for name, designs in piles:
            self._add_pile(name or ("Deck" if len(piles) == 1 else f"Deck {next(nameless)}"), designs)

    def _add_pile(self, name: str, designs: Counter[_Design]) -> None:
        pile = self._pile_ids.free(slug(name))
        shared = Counter(design.back for design in designs.elements()).most_common(1)[0][0]
        usual = self._back(next(design for design in designs if design.back == shared), pile)
        self.piles[pile] = {"name": name, "back": usual}
        numbers = count(1)
        for design, copies in designs.items():
            card = design.words
            rank, suit = RANKS_AND_SUITS.get(-1 if card.stock is None else card.stock, ("", ""))
            own_name = card.name or (f"{rank} of {suit}" if rank else f"{name} card {next(numbers)}")
            # `update` knows a card by this id where its name cannot tell.
            by_picture = card.face_id if not card.name or self._namesakes[card.name.casefold()] > 1 else ""
            card_id = self._card_ids.free(card.own_id or by_picture or id_from_name(own_name))
            entry: dict[str, Any] = {"id": card_id, "name": own_name, "kind": card.kind, "count": copies}
            entry |= {"pile": pile, "text": card.text} | {key: _typed(value) for key, value in card.fields}
            if isinstance(design.face, Cut):
                entry |= {"art": self._picture(design.face, "faces", card_id), "layout": self._layout(design.face.size)}
            elif rank and _can_be_drawn(f"{own_name} {card.text}"):
                entry |= {"rank": rank, "suit": suit}
                self.needs_theme = True
            else:
                entry["layout"] = self._stand_in(NO_PICTURE)
                if not _can_be_drawn(own_name):
                    entry["layout"] = self._stand_in(NO_PICTURE_BY_ID)
            if (back := self._back(design, card_id)) != usual:
                entry["back"] = back
            if copies == 1:
                del entry["count"]
            self.cards.append({key: value for key, value in entry.items() if value != ""})

    def _back(self, design: _Design, owner: str) -> str:
        if not isinstance(design.back, Cut):
            return self._stand_in(PLAIN_BACK)
        back = self._stretched(design.back, design.face.size) if isinstance(design.face, Cut) else design.back
        return self._picture(back, "backs", owner)

    def _picture(self, cut: Cut, folder: str, owner: str) -> str:
        if cut.file not in self.pictures:
            self.pictures[cut.file] = self._files.free(f"{folder}/{owner}") + ".png"
        return self.pictures[cut.file]

    def _layout(self, size: Size) -> str:
        name = f"picture-{size[0]}x{size[1]}"
        self.layouts[name] = {"size": list(size), "boxes": {"face": {"picture": "{{ art }}", "fit": "stretch"}}}
        return name

    def _stand_in(self, name: str) -> str:
        self.layouts[name] = _STAND_INS[name]
        return name


def _piles(heaps: Mapping[Heap, Counter[Found]], cuts: Mapping[Cell, Cut]) -> list[tuple[str, Counter[_Design]]]:
    """Wide cards get a pile of their own, since our build would turn them among upright ones."""
    piles: dict[tuple[Heap, bool], Counter[_Design]] = {}
    for heap, cards in heaps.items():
        # In the sheets' order, so that a shuffle changes no name and no id.
        for card in sorted(cards, key=lambda card: (card.face or Cell(""), card.stock or 0, card.name, card.text)):
            face, back = (cell and cuts.get(cell, cell) for cell in (card.face, card.back))
            key = (heap, isinstance(face, Cut) and is_wide(face.size))
            if key not in piles and len(piles) >= MAX_DECLARED - 2:
                key = (Heap("Other cards"), key[1])
            design = _Design(replace(card, face=None, back=None, outline=0), face, back)
            piles.setdefault(key, Counter())[design] += cards[card]
    return [(heap.name, designs) for (heap, _), designs in piles.items()]


def _typed(written: str) -> str | int:
    value = plain_value(written)
    return value if type(value) is int and str(value) == written else written


def _can_be_drawn(words: str) -> bool:
    face = fonts_with({})["heavy"].families[0][0]
    return len(words) <= _LONGEST_DRAWN and face.has("".join(words.split()))
