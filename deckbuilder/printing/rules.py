"""The rules, set in columns under the game's name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from deckbuilder.catalogue.language import ENGLISH, Language
from deckbuilder.printing.bbcode import Paragraph, read_bbcode
from deckbuilder.printing.pdf import GREY, LINE_HEIGHT, Pdf, set_lines
from deckbuilder.printing.setup import MM, Setup
from deckbuilder.render.assets import Asset
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Art, Box, Scene
from deckbuilder.render.text.fonts import Font
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import Placed
from deckbuilder.render.values import CLEAR

_SIDE, _GUTTER, _TOP, _FOOT = 16 * MM, 8 * MM, 36 * MM, 16 * MM
# By the number of columns. One, in large type, is for reading on a screen.
_SIZES = {1: (17, 16, 15, 14), 2: (11.5, 11, 10.5, 10, 9.5)}
_ICON_SIZE = (192, 192)


@dataclass(frozen=True)
class _Row:
    """A line of a paragraph. Columns are counted on from page to page."""

    column: int
    y: float
    indent: float
    size: float
    letters: list[Placed]
    opens: Paragraph | None


def rulebook(game: str, notebook: Mapping[str, str], renderer: Renderer) -> bytes | None:
    """The rules as a PDF of their own, or None if the notebook has no words. Raises TextError."""
    pdf = Pdf(game, Setup(backs=False), renderer.font("body"), partial(draw_icon, renderer))
    draw_rules(
        pdf,
        game,
        notebook,
        renderer.font("title"),
        renderer.scenes.layouts.icons,
        columns=1,
        language=renderer.catalogue.language,
    )
    return pdf.finish() if pdf.pages else None


def draw_icon(renderer: Renderer, icon: Asset) -> Picture:
    scene = Scene(*_ICON_SIZE, CLEAR, (Box(Art(icon), 0, 0, *_ICON_SIZE),))
    return renderer.scene_picture("icon", scene, _ICON_SIZE, "jpg")


def draw_rules(
    pdf: Pdf,
    game: str,
    notebook: Mapping[str, str],
    title_font: Font,
    icons: Mapping[str, Asset],
    *,
    columns: int = 2,
    language: Language = ENGLISH,
) -> None:
    """Each tab starts a page, in the largest type that takes no more pages than the smallest would."""
    width = (pdf.width - 2 * _SIDE - (columns - 1) * _GUTTER) / columns
    for tab, source in notebook.items():
        paragraphs = list(read_bbcode(source, icons))
        if paragraphs and paragraphs[0].heading and paragraphs[0].words in (game, tab):
            del paragraphs[0]
        if not paragraphs:
            continue
        settings = (list(_flow(pdf, paragraphs, size, width, title_font)) for size in _SIZES[columns])
        rows = min(settings, key=lambda rows: rows[-1].column // columns)
        for page, page_rows in groupby(rows, lambda row: row.column // columns):
            with pdf.page(None if page else tab):
                head = language.say("{title}, page {number}", title=tab, number=page + 1) if page else tab
                _draw_head(pdf, game, head, title_font)
                for row in page_rows:
                    x = _SIDE + row.column % columns * (width + _GUTTER)
                    pdf.letters(row.letters, x + row.indent, row.y, row.size)
                    if row.opens:
                        middle = row.y + row.size / 2
                        pdf.label(row.opens.marker, x + row.size * 0.2, middle, row.size, font=title_font)
                        pdf.searchable(row.opens.words, x + row.indent, row.y, width - row.indent, row.size)


def _draw_head(pdf: Pdf, game: str, tab: str, title_font: Font) -> None:
    right = pdf.width - _SIDE
    pdf.label(game, _SIDE, 22 * MM, 32, font=title_font, room=130 * MM)
    pdf.label(tab, right, 23.8 * MM, 17, align="right", grey=GREY, font=title_font, room=42 * MM)
    pdf.lines([(_SIDE, 30 * MM, right, 30 * MM)], 1.8)
    pdf.lines([(_SIDE, 31.2 * MM, right, 31.2 * MM)], 0.5)


def _flow(pdf: Pdf, paragraphs: list[Paragraph], size: float, width: float, title_font: Font) -> Iterator[_Row]:
    column, y, bottom = 0, _TOP, pdf.height - _FOOT
    step, under_heading = size * LINE_HEIGHT, False
    for paragraph in paragraphs:
        indent = size * 1.5 if paragraph.marker else 0
        if paragraph.heading:
            unstyled = [Span(span.content) for span in paragraph.spans]
            fitted, lines = set_lines(unstyled, title_font, size * 1.25, width)
        else:
            fitted, lines = set_lines(paragraph.spans, pdf.font, size, width - indent)
        if y > _TOP:
            y += size * (0.95 if paragraph.heading else 0.05 if under_heading else 0.3)
        for index, letters in enumerate(lines):
            # A heading keeps three lines under it, and a paragraph leaves no line alone in a column.
            left = len(lines) - index
            kept = 4.5 if paragraph.heading else left if left <= 3 - bool(index) else 1 if index else 2
            if y + kept * step > bottom:
                column, y = column + 1, _TOP
            yield _Row(column, y, indent, fitted, letters, None if index else paragraph)
            y += fitted * LINE_HEIGHT
        under_heading = paragraph.heading
