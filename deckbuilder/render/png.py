"""A PNG writer that is several times as quick as Pillow's, which tries every filter on every row."""

import struct

from isal import isal_zlib
from PIL import Image, ImageChops

_STRIP_ROWS = 32
_UP_FILTER = b"\2"


def _chunk(kind: bytes, content: bytes) -> bytes:
    checksum = isal_zlib.crc32(content, isal_zlib.crc32(kind))
    return b"".join((len(content).to_bytes(4), kind, content, checksum.to_bytes(4)))


def png_bytes(image: Image.Image) -> bytes:
    """For an RGB image."""
    width, height = image.size
    stride = 3 * width + 1
    packer = isal_zlib.compressobj(1)
    packed = []
    for top in range(0, height, _STRIP_ROWS):
        bottom = min(top + _STRIP_ROWS, height)
        # Cropping pads with black, which is what PNG takes to be above the first row.
        rows, above = (image.crop((0, top - up, width, bottom - up)) for up in (0, 1))
        # The spare byte after each row becomes the filter byte before the next.
        strip = bytearray(1) + ImageChops.subtract_modulo(rows, above).tobytes("raw", "RGB", stride)
        del strip[-1]
        strip[::stride] = _UP_FILTER * (bottom - top)
        packed.append(packer.compress(strip))
    packed.append(packer.flush())
    header = _chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0))
    return b"".join((b"\x89PNG\r\n\x1a\n", header, _chunk(b"IDAT", b"".join(packed)), _chunk(b"IEND", b"")))
