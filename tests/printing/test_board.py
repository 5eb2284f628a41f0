"""The plan's mat and tokens on paper."""

import io
from math import cos, radians, sin

import pytest
from click.testing import CliRunner
from PIL import Image
from pytest import approx

from deckbuilder.cli import main
from deckbuilder.printing.board import Board, draw_tiles
from deckbuilder.printing.imposition import impose
from deckbuilder.printing.setup import Setup
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from tests.printing.paper import PER_MM, area, bounds, flat_game, pages, texts
from tests.tts.games import entry, write_game

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
LAYOUTS = """\
format: 1
layouts:
  thing:
    size: [300, 300]
    background: "#FF0000"
    boxes: {inset: {shape: rect, box: [100, 100, 100, 100], fill: "#00FFFF"}}
  ground: {size: [60, 40], background: "#00FF00", boxes: {}}
  spot: {boxes: {dot: {shape: rect, box: [0, 0, 100, 100], fill: "#0000FF"}}}
"""


def printed(root, *options, mat=", print: 0.5", shape="rounded"):
    plan = f"""\
format: 1
mat: {{layout: ground, size: [24, 12]{mat}}}
tokens: {{thing: {{length: 4, shape: {shape}}}}}
places: {{home: {{at: [6, 0], size: [4, 4], mark: spot}}}}
"""
    write_game(root, [], plan=plan, pieces=[entry(1)], files={"card_art/layouts.yaml": LAYOUTS})
    out = root / "kit.pdf"
    result = CliRunner().invoke(main, ["print", str(root), "--out", str(out), "--no-backs", *options])
    assert result.exit_code == 0, result.output
    return out.read_bytes()


def sides(box):
    return [box[2] - box[0], box[3] - box[1]]


def test_a_print_shop_gets_the_board_and_tokens_to_its_scale(tmp_path):
    printed(tmp_path, mat=", print: 0.125")
    out = tmp_path / "shop"
    result = CliRunner().invoke(main, ["render", str(tmp_path), "--out", str(out), "--png", "--bleed-size", "0.1in"])
    assert "The board is board/mat.png, at 300 dpi." in result.output
    _, token, board = (row.split(",") for row in (out / "order.csv").read_text().split())
    assert board == ["board/mat.png", "", "1"]
    with Image.open(out / board[0]) as mat, Image.open(out / token[0]) as front, Image.open(out / token[1]) as back:
        assert (mat.size, front.size, back.size) == ((960, 510), (210, 210), (210, 210))
        assert (mat.getpixel((0, 0)), mat.getpixel((959, 509)), area(mat, BLUE) > 0) == (GREEN, GREEN, True)


@pytest.mark.parametrize("amount", ["3", "-1mm", "1in"])
def test_an_amount_of_bleed_needs_a_unit_and_has_a_limit(amount):
    result = CliRunner().invoke(main, ["print", "--bleed-size", amount])
    assert (result.exit_code, "Invalid value for '--bleed-size'" in result.output) == (2, True)


def test_the_mat_is_tiled_to_scale_with_its_marks_and_joins(tmp_path):
    content = printed(tmp_path)
    _, left, right = pages(content)
    assert [sides(bounds(page, GREEN)) for page in (left, right)] == [approx([152.4, 152.4], abs=0.7)] * 2
    # The mark's dot is in the pixels of the table's mat, a hundred to a unit, however sharp the print is.
    assert area(left, BLUE) == 0
    assert sides(bounds(right, BLUE)) == approx([12.7, 12.7], abs=0.7)
    assert bounds(right, BLUE)[0] - bounds(right, GREEN)[0] == approx(3.85 * 12.7, abs=0.7)
    assert "A1 joins A2" in texts(content)[1]
    assert "A2 joins A1" in texts(content)[2]


def test_a_tiles_bleed_lies_only_towards_its_neighbour(tmp_path):
    _, left, _ = pages(printed(tmp_path, "--bleed"))
    assert sides(bounds(left, GREEN)) == approx([152.4 + 3.2, 152.4], abs=0.7)


@pytest.mark.parametrize(
    ("mat", "options", "side", "bleed", "count"),
    [
        (", print: 0.5", [], 50.8, 0, 3),
        (", print: 0.5", ["--bleed"], 50.8, 3.175, 3),
        ("", [], 25.4, 0, 1),
        ("", ["--bleed-size", "6mm"], 25.4, 6, 1),
    ],
)
def test_a_token_takes_the_scale_of_a_printed_mat(tmp_path, mat, options, side, bleed, count):
    sheets = pages(printed(tmp_path, *options, mat=mat))
    assert len(sheets) == count
    assert sides(bounds(sheets[0], RED)) == approx([side + 2 * bleed] * 2, abs=0.7)
    assert sides(bounds(sheets[0], (0, 255, 255))) == approx([side / 3] * 2, abs=0.7)


@pytest.mark.parametrize(
    ("shape", "lined"), [("rounded", [False, False]), ("circle", [True, False]), ("hex", [False, True])]
)
def test_a_shaped_token_has_a_line_to_cut_along(tmp_path, shape, lined):
    page = pages(printed(tmp_path, shape=shape))[0]
    left, top, right, bottom = bounds(page, RED)

    def is_lined(x, y):
        x, y = round(((left + right) / 2 + x) * PER_MM), round(((top + bottom) / 2 + y) * PER_MM)
        return page.crop((x - 1, y - 1, x + 2, y + 2)).getchannel("G").getextrema()[1] > 40

    assert [is_lined(25.4 * cos(radians(20)), 25.4 * sin(radians(20))), is_lined(13.2, 24.4)] == lined


def test_a_large_mat_is_drawn_once_within_bounds_and_its_tiles_cover_it(tmp_path):
    game, asked = flat_game(tmp_path, [((100, 100), 1)]), []
    renderer = Renderer(game, use_cache=False)

    def draw(size):
        asked.append(size)
        return renderer.scene_picture("mat", Scene(*size, (*GREEN, 255), ()), size, "jpg")

    board = Board((36, 36), draw)
    crops = [sheet[0].tile.crop for sheet in impose(game, renderer.card_size, Setup(), board)[1:]]
    sizes = [Image.open(io.BytesIO(tile.content)).size for tile in draw_tiles(board, crops, 0, renderer)]
    assert (len(sizes), asked) == (20, [(4472, 4472)])
    assert sum(width * height for width, height in sizes) == 4472**2


@pytest.mark.parametrize("options", [[], ["--bleed"]])
def test_a_standee_is_printed_twice_head_to_head(tmp_path, options):
    page = pages(printed(tmp_path, *options, shape="standee"))[0]
    assert sorted(sides(bounds(page, RED))) == approx([50.8, 2 * 50.8], abs=0.7)
    assert sorted(sides(bounds(page, (0, 255, 255)))) == approx([50.8 / 3, 50.8 * 4 / 3], abs=0.7)
