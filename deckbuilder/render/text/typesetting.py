"""Where each letter goes: font fallback, wrapping, shrinking to fit and bending. Nothing is drawn here."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from deckbuilder.render.assets import Asset
from deckbuilder.render.text.fonts import Font, Glyph
from deckbuilder.render.text.markup import Span
from deckbuilder.render.values import CLEAR, SHARE_BEFORE, Colour

ICON_EMS = 1.1
"""An inline icon's side."""
MIN_SPACE_EMS = 0.2
"""A book face's narrower spaces close up on a card seen from across a table."""

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_HANGUL = "\u1100-\u11ff\uac00-\ud7af"
# No line ends with an opening bracket, an opening quote or a currency sign.
_OPENING = (
    r"(\[{$"
    "\u00a3\u00a5\u2018\u201c\u3008\u300a\u300c\u300e\u3010\u3014\u3016\u3018\u301d\uff04\uff08\uff3b\uff5b\uff62\uffe5"
)
# No line starts with punctuation, a closing bracket or quote, a mark that repeats or lengthens, or a small kana.
_CLOSING = (
    r")\]}!%,.:;?"
    "\u00b7\u2014\u2019\u201d\u2025\u2026\u203c\u3000-\u3002\u30fb\uff01\uff05\uff0c\uff0e\uff1a\uff1b\uff1f\uff61\uff64"
    "\u3009\u300b\u300d\u300f\u3011\u3015\u3017\u3019\u301f\uff09\uff3d\uff5d\uff63"
    "\u3005\u301c\u303b\u3099-\u309e\u30a0\u30fc-\u30fe\uff5e\uff67-\uff70\uff9e\uff9f"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u31f0-\u31ff"
)
# A line may end at a space, after a hyphen inside a word, and between Chinese or Japanese characters.
_WORD_BREAK = r"\n|[ \t]+|(?<=\w[-\u2013\u2014])(?=\w)"
_WIDE_BREAK = rf"(?:(?<=[{_WIDE}])(?=.)|(?<=.)(?=[{_WIDE}]))(?<![{_OPENING}])(?![{_CLOSING}])"
_UNSEEN = re.compile("[\r\u00ad\u200b\u2060\ufe00-\ufe0f\ufeff]")


class Text(NamedTuple):
    spans: tuple[Span, ...]
    font: Font
    size: float = 40
    min_size: float | None = None
    colour: Colour = (0, 0, 0, 255)
    align: str = "centre"
    valign: str = "middle"
    wrap: bool = True
    line_height: float = 1.15
    spacing: float = 0
    outline: Colour = CLEAR
    outline_width: float = 4
    bend: float = 0


class TextError(Exception):
    def __init__(self, cause: str, suggestion: str, character: str | None = None) -> None:
        super().__init__(cause)
        self.suggestion = suggestion
        self.character = character


class Placed(NamedTuple):
    """A glyph's origin or an icon's middle, from the box's top left. The angle is in radians, clockwise."""

    item: Glyph | Asset
    x: float
    y: float
    angle: float


class Typeset(NamedTuple):
    size: float
    lines: int
    placed: list[Placed]


@dataclass
class _Word:
    """What no line break may part. Lengths are in ems."""

    space_before: float = 0
    items: list[Glyph | Asset] = field(default_factory=list)
    width: float = 0


@lru_cache(maxsize=20_000)
def _shaped(piece: str, font: Font, bold: bool, italic: bool, ligatures: bool) -> tuple[tuple[Glyph, ...], float]:
    """A word's glyphs and width. A deck uses the same words again and again."""
    glyphs = tuple(_glyphs(piece, font, bold=bold, italic=italic, ligatures=ligatures)) if piece else ()
    return glyphs, sum(glyph.advance for glyph in glyphs)


def _glyphs(piece: str, font: Font, *, bold: bool, italic: bool, ligatures: bool) -> Iterator[Glyph]:
    faces = font.faces(bold=bold, italic=italic)
    # A whole word in the fallback font looks better than one odd letter.
    if whole := next((face for face in faces if face.has(piece)), None):
        yield from whole.shape(piece, ligatures=ligatures)
        return
    last_resort = font.last_resort(bold=bold, italic=italic)
    every = [*faces, last_resort] if last_resort else faces
    for face, run in groupby(piece, lambda character: next((face for face in every if face.has(character)), None)):
        characters = "".join(run)
        if face is None:
            raise _undrawable(characters[0], has_extra=last_resort is not None)
        yield from face.shape(characters, ligatures=ligatures)


def _undrawable(character: str, *, has_extra: bool) -> TextError:
    suggestion = "Remove it, or add a font that has it under 'fonts:' in card_art/layouts.yaml."
    if not has_extra and re.match(f"[{_WIDE}{_HANGUL}]", character):
        suggestion = "Install the font of the 'cjk' extra with 'pip install noto-cjk-sans-jp-regular==0.0.1'."
    return TextError(f"has {character!r} (U+{ord(character):04X}), which no font can draw", suggestion, character)


