import io
import zlib
from random import Random

import pytest
from PIL import Image

from deckbuilder.render.encode.png import joined_png, png_bytes, png_strip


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
