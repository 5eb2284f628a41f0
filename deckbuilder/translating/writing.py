"""Starts or extends `translations/CODE.yaml`. What is there stays as it was typed, comments included."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from deckbuilder.catalogue.language import Sentence
from deckbuilder.catalogue.language_files import FORMAT, path_for
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.outputs import write_extended
from deckbuilder.readers.document import Document
from deckbuilder.readers.text import read_text
from deckbuilder.readers.yaml_file import parse_yaml
from deckbuilder.translating.checks import blank_forms, examples
from deckbuilder.translating.finding import is_the_tools, untranslated

_HEADER = f"""\
# Type each translation between the empty quotes. Any that you leave empty stays in English.
# Leave the English as it is, and keep each {{word in braces}}: the game fills those in.
# For a quotation mark inside a translation, type \\". Check your work with: deckbuilder validate --lang CODE
format: {FORMAT}
"""
# YAML needs a key of over 1,024 characters to be marked as one.
_LONGEST_BARE_KEY = 250
_UNWRITABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def extend_translation(catalogue: Catalogue) -> tuple[Path, list[Sentence]]:
    """The file, and the sentences that were added to it with no translation yet."""
    code = catalogue.lang or ""
    path = path_for(catalogue.folder, code)
    before = path.read_bytes() if path.exists() else None
    text = (read_text(path) if before else "").replace("\r\n", "\n")
    document = parse_yaml(path, text) if _has_content(text) else None
    listed = document and document.node(["sentences"])
    keys = listed.keys if listed else {}
    if not (added := [sentence for sentence in untranslated(catalogue) if sentence.text not in keys]):
        return path, []
    text = text.removesuffix("\n") + "\n" if text else ""
    if not document:
        text += _HEADER.replace("CODE", code)
    if not listed:
        text += "sentences:\n"
    indent = " " * next((key.column - 1 for key in keys.values()), 2)
    text += "".join(f"{indent}{line}\n" if line else "\n" for line in _lines(catalogue, added))
    _check_whole(path, text, _written(document), added)
    write_extended(path, before, text.replace("\n", "\r\n" if b"\r" in (before or b"") else "\n").encode())
    return path, added


def _has_content(text: str) -> bool:
    return any(line.strip() and not line.lstrip().startswith("#") for line in text.split("\n"))


def _lines(catalogue: Catalogue, sentences: Sequence[Sentence]) -> Iterator[str]:
    language, heading = catalogue.language, ""
    if any(sentence.one is not None for sentence in sentences):
        forms = (f"'{name}' is for {examples(language, name)}" for name in dict.fromkeys(language.categories))
        yield f"# Where a sentence counts things, {'; '.join(forms)}."
    for sentence in sentences:
        if heading != (heading := _heading(catalogue, sentence.position)):
            yield from ("", f"# {heading}")
        key = _UNWRITABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(sentence.text, ensure_ascii=False))
        blank = '""' if sentence.one is None else blank_forms(language)
        yield from [f"{key}: {blank}"] if len(key) <= _LONGEST_BARE_KEY else [f"? {key}", f": {blank}"]


def _heading(catalogue: Catalogue, position: Position | None) -> str:
    if position is None or is_the_tools(position) or not position.file.is_relative_to(catalogue.folder.root):
        return "From deckbuilder itself"
    return f"From {json.dumps(position.file.relative_to(catalogue.folder.root).as_posix())[1:-1]}"


def _written(document: Document | None) -> dict[str, object]:
    listed = document and document.node(["sentences"])
    return listed.value if listed and isinstance(listed.value, dict) else {}


def _check_whole(path: Path, text: str, before: dict[str, object], added: Sequence[Sentence]) -> None:
    try:
        after = _written(parse_yaml(path, text))
    except ProblemError:
        after = {}
    if any(after.get(key) != value for key, value in before.items()) or any(new.text not in after for new in added):
        advice = "Make 'sentences:' the last key, with one sentence a line under it."
        raise ProblemError(Problem("Sentences cannot be added at this file's end.", Position(path), suggestion=advice))
