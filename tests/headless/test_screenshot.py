import io

import pytest
from PIL import Image

from deckbuilder.errors import ProblemError
from deckbuilder.headless.screenshot import draw_table, encode
from deckbuilder.tts.links import file_link
from tests.marks import one_in

RED, GREEN, BLUE, WHITE, FELT = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (90, 90, 90)


@pytest.fixture
def draw(tmp_path, monkeypatch):
    """Draws things on a table whose second card is green on the left and blue on the right."""
    monkeypatch.setattr("deckbuilder.headless.screenshot._LONGEST_SIDE", 800)
    sheet = Image.new("RGB", (200, 100), RED)
    sheet.paste(GREEN, (100, 0, 150, 100))
    sheet.paste(BLUE, (150, 0, 200, 100))
    sheet.save(tmp_path / "the sheet.png")
    Image.new("RGB", (8, 8), FELT).save(tmp_path / "felt.png")
    (tmp_path / "broken.png").write_text("not a picture")
    return lambda *things: draw_table({"objects": things}, {"TableURL": file_link(tmp_path / "felt.png")}, tmp_path)


def thing(kind, turn=180, y=1, **keys):
    place = {"position": [0, y, 0], "rotation": [0, turn, 0], "size": [30, 0.1, 30]}
    look = {"scale": [1, 1, 1], "face_down": False, "buttons": []}
    return {"type": kind, "name": kind, "handle": 1} | place | look | keys


def card(index, **keys):
    return thing(
        "Card", image="https://example.org/the%20sheet.png", cell={"index": index, "columns": 2, "rows": 1}, **keys
    )


def at(picture, across, down):
    return picture.getpixel((round(picture.width * across), round(picture.height * down)))


@pytest.mark.parametrize(("turn", "green"), one_in(3, [(180, (0.3, 0.5)), (270, (0.5, 0.3)), (0, (0.7, 0.5))]))
def test_a_card_is_cut_from_its_sheet_and_turned_clockwise(draw, turn, green):
    picture = draw(card(1, turn=turn))
    assert at(picture, *green) == GREEN
    assert at(picture, 1 - green[0], 1 - green[1]) == BLUE
    assert at(picture, 0, 0) == FELT
    assert len(set(at(picture, 0.048, 0.048))) == 1, "the corner is rounded off"


def test_the_higher_card_covers_the_lower(draw):
    assert at(draw(card(0, y=2), card(1)), 0.3, 0.5) == RED


@pytest.mark.parametrize(("value", "middle", "corner"), [(1, (0, 0, 0), WHITE), (4, WHITE, (0, 0, 0))])
def test_a_die_shows_its_value(draw, value, middle, corner):
    near_and_far = [thing("Block", size=[1, 1, 1], position=[side, 1, side]) for side in (-8, 8)]
    die = thing("Dice", name="Die_6", value=value, size=[2, 2, 2], tint=dict.fromkeys("rgb", 1))
    picture = draw(die, *near_and_far)
    assert (at(picture, 0.5, 0.5), at(picture, 0.475, 0.475)) == (middle, corner)


def test_an_unknown_object_is_a_plain_shape_in_its_own_colour(draw):
    assert at(draw(thing("Figurine", image="missing.png", tint={"r": 0, "g": 0, "b": 1})), 0.5, 0.5) == BLUE


def test_a_file_link_is_not_found_by_its_name(draw):
    with pytest.raises(ProblemError, match="could not load the image file:///elsewhere/felt"):
        draw(thing("Tile", image="file:///elsewhere/felt.png"))


def test_a_broken_image_is_named(draw):
    with pytest.raises(ProblemError, match=r"broken\.png"):
        draw(thing("Tile", image="broken.png"))


@pytest.mark.parametrize(("suffix", "kind"), [(".png", "PNG"), (".JPG", "JPEG"), (".jpeg", "JPEG")])
def test_the_suffix_decides_the_format(suffix, kind):
    assert Image.open(io.BytesIO(encode(Image.new("RGB", (4, 4)), suffix))).format == kind


@pytest.mark.parametrize(
    ("kind", "key", "values"),
    [("Counter", "value", (7, 8)), ("Bag", "count", (0, 30)), ("3D Text", "value", ("Deck", "Bank"))],
)
def test_numbers_and_words_are_drawn(draw, kind, key, values):
    far = thing("Block", size=[1, 1, 1], position=[300, 1, 0])
    first, second = (draw(thing(kind, size=[9, 1, 6], **{key: value}), far) for value in values)
    assert first.tobytes() != second.tobytes()


def test_a_bag_shows_its_piece_and_the_table_its_outlines(tmp_path):
    Image.new("RGB", (8, 8), GREEN).save(tmp_path / "coin.png")
    bag = thing("Infinite", size=[2, 2, 2], piece={"image": "https://example.org/coin.png"})
    line = {"points": [[-20, 0], [20, 0]], "colour": {"r": 1, "g": 0, "b": 0}, "thickness": 0.2}
    picture = draw_table({"objects": [bag], "lines": [line]}, {}, tmp_path)
    assert (at(picture, 0.5, 0.5), at(picture, 0.05, 0.5)) == (GREEN, RED)
