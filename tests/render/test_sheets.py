import io

import pytest
from PIL import Image

from deckbuilder import cache
from deckbuilder.render.encode.pictures import encode
from deckbuilder.render.paint import painter
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.sheets import plan_sheets, render_sheets
from tests.marks import one_in
from tests.render.games import HALVES, make_game, unit

BOXES = {
    "ground": {"picture": "halves.svg", "fit": "cover"},
    "name": {"text": "{{ name }}", "size": 30, "outline": "white"},
}


def deck(count):
    return [{"id": f"c{number}", "name": f"N{number}", "count": 2} for number in range(count)]


def sheets_of(game, image_format="png", **options):
    renderer = Renderer(game, **options)
    return render_sheets(renderer, plan_sheets(renderer, game.cards), image_format)


@pytest.mark.parametrize(
    ("size", "count", "grids"),
    [
        ([750, 1050], 0, []),
        ([750, 1050], 1, [(1, 1)]),
        ([750, 1050], 2, [(2, 2)]),
        ([750, 1050], 4, [(3, 2)]),
        ([750, 1050], 17, [(5, 3), (2, 2)]),
        ([100, 100], 71, [(10, 7), (2, 2)]),
        ([2049, 500], 2, [(1, 1), (1, 1)]),
        ([8000, 500], 1, [(1, 1)]),
    ],
)
def test_grids_suit_the_game(tmp_path, size, count, grids):
    game = make_game(tmp_path, {"unit": {"size": size}}, deck(count or 1))
    plans = plan_sheets(Renderer(game), game.cards[:count])
    assert [(plan.columns, plan.rows) for plan in plans] == grids
    assert [card for plan in plans for card in plan.cards] == list(game.cards[:count])
    assert all(max(plan.columns * plan.cell[0], plan.rows * plan.cell[1]) <= 4096 for plan in plans)


def test_a_sheet_never_mixes_sizes_or_backs(tmp_path):
    layouts = unit() | {"wide": {"size": [200, 100]}, "tinted": {"background": "{{ hue }}"}}
    cards = [{"id": "a"}, {"id": "b", "layout": "wide"}, {"id": "c"}]
    cards += [{"id": name, "back": "tinted", "hue": hue} for name, hue in (("d", "red"), ("e", "blue"), ("f", "red"))]
    sheets = sheets_of(make_game(tmp_path, layouts, cards))
    assert [sheet.cards for sheet in sheets] == [("a", "c"), ("b",), ("d", "f"), ("e",)]
    assert [sheet.back.width for sheet in sheets] == [100, 200, 100, 100]


def test_slicing_a_png_sheet_gives_back_each_card(tmp_path):
    game = make_game(tmp_path, unit(**BOXES), deck(5), {"halves.svg": HALVES})
    (sheet,) = sheets_of(game)
    image, alone = Image.open(io.BytesIO(sheet.face.content)), Renderer(game, use_cache=False)
    assert (image.mode, image.size, sheet.columns) == ("RGB", (200, 300), 2)
    cells = [image.crop((x, y, x + 100, y + 100)).tobytes() for y in (0, 100, 200) for x in (0, 100)]
    assert cells == [side.tobytes() for side in (*map(alone.face, game.cards), alone.back(game.cards[0]))]


def test_jpeg_sheets_keep_full_colour_resolution(tmp_path):
    (sheet,) = sheets_of(make_game(tmp_path, unit(), deck(2)), "jpg")
    image = Image.open(io.BytesIO(sheet.face.content))
    assert (image.format, image.mode, {layer[1:3] for layer in image.layer}) == ("JPEG", "RGB", {(1, 1)})


@pytest.mark.parametrize(
    "edit",
    [
        {"cards": [*deck(3), {"id": "c3", "name": "New"}]},
        {"layouts": unit(**BOXES | {"name": BOXES["name"] | {"font": "title"}})},
        {"files": {"halves.svg": HALVES.replace("#f00", "#0f0")}},
    ],
    ids=["data", "layout", "art"],
)
def test_a_cached_build_equals_a_clean_one_after_an_edit(tmp_path, edit):
    parts = {"layouts": unit(**BOXES), "cards": deck(4), "files": {"halves.svg": HALVES}}
    (before,) = sheets_of(make_game(tmp_path, **parts))
    game = make_game(tmp_path, **parts | edit)
    (after,) = sheets_of(game)
    assert [after] == sheets_of(game, use_cache=False)
    assert after.face.name != before.face.name
    assert after.back == before.back


def test_work_is_done_once_until_the_tool_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path / "cache"))
    drawn, draw_art = [], painter.draw_art
    monkeypatch.setattr(painter, "draw_art", lambda *arguments: drawn.append(1) or draw_art(*arguments))
    game = make_game(tmp_path, unit(**BOXES), deck(80), {"halves.svg": HALVES})
    first = sheets_of(game)
    with monkeypatch.context() as patch:
        patch.delattr(painter.Painter, "paint")
        patch.delattr(painter.Painter, "paint_on")
        assert sheets_of(game) == first
    assert len(drawn) == 1
    monkeypatch.setattr(cache, "tool_digest", lambda: "next version")
    assert sheets_of(game) == first
    assert len(drawn) == 2


def test_what_passes_a_cards_edge_stays_off_its_neighbours(tmp_path):
    boxes = {
        "spill": {"shape": "ellipse", "box": [-40, -40, 180, 180], "fill": "{{ hue }}"},
        "beyond": {"shape": "rect", "box": [110, -30, 50, 20], "fill": "black"},
    }
    hues = ["red", "green", "blue", "yellow", "purple"]
    game = make_game(tmp_path, unit(**boxes), [{"id": hue, "hue": hue} for hue in hues])
    (sheet,) = sheets_of(game)
    image, alone = Image.open(io.BytesIO(sheet.face.content)), Renderer(game)
    cells = [image.crop((x, y, x + 100, y + 100)).tobytes() for y in (0, 100, 200) for x in (0, 100)]
    assert cells[:5] == [alone.face(card).tobytes() for card in game.cards]


def test_a_jpeg_sheet_is_the_lossless_one_encoded_whole(tmp_path):
    game = make_game(tmp_path, unit(**BOXES), deck(33), {"halves.svg": HALVES})
    (lossless,), (sheet,) = sheets_of(game), sheets_of(game, "jpg")
    assert sheet.rows > 4
    assert sheet.face.content == encode(Image.open(io.BytesIO(lossless.face.content)).copy(), "jpg")


@pytest.mark.parametrize("image_format", ["jpg", "png"])
@pytest.mark.parametrize("edited", one_in(3, [0, 14, 32]))
def test_an_edit_draws_only_its_own_row_again(tmp_path, monkeypatch, image_format, edited):
    monkeypatch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path / "cache"))
    cards, files = deck(33), {"halves.svg": HALVES}
    sheets_of(make_game(tmp_path, unit(**BOXES), cards, files), image_format)
    cards[edited]["name"] = "New"
    game = make_game(tmp_path, unit(**BOXES), cards, files)
    filled, fill_cell = [], Renderer.fill_cell
    monkeypatch.setattr(Renderer, "fill_cell", lambda *arguments: filled.append(1) or fill_cell(*arguments))
    (sheet,) = sheets_of(game, image_format)
    assert len(filled) == sheet.columns
    assert [sheet] == sheets_of(game, image_format, use_cache=False)
