"""`**bold**`, `*italic*` and `[icon]`. A mark with no partner, or that names no icon, stays text."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from deckbuilder.render.assets import Asset

_TOKEN = re.compile(r"\\[\\*\[\]]|\*+|\[[\w-]+\]|[^\\*\[]+|.", re.DOTALL)


class Span(NamedTuple):
    content: str | Asset
    bold: bool = False
    italic: bool = False


def plain(text: object) -> str:
    """Text that shows as it is written, though it is set among markup."""
    return re.sub(r"[\\*\[]", r"\\\g<0>", str(text))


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
        for mark in {"*": ["*"], "**": ["**"], "***": ["**", "*"]}.get(token, []):
            if mark in opened and not tokens[index - 1][-1].isspace():
                marks.setdefault(opened.pop(mark), []).append(mark)
                marks.setdefault(index, []).append(mark)
            elif index + 1 < len(tokens) and not tokens[index + 1][0].isspace():
                opened[mark] = index
    return marks
