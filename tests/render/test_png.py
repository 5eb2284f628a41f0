import io
from random import Random

import pytest
from PIL import Image

from deckbuilder.render.png import png_bytes


@pytest.mark.parametrize("size", [(1, 1), (7, 32), (5, 33), (300, 100)])
def test_pixels_come_back_exactly(size):
    image = Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))
    content = png_bytes(image)
    Image.open(io.BytesIO(content)).verify()
    assert Image.open(io.BytesIO(content)).tobytes() == image.tobytes()
