"""A quick reader for the usual PNG: 8-bit colour, and no chunk that changes how it looks. Pillow reads any other."""

import struct

import deflate
from isal import isal_zlib
from PIL import Image

from deckbuilder.render.png import SIGNATURE

_MAX_BYTES = 16 * 1024**2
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
        lines, image = deflate.zlib_decompress(packed, length), Image.new(mode, (width, height), None)
        # Pillow undoes the filters, but would inflate at half this speed. Level 0 only wraps the lines for it.
        image.frombytes(deflate.zlib_compress(lines, 0), "zip", mode)
    except (deflate.DeflateError, ValueError):
        return None
    return image if len(lines) == length else None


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
