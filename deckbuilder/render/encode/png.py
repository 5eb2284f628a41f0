"""A PNG writer that is several times as quick as Pillow's, which tries every filter on every line.

A picture may be packed in strips and joined later, since no strip refers to the one before it.
"""

import struct
from collections.abc import Iterable

from isal import isal_zlib
from PIL import Image, ImageChops

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_LINES_AT_ONCE = 32
_NO_FILTER, _UP_FILTER = b"\0", b"\2"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521
_CHECKSUM_AND_LENGTH = struct.Struct("<IQ")


def png_bytes(image: Image.Image) -> bytes:
    """For an RGB image."""
    return joined_png([png_strip(image, 0, image.height)], image.size)


def png_strip(canvas: Image.Image, start: int, height: int) -> bytes:
    """`height` lines of the canvas, from its line `start`."""
    width, end = canvas.width, start + height
    stride = 3 * width + 1
    packer = isal_zlib.compressobj(1, wbits=-15)
    first = _NO_FILTER + canvas.crop((0, start, width, start + 1)).tobytes()
    packed, checksum = [packer.compress(first)], isal_zlib.adler32(first)
    for top in range(start + 1, end, _LINES_AT_ONCE):
        bottom = min(top + _LINES_AT_ONCE, end)
        lines, above = (canvas.crop((0, top - up, width, bottom - up)) for up in (0, 1))
        # The spare byte after each line becomes the filter byte before the next.
        filtered = bytearray(1) + ImageChops.subtract_modulo(lines, above).tobytes("raw", "RGB", stride)
        del filtered[-1]
        filtered[::stride] = _UP_FILTER * (bottom - top)
        packed.append(packer.compress(filtered))
        checksum = isal_zlib.adler32(filtered, checksum)
    packed.append(packer.flush(isal_zlib.Z_FULL_FLUSH))
    return b"".join((_CHECKSUM_AND_LENGTH.pack(checksum, stride * height), *packed))


def joined_png(strips: Iterable[bytes], size: tuple[int, int]) -> bytes:
    """The file of a picture, from all its strips in order."""
    packed, checksum = [], 1
    for strip in strips:
        checksum = _adler_of_both(checksum, *_CHECKSUM_AND_LENGTH.unpack_from(strip))
        packed.append(memoryview(strip)[_CHECKSUM_AND_LENGTH.size :])
    header = _chunk(b"IHDR", struct.pack(">2I5B", *size, 8, 2, 0, 0, 0))
    pixels = _chunk(b"IDAT", _ZLIB_HEADER, *packed, _LAST_BLOCK, checksum.to_bytes(4))
    return b"".join((SIGNATURE, *header, *pixels, *_chunk(b"IEND")))


def _chunk(kind: bytes, *pieces: bytes | memoryview) -> list[bytes | memoryview]:
    checksum = isal_zlib.crc32(kind)
    for piece in pieces:
        checksum = isal_zlib.crc32(piece, checksum)
    return [sum(map(len, pieces)).to_bytes(4), kind, *pieces, checksum.to_bytes(4)]


def _adler_of_both(first: int, second: int, second_length: int) -> int:
    """The Adler-32 checksum of one text followed by another, from the checksum of each."""
    carried = (first & 0xFFFF) - 1
    low = (carried + (second & 0xFFFF)) % _ADLER_BASE
    high = ((first >> 16) + (second >> 16) + carried * second_length) % _ADLER_BASE
    return high << 16 | low
