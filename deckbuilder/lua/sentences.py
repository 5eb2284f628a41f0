"""Finds the sentences in Lua, and generates the module that holds their translations."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from tree_sitter import Node

from deckbuilder.catalogue.language import Sentence
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.lua.bundle import Bundle
from deckbuilder.lua.kit import KIT_NAME
from deckbuilder.lua.kit_sentences import colour_sentences, counted, kit_sentences
from deckbuilder.lua.literals import to_lua
from deckbuilder.lua.syntax import Source, arguments, literal, operator_of, parts, text_of

_CALLS = '(function_call name: (dot_index_expression table: (identifier) @table (#eq? @table "lang"))) @call'


def translation_module(catalogue: Catalogue, bundled: Bundle) -> str:
    """`deckbuilder.translation`, with what the bundle's modules ask for and nothing else."""
    language = catalogue.language
    written = [module for module in bundled.modules if not module.generated]
    sentences = [sentence for module in written for sentence in sentences_in(module.text, module.file)]
    if any(".colours" in module.text and KIT_NAME.search(module.text) for module in written):
        sentences += colour_sentences(catalogue)
    # A value such as a seat's colour or a card's kind reaches `lang` with no mark.
    plain = (text for text, entry in language.entries.items() if isinstance(entry.words, str))
    sentences += [Sentence(text) for text in plain if to_lua(text) in bundled.source]
    words = {sentence.text: language.ask(sentence) for sentence in sentences}
    return f"return {to_lua({'sentences': words, 'categories': language.categories})}\n"


@lru_cache(maxsize=512)
def sentences_in(text: str, file: Path) -> tuple[Sentence, ...]:
    if "lang." not in text and not KIT_NAME.search(text):
        return ()
    source = Source(text, file)
    return (*_marked(source), *kit_sentences(source))


def _marked(source: Source) -> Iterator[Sentence]:
    for call in source.captures(_CALLS).get("call", []):
        function, given = text_of(call.child_by_field_name("name")).rpartition(".")[2].strip(), arguments(call)
        if function in ("say", "mark", "counted") and given:
            yield from (counted(Sentence(text, source.position(node))) for node, text in choices(given[0]))
        elif function == "plural" and len(given) > 2:
            one, other = literal(given[1]), literal(given[2])
            if one is not None and other is not None:
                yield Sentence(other, source.position(given[2]), one)


def choices(node: Node) -> Iterator[tuple[Node, str]]:
    """The literals that an expression may come to, as in `won and "You win." or "You lose."`."""
    if (text := literal(node)) is not None:
        yield node, text
    elif node.type == "parenthesized_expression":
        yield from choices(parts(node)[0])
    elif node.type == "binary_expression" and operator_of(node) in ("and", "or"):
        for side in parts(node)[operator_of(node) == "and" :]:
            yield from choices(side)
