"""The marks by which a running mod is recognised: its script names its game, and its table says what it was made of.

The table's stamp is on the bag of masters or, in a mod that has only buttons, on the hand zones. It is not in the
script, which a push replaces, and it does not depend on the links, which Cloud Manager rewrites.
"""

import re

import orjson

from deckbuilder.cache import digest
from deckbuilder.plan.inventory import MASTERS, Item
from deckbuilder.tts.save.objects import Json

STAMPED_NOTES = Item(MASTERS, "masters").notes

_HEADING = "-- deckbuilder game: "
_GAME = re.compile(rf"\s*{_HEADING}(\S{{1,200}})")
_STAMP = re.compile(r"Stamp: ((?:jpg|png)-[0-9a-f]{12})")


def with_heading(script: str, game_id: str) -> str:
    return f"{_HEADING}{game_id}\n{script}"


def game_of(script: str) -> str | None:
    found = _GAME.match(script)
    return found[1] if found else None


def stamp_for(save: Json, image_format: str) -> str:
    """A digest of all that a push cannot change. The pictures count by their names, which hold their own digests."""
    table = {key: value for key, value in save.items() if key not in ("LuaScript", "XmlUI")}
    return f"{image_format}-{digest(orjson.dumps(table))[:12]}"


def stamp_line(stamp: str | None) -> str:
    return f"\nStamp: {stamp}" if stamp else ""


def stamp_in(description: str) -> str | None:
    found = _STAMP.search(description)
    return found[1] if found else None
