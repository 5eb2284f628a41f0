"""Where each letter goes: wrapping, shrinking to fit, order and bending. Nothing is drawn here."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from deckbuilder.render.assets import Asset
from deckbuilder.render.text.direction import CONTROLS, left_to_right, levels_of
from deckbuilder.render.text.fonts import Font, Glyph
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.shaping import ICON_EMS as ICON_EMS
from deckbuilder.render.text.shaping import WIDE, advance_of, shaped
from deckbuilder.render.text.shaping import TextError as TextError
from deckbuilder.render.values import CLEAR, SHARE_BEFORE, Colour

MIN_SPACE_EMS = 0.2
"""A book face's narrower spaces close up on a card seen from across a table."""

# A word of this many letters has nowhere to break if it alone shrinks a text below this share of its size.
_LONG_WORD, _MUCH_SMALLER = 16, 0.67
FIT_ADVICE = "Shorten it, enlarge the box or lower its 'min_size'."
_BREAK_ADVICE = "Put a space, a hyphen or a zero-width space (U+200B) where a line may end."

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
_WORD_BREAK = r"[ \t\u200b]+|(?<=\w[-\u2013\u2014])(?=\w)"
_WIDE_BREAK = rf"(?:(?<=[{WIDE}])(?=.)|(?<=.)(?=[{WIDE}]))(?<![{_OPENING}])(?![{_CLOSING}])"
_UNSEEN = re.compile("[\r\u00ad\u2060\ufe00-\ufe0f\ufeff]")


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
    # The words in brackets that are printed as typed, for a warning.
    unknown_icons: tuple[str, ...] = ()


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
    space_level: int = 0
    items: list[Glyph | Asset] = field(default_factory=list)
    levels: list[int] = field(default_factory=list)
    width: float = 0
    written: str = ""

    def add(self, written: str, items: Sequence[Glyph | Asset], width: float, level: int) -> None:
        self.written += written
        self.items += items
        self.levels += [level] * len(items)
        self.width += width


class _Paragraph(NamedTuple):
    words: list[_Word]
    level: int


def _pieces(content: str) -> list[str]:
    """Words at the even places, and between them what parts them."""
    # The second pattern is slow to compile and to run.
    is_narrow = max(content, default="") < WIDE[0]
    return re.split(f"({_WORD_BREAK})" if is_narrow else f"({_WORD_BREAK}|{_WIDE_BREAK})", content)


def _paragraphs(text: Text) -> list[_Paragraph]:
    paragraphs: list[list[Span]] = [[]]
    for span in text.spans:
        if isinstance(span.content, Asset):
            paragraphs[-1].append(span)
            continue
        first, *rest = unicodedata.normalize("NFC", _UNSEEN.sub("", span.content)).split("\n")
        paragraphs[-1].append(Span(first, span.bold, span.italic))
        paragraphs += ([Span(content, span.bold, span.italic)] for content in rest)
    return [_paragraph(spans, text) for spans in paragraphs]


def _paragraph(spans: list[Span], text: Text) -> _Paragraph:
    # An icon has no direction of its own, like the character that stands for an object.
    base, levels = levels_of("".join(span.content if isinstance(span.content, str) else "\ufffc" for span in spans))
    words, is_mixed, ahead = [_Word()], any(levels), iter(levels)
    for content, bold, italic in spans:
        if isinstance(content, Asset):
            words[-1].add("", [content], ICON_EMS, next(ahead))
            continue
        space = max(text.font.faces(bold=bold, italic=italic)[0].space, MIN_SPACE_EMS)
        for index, piece in enumerate(_pieces(content)):
            own = list(islice(ahead, len(piece))) if is_mixed else []
            if index % 2 == 0:
                for level, run in _runs(piece, own):
                    if seen := run if run.isascii() else run.translate(CONTROLS):
                        words[-1].add(
                            seen, *shaped(seen, text.font, bold, italic, not text.spacing, level % 2 == 1), level
                        )
                continue
            if words[-1].items:
                words.append(_Word())
            if piece.strip("\u200b"):
                words[-1].space_before, words[-1].space_level = space, own[0] if own else 0
    return _Paragraph([word for word in words if word.items], base)


def _runs(piece: str, levels: list[int]) -> list[tuple[int, str]]:
    """The parts of a word that run one way, each with its level."""
    if not levels:
        return [(0, piece)]
    runs = groupby(zip(levels, piece, strict=True), lambda pair: pair[0])
    return [(level, "".join(character for _, character in run)) for level, run in runs]


