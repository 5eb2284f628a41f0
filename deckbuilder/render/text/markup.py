"""`**bold**`, `*italic*` and `[icon]`. A mark with no partner, or that names no icon, stays text."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from deckbuilder.render.assets import Asset

_TOKEN = re.compile(r"\\[\\*\[\]]|\*+|\[[\w-]+\]|[^\\*\[]+|.", re.DOTALL)
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
"""The scripts that put no spaces between words: Thai, Lao, Burmese, Khmer, Chinese and Japanese."""
_MARKS = {"*": ["*"], "**": ["**"], "***": ["**", "*"]}


class Span(NamedTuple):
    content: str | Asset
    bold: bool = False
    italic: bool = False


def plain(text: object) -> str:
    """Text that shows as it is written, though it is set among markup."""
    return re.sub(r"[\\*\[]", r"\\\g<0>", str(text))


def is_unspaced(character: str) -> bool:
    return not character.isascii() and bool(re.match(f"[{UNSPACED}]", character))


def unknown_icons(source: str, icons: Mapping[str, Asset]) -> tuple[str, ...]:
    """The words in brackets that name no icon. A number in brackets is not taken for a name."""
    names = (token[1:-1] for token in _TOKEN.findall(source) if token[0] == "[") if "[" in source else ()
    return tuple(dict.fromkeys(name for name in names if name not in icons and any(map(str.isalpha, name))))


def parse_markup(source: str, icons: Mapping[str, Asset]) -> list[Span]:
    tokens = _TOKEN.findall(source)
    marks = _paired_marks(tokens)
    spans: list[Span] = []
    bold = italic = False
    for index, token in enumerate(tokens):
        if index in marks:
            bold ^= "**" in marks[index]
            italic ^= "*" in marks[index]
            token = token[sum(map(len, marks[index])) :]
        elif token[0] == "[" and token[1:-1] in icons:
            spans.append(Span(icons[token[1:-1]]))
            continue
        elif token[0] == "\\":
            token = token[-1]
        last = spans[-1] if spans else None
        if last and isinstance(last.content, str) and (last.bold, last.italic) == (bold, italic):
            spans[-1] = Span(last.content + token, bold, italic)
        elif token:
            spans.append(Span(token, bold, italic))
    return spans


def _paired_marks(tokens: list[str]) -> dict[int, list[str]]:
    """The marks that each run of stars opens or closes. One opens before a word and closes after one."""
    marks: dict[int, list[str]] = {}
    opened: dict[str, int] = {}
    for index, token in enumerate(tokens):
        if token not in _MARKS:
            continue
        before = tokens[index - 1][-1] if index else " "
        after = tokens[index + 1][0] if index + 1 < len(tokens) else " "
        if token == "*" and all(side.isalnum() and not is_unspaced(side) for side in (before, after)):
            continue
        for mark in _MARKS[token]:
            if mark in opened and not before.isspace():
                marks.setdefault(opened.pop(mark), []).append(mark)
                marks.setdefault(index, []).append(mark)
            elif not after.isspace() and not _is_arithmetic(before, token, after):
                opened[mark] = index
    return marks


def _is_arithmetic(before: str, stars: str, after: str) -> bool:
    """As in `2*[coin]`, `(X+1)*Y` and `2**3`."""
    if stars != "*":
        return before.isdigit() and after.isdigit()
    if before == "]":
        return after.isdigit()
    is_term = before == ")" or (before.isalnum() and not is_unspaced(before))
    return is_term and (after in "([" or (after.isalnum() and not is_unspaced(after)))
