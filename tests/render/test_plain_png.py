import io
import zlib
from random import Random

import pytest
from PIL import Image, PngImagePlugin

from deckbuilder.render.plain_png import read_plain_png

NOISE = Image.frombytes("RGBA", (301, 200), Random(3).randbytes(4 * 301 * 200))


def saved(image, text=None, **options):
    file, info = io.BytesIO(), PngImagePlugin.PngInfo()
    for key, value in (text or {}).items():
        info.add_itxt(key, value)
    image.save(file, "PNG", pnginfo=info, **options)
    return file.getvalue()


def with_height(content, height):
    header = content[12:20] + height.to_bytes(4) + content[24:29]
    return content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:]


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("options", [{}, {"dpi": (300, 300), "text": {"Software": "A paint program"}}])
def test_a_usual_file_is_read_exactly(mode, options):
    image = read_plain_png(saved(NOISE.convert(mode), **options))
    assert (image.mode, image.size, image.tobytes()) == (mode, NOISE.size, NOISE.convert(mode).tobytes())


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("L", {}),
        ("P", {}),
        ("RGB", {"transparency": (0, 0, 0)}),
        ("RGB", {"icc_profile": b"a profile"}),
        ("RGB", {"exif": b"Exif\0\0MM\0*\0\0\0\x08\0\0"}),
        ("RGB", {"text": {"XML:com.adobe.xmp": '<x tiff:Orientation="6"/>'}}),
    ],
)
def test_a_file_that_needs_more_care_is_left_to_pillow(mode, options):
    assert read_plain_png(saved(NOISE.convert(mode), **options)) is None


def test_a_damaged_file_is_left_for_pillow_to_judge():
    content = saved(NOISE)
    flipped = content[:500] + bytes([content[500] ^ 1]) + content[501:]
    wrong_heights = [with_height(content, height) for height in (0, 199, 201, 2**30)]
    for damaged in (flipped, *wrong_heights, content[:-12], content[:500], content[:20], b""):
        assert read_plain_png(damaged) is None
    assert read_plain_png(with_height(content, 200))