@dataclass
class _Line:
    level: int
    words: list[tuple[float, _Word]] = field(default_factory=list)
    width: float = 0

    def left(self, text: Text, room: float) -> float:
        align = text.align if text.align != "start" else "right" if self.level else "left"
        return (room - self.width) * SHARE_BEFORE[align]


def _wrap(paragraphs: list[_Paragraph], text: Text, size: float, room: float) -> list[_Line]:
    lines = []
    for paragraph in paragraphs:
        lines.append(_Line(paragraph.level))
        for word in paragraph.words:
            width = word.width * size + text.spacing * (len(word.items) - 1)
            gap = word.space_before * size + text.spacing * (2 if word.space_before else 1)
            start = lines[-1].width + gap if lines[-1].words else 0
            if start and start + width > room and text.wrap and not text.bend:
                lines.append(_Line(paragraph.level))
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
    if word := _overlong_word(text, lines, least, width):
        raise TextError(f"{cause}. There is nowhere to break {word}", _BREAK_ADVICE)
    raise TextError(cause, FIT_ADVICE)


def _overlong_word(text: Text, lines: list[_Line], size: float, room: float) -> str | None:
    """The start of a long word that is wider than the box at this size, in quotes."""
    for _, word in (word for line in lines for word in line.words) if text.wrap and not text.bend else ():
        if len(word.written) >= _LONG_WORD and word.width * size + text.spacing * (len(word.items) - 1) > room:
            return f"'{word.written[:30]}{'...' * (len(word.written) > 30)}'"
    return None


def shrunk_by_a_word(text: Text, width: float, height: float) -> TextError | None:
    """The fault of a text that fits only far below its size, where a break in one word would give it more."""
    size, lines = fit(text, width, height)
    if size >= text.size * _MUCH_SMALLER or _height(len(lines) + 1, text, size + 1) > height:
        return None
    word = _overlong_word(text, lines, size + 1, width)
    cause = f"shrinks from size {text.size:.0f} to {size:.0f}, because there is nowhere to break {word}"
    return TextError(cause, _BREAK_ADVICE) if word else None


def bounds(text: Text, width: float, height: float) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the lines in their box, from the top of the capitals to the baseline."""
    size, lines = fit(text, width, height)
    widest, tall = max(lines, key=lambda line: line.width), _height(len(lines), text, size)
    left, top = widest.left(text, width), (height - tall) * SHARE_BEFORE[text.valign]
    spare = size * (1 - text.font.faces()[0].cap_height) / 2
    return left, top + spare, left + widest.width, top + tall - spare


def _along(line: _Line, text: Text, size: float) -> Iterator[tuple[float, Glyph | Asset]]:
    """A line's items from left to right, each with its distance from the line's left end."""
    steps: list[tuple[int, tuple[float, Glyph | Asset | None]]] = []
    for index, (_, word) in enumerate(line.words):
        if index and word.space_before:
            steps.append((word.space_level, (word.space_before, None)))
        steps += ((level, (advance_of(item), item)) for level, item in zip(word.levels, word.items, strict=True))
    pen = 0.0
    for advance, item in left_to_right(steps):
        if item is not None:
            yield pen, item
        pen += advance * size + text.spacing


def typeset(text: Text, width: float, height: float) -> Typeset:
    size, lines = fit(text, width, height)
    half_capital = text.font.faces()[0].cap_height * size / 2
    radius = (width**2 / 4 + text.bend**2) / (2 * text.bend) if text.bend else 0
    top = (height - _height(len(lines), text, size)) * SHARE_BEFORE[text.valign]
    placed = []
    for row, line in enumerate(lines):
        middle = top + size * (0.5 + row * text.line_height)
        left = line.left(text, width)
        for start, item in _along(line, text, size):
            advance, along, down = advance_of(item) * size, 0.0, 0.0
            if isinstance(item, Glyph):
                along, down = item.x_offset * size - advance / 2, half_capital - item.y_offset * size
            centre = left + start + advance / 2
            if radius:
                angle = (centre - width / 2) / radius
                cos, sin = math.cos(angle), math.sin(angle)
                x, y = width / 2 + radius * sin, middle + radius * (1 - cos)
                placed.append(Placed(item, x + along * cos - down * sin, y + along * sin + down * cos, angle))
            else:
                placed.append(Placed(item, centre + along, middle + down, 0.0))
    return Typeset(size, len(lines), placed)
