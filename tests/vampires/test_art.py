from itertools import combinations

import pytest
from coloraide import Color
from PIL import Image, ImageChops

from deckbuilder.render.renderer import Renderer
from tests.games.golden_images import TOLERANCE, shrink
from tests.games.outlines import lookalikes
from tests.vampires.golden_images import GOLDEN

# In CIEDE2000, where about 2 is just noticeable.
COLOURS_APART = 25
ORDINARY_PALETTE = ("#D62828", "#FFD030", "#2A48B8", "#2E8B2E")


@pytest.fixture(scope="module")
def catalogue():
    return GOLDEN.load_game()


@pytest.fixture(scope="module")
def pictures(catalogue):
    return GOLDEN.draw_all(catalogue)


@pytest.fixture(scope="module")
def outline(tmp_path_factory):
    """Draws an SVG's silhouette."""
    layout = 'layouts:\n  alone: {size: [150, 164], boxes: {it: {picture: "{{ file }}"}}}\n'
    renderer = Renderer(
        GOLDEN.changed_game(tmp_path_factory.mktemp("game"), "card_art/layouts.yaml", "layouts:\n", layout)
    )
    return lambda file: renderer.layout("alone", {"file": file}).getchannel("A")


def closest_colours(palette, vision):
    methods = ("brettel",) if vision == "tritan" else ("brettel", "machado")
    return min(
        first.delta_e(second, method="2000")
        for method in methods
        for first, second in combinations([Color(hue).filter(vision, method=method).clip("srgb") for hue in palette], 2)
    )


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan"])
def test_the_colours_stay_apart_for_colour_blind_players(catalogue, vision):
    palette = [colour["hex"] for colour in catalogue.colours.values()]
    assert closest_colours(palette, vision) > COLOURS_APART


@pytest.mark.parametrize("vision", ["protan", "deutan"])
def test_an_ordinary_red_and_green_would_not(vision):
    assert closest_colours(ORDINARY_PALETTE, vision) < COLOURS_APART


def test_each_colour_has_its_own_shape(catalogue, outline):
    shapes = {name: outline(f"shapes/{colour['shape']}.svg") for name, colour in catalogue.colours.items()}
    assert len(shapes) == 4
    assert lookalikes(shapes) == []


def test_no_two_vampires_share_a_silhouette(catalogue, outline):
    vampires = {card.id: outline(card.fields["art"]) for card in catalogue.cards if card.kind == "vampire"}
    assert len(vampires) == 13
    vampires["copy"] = ImageChops.offset(vampires["count-crimson"], 1, 0)
    assert lookalikes(vampires) == [("count-crimson", "copy")]


@pytest.mark.parametrize("name", GOLDEN.names)
def test_the_look_is_unchanged(pictures, name):
    advice = "If you meant this, run: python -m tests.vampires.golden_images"
    assert GOLDEN.difference(shrink(pictures[name]), name) <= TOLERANCE, advice


def test_no_golden_image_is_left_over():
    assert {file.stem for file in GOLDEN.folder.glob("*.png")} == set(GOLDEN.names)


@pytest.mark.parametrize("name", GOLDEN.names)
def test_resampling_noise_passes(pictures, name):
    assert 0 < GOLDEN.difference(shrink(pictures[name], Image.Resampling.BILINEAR), name) <= TOLERANCE


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("gbyr", 'right: "{{ colours[edges.right] }}"', 'right: "{{ colours[edges.top] }}"'),
        ("count-crimson", "      shape: {picture:", "      shape: {when: false, picture:"),
        ("garlic", "parts/blocked.svg, when: blocker", "parts/blocked.svg, when: false"),
    ],
    ids=["swapped colour", "missing shape", "missing badge"],
)
def test_a_real_change_fails(tmp_path, name, old, new):
    changed = GOLDEN.changed_game(tmp_path, "card_art/layouts/faces.yaml", old, new)
    card = next(card for card in changed.cards if card.id == name)
    assert GOLDEN.difference(shrink(Renderer(changed).face(card)), name) > 2 * TOLERANCE
