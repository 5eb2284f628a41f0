"""Giving a saved card its new picture, name and text, and keeping its deck's lists in step."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import unquote

from deckbuilder.catalogue.models import Card
from deckbuilder.readers.save_objects import (
    NO_PICTURE,
    NO_PICTURE_BY_ID,
    PLAIN_BACK,
    SavedCard,
    entries,
    is_true,
    pieces,
    sheets_of,
    text,
    whole,
)
from deckbuilder.tts.check.local import openable_path
from deckbuilder.tts.save.objects import Json


class SheetKeys:
    """Gives each new sheet a key that stands for nothing else anywhere in the save."""

    def __init__(self, root: Json) -> None:
        self._sheets: dict[int, list[Json | None]] = defaultdict(list)
        for piece in pieces(root):
            own = sheets_of(piece.data)
            for key, sheet in own.items():
                self._sheets[key].append(sheet)
            # A card that is put away may have its sheet under a key that its id does not use.
            key = (whole(piece.data.get("CardID")) or 0) // 100
            if key not in own and not piece.deck:
                self._sheets[key].append(None)
        self._given: dict[str, int] = {}

    def give_sheet(self, data: Json, fresh: Json, old_sheet: Json | None = None) -> None:
        """Put the card `data` on the sheet and cell of `fresh`. Keys of its old sheet that we do not know stay."""
        wanted, cell = divmod(fresh["CardID"], 100)
        sheet = (old_sheet or {}) | fresh["CustomDeck"][str(wanted)]
        if (key := self._given.get(repr(sheet))) is None:
            key = next(key for key in count(wanted) if all(other == sheet for other in self._sheets[key]))
            self._sheets[key].append(sheet)
            self._given[repr(sheet)] = key
        data.update(Name=fresh["Name"], CardID=key * 100 + cell, CustomDeck={str(key): sheet})


def refresh(saved: SavedCard, card: Card, fresh: Json, keys: SheetKeys, *, is_hosted: bool) -> list[str]:
    """Make a card show what `fresh` shows. Returns which of its name, text and picture were different.

    A side that `import` could not find keeps its picture, which is better than the plain one that it was given.
    """
    data, changes = saved.piece.data, []
    for key, change in (("Nickname", "name"), ("Description", "text")):
        if text(data.get(key)) != fresh[key]:
            data[key] = fresh[key]
            changes.append(change)
    if card.layout in (NO_PICTURE, NO_PICTURE_BY_ID):
        return changes
    if "CustomImage" in fresh:
        old = dict(entries(data.get("CustomImage")))
        new = {key: link for key, link in fresh["CustomImage"].items() if key.endswith("URL")}
        is_same = _shows_the_same(old, new, is_hosted)
    else:
        old, (new,) = saved.sheet or {}, fresh["CustomDeck"].values()
        if card.back == PLAIN_BACK and text(old.get("BackURL")) and not is_true(old.get("UniqueBack")):
            new = new | {"BackURL": old["BackURL"], "UniqueBack": False}
            fresh = fresh | {"CustomDeck": dict.fromkeys(fresh["CustomDeck"], new)}
        is_same = saved.cell == fresh["CardID"] % 100 and _shows_the_same(old, new, is_hosted)
    # A local picture that is still right moves to the lasting folder too, since a build clears out its own.
    if not is_same or any(old[key] != link and not _is_web(old[key]) for key, link in _links(new).items()):
        if "CustomImage" in fresh:
            data["CustomImage"] = old | new
        else:
            keys.give_sheet(data, fresh, old)
    return changes if is_same else [*changes, "picture"]


def _links(picture: Mapping[str, Any]) -> dict[str, str]:
    return {key: link for key, link in picture.items() if key.endswith("URL")}


def _is_web(link: str) -> bool:
    return link.lower().startswith(("http://", "https://"))


def _shows_the_same(old: Json, new: Json, is_hosted: bool) -> bool:
    def is_same_file(old_link: str, link: str) -> bool:
        if is_hosted:
            return old_link == link
        # A picture's name holds its content's hash.
        if PureWindowsPath(unquote(old_link)).name != PureWindowsPath(unquote(link)).name:
            return False
        return _is_web(old_link) or bool((file := openable_path(unquote(old_link))) and file.is_file())

    links = _links(new)
    return all(
        is_same_file(text(old.get(key)), value) if key in links else old.get(key) == value for key, value in new.items()
    )


def relist(deck: Json, changed: list[Json]) -> None:
    """Bring a deck's ids and sheets into line with its cards, of which those in `changed` have new sheets."""
    was_used = {(whole(card_id) or 0) // 100 for _, card_id in entries(deck.get("DeckIDs"))}
    deck["DeckIDs"] = [card.get("CardID") for card in deck["ContainedObjects"]]
    unused = was_used - {(whole(card_id) or 0) // 100 for card_id in deck["DeckIDs"]}
    deck["CustomDeck"] = {key: sheet for key, sheet in entries(deck.get("CustomDeck")) if whole(key) not in unused}
    for card in changed:
        deck["CustomDeck"] |= card["CustomDeck"]