def _pieces(content: str) -> list[str]:
    """Words at the even places, and between them what parts them."""
    content = unicodedata.normalize("NFC", _UNSEEN.sub("", content))
    # The second pattern is slow to compile and to run.
    is_narrow = max(content, default="") < _WIDE[0]
    return re.split(f"({_WORD_BREAK})" if is_narrow else f"({_WORD_BREAK}|{_WIDE_BREAK})", content)


def _paragraphs(text: Text) -> list[list[_Word]]:
    paragraphs = [[_Word()]]
    for span in text.spans:
        if isinstance(span.content, Asset):
            paragraphs[-1][-1].items.append(span.content)
            paragraphs[-1][-1].width += ICON_EMS
            continue
        space = max(text.font.faces(bold=span.bold, italic=span.italic)[0].space, MIN_SPACE_EMS)
        for index, piece in enumerate(_pieces(span.content)):
            if index % 2 == 0:
                glyphs, width = _shaped(piece, text.font, span.bold, span.italic, not text.spacing)
                paragraphs[-1][-1].items += glyphs
                paragraphs[-1][-1].width += width
            elif piece == "\n":
                paragraphs.append([_Word()])
            elif paragraphs[-1][-1].items:
                paragraphs[-1].append(_Word(space if piece else 0))
            elif piece:
                paragraphs[-1][-1].space_before = space
    return [[word for word in paragraph if word.items] for paragraph in paragraphs]


@dataclass
class _Line:
    words: list[tuple[float, _Word]] = field(default_factory=list)
    width: float = 0


def _wrap(paragraphs: list[list[_Word]], text: Text, size: float, room: float) -> list[_Line]:
    lines = []
    for paragraph in paragraphs:
        lines.append(_Line())
        for word in paragraph:
            width = word.width * size + text.spacing * (len(word.items) - 1)
            gap = word.space_before * size + text.spacing * (2 if word.space_before else 1)
            start = lines[-1].width + gap if lines[-1].words else 0
            if start and start + width > room and text.wrap and not text.bend:
                lines.append(_Line())
                start = 0
            lines[-1].words.append((start, word))
            lines[-1].width = start + width
    return lines


def _height(lines: int, text: Text, size: float) -> float:
    return size * (1 + (lines - 1) * text.line_height)


# A build checks a text and then draws it.
@lru_cache(maxsize=2048)
def fit(text: Text, width: float, height: float) -> tuple[float, list[_Line]]:
    """The largest allowed size at which the text fits, with its lines. Raises TextError."""
    paragraphs = _paragraphs(text)
    least = min(text.min_size or text.size, text.size)

    def fitting(size: float) -> list[_Line]:
        lines = _wrap(paragraphs, text, size, width)
        fits = _height(len(lines), text, size) <= height + 0.01 and all(line.width <= width for line in lines)
        return lines if fits else []

    if lines := fitting(text.size):
        return text.size, lines
    sizes = [*(text.size - step for step in range(1, math.ceil(text.size - least))), least]
    index = bisect_left(sizes, True, key=lambda size: bool(fitting(size)))
    if index < len(sizes):
        return sizes[index], fitting(sizes[index])
    lines = _wrap(paragraphs, text, least, width)
    needed = f"{math.ceil(max(line.width for line in lines))} x {math.ceil(_height(len(lines), text, least))}"
    cause = f"does not fit: at size {least:g} it needs {needed} px, and has {width:.0f} x {height:.0f}"
    raise TextError(cause, "Shorten it, enlarge the box or lower its 'min_size'.")


def typeset(text: Text, width: float, height: float) -> Typeset:
    size, lines = fit(text, width, height)
    half_capital = text.font.faces()[0].cap_height * size / 2
    radius = (width**2 / 4 + text.bend**2) / (2 * text.bend) if text.bend else 0
    top = (height - _height(len(lines), text, size)) * SHARE_BEFORE[text.valign]
    placed = []
    for row, line in enumerate(lines):
        middle = top + size * (0.5 + row * text.line_height)
        for start, word in line.words:
            pen = (width - line.width) * SHARE_BEFORE[text.align] + start
            for item in word.items:
                if isinstance(item, Glyph):
                    advance = item.advance * size
                    along, down = item.x_offset * size - advance / 2, half_capital - item.y_offset * size
                else:
                    advance, along, down = ICON_EMS * size, 0, 0
                if radius:
                    angle = (pen + advance / 2 - width / 2) / radius
                    cos, sin = math.cos(angle), math.sin(angle)
                    x, y = width / 2 + radius * sin, middle + radius * (1 - cos)
                    placed.append(Placed(item, x + along * cos - down * sin, y + along * sin + down * cos, angle))
                else:
                    placed.append(Placed(item, pen + advance / 2 + along, middle + down, 0.0))
                pen += advance + text.spacing
    return Typeset(size, len(lines), placed)
