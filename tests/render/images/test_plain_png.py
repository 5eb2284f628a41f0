import io
import struct
import zlib
from importlib.util import find_spec
from random import Random

import pytest
from PIL import Image, PngImagePlugin

from deckbuilder.render.encode.png import SIGNATURE
from deckbuilder.render.images import plain_png
from deckbuilder.render.images.plain_png import read_plain_png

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


def of_lines(lines, mode, size):
    header = struct.pack(">2I5B", *size, 8, {"RGB": 2, "RGBA": 6}[mode], 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(lines)), b"IEND")
    return SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


@pytest.fixture(autouse=True, params=["luajit", "pillow"])
def _unfilterer(request, monkeypatch):
    if request.param == "pillow":
        monkeypatch.setattr(plain_png, "_compiled_unfilter", lambda: None)
    elif find_spec("lupa.luajit21"):
        assert plain_png._compiled_unfilter()
        monkeypatch.setattr(plain_png, "_BYTES_WORTH_LUAJIT", 0)
    else:
        pytest.skip("lupa has no LuaJIT on this system.")


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (1, 40), (2, 40), (257, 150)])
@pytest.mark.parametrize("first_filter", range(5))
@pytest.mark.parametrize("values", [range(256), (0, 1, 255)], ids=["noise", "ties"])
def test_every_filter_is_undone_as_pillow_undoes_it(mode, size, first_filter, values):
    random = Random(first_filter)
    filters = [first_filter, *random.choices(range(5), k=size[1] - 1)]
    content = of_lines([bytes([kind, *random.choices(values, k=size[0] * len(mode))]) for kind in filters], mode, size)
    assert read_plain_png(content).tobytes() == Image.open(io.BytesIO(content)).tobytes()


def test_an_unknown_filter_is_left_for_pillow_to_judge():
    assert read_plain_png(of_lines([bytes(4), b"\5abc"], "RGB", (1, 2))) is None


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
