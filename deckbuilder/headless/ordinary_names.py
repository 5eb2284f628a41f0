"""The names of cards that a game on the kit also uses as ordinary words, as in "Play a red card or a Wild"."""

import re

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.lua.game import game_roots
from deckbuilder.lua.kit import game_file
from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.readers.text import read_text

_QUOTED = re.compile(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""")
# All that the table and the host's controls say.
_WORDED = ("kit/words.lua", "kit/table/words.lua", "table/host.lua", "table/gestures.lua")


def ordinary_names(catalogue: Catalogue) -> dict[str, bool]:
    """A player who reads one of these learns nothing. A number may be a score."""
    library = game_roots(catalogue.folder)["deckbuilder"]
    sources = map(read_text, [game_file(catalogue.folder), *(library / name for name in _WORDED)])
    wording = "\n".join([*SEAT_TINTS, *(text for source in sources for text in _QUOTED.findall(source))]).lower()
    names = (card.name for card in catalogue.cards)
    return {name: True for name in names if name.isdecimal() or name.lower() in wording}
