"""A quick reader for the usual PNG: 8-bit colour, and no chunk that changes how it looks. Pillow reads any other."""

import struct
from array import array
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

import deflate
from isal import isal_zlib
from PIL import Image

from deckbuilder.render.encode.png import SIGNATURE

_MAX_BYTES = 16 * 1024**2
_BYTES_WORTH_LUAJIT = 100_000
# What follows the size in the header: depth, colour type, compression, filtering and interlacing.
_MODES = {bytes((8, 2, 0, 0, 0)): "RGB", bytes((8, 6, 0, 0, 0)): "RGBA"}
_IGNORED = (b"pHYs", b"gAMA", b"cHRM", b"sRGB", b"bKGD", b"tIME", b"sBIT")
_TEXTS = (b"tEXt", b"iTXt", b"zTXt")
_TEXTS_THAT_MAY_TURN_IT = (b"XML:", b"Raw profile", b"exif")


def read_plain_png(content: bytes) -> Image.Image | None:
    """None for a file that is unusual, huge or damaged."""
    mode = _MODES.get(content[24:29])
    if mode is None or not content.startswith(SIGNATURE + b"\0\0\0\rIHDR"):
        return None
    width, height = struct.unpack_from(">2I", content, 16)
    length = height * (1 + width * len(mode))
    if not (width and 0 < length <= _MAX_BYTES and (packed := _packed_pixels(content))):
        return None
    try:
        lines = deflate.zlib_decompress(packed, length)
        return _unfiltered(lines, mode, (width, height)) if len(lines) == length else None
    except (deflate.DeflateError, ValueError):
        return None


def _unfiltered(lines: bytearray, mode: str, size: tuple[int, int]) -> Image.Image:
    """`lines` must be exactly as long as the size says. Raises ValueError at an unknown filter."""
    image, length = Image.new(mode, size, None), size[0] * len(mode)
    if len(lines) >= _BYTES_WORTH_LUAJIT and (unfilter := _compiled_unfilter()):
        pixels = array("B", lines)
        if not unfilter(pixels.buffer_info()[0], length, size[1], len(mode)):
            raise ValueError("unknown filter")
        image.frombytes(memoryview(pixels)[1:], "raw", mode, 1 + length)
    else:
        # Pillow's decoder wants a zlib stream. Level 0 only wraps the lines.
        image.frombytes(deflate.zlib_compress(lines, 0), "zip", mode)
    return image


@cache
def _compiled_unfilter() -> Callable[[int, int, int, int], bool] | None:
    """About four times as quick as Pillow's. None where lupa has no LuaJIT, or the system forbids its compiler."""
    try:
        runtime = import_module("lupa.luajit21").LuaRuntime()
    except ImportError:
        return None
    source = Path(__file__).with_name("unfilter.lua").read_bytes()
    return runtime.execute(source) if runtime.eval("(jit.status())") else None


def _packed_pixels(content: bytes) -> bytes | None:
    view, at, pieces = memoryview(content), len(SIGNATURE), list[memoryview]()
    while at < len(content):
        start = at + 8
        kind, end = content[at + 4 : start], start + int.from_bytes(content[at : at + 4])
        if isal_zlib.crc32(view[at + 4 : end]).to_bytes(4) != content[end : end + 4]:
            return None
        if kind == b"IEND":
            return b"".join(pieces)
        if kind == b"IDAT":
            pieces.append(view[start:end])
        elif kind in _TEXTS:
            if content.startswith(_TEXTS_THAT_MAY_TURN_IT, start):
                return None
        elif kind not in _IGNORED and at > len(SIGNATURE):
            return None
        at = end + 4
    return None
