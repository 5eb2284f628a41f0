import shutil

import pytest
import yaml
from PIL import Image, ImageChops, ImageColor

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import GameFolder, find_game
from tests.games.golden_images import TOLERANCE, shrink
from tests.games.outlines import lookalikes
from tests.vamps.golden_images import GOLDEN

CREAM = ImageColor.getrgb("#FFF6E0")
# Where the script writes, as shares of the picture: left, top, right, bottom.
NAME = (0.09, 0.83, 0.91, 0.94)
BADGE = (0.14, 0.09, 0.28, 0.21)
PREY = (0.27, 0.35, 0.73, 0.69)
# Three columns and two rows, with a gap, a border at each corner, one from afar, and neighbours with no border.
VILLAGE = {
    "mill": (1, 1, ["inn", "forge", "tower"]),
    "inn": (2, 1, ["mill"]),
    "tower": (3, 1, ["mill", "forge"]),
    "well": (1, 2, ["forge"]),
    "forge": (2, 2, ["mill", "tower", "well"]),
}


@pytest.fixture(scope="module")
def catalogue():
    return GOLDEN.load_game()


@pytest.fixture(scope="module")
def pictures(catalogue):
    return GOLDEN.draw_all(catalogue)


def draw_city(folder, districts):
    game = find_game("vamps")
    shutil.copytree(game.root / "card_art", folder / "card_art")
    source = yaml.safe_load(game.catalogue.read_text(encoding="utf-8"))
    source["kinds"]["district"]["fields"]["borders"]["choices"] = list(districts)
    source["pieces"] = [
        {"id": name, "kind": "district", "name": name.title(), "column": column, "row": row, "borders": borders}
        for name, (column, row, borders) in districts.items()
    ]
    (folder / "cards.yaml").write_text(yaml.safe_dump(source), encoding="utf-8")
    return Renderer(load_catalogue(GameFolder(folder / "cards.yaml"))[0]).layout("city", {}).convert("RGB")


@pytest.fixture(scope="module")
def village(tmp_path_factory):
    """Gives the mean colour round a point of the village's board, measured in cells from the grid's top left."""
    board = draw_city(tmp_path_factory.mktemp("village"), VILLAGE)
    cell = board.width * 48 / 48.3 / 3

    def colour_at(across, down):
        x, y = board.width / 2 + (across - 1.5) * cell, board.height / 2 + (down - 1) * cell
        return board.resize((1, 1), Image.Resampling.BOX, (x - 10, y - 10, x + 10, y + 10)).getpixel((0, 0))

    return colour_at


@pytest.mark.parametrize("name", GOLDEN.names)
def test_the_look_is_unchanged(pictures, name):
    advice = "If you meant this, run: python -m tests.vamps.golden_images"
    assert GOLDEN.difference(shrink(pictures[name]), name) <= TOLERANCE, advice


def test_no_golden_image_is_left_over():
    assert {file.stem for file in GOLDEN.folder.glob("*.png")} == set(GOLDEN.names)


def test_a_missing_crest_fails(tmp_path):
    changed = GOLDEN.changed_game(tmp_path, "card_art/layouts/pieces.yaml", "crest: {use", "crest: {when: false, use")
    sire = next(piece for piece in changed.pieces if piece.id == "sire-red")
    assert GOLDEN.difference(shrink(Renderer(changed).face(sire)), "sire-red") > 2 * TOLERANCE


@pytest.mark.parametrize(
    ("name", "field"),
    [("sire-red", NAME), ("sire-red", BADGE), ("casket-yellow", NAME), ("casket-yellow", BADGE), ("abbey", PREY)],
)
def test_the_fields_for_labels_are_plain_cream(pictures, name, field):
    picture = pictures[name].convert("RGB")
    area = picture.crop([round(share * side) for share, side in zip(field, picture.size * 2, strict=True)])
    assert ImageChops.difference(area, Image.new("RGB", area.size, CREAM)).getbbox() is None


def test_each_crest_has_its_own_outline(catalogue):
    renderer = Renderer(catalogue)
    crests = {name: renderer.layout("crest", {"hue": hue}).getchannel("A") for name, hue in catalogue.colours.items()}
    assert len(crests) == 6
    assert lookalikes(crests) == []


@pytest.mark.parametrize(
    ("point", "bridged"),
    [
        pytest.param((1, 0.55), True, id="mill to inn"),
        pytest.param((1, 1.55), True, id="well to forge"),
        pytest.param((1, 1), True, id="mill to forge"),
        pytest.param((2, 1), True, id="tower to forge"),
        pytest.param((2, 0.55), False, id="inn to tower"),
        pytest.param((0.5, 1), False, id="mill to well"),
        pytest.param((1.5, 1), False, id="inn to forge"),
        pytest.param((2.5, 1.5), False, id="no district"),
    ],
)
def test_another_city_has_bridges_at_its_borders_and_water_elsewhere(village, point, bridged):
    red, _, blue = village(*point)
    assert red > blue if bridged else blue > 2 * red


def test_only_a_border_from_afar_has_a_signpost(village):
    signed = {name for name, (column, row, _) in VILLAGE.items() if max(village(column - 0.87, row - 0.772)) < 70}
    assert signed == {"mill", "tower"}
