"""Each right-to-left letter is drawn here as a capital, so that a line can be read off from left to right."""

import string

import pytest

from deckbuilder.render.assets import Asset
from deckbuilder.render.text.fonts import Glyph, family_of, fonts_with
from deckbuilder.render.text.icons import stock_icons
from deckbuilder.render.text.markup import parse_markup
from deckbuilder.render.text.typesetting import Text, typeset
from tests.render.text.made_fonts import font_file, glyph

CAPITALS, HEBREW, ARABIC = "ABCDEF", "אבגדהו", "بتثجحخ"
OTHERS = string.ascii_lowercase + string.digits + " .()%"
SHOWN = {glyph(character): character for character in CAPITALS + OTHERS}


@pytest.fixture
def set_text(tmp_path):
    (tmp_path / "own.ttf").write_bytes(
        font_file(dict(zip(HEBREW + ARABIC + OTHERS, CAPITALS * 2 + OTHERS, strict=True)))
    )
    font = fonts_with({"own": family_of({"regular": Asset(tmp_path / "own.ttf")})})["own"]

    def set_text(source, letters=HEBREW, width=2000, **keys):
        spans = parse_markup(source.translate(str.maketrans(CAPITALS, letters)), stock_icons())
        return typeset(Text(tuple(spans), font, valign="top", **keys), width, 500).placed

    return set_text


def lines_of(placed):
    lines = {}
    for item, _, y, _ in sorted(placed, key=lambda letter: letter.x):
        lines.setdefault(y // 46, []).append(SHOWN[item.number] if isinstance(item, Glyph) else "@")
    return ["".join(lines[row]) for row in sorted(lines)]


@pytest.mark.parametrize("letters", [HEBREW, ARABIC])
@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("AB CD EF", "FEDCBA"),
        ("AB 120 CD.", ".DC120BA"),
        ("AB big cat CD", "DCbigcatBA"),
        ("say AB CD now.", "sayDCBAnow."),
        ("AB (CD) EF", "FE(DC)BA"),
        ("AB cat (red)", "cat(red)BA"),
        ("AB **CD** [coin] EF", "FE@DCBA"),
        ("AB\u200cCD", "DC BA"),
        ("\u200fcat AB", "BAcat"),
    ],
)
def test_order(set_text, letters, source, shown):
    assert lines_of(set_text(source, letters)) == [shown]


def test_the_first_words_are_on_the_first_line(set_text):
    assert lines_of(set_text("AB CD EF 12", width=125)) == ["DCBA", "12FE"]


def test_a_wrapped_line_keeps_its_paragraphs_direction(set_text):
    assert lines_of(set_text("ABCDEF cat AB", width=150)) == ["FEDCBA", "BAcat"]


def test_each_paragraph_starts_at_its_own_side(set_text):
    hebrew, latin = set_text("A\na", align="start")
    assert (hebrew.x > 1950, latin.x) == (True, pytest.approx(0))
