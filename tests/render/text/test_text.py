import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.render.scene import Text
from deckbuilder.render.text.fonts import fonts_with
from deckbuilder.render.text.markup import Span, parse_markup, plain
from deckbuilder.render.text.typesetting import TextError, fit, typeset
from tests.render.games import BLACK, BLUE, HALVES, RED, face_of, ink_bounds, make_game, unit

FONTS = fonts_with({})


def text(words, font="body", **keys):
    return Text((Span(words),), FONTS[font], **keys)


@pytest.mark.parametrize(
    ("source", "spans"),
    [
        ("a **b** *c*", [Span("a "), Span("b", bold=True), Span(" "), Span("c", italic=True)]),
        ("**a *b***", [Span("a ", bold=True), Span("b", bold=True, italic=True)]),
        ("2 * 3 * 4, 5* [other]", [Span("2 * 3 * 4, 5* [other]")]),
        ("Deal 2*X damage then gain 3*Y gold.", [Span("Deal 2*X damage then gain 3*Y gold.")]),
        ("(a+b)*2, 2*(c) and 3*[x], 2**3 or 4**5", [Span("(a+b)*2, 2*(c) and 3*[x], 2**3 or 4**5")]),
        ("*Deal 2*X*.", [Span("Deal 2*X", italic=True), Span(".")]),
        ("**F**ire", [Span("F", bold=True), Span("ire")]),
        ("这*是*字", [Span("这"), Span("是", italic=True), Span("字")]),
        (r"\*a\* \[gem] C:\x", [Span(r"*a* [gem] C:\x")]),
    ],
)
def test_markup(source, spans):
    assert parse_markup(source, {"gem": object()}) == spans


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab *[]\\\n<{"))
def test_markup_loses_only_marks_and_escaped_text_loses_nothing(source):
    shown = "".join(span.content for span in parse_markup(source, {}))
    assert re.sub(r"[*\\]", "", shown) == re.sub(r"[*\\]", "", source)
    assert parse_markup(plain(source), {}) == ([Span(source)] if source else [])


@pytest.mark.parametrize(
    ("words", "lines"),
    [("one two", 1), ("three seven", 2), ("three-seven", 2), ("a\n\nb", 3)],
)
def test_wrapping(words, lines):
    assert typeset(text(words), 150, 500).lines == lines


@pytest.mark.parametrize("keys", [{"wrap": False}, {"bend": 10}])
def test_a_line_kept_whole_does_not_wrap(keys):
    with pytest.raises(TextError, match="does not fit"):
        fit(text("three seven", **keys), 150, 500)


def test_text_shrinks_no_more_than_it_must():
    words = "Draw two cards, then discard one."
    size, _ = fit(text(words, size=80, min_size=10), 200, 100)
    assert 10 < size < 80
    with pytest.raises(TextError, match="does not fit"):
        fit(text(words, size=80, min_size=size + 1), 200, 100)


def test_letters_are_kerned():
    def width(words):
        return fit(text(words), 500, 500)[1][0].width

    assert width("AV") < width("A") + width("V") - 1


def test_a_word_that_a_font_lacks_comes_from_another():
    faces = [placed.item.face for placed in typeset(text("Hi Мир", "title"), 500, 500).placed]
    assert faces == [FONTS["title"].faces()[0]] * 2 + [FONTS["heavy"].faces()[0]] * 3


@pytest.mark.parametrize("bend", [30, -30])
def test_bent_text_follows_its_arc(bend):
    first, middle, last = typeset(text("HHH", bend=bend, spacing=100), 300, 60).placed
    assert (first.y - middle.y) * bend > 0
    assert (middle.angle, first.angle) == pytest.approx((0, -last.angle), abs=0.001)
    assert last.angle * bend > 0


def test_capitals_are_centred_and_an_outline_reaches_as_far_as_asked(tmp_path):
    box = {"text": "H", "size": 80, "font": "title"}
    plain = ink_bounds(face_of(make_game(tmp_path, unit(only=box))))
    assert (plain[0] + plain[2], plain[1] + plain[3]) == pytest.approx((100, 100), abs=2)
    outlined = face_of(make_game(tmp_path, unit(only=box | {"outline": "red", "outline_width": 6})))
    assert [a - b for a, b in zip(ink_bounds(outlined), plain, strict=True)] == pytest.approx([-6, -6, 6, 6], abs=1)
    assert {RED, BLACK} <= {colour for _, colour in outlined.getcolors(10000)}


def test_icons_are_drawn_in_the_line(tmp_path):
    game = make_game(tmp_path, unit(only={"text": "[gem]"}), files={"g.svg": HALVES}, icons={"gem": "g.svg"})
    image = face_of(game)
    assert (image.getpixel((40, 50)), image.getpixel((60, 50))) == (RED, BLUE)


def test_a_games_own_font_gets_every_style(tmp_path):
    import fontpkg_lilita_one

    files = {"own.ttf": (fontpkg_lilita_one.ROOT / "files/LilitaOne-Regular.ttf").read_bytes()}

    def drawn(words, font):
        layouts = unit(only={"text": words, "font": font})
        return face_of(make_game(tmp_path, layouts, files=files, fonts={"own": {"regular": "own.ttf"}})).tobytes()

    assert drawn("Hi", "own") == drawn("Hi", "title")
    assert len({drawn(words, "own") for words in ("Hi", "*Hi*", "**Hi**", "***Hi***")}) == 4
