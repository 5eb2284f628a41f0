import gc
import io
import threading

import pytest
from PIL import Image, ImageChops

from deckbuilder.render.assets import Asset
from deckbuilder.render.images import rasters
from tests.render.games import BLUE, RED, WHITE, check_art, export_of, face_of, make_game, unit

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
        (saved(halves(), "WEBP", lossless=True), RED, BLUE),
        (saved(halves().convert("CMYK"), "TIFF", compression="tiff_lzw"), RED, BLUE),
        (saved(halves().transpose(Image.Transpose.ROTATE_90), "TIFF", tiffinfo={0x0112: 6}), RED, BLUE),
        (saved(halves(), "GIF"), RED, BLUE),
        (saved(halves(), "BMP"), RED, BLUE),
    ],
    ids=[
        "cmyk",
        "palette",
        "colour key",
        "broken profile",
        "16-bit",
        "16-bit clear",
        "exif",
        "webp",
        "tiff",
        "turned tiff",
        "gif",
        "bmp",
    ],
)
def test_pictures_as_people_save_them(tmp_path, files, left, right):
    game = make_game(tmp_path, LAYOUT, files=files)
    assert check_art(game) == []
    image = face_of(game)
    assert [*image.getpixel((20, 20)), *image.getpixel((80, 20))] == pytest.approx([*left, *right], abs=4)


@pytest.mark.parametrize(
    "content",
    [b"", b"GIF89a", *(saved(halves(), kind)["my art/é.png"][:-30] for kind in ("PNG", "WEBP", "TIFF"))],
    ids=len,
)
def test_a_damaged_picture_is_named(tmp_path, content):
    (problem,) = check_art(make_game(tmp_path, LAYOUT, files={"my art/é.png": content}))
    assert (problem.position.file.name, "damaged" in problem.message) == ("é.png", True)


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [("a.heic", b"", "HEIC"), ("a.jpg", b"\0\0\0\x18ftypheic", "HEIC"), ("a.psd", b"8BPS", "PSD")],
)
def test_a_format_that_cannot_be_read_is_named(tmp_path, name, content, named):
    (problem,) = check_art(make_game(tmp_path, cards=[{"layout": name}], files={name: content}))
    assert named in problem.message
    assert "export it as a PNG or JPEG" in problem.suggestion


def test_a_fifty_megapixel_photo_is_read(tmp_path):
    game = make_game(tmp_path, LAYOUT, files=saved(Image.new("L", (8160, 6144), 128), "JPEG"))
    assert face_of(game).getcolors() == [(10000, (128, 128, 128))]


def test_too_many_pixels_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(rasters, "MAX_PIXELS", 1000)
    (problem,) = check_art(make_game(tmp_path, LAYOUT, files=saved(halves())))
    assert "64 x 64" in problem.message


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_large_jpeg_is_decoded_small_and_looks_the_same(tmp_path, monkeypatch, orientation):
    upright, exif = Image.radial_gradient("L").resize((1600, 800)).convert("RGB"), Image.Exif()
    exif[0x0112] = orientation
    stored = upright.transpose(Image.Transpose.ROTATE_90) if orientation == 6 else upright
    stored.save(tmp_path / "photo.jpg", exif=exif, quality=95)
    expected = upright.resize((60, 120), Image.Resampling.LANCZOS, (400, 0, 800, 800))
    told, decoded, resize = [], [], Image.Image.resize
    monkeypatch.setattr(Image.Image, "resize", lambda self, *a, **k: decoded.append(self.size) or resize(self, *a, **k))
    image = rasters.read_raster(
        Asset(tmp_path / "photo.jpg"), lambda size: told.append(size) or ((60, 120), (0.25, 0, 0.25, 1))
    )
    assert (told, decoded) == ([(1600, 800)], [(400, 200)])
    assert ImageChops.difference(image, expected).convert("L").getextrema()[1] <= 3


def test_large_pictures_are_decoded_one_at_a_time(tmp_path, monkeypatch):
    halves().save(tmp_path / "photo.png")
    held = []
    for many in (64 * 64 - 1, 64 * 64):
        monkeypatch.setattr(rasters, "_MANY_PIXELS", many)
        rasters.read_raster(
            Asset(tmp_path / "photo.png"),
            lambda size: held.append(threading.current_thread().name.startswith("large")) or (size, (0, 0, 1, 1)),
        )
    assert held == [True, False]


@pytest.mark.parametrize("files", [saved(halves()), turned_by_exif()], ids=["png", "jpeg"])
def test_no_picture_waits_for_the_garbage_collector(tmp_path, files):
    def pictures():
        return sum(isinstance(each, Image.Image) for each in gc.get_objects())

    game = make_game(tmp_path, LAYOUT, files=files)
    gc.collect()
    gc.disable()
    try:
        before = pictures()
        export_of(game, "jpg", use_cache=False).write(tmp_path / "out")
        assert pictures() == before
    finally:
        gc.enable()
