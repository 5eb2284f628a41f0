"""A game's sentences. Most are noted as its check asks for them; the rest are those of the save and the printout."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from deckbuilder.catalogue.language import Sentence
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position
from deckbuilder.files import visible
from deckbuilder.plan.models import Plan
from deckbuilder.plan.texts import INTERFACE_NAME
from deckbuilder.readers.text import read_text
from deckbuilder.resources import PACKAGE
from deckbuilder.tts.save.tooltips import describe

_TEMPLATE_CALL = re.compile(r"\b(?:_|plural)\(")


def complete_sentences(catalogue: Catalogue, plan: Plan) -> None:
    """Make `catalogue.language.asked` whole, each with its place, once the game has been checked."""
    language = catalogue.language
    for seat in plan.seats:
        language.word(seat.colour, seat.position)
    for card in (*catalogue.cards, *catalogue.pieces):
        describe(card, catalogue)
    for sentence in _sentences_in_python():
        language.ask(sentence)
    lines = list(_template_lines(catalogue, plan))

    def written_at(text: str) -> Position | None:
        return next((position for position, line in lines if f'"{text}"' in line or f"'{text}'" in line), None)

    # A template's branch that these cards and this table do not reach may still have its translation.
    for text, entry in language.entries.items():
        if text not in language.asked and written_at(text):
            language.ask(Sentence(text, one=None if isinstance(entry.words, str) else text))
    for text, sentence in language.asked.items():
        if sentence.position is None:
            position = written_at(text) or Position(catalogue.folder.catalogue)
            language.asked[text] = sentence._replace(position=position)


def untranslated(catalogue: Catalogue) -> list[Sentence]:
    """The game's own sentences first, in the order of their files."""
    language = catalogue.language

    def place(sentence: Sentence) -> tuple[bool, str, int, int]:
        at = sentence.position or Position(catalogue.folder.catalogue)
        return not at.file.is_relative_to(catalogue.folder.root) or is_the_tools(at), str(at.file), at.line, at.column

    return sorted((sentence for sentence in language.asked.values() if not language.entry(sentence)), key=place)


def is_the_tools(position: Position) -> bool:
    return position.file.is_relative_to(PACKAGE) and not position.file.is_relative_to(PACKAGE / "_games")


def _template_lines(catalogue: Catalogue, plan: Plan) -> Iterator[tuple[Position, str]]:
    folder = catalogue.folder
    own = [folder.export / INTERFACE_NAME, *plan.notebook.values(), *visible(folder.art, "layouts/*.yaml")]
    for file in (*own, folder.art / "layouts.yaml", *visible(PACKAGE / "xml", "*.j2")):
        if file.is_file() and _TEMPLATE_CALL.search(text := read_text(file)):
            yield from ((Position(file, number), line) for number, line in enumerate(text.split("\n"), 1))


@cache
def _sentences_in_python() -> tuple[Sentence, ...]:
    files = [*visible(PACKAGE / "tts" / "save", "*.py"), *visible(PACKAGE / "printing", "*.py")]
    return tuple(sentence for file in files for sentence in _said_in(file))


def _said_in(file: Path) -> Iterator[Sentence]:
    source = file.read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(source)) if ".say(" in source else ():
        match node:
            case ast.Call(func=ast.Attribute(attr="say"), args=[ast.Constant(value=str(text)), *_]):
                yield Sentence(text, Position(file, node.lineno))
