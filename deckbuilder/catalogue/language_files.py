"""Reads a language from a game's `translations/CODE.yaml` and from the sentences that ship with the tool."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from deckbuilder.catalogue.language import TAG_START, Entry, Language, fallbacks
from deckbuilder.catalogue.reading import Reader, is_blank
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import path_inside, visible
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import described, match
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.resources import PACKAGE, GameFolder

FORMAT = 1
MAX_LENGTH = 4000
CODE = re.compile(r"[A-Za-z][A-Za-z0-9]{0,15}([-_][A-Za-z0-9]{1,8}){0,3}")
CATEGORIES = ("zero", "one", "two", "few", "many", "other")
QUOTE_ADVICE = 'Put the translation in "double quotes".'
_SHIPPED = PACKAGE / "translations"
_ANY_TAG = re.compile(rf"(?:{TAG_START.pattern})[^\]]{{0,200}}\]?|<(?=[/a-z])[^<>]{{0,200}}>?", re.I)


def language_files(folder: GameFolder) -> dict[str, Path]:
    """The game's own, by code."""
    files = [file for file in visible(folder.translations, "*") if file.suffix.lower() in (".yaml", ".yml")]
    return {file.stem: file for file in reversed(files) if CODE.fullmatch(file.stem)}


def read_language(folder: GameFolder, code: str) -> tuple[Language, list[Problem]]:
    """A game's sentences outrank the tool's, and those of `pt-BR` outrank those of `pt`."""
    entries: dict[str, Entry] = {}
    problems: list[Problem] = []
    own, codes = language_files(folder), fallbacks(code)[::-1]
    shipped = [path for path in _SHIPPED.iterdir() if match(path.name, codes)]
    files = [(file, False) for path in sorted(shipped) for file in visible(path, "*.yaml")]
    for file, is_own in files + [(own[found], True) for each in codes if (found := match(each, own))]:
        try:
            if is_own:
                folder.locate(f"{file.parent.name}/{file.name}", Position(file))
            reader = Reader(read_yaml(file))
        except ProblemError as error:
            problems += error.problems
            continue
        entries |= _entries(reader, is_own=is_own)
        problems += [*reader.document.problems, *reader.problems]
    return Language(code, entries, *plural_categories(code)), problems


def path_for(folder: GameFolder, code: str) -> Path:
    """The file that a language has, or would have."""
    own = language_files(folder)
    name = own[found].name if (found := match(code, own)) else f"{code}.yaml"
    return path_inside(folder.root, f"{folder.translations.name}/{name}", Position(folder.translations))


def code_named(name: str) -> str | None:
    """`de` for "German". A name would get neither the language's plurals nor the tool's own sentences."""
    from babel import Locale

    codes = {str(english).casefold(): code for code, english in Locale("en").languages.items()}
    return codes.get(name.casefold()) if len(name) > 3 else None


@cache
def plural_categories(code: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The category of each count up to 199, and all the categories. A language that CLDR lacks counts as English."""
    from babel import Locale, UnknownLocaleError

    rule = Locale("en").plural_form
    for each in fallbacks(code):
        with suppress(ValueError, UnknownLocaleError):
            rule = Locale.parse(each.replace("-", "_")).plural_form
            break
    return tuple(map(rule, range(200))), tuple(name for name in CATEGORIES if name in rule.tags or name == "other")


def _entries(reader: Reader, *, is_own: bool) -> Iterator[tuple[str, Entry]]:
    root = reader.document.root
    if is_blank(root):
        return
    version = reader.document.node(["format"])
    if version and not is_blank(version) and (version.written or "").strip() != str(FORMAT):
        message = f"This file is in format {described(version.value)}, and this deckbuilder reads format {FORMAT}."
        reader.report(version, message, f"Upgrade deckbuilder, or write 'format: {FORMAT}'.")
        return
    sentences = reader.keys(root, "A translation", ("format", "sentences")).get("sentences")
    if sentences is None:
        return
    if not isinstance(sentences.value, dict):
        reader.refuse(sentences, "sentences", "a group of keys", 'Write one "English": "translation" a line.')
        return
    for name, key in sentences.keys.items():
        english, node = str(name), sentences.children[name]
        words: str | dict[str, str]
        if not isinstance(node.value, dict):
            words = _text(reader, node, english)
        elif any(child.value is None and match(str(form), CATEGORIES) is None for form, child in node.children.items()):
            reader.report(node, "YAML takes these braces for a group of keys.", QUOTE_ADVICE)
            continue
        else:
            forms = {str(form).lower(): _text(reader, child, english) for form, child in node.children.items()}
            words = {form: text for form, text in forms.items() if text}
        if words:
            yield english, Entry(words, reader.document.position_of(key), is_own)


def _text(reader: Reader, node: Node, english: str) -> str:
    """Only the tags that the English has stay tags. The game has no escape, so a zero-width space breaks the rest."""
    if is_blank(node):
        return ""
    if node.written is None:
        reader.report(node, f"A translation must be text, not {described(node.value)}.", QUOTE_ADVICE)
        return ""
    if len(node.written) > MAX_LENGTH:
        reader.report(node, f"This translation has {len(node.written):,} characters; the limit is {MAX_LENGTH:,}.")
        return ""
    text = node.written.strip()
    kept = set(_ANY_TAG.findall(english))
    return _ANY_TAG.sub(lambda tag: tag[0] if tag[0] in kept else re.sub("([\\[<])", "\\1\u200b", tag[0]), text)
