import pytest
from PIL import ImageChops

from deckbuilder.render.renderer import Renderer
from tests.games.golden_images import TOLERANCE, shrink
from tests.games.outlines import lookalikes
from tests.mr_vampire.golden_images import GOLDEN


@pytest.fixture(scope="module")
def catalogue():
    return GOLDEN.load_game()


@pytest.fixture(scope="module")
def pictures(catalogue):
    return GOLDEN.draw_all(catalogue)


def face(catalogue, piece_id):
    return Renderer(catalogue).face(next(piece for piece in catalogue.pieces if piece.id == piece_id))


def differ(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox() is not None


@pytest.mark.parametrize("name", GOLDEN.names)
def test_the_look_is_unchanged(pictures, name):
    advice = "If you meant this, run: python -m tests.mr_vampire.golden_images"
    assert GOLDEN.difference(shrink(pictures[name]), name) <= TOLERANCE, advice


def test_no_golden_image_is_left_over():
    assert {file.stem for file in GOLDEN.folder.glob("*.png")} == set(GOLDEN.names)


def test_a_missing_health_die_fails(tmp_path):
    layouts = "card_art/layouts/characters.yaml"
    changed = GOLDEN.changed_game(tmp_path, layouts, "health: {use", "health: {when: false, use")
    assert GOLDEN.difference(shrink(face(changed, "kau")), "kau") > 2 * TOLERANCE


@pytest.mark.parametrize(
    ("old", "new", "redrawn", "untouched"),
    [
        ("cunning: 4d10", "cunning: 4d12", "kau", "sheng"),
        ("Man Choi, health: d10", "Man Choi, health: d8", "choi-tracker", "vampire-tracker"),
        ("[finesse, might], successes: 3", "[finesse], successes: 3", "attach-ward", "house"),
        ("single_roll_challenges: false", "single_roll_challenges: true", "make-ward", "attach-ward"),
        ("where: [house], skills", "where: [woods], skills", "house", "ghost"),
    ],
)
def test_the_cards_follow_the_catalogue(tmp_path, catalogue, pictures, old, new, redrawn, untouched):
    changed = GOLDEN.changed_game(tmp_path, "cards.yaml", old, new)
    assert differ(face(changed, redrawn), face(catalogue, redrawn))
    assert not differ(face(changed, untouched), pictures[untouched])


def test_each_standee_has_its_own_outline(catalogue):
    standees = [piece for piece in catalogue.pieces if piece.kind == "standee"]
    assert len(standees) == 5
    renderer = Renderer(catalogue)
    outlines = {piece.id: renderer.layout("standee", piece.as_data()).getchannel("A") for piece in standees}
    assert lookalikes(outlines) == []


def test_a_marker_is_the_same_on_both_sides(catalogue):
    renderer = Renderer(catalogue)
    markers = [piece for piece in catalogue.pieces if piece.kind == "marker"]
    assert markers
    assert [marker.id for marker in markers if differ(renderer.face(marker), renderer.back(marker))] == []
