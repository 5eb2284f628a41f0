import io
import random

import pytest
from PIL import Image

from deckbuilder.render.renderer import Renderer
from tests.render.games import BLUE, HALVES, RED, WHITE, face_of, make_game, unit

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


def test_a_picture_runs_out_to_the_corners_of_the_bleed(tmp_path):
    art = {"picture": "a.svg", "fit": "stretch", "box": [0, 0, 100, 50], "bleed": True}
    image = face_of(make_game(tmp_path, unit(art=art), files=FILES), bleed=BLEED)
    assert [image.getpixel(at) for at in ((0, 0), (117, 0), (117, 58), (117, 59))] == [RED, BLUE, BLUE, WHITE]
