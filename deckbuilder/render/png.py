"""PNG files, packed and unpacked more quickly than Pillow does it.

Pillow's writer tries every filter on every line; ours uses one. A picture may be packed in strips and joined later,
since no strip refers to the one before it.
"""

import struct
from collections.abc import Iterable

import deflate
from isal import isal_zlib
from PIL import Image, ImageChops

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LINES_AT_ONCE = 32
_NO_FILTER, _UP_FILTER = b"\0", b"\2"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521
_CHANNELS_OF_COLOUR_TYPE = {2: 3, 4: 2, 6: 4}
_MAX_UNPACKED_BYTES = 16 * 1024**2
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
    return b"".join((_SIGNATURE, *header, *pixels, *_chunk(b"IEND")))


def unpacked_png(content: bytes) -> bytes:
    """The same picture uncompressed, for Pillow to read. An odd or huge file comes back as it is."""
    view, at = memoryview(content), len(_SIGNATURE)
    start, packed = at, []
    while at < len(content):
        end = at + 12 + int.from_bytes(view[at : at + 4])
        if content[at + 4 : at + 8] == b"IDAT":
            packed.append(view[at + 8 : end - 4])
        elif packed:
            break
        else:
            start = end
        at = end
    if content[12:16] != b"IHDR" or not packed:
        return content
    width, height, depth, colour_type = struct.unpack_from(">2I2B", content, 16)
    length = height * (1 + (width * depth * _CHANNELS_OF_COLOUR_TYPE.get(colour_type, 1) + 7) // 8)
    if not 0 < length <= _MAX_UNPACKED_BYTES:
        return content
    try:
        stored = deflate.zlib_compress(deflate.zlib_decompress(b"".join(packed), length), 0)
    except deflate.DeflateError:
        return content
    return b"".join((view[:start], *_chunk(b"IDAT", memoryview(stored)), view[at:]))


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
