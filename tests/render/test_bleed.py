import io
import random

import pytest
from PIL import Image

from deckbuilder.render.renderer import Renderer
from tests.render.games import BLUE, HALVES, RED, WHITE, check_art, face_of, make_game, unit

BLEED = 9
INNER = {"inner": {"size": [40, 40], "boxes": {"dot": {"shape": "ellipse", "fill": "red"}}}}


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


FILES = {"a.png": png(Image.frombytes("RGB", (60, 40), random.Random(1).randbytes(7200))), "a.svg": HALVES}


def inside(image):
    return image.crop((BLEED, BLEED, image.width - BLEED, image.height - BLEED)).tobytes()


@pytest.mark.parametrize("place", [{}, {"box": [-4, 30, 70, 70], "rotate": 90}, {"rotate": 20, "shadow": {}}], ids=str)
@pytest.mark.parametrize(
    "box",
    [
        *({"picture": name, "fit": fit} for name in FILES for fit in ("contain", "cover", "stretch")),
        {"shape": "rect", "fill": ["red", "blue"], "radius": 20, "stroke": "black"},
        {"shape": "ellipse", "fill": "red"},
        {"shape": "polygon", "points": [[0, 0], [100, 0], [0, 60]], "fill": "red"},
        {"text": "Hi", "align": "left"},
        {"use": "inner"},
    ],
    ids=str,
)
def test_a_box_that_bleeds_is_the_same_inside_the_cut(tmp_path, box, place):
    game = make_game(tmp_path, unit(only=box | place | {"bleed": True}) | INNER, files=FILES)
    assert inside(face_of(game, bleed=BLEED)) == face_of(game).tobytes()


@pytest.mark.parametrize("name", [*FILES, "inner"])
def test_finished_pictures_and_stretched_backs_are_the_same_inside_the_cut(tmp_path, name):
    game = make_game(tmp_path, unit() | INNER, [{"layout": name}, {"name": "Two", "back": name}], FILES)
    plain, bled = Renderer(game), Renderer(game, bleed=BLEED)
    assert inside(bled.face(game.cards[0])) == plain.face(game.cards[0]).tobytes()
    assert inside(bled.back(game.cards[1])) == plain.back(game.cards[1]).tobytes()


def with_own_bleed(size=(825, 1125)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (37, 37, 787, 1087))
    return {"Faces/a.png": png(image), "Faces/b.png": png(image)}


@pytest.mark.parametrize("pattern", ["Faces/a.png", "faces\\*", "*"])
def test_declared_bleed_is_trimmed_and_shows_only_as_bleed(tmp_path, pattern):
    cards = [{"layout": "Faces/a.png", "back": "Faces/a.png"}]
    game = make_game(tmp_path, cards=cards, files=with_own_bleed(), picture_bleed={pattern: "0.125in"})
    assert check_art(game) == []
    assert face_of(game).getcolors() == Renderer(game).back(game.cards[0]).getcolors() == [(750 * 1050, BLUE)]
    assert sorted(face_of(game, bleed=40).getcolors()) == [(830 * 1130 - 750 * 1050, RED), (750 * 1050, BLUE)]


@pytest.mark.parametrize(
    ("size", "amount"),
    [((825, 1125), "0.125in"), ((1644, 2244), "3mm"), ((816, 1110), "2.5mm"), ((750, 1050), None), ((800, 1120), None)],
)
def test_plain_bleed_is_one_warning_whose_advice_ends_it(tmp_path, size, amount):
    cards, files = [{"layout": "Faces/a.png", "back": "Faces/b.png"}], with_own_bleed(size)
    problems = check_art(make_game(tmp_path, cards=cards, files=files))
    assert [(each.severity, f"has {amount} of" in each.message) for each in problems] == [("warning", True)] * bool(
        amount
    )
    for problem in problems:
        assert check_art(make_game(tmp_path, problem.suggestion.partition("yaml: ")[2], cards, files)) == []


def test_a_picture_runs_out_to_the_corners_of_the_bleed(tmp_path):
    art = {"picture": "a.svg", "fit": "stretch", "box": [0, 0, 100, 50], "bleed": True}
    image = face_of(make_game(tmp_path, unit(art=art), files=FILES), bleed=BLEED)
    assert [image.getpixel(at) for at in ((0, 0), (117, 0), (117, 58), (117, 59))] == [RED, BLUE, BLUE, WHITE]
