"""The one place that talks to reportlab. Each picture and each letter's shape is stored once."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import IO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from deckbuilder.printing.setup import Setup
from deckbuilder.render.assets import Asset
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.paint.colour_glyphs import draw_colour_glyph
from deckbuilder.render.scene import SHARE_BEFORE, Text
from deckbuilder.render.text.fonts import Font, Glyph
from deckbuilder.render.text.icons import ICON_UNITS, StockIcon
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import ICON_EMS, Placed, typeset

INK, GREY, WHITE = 0.0, 0.4, 1.0
LINE_HEIGHT = 1.25
_ENDLESS = 1e9
_EM_PIXELS = 192
_NON_ZERO_WINDING = 1

Line = tuple[float, float, float, float]


def set_lines(spans: Iterable[Span], font: Font, size: float, width: float) -> tuple[float, list[list[Placed]]]:
    """The size, less only for an overlong word, and each line's letters from its own top left. Raises TextError."""
    text = Text(tuple(spans), font, size, size * 0.3, align="left", valign="top", line_height=LINE_HEIGHT)
    block = typeset(text, width, _ENDLESS)
    step = block.size * LINE_HEIGHT
    lines: list[list[Placed]] = [[] for _ in range(block.lines)]
    for letter in block.placed:
        row = max(0, min(int(letter.y / step), block.lines - 1))
        lines[row].append(Placed(letter.item, letter.x, letter.y - row * step, 0))
    return block.size, lines


