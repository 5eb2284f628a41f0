"""A sheet for measuring how far a printer's backs miss its fronts."""

from deckbuilder.printing.pdf import GREY, LINE_HEIGHT, Pdf, set_lines
from deckbuilder.printing.setup import MAX_OFFSET_MM, MM, Setup
from deckbuilder.render.text.fonts import Font, fonts_with
from deckbuilder.render.text.markup import parse_markup

_SIDE = 25 * MM
_SCALE_AT = 24 * MM
_REACH = 40 * MM


def _command(setup: Setup, game: str | None, font: Font) -> str:
    """What to type, less its offset."""
    words = ["deckbuilder", "print"]
    if game:
        words.append("GAME" if not font.faces()[0].has(game) else f'"{game}"' if " " in game else game)
    return " ".join([*words, "--paper", setup.paper, "--duplex", setup.duplex])


def calibration_sheet(setup: Setup, game: str | None) -> bytes:
    """`game` is as it was typed. The scales ignore the offset, so a reading is never a sum."""
    fonts = fonts_with({})
    body, title, command = fonts["body"], fonts["title"], _command(setup, game, fonts["body"])
    pdf = Pdf("Printer offset", setup, body)
    x, y = pdf.width / 2, pdf.height / 2
    with pdf.page():
        steps = [
            f"Print both pages on one sheet of plain {setup.paper.capitalize()} paper, at **actual size** (100%), "
            f"**two-sided, flipped on the {setup.duplex} edge**.",
            "Measure the bar at the foot of this page. If it is not 100 mm long, turn off any fitting or scaling.",
            "Turn the sheet over and read on.",
        ]
        _draw_steps(pdf, "Printer offset: front", steps, title)
        pdf.lines([(x - _REACH, y, x + _REACH, y), (x, y - _REACH, x, y + _REACH)], 0.8)
        with pdf.at(x - 50 * MM, y + 105 * MM):
            pdf.lines([(0, 0, 100 * MM, 0), *((cm * 10 * MM, 0, cm * 10 * MM, -2 * MM) for cm in range(11))], 0.6)
            pdf.label("100 mm", 50 * MM, 5 * MM, 11, align="centre")
    with pdf.page():
        steps = [
            "Hold the sheet up to a light with these words upright. The front's cross shows through.",
            "Read **X** where its upright line meets the X scale, and **Y** where its level line meets the Y scale. "
            "Each tick is 1 mm; keep any minus sign.",
            "Type the command at the foot of this page, with your two numbers for X and Y.",
        ]
        _draw_steps(pdf, "Printer offset: back", steps, title)
        with pdf.at(x, y):
            _draw_scales(pdf, title)
            pdf.ring(setup.offset[0] * MM, setup.offset[1] * MM, 1.5 * MM)
        # Spaced, or two hyphens would read as one dash.
        pdf.label(f"{command} --offset X,Y", x, y + 62 * MM, 16, align="centre", spacing=1.2)
        notes = [
            "For example, if X is -1.5 and Y is 2, end it with --offset -1.5,2",
            "To check, add --calibrate and print again: the cross should meet in the ring.",
            "The ring on this sheet is at --offset {:g},{:g}".format(*setup.offset),
        ]
        for row, note in enumerate(notes):
            pdf.label(note, x, y + (73 + 6 * row) * MM, 12, align="centre", grey=GREY, spacing=0.6)
    return pdf.finish()


def _draw_steps(pdf: Pdf, heading: str, steps: list[str], title: Font) -> None:
    pdf.label(heading, _SIDE, 28 * MM, 26, font=title)
    y, indent = 40 * MM, 7 * MM
    for number, step in enumerate(steps, 1):
        width = pdf.width - 2 * _SIDE - indent
        size, lines = set_lines(parse_markup(step, {}), pdf.font, 13, width)
        pdf.label(f"{number}.", _SIDE, y + size / 2, size)
        pdf.searchable(step.replace("**", ""), _SIDE + indent, y, width, size)
        for line in lines:
            pdf.letters(line, _SIDE + indent, y, size)
            y += size * LINE_HEIGHT
        y += 2 * MM


def _draw_scales(pdf: Pdf, title: Font) -> None:
    pdf.label("X", -16 * MM, -_SCALE_AT - 3 * MM, 16, align="centre", font=title)
    pdf.label("Y", _SCALE_AT + 3 * MM, -15 * MM, 16, align="centre", font=title)
    for tick in range(-MAX_OFFSET_MM, MAX_OFFSET_MM + 1):
        at, end = tick * MM, _SCALE_AT + (4 if tick % 5 else 6.5) * MM
        pdf.lines([(at, -_SCALE_AT, at, -end), (_SCALE_AT, at, end, at)], 0.3 if tick % 5 else 0.6)
        if tick % 5 == 0:
            pdf.label(str(tick), at, -end - 2.5 * MM, 9, align="centre")
            pdf.label(str(tick), end + 1.2 * MM, at, 9)
