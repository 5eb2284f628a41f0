import io
from random import Random

import pytest
from PIL import Image

from deckbuilder.render.encode.jpeg import BLOCK, joined_jpeg, jpeg_strip


def noise(size, seed):
    return Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1]))


@pytest.mark.parametrize("rows", [1, 2, 7])
@pytest.mark.parametrize("height", [*range(1, 19), 64, 101, 1050])
def test_joined_strips_are_the_file_that_one_pass_gives(height, rows):
    width = 101
    image, strips = noise((width, rows * height), 1), []
    for top in range(0, image.height, height):
        canvas = noise((width, height + BLOCK - 1), top + 2)
        canvas.paste(image.crop((0, top, width, top + height)), (0, top % BLOCK))
        strips.append(jpeg_strip(canvas, top, height))
    whole = io.BytesIO()
    image.save(whole, "JPEG", quality=90, subsampling=0, restart_marker_rows=1)
    assert joined_jpeg(strips, image.size, height) == whole.getvalue()
