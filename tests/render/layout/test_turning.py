import csv

import pytest
from PIL import Image, ImageChops

from deckbuilder.printing.printout import Printout
from deckbuilder.printing.setup import Setup
from deckbuilder.render.export import ORDER, Export, Shop
from deckbuilder.render.renderer import Renderer
from deckbuilder.tts.save.mod import Mod
from deckbuilder.validation import check_catalogue
from tests.render.games import make_game
from tests.tts.games import IMAGES_URL, of_type

BOXES = {
    "sky": {"shape": "rect", "box": [0, 0, 140, 30], "fill": "blue", "bleed": True},
    "flag": {"shape": "rect", "box": [10, 50, 40, 20], "fill": "red", "shadow": {"offset": [4, 8], "blur": 0}},
    "word": {"text": "Ab", "box": [70, 40, 60, 50], "size": 30, "flip": "horizontal"},
}
LAYOUTS = {
    "tall": {"size": [100, 140], "background": "green"},
    "wide": {"size": [140, 100], "background": "white", "boxes": BOXES},
    "nearly": {"size": [138, 99]},
    "strip": {"size": [280, 100]},
    "square": {"size": [100, 100]},
    "default-back": {"boxes": {"spot": {"shape": "rect", "box": [0, 0, 20, 20], "fill": "red"}}},
}


def pile(root, *layouts, extra=None, **last):
    cards = [{"name": f"Card {number}", "layout": layout} for number, layout in enumerate(layouts)]
    return make_game(root, LAYOUTS | (extra or {}), [*cards[:-1], cards[-1] | last])


@pytest.mark.parametrize("bleed", [0, 6])
def test_a_turned_card_is_its_design_turned_with_its_bleed(tmp_path, bleed):
    alone, mixed = pile(tmp_path / "a", "wide"), pile(tmp_path / "b", "tall", "wide", back="wide")
    design, renderer = Renderer(alone, bleed=bleed).face(alone.cards[0]), Renderer(mixed, bleed=bleed)
    assert not ImageChops.difference(renderer.face(mixed.cards[1]), design.rotate(90, expand=True)).getbbox()
    assert not ImageChops.difference(renderer.back(mixed.cards[1]), design.rotate(-90, expand=True)).getbbox()


@pytest.mark.parametrize(
    ("layouts", "back", "sizes"),
    [
        (("wide", "tall"), None, [(100, 140)] * 2),
        (("tall", "nearly"), None, [(100, 140)] * 2),
        (("wide", "wide", "tall"), None, [(140, 100)] * 3),
        (("wide", "wide", "tall"), [100, 140], [(100, 140)] * 3),
        (("wide", "wide"), [100, 140], [(140, 100)] * 2),
        (("tall", "strip", "square"), None, [(100, 140), (280, 100), (100, 100)]),
    ],
)
def test_which_way_a_pile_lies(tmp_path, layouts, back, sizes):
    game = pile(tmp_path, *layouts, extra={"default-back": {"size": back}})
    assert list(map(Renderer(game).card_size, game.cards)) == sizes


def test_nothing_marks_a_turned_card_in_the_save_on_paper_or_for_a_shop(tmp_path):
    game = check_catalogue(pile(tmp_path, "tall", "wide")).sound_game()
    save = Mod.draw(game, "jpg").save(IMAGES_URL)
    tall, wide = of_type(save, "Card")
    assert [key for key in tall if tall[key] != wide[key]] == ["GUID", "Nickname", "GMNotes", "CardID"]
    assert not next(iter(tall["CustomDeck"].values()))["UniqueBack"]

    [(first, second)] = Printout(game, Setup()).sheets
    assert (first.size, first.turn, first.y) == (second.size, second.turn, second.y)

    out = tmp_path / "out"
    Export(game.renderer, game.sheets, "png", shop=Shop(bleed=5)).write(out)
    rows = list(csv.DictReader((out / ORDER).read_text(encoding="utf-8").splitlines()))
    assert rows[0]["back"] == rows[1]["back"]
    with Image.open(out / rows[1]["front"]) as front:
        assert front.size == (110, 150)