class Pdf:
    """Letters are drawn as outlines, so that any font that can set a card can set a page, with the same kerning."""

    def __init__(
        self, title: str, setup: Setup, font: Font, draw_icon: Callable[[Asset], Picture] | None = None
    ) -> None:
        """`draw_icon` makes a square JPEG of one of the game's own icons."""
        self._draw_icon = draw_icon
        rl_config.useA85 = 0  # It would make each picture a quarter larger.
        self.width, self.height = setup.size
        self.font = font
        self.pages = 0
        self._canvas = canvas = Canvas(io.BytesIO(), setup.size, invariant=True, pageCompression=1, pdfVersion=(1, 7))
        self._forms: dict[object, str] = {}
        self._pictures: dict[str, Picture] = {}
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("Print and play")
        canvas.setCreator("deckbuilder")
        canvas.setViewerPreference("PrintScaling", "None")
        sides = f"DuplexFlip{setup.duplex.capitalize()}Edge" if setup.backs else "Simplex"
        canvas.setViewerPreference("Duplex", sides)

    @contextmanager
    def page(self, bookmark: str | None = None) -> Iterator[None]:
        if bookmark:
            self._canvas.bookmarkPage(f"page{self.pages}")
            self._canvas.addOutlineEntry(bookmark, f"page{self.pages}")
        self._canvas.transform(1, 0, 0, -1, 0, self.height)
        yield
        self._canvas.showPage()
        self.pages += 1

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        """Move the origin, and turn clockwise about it."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    def picture(self, picture: Picture, width: float, height: float) -> None:
        """A JPEG, with its middle at the origin."""
        canvas = self._canvas
        if picture.name not in self._forms:
            name = self._forms[picture.name] = f"p{len(self._forms)}"
            self._pictures[name] = picture
            # An empty form keeps its place until the file is written.
            canvas.setPageCompression(0)
            canvas.beginForm(name)
            canvas.endForm()
            canvas.setPageCompression(1)
        self._stamp(self._forms[picture.name], -width / 2, height / 2, width, height)

    def clip(self, width: float, height: float) -> None:
        """Until the enclosing `at` ends, draw only in this rectangle about the origin."""
        path = self._canvas.beginPath()
        path.rect(-width / 2, -height / 2, width, height)
        self._canvas.clipPath(path, stroke=0)

    def lines(self, lines: Iterable[Line], width: float, grey: float = INK) -> None:
        self._canvas.setLineWidth(width)
        self._canvas.setStrokeGray(grey)
        self._canvas.lines(list(lines))

    def ring(self, x: float, y: float, radius: float) -> None:
        self._canvas.setLineWidth(0.6)
        self._canvas.setStrokeGray(INK)
        self._canvas.circle(x, y, radius)

    def oval(self, size: tuple[float, float], width: float, grey: float = INK) -> None:
        """About the origin."""
        self._canvas.setLineWidth(width)
        self._canvas.setStrokeGray(grey)
        self._canvas.ellipse(-size[0] / 2, -size[1] / 2, size[0] / 2, size[1] / 2)

    def letters(self, line: Sequence[Placed], x: float, y: float, size: float, grey: float = INK) -> None:
        self._canvas.setFillGray(grey)
        for letter in line:
            item, side = letter.item, size * ICON_EMS
            if isinstance(item, Glyph) and item.face.is_coloured(item.number):
                self._colour_glyph(item, x + letter.x, y + letter.y, size)
            elif isinstance(item, Glyph):
                scale = size / item.face.units
                form = self._shape((item.face, item.number), item.face.outline(item.number), item.face.units)
                self._stamp(form, x + letter.x, y + letter.y, scale, scale)
            elif isinstance(item, StockIcon):
                form, scale = self._shape(item, item.outline, ICON_UNITS), side / ICON_UNITS
                self._stamp(form, x + letter.x - side / 2, y + letter.y - side / 2, scale, -scale)
            else:
                assert self._draw_icon, "only a game's rules hold icons of its own"
                with self.at(x + letter.x, y + letter.y):
                    self.picture(self._draw_icon(item), side, side)

    def _colour_glyph(self, glyph: Glyph, x: float, y: float, size: float) -> None:
        """Such a glyph has no outline, so it is printed as a picture."""
        image, left, top = draw_colour_glyph(glyph, (_EM_PIXELS, _EM_PIXELS), (0, 0, 0, 255))
        with self.at(x, y):
            self._canvas.scale(size / _EM_PIXELS, -size / _EM_PIXELS)
            self._canvas.drawImage(ImageReader(image), left, -top - image.height, mask="auto")

    def searchable(self, words: str, x: float, y: float, width: float, size: float) -> None:
        """Unseen text over the outlines, for searching, copying and screen readers."""
        canvas, stand_in = self._canvas, words.encode("ascii", "replace").decode() + " "
        with self.at(x, y + size):
            canvas.scale(width / canvas.stringWidth(stand_in, "Helvetica", size), -1)
            canvas.addLiteral(f"/Span <</ActualText <FEFF{words.encode('utf-16-be', 'replace').hex()}>>> BDC")
            text = canvas.beginText()
            text.setFont("Helvetica", size)
            text.setTextRenderMode(3)
            text.textOut(stand_in)
            canvas.drawText(text)
            canvas.addLiteral("EMC")

    def label(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        *,
        align: str = "left",
        grey: float = INK,
        font: Font | None = None,
        room: float = 500,
        spacing: float = 0,
    ) -> None:
        """One line with its middle at `y`, shrunk if it is wider than `room`."""
        words = " ".join(words.split())
        text = Text((Span(words),), font or self.font, size, align="left", valign="top", spacing=spacing)
        line = typeset(text, _ENDLESS, _ENDLESS).placed
        if not line:
            return
        last = line[-1].item
        width = line[-1].x + (last.advance if isinstance(last, Glyph) else ICON_EMS / 2) * size
        with self.at(x, y):
            if width > room:
                self._canvas.scale(room / width, room / width)
            self.letters(line, -width * SHARE_BEFORE[align], -size / 2, size, grey)
            self.searchable(words, -width * SHARE_BEFORE[align], -size * 0.7, width, size)

    def write(self, file: IO[bytes]) -> None:
        """Nothing more can be drawn afterwards."""
        if self._pictures:
            from deckbuilder.printing.jpegs import write_with_jpegs  # pypdf is slow to import.

            write_with_jpegs(self._without_pictures, self._pictures, file)
        else:
            file.write(self._without_pictures)

    def finish(self) -> bytes:
        """What `write` writes, for a document that is small enough to hold twice."""
        self.write(file := io.BytesIO())
        return file.getvalue()

    @cached_property
    def _without_pictures(self) -> bytes:
        content: bytes = self._canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return content

    def _stamp(self, form: str, x: float, y: float, across: float, up: float) -> None:
        self._canvas.saveState()
        self._canvas.transform(across, 0, 0, -up, x, y)
        self._canvas.doForm(form)
        self._canvas.restoreState()

    def _shape(self, key: object, outline: str, units: int) -> str:
        """The name of a form that fills an SVG path of absolute steps."""
        if key not in self._forms:
            name = self._forms[key] = f"g{len(self._forms)}"
            canvas, reach = self._canvas, 4 * units
            canvas.beginForm(name, -reach, -reach, reach, reach)
            path, pen = canvas.beginPath(), [0.0, 0.0]
            steps = re.findall("([MLQCZ])([^MLQCZ]*)", outline)
            for verb, written in steps:
                points = [float(value) for value in written.replace(",", " ").split()]
                if verb == "Q":  # PDF has only cubic curves.
                    ends, control = [*pen, *points[2:]], points[:2] * 2
                    points = [(end + 2 * pull) / 3 for end, pull in zip(ends, control, strict=True)] + points[2:]
                getattr(path, {"M": "moveTo", "L": "lineTo", "Z": "close"}.get(verb, "curveTo"))(*points)
                pen = points[-2:]
            if steps:
                canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)
            canvas.endForm()
        return self._forms[key]
