"""A notebook's BBCode, read into headings, list items and paragraphs."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from deckbuilder.render.assets import Asset
from deckbuilder.render.text.markup import Span

# The notebook breaks a tag that is only text with a zero-width space, so none of those match.
_TAG = re.compile(r"\[(/?(?:[bcisu]|su[bp]|url)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8}|url=[^\]]*)\]", re.I)
_ICON = re.compile(r"\[([\w-]+)\]")
_MARKER = re.compile(r"\s*(\d{1,2}[.)]|[-*\u2022])\s+")
_LONGEST_HEADING = 60


@dataclass(frozen=True)
class Paragraph:
    spans: tuple[Span, ...]
    heading: bool = False
    marker: str = ""

    @property
    def words(self) -> str:
        parts = (span.content for span in self.spans)
        return "".join(part if isinstance(part, str) else f"[{part.path.stem}]" for part in parts).strip()


def _with_icons(text: str, icons: Mapping[str, Asset]) -> Iterator[str | Asset]:
    start = 0
    for mark in _ICON.finditer(text):
        if mark[1] in icons:
            yield from (text[start : mark.start()], icons[mark[1]])
            start = mark.end()
    yield text[start:]


def read_bbcode(source: str, icons: Mapping[str, Asset]) -> Iterator[Paragraph]:
    """A short line wholly in bold is a heading. Underlining becomes italics, and other tags are dropped."""
    opened: set[str] = set()
    for line in source.splitlines():
        marker = _MARKER.match(line)
        spans: list[Span] = []
        for index, part in enumerate(_TAG.split(line[marker.end() if marker else 0 :])):
            if index % 2 == 0:
                pieces = _with_icons(part.replace("\u200b", ""), icons)
                spans += (Span(piece, "b" in opened, bool(opened & {"i", "u"})) for piece in pieces)
            elif len(part) > 1 and part in icons:  # Such as [d6], which looks like a colour's tag.
                spans.append(Span(icons[part], "b" in opened))
            elif part.startswith("/"):
                opened.discard(part[1:].lower())
            else:
                opened.add(part.lower())
        paragraph = Paragraph(tuple(span for span in spans if span.content))
        if marker:
            yield replace(paragraph, marker=marker[1] if marker[1][0].isdigit() else "\u2022")
        elif paragraph.words:
            bold = all(span.bold for span in spans if str(span.content).strip())
            yield replace(paragraph, heading=bold and len(paragraph.words) <= _LONGEST_HEADING)
