"""YAML files as people write them: slips with one meaning are read as meant, and the rest are explained."""

import re
from contextlib import suppress
from pathlib import Path

import yaml

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.readers.document import Document
from deckbuilder.readers.text import read_text
from deckbuilder.readers.yaml_tree import TOO_DEEP, TreeBuilder, unclosed_quote

__all__ = ["Document", "parse_yaml", "read_yaml"]

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# A whole value such as #ff0000, which YAML would take for a comment.
_BARE_COLOUR = re.compile(
    r"(?:(?<=[:,-])[ \t]+|(?<=\[)[ \t]*)#(?=(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3})(?:[ \t]*(?:$|[,}\]])|[ \t]+#))",
    re.IGNORECASE | re.MULTILINE,
)
# A Unicode noncharacter, which no text holds. It is one character wide, so columns stay right.
_HASH_SUBSTITUTE = "\ufdd0"
_INDENT = re.compile(r"^[ \t]+(?:-[ \t]+)?|^-[ \t]+", re.MULTILINE)
_LINE_START = re.compile(r"^[ \t\xa0-]*(?:\w+:\xa0+)?", re.MULTILINE)
_TAB_WIDTHS = (2, 4, 8)
_QUOTE = "put text that has a colon, or starts with a symbol, in quotes"
_ADVICE = {
    "quoted scalar": "Close the quotes. Inside \"double\" quotes a backslash is special; 'single' ones keep it.",
    "flow mapping": "Check the commas and the closing }, and put text that has a comma or bracket in quotes.",
    "flow sequence": "Check the commas and the closing ], and put text that has a comma or bracket in quotes.",
    "next token": "Put text that starts with `, @ or % in quotes, and remove any ``` line.",
    "simple key": "Write 'key: value', with a space after the colon.",
}
_last_refusal: dict[tuple[Path, str], tuple[Problem, ...]] = {}


def read_yaml(path: Path) -> Document:
    """Read a file's one document. Keys are always text. Raises ProblemError if nothing can be made of it."""
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> Document:
    # Several checks read the layouts and the plan, and finding a file too large takes about a second.
    if problems := _last_refusal.get((path, text)):
        raise ProblemError(*problems)
    try:
        return _read(path, text)
    except ProblemError as error:
        _last_refusal.clear()
        _last_refusal[path, text] = error.problems
        raise


def _read(path: Path, text: str) -> Document:
    if control := _CONTROL.search(text):
        before = text[: control.start()]
        position = Position(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
        message = f"There is an invisible control character (U+{ord(control[0]):04X}) here."
        raise ProblemError(Problem(message, position, suggestion="Delete it."))
    # Text pasted from a web page has no-break spaces, which YAML would take as part of a key.
    if "\xa0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    try:
        return _parse(path, text)
    except yaml.YAMLError as error:
        return _parse_with_tabs(path, text, error)


def _parse(path: Path, text: str) -> Document:
    mended, colours = _BARE_COLOUR.subn(lambda found: found[0][:-1] + _HASH_SUBSTITUTE, text)
    if not colours:
        return TreeBuilder(path, text).document()
    try:
        return TreeBuilder(path, mended, _HASH_SUBSTITUTE).document()
    except yaml.YAMLError as error:
        # It may have been a comment after all, such as #add.
        with suppress(yaml.YAMLError):
            return TreeBuilder(path, text).document()
        raise error


def _parse_with_tabs(path: Path, text: str, error: yaml.YAMLError) -> Document:
    """YAML forbids indenting with tabs. Accept them if every tab width that makes sense gives the same values."""
    tab = next((indent for indent in _INDENT.finditer(text) if "\t" in indent[0]), None)
    if tab is None:
        raise ProblemError(unclosed_quote(path, text) or _syntax_problem(path, error))
    readings: list[Document] = []
    errors: list[Problem] = []
    for width in _TAB_WIDTHS:
        try:
            readings.append(_parse(path, _expand_tabs(text, width)))
        except yaml.YAMLError as failure:
            errors.append(_syntax_problem(path, failure))
    if not readings:
        # The width that got furthest is the writer's, and its error is the real one.
        raise ProblemError(max(errors, key=lambda problem: problem.position.line if problem.position else 0))
    if any(reading.data != readings[0].data for reading in readings):
        position = Position(path, text.count("\n", 0, tab.start()) + 1, 1)
        message = "Tabs and spaces are mixed, so the meaning depends on how wide a tab is."
        raise ProblemError(Problem(message, position, suggestion="Indent with spaces only."))
    return readings[0]


def _expand_tabs(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def _syntax_problem(path: Path, error: yaml.YAMLError) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Problem(f"This is not valid YAML: {error}.", Position(path))
    context, mark = error.context or "", error.problem_mark
    if "nesting depth" in (error.problem or ""):
        # libyaml looks ahead, so it can meet its own limit before ours.
        return Problem(TOO_DEEP, Position(path, mark.line + 1))
    message = f"This is not valid YAML: {error.problem}"
    if start := error.context_mark:
        if "quoted scalar" in context or "simple key" in context:
            mark = start
        elif "flow" in context and start.line != mark.line:
            message += f" to close the bracket on line {start.line + 1}"
    advice = next((advice for clue, advice in _ADVICE.items() if clue in context), None)
    suggestion = advice or f"Check that the line is indented like its neighbours, and {_QUOTE}."
    return Problem(f"{message}.", Position(path, mark.line + 1, mark.column + 1), suggestion=suggestion)
