import io

import pytest
from PIL import Image

from deckbuilder.render.check import check_art
from deckbuilder.render.images import rasters
from tests.render.games import BLUE, RED, WHITE, face_of, make_game, unit

LAYOUT = unit(only={"picture": "my art\\é.png", "fit": "stretch"})


def saved(image, image_format="PNG", **options):
    file = io.BytesIO()
    image.save(file, image_format, **options)
    return {"my art/é.png": file.getvalue()}


def halves():
    image = Image.new("RGB", (64, 64), RED)
    image.paste(BLUE, (32, 0, 64, 64))
    return image


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("files", "left", "right"),
    [
        (saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
        (saved(halves().convert("P")), RED, BLUE),
        (saved(halves(), transparency=BLUE), RED, WHITE),
        (saved(halves(), icc_profile=b"broken"), RED, BLUE),
        (saved(Image.new("I;16", (8, 8), 100 * 257)), (100, 100, 100), (100, 100, 100)),
        (saved(Image.new("I;16", (8, 8), 700), transparency=700), WHITE, WHITE),
        (turned_by_exif(), RED, BLUE),
    ],
    ids=["cmyk", "palette", "colour key", "broken profile", "16-bit", "16-bit clear", "exif"],
)
def test_pictures_as_people_save_them(tmp_path, files, left, right):
    game = make_game(tmp_path, LAYOUT, files=files)
    assert check_art(game) == []
    image = face_of(game)
    assert [*image.getpixel((20, 20)), *image.getpixel((80, 20))] == pytest.approx([*left, *right], abs=4)


@pytest.mark.parametrize("content", [b"", b"GIF89a", saved(halves())["my art/é.png"][:-30]])
def test_a_damaged_picture_is_named(tmp_path, content):
    (problem,) = check_art(make_game(tmp_path, LAYOUT, files={"my art/é.png": content}))
    assert (problem.position.file.name, "damaged" in problem.message) == ("é.png", True)


def test_too_many_pixels_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(rasters, "MAX_PIXELS", 1000)
    (problem,) = check_art(make_game(tmp_path, LAYOUT, files=saved(halves())))
    assert "64 x 64" in problem.message
