import io
from pathlib import Path

import pytest
from PIL import Image

from deckbuilder.render.renderer import Renderer
from deckbuilder.render.text.fonts import Glyph, fonts_with
from deckbuilder.render.text.icons import SYMBOLS, stock_icons
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import Text, typeset
from deckbuilder.tts.save.tooltips import describe
from tests.render.games import BLUE, HALVES, RED, check_art, face_of, ink_bounds, make_game, unit
from tests.render.text.made_fonts import bitmap_font, font_file, layered_font, svg_font

BODY = fonts_with({})["body"]


def items(words):
    return [placed.item for placed in typeset(Text((Span(words),), BODY), 900, 900).placed]


def test_every_icon_draws_within_its_square_and_is_in_the_manual(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/make/text.md").read_text(encoding="utf-8")
    layouts = unit(only={"text": "[{{ name }}]", "size": 60})
    game = make_game(tmp_path, layouts, [{"name": name} for name in stock_icons()])
    renderer = Renderer(game)
    faces = {card.name: renderer.face(card) for card in game.cards}
    assert len({face.tobytes() for face in faces.values()}) == len(stock_icons()) >= 40
    for name, face in faces.items():
        left, top, right, bottom = ink_bounds(face)
        assert min(left, top) >= 17 and max(right, bottom) <= 83, name
        assert max(right - left, bottom - top) > 45, name
        assert f"`[{name}]` {' '.join(SYMBOLS.get(name, ''))}".strip() in manual


def test_a_stock_icon_takes_the_colour_and_the_outline(tmp_path):
    box = {"text": "[square]", "size": 50, "colour": "red"}
    bare = ink_bounds(face_of(make_game(tmp_path, unit(only=box))))
    face = face_of(make_game(tmp_path, unit(only=box | {"outline": "blue", "outline_width": 6})))
    assert (face.getpixel((50, 50)), face.getpixel((bare[0] - 3, 50))) == (RED, BLUE)
    assert [a - b for a, b in zip(ink_bounds(face), bare, strict=True)] == pytest.approx([-6, -6, 6, 6], abs=1)


def test_a_games_own_icon_wins_and_keeps_its_colours(tmp_path):
    layouts = unit(only={"text": "[coin]", "colour": "green"})
    face = face_of(make_game(tmp_path, layouts, files={"g.svg": HALVES}, icons={"coin": "g.svg"}))
    assert (face.getpixel((40, 50)), face.getpixel((60, 50))) == (RED, BLUE)


@pytest.mark.parametrize("selector", ["", "\ufe0e", "\ufe0f"])
def test_symbols_need_no_font(selector):
    for name, symbols in SYMBOLS.items():
        for symbol in symbols:
            [item] = items(symbol + selector)
            assert isinstance(item, Glyph) if BODY.faces()[0].has(symbol) else item is stock_icons()[name]


def test_emoji_among_words_build_and_tooltips_keep_the_words(tmp_path):
    text = "Pay 2💰: gain 1⚡. Gain ⚔ and ✓, or [coin] [die1] 2*X."
    game = make_game(tmp_path, cards=[{"text": text}])
    assert check_art(game) == []
    assert describe(game.cards[0]).split("\n")[0] == text
    assert [getattr(item, "path", None) for item in items("2💰:")] == [None, stock_icons()["coin"].path, None]


def with_font(tmp_path, text, font):
    layouts = unit(only={"text": text, "size": 60})
    return make_game(tmp_path, layouts, files={"own.ttf": font}, fonts={"own": {"regular": "own.ttf"}})


def red_square():
    Image.new("RGB", (12, 12), RED).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_font_that_has_a_symbol_wins(tmp_path):
    faces = [face_of(with_font(tmp_path, text, font_file({"🔥": "H", "☃": "H"}))).tobytes() for text in "🔥☃"]
    assert faces[0] == faces[1]


@pytest.mark.parametrize("font", [layered_font("🐉"), bitmap_font("🐉", red_square())], ids=["layers", "png"])
def test_a_colour_font_is_drawn_in_its_colours(tmp_path, font):
    face = face_of(with_font(tmp_path, "🐉", font))
    assert {colour: count for count, colour in face.getcolors(10000)}[RED] > 500
    assert ink_bounds(face)[3] == pytest.approx(71, abs=3), "it stands on the baseline"


def test_a_colour_glyph_that_cannot_be_drawn_is_an_error_or_a_stock_icon(tmp_path):
    [problem] = check_art(with_font(tmp_path, "🐉", svg_font("🐉")))
    assert problem.severity == "error" and "U+1F409" in problem.message and "COLR or PNG" in problem.suggestion
    assert ink_bounds(face_of(with_font(tmp_path, "🔥", svg_font("🔥"))))
