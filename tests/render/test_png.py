import io
import zlib
from random import Random

import pytest
from PIL import Image

from deckbuilder.render.png import joined_png, png_bytes, png_strip, unpacked_png


@pytest.mark.parametrize("size", [(1, 1), (7, 32), (5, 33), (300, 100)])
def test_pixels_come_back_exactly(size):
    image = Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))
    content = png_bytes(image)
    Image.open(io.BytesIO(content)).verify()
    assert Image.open(io.BytesIO(content)).tobytes() == image.tobytes()


@pytest.mark.parametrize("height", [1, 33, 70])
def test_strips_join_into_a_file_that_zlib_accepts(height):
    size = (400, 3 * height)
    image = Image.frombytes("RGB", size, Random(2).randbytes(3 * size[0] * size[1]))
    content = joined_png([png_strip(image, row * height, height) for row in range(3)], size)
    Image.open(io.BytesIO(content)).verify()
    assert Image.open(io.BytesIO(content)).tobytes() == image.tobytes()
    # Pillow stops at the last line; zlib also wants the stream's end and its checksum.
    assert len(zlib.decompress(content[content.index(b"IDAT") + 4 : -16])) == (3 * size[0] + 1) * size[1]


def saved(image, **options):
    file = io.BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_unpacking_keeps_the_picture_and_its_other_chunks(mode):
    # Noise enough for several chunks of pixels, and a blank part that packs well.
    noise = Image.frombytes("RGBA", (301, 200), Random(3).randbytes(4 * 301 * 200)).crop((0, 0, 301, 900))
    image = noise.convert("L").convert(mode) if mode in ("1", "I;16") else noise.convert(mode)
    content = saved(image, dpi=(300, 300))
    unpacked = unpacked_png(content)
    assert len(unpacked) > 2 * len(content)
    Image.open(io.BytesIO(unpacked)).verify()
    before, after = (Image.open(io.BytesIO(file)) for file in (content, unpacked))
    assert (after.mode, after.info, after.getpalette()) == (before.mode, before.info, before.getpalette())
    assert after.tobytes() == before.tobytes()


def test_an_odd_file_is_left_for_pillow_to_judge():
    content = saved(Image.new("RGB", (50, 50), "red"))
    pixels_at = content.index(b"IDAT") + 4
    damaged = content[:pixels_at] + b"\0" + content[pixels_at + 1 :]
    understated = content[:20] + (5).to_bytes(4) + content[24:]
    huge = content[:16] + (60_000).to_bytes(4) * 2 + content[24:]
    for odd in (damaged, understated, huge, content[: pixels_at + 9], content[:20]):
        assert unpacked_png(odd) == odd
