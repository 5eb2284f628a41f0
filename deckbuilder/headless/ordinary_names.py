"""The names of cards that a game on the kit also uses as ordinary words, as in "Play a red card or a Wild"."""

import re
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from deckbuilder.catalogue.language import Sentence
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.lua.game import game_roots
from deckbuilder.lua.kit import game_file
from deckbuilder.lua.sentences import sentences_in
from deckbuilder.lua.syntax import Source, string_content, text_of
from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.readers.text import read_text

# All that the table and the host's controls say.
_WORDED = ("kit/words.lua", "kit/table/words.lua", "table/host.lua", "table/gestures.lua")
# What is filled in or replaced before a player reads it.
_GAP = re.compile(r"\{\w*\}|%\w|\\.|[<>\[\]]")


def ordinary_names(catalogue: Catalogue) -> dict[str, bool | list[str]]:
    """For each name, the phrases in which a player who reads it learns nothing. A number may be a score anywhere."""
    library = game_roots(catalogue.folder)["deckbuilder"]
    files = [game_file(catalogue.folder), *(library / name for name in _WORDED)]
    wording = sorted(
        {*SEAT_TINTS, *(phrase for file in files for phrase in _phrases(file)), *_translated(catalogue, files)}
    )
    names = (card.name for card in catalogue.cards)
    return {name: name.isdecimal() or [phrase for phrase in wording if name in phrase] for name in names}


def _translated(catalogue: Catalogue, files: list[Path]) -> Iterator[str]:
    if not catalogue.lang:
        return
    written = (sentence for file in files for sentence in sentences_in(read_text(file), file))
    for sentence in (*map(Sentence, SEAT_TINTS), *written):
        if entry := catalogue.language.entry(sentence):
            forms = [entry.words] if isinstance(entry.words, str) else entry.words.values()
            yield from (part.strip() for form in forms for part in _GAP.split(form))


def _phrases(file: Path) -> Iterator[str]:
    for node in Source(read_text(file), file).captures("(string) @text").get("text", []):
        text = string_content(node) or ""
        if not _picks_out_a_card(node):
            yield from (part.strip() for part in _GAP.split(text))
            if re.fullmatch(r"[a-z][a-z0-9_ -]*", text):
                # As the kit labels a thing by its name.
                yield text.capitalize().replace("_", " ")


def _picks_out_a_card(string: Node) -> bool:
    """As in `card.name == "Ace"` and `{ name = "Ace" }`, which no player reads."""
    parent = string.parent
    return parent is not None and (
        any(child.type in ("==", "~=") for child in parent.children)
        or (parent.type == "field" and text_of(parent.child_by_field_name("name")) in ("name", "id", "kind"))
    )
