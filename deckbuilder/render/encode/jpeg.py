"""JPEG files, whole or in strips that are coded apart and then joined without loss.

A JPEG is coded in rows of 8 x 8 blocks, and a restart marker after each row makes it independent of the others. A
strip keeps its rows of whole blocks coded, and the few lines at either end as pixels, since it shares their blocks
with its neighbours. The joined file has the same bytes as one coded in a single pass.
"""

import re
import struct
import tempfile
from collections.abc import Iterable
from io import BytesIO
from typing import IO

from PIL import Image

BLOCK = 8

_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"
_END_LENGTHS = struct.Struct("<2I")
_FEW_PIXELS = 100_000


def jpeg_bytes(image: Image.Image) -> bytes:
    """For an RGB image."""
    # Pillow lets other threads run while it writes to a real file, but not to memory.
    file: IO[bytes] = BytesIO() if image.width * image.height < _FEW_PIXELS else tempfile.TemporaryFile()  # noqa: SIM115
    with file:
        image.save(file, "JPEG", quality=90, subsampling=0, restart_marker_rows=1)
        file.seek(0)
        return file.read()


def jpeg_strip(canvas: Image.Image, top: int, height: int) -> bytes:
    """The picture's `height` lines from line `top`, which lie on the canvas from its line `top % BLOCK`."""
    start = top % BLOCK
    end = start + height
    head_end = min(start + -top % BLOCK, end)
    tail_start = max(end - end % BLOCK, head_end)
    head = canvas.crop((0, start, canvas.width, head_end)).tobytes()
    tail = canvas.crop((0, tail_start, canvas.width, end)).tobytes()
    rows = _coded_rows(canvas)[head_end // BLOCK : tail_start // BLOCK]
    return b"".join((_END_LENGTHS.pack(len(head), len(tail)), head, tail, *_numbered(rows, -(-top // BLOCK))))


def joined_jpeg(strips: Iterable[bytes], size: tuple[int, int], strip_height: int) -> bytes:
    """The file of a picture, from all its strips in order."""
    width, height = size
    pieces: list[bytes | memoryview] = [_header(size)]
    seam = b""

    def close_seam(end: int) -> None:
        if lines := len(seam) // (3 * width):
            rows = _coded_rows(Image.frombytes("RGB", (width, lines), seam))
            pieces.extend(_numbered(rows, (end - lines) // BLOCK))

    for number, strip in enumerate(strips):
        head_length, tail_length = _END_LENGTHS.unpack_from(strip)
        content = memoryview(strip)[_END_LENGTHS.size :]
        seam += content[:head_length]
        if coded := content[head_length + tail_length :]:
            close_seam(-(-number * strip_height // BLOCK) * BLOCK)
            pieces.append(coded)
            seam = b""
        seam += content[head_length : head_length + tail_length]
    close_seam(height)
    pieces[-1] = pieces[-1][: -len(_END)]  # The end takes the place of the last restart marker.
    return b"".join((*pieces, _END))


def _segments(content: bytes) -> tuple[int, int]:
    """Where a file states its height, and where its coded rows start."""
    at, starts = 2, dict[bytes, int]()
    while _SCAN not in starts:
        starts[content[at : at + 2]] = at
        at += 2 + int.from_bytes(content[at + 2 : at + 4])
    return starts[_FRAME] + 5, at


def _header(size: tuple[int, int]) -> bytes:
    content = jpeg_bytes(Image.new("RGB", (size[0], 1)))
    height_at, rows_at = _segments(content)
    return content[:height_at] + size[1].to_bytes(2) + content[height_at + 2 : rows_at]


def _coded_rows(image: Image.Image) -> list[bytes]:
    content = jpeg_bytes(image)
    return _RESTART.split(memoryview(content)[_segments(content)[1] : -len(_END)])


def _numbered(rows: list[bytes], first: int) -> list[bytes]:
    """Each row followed by its restart marker. The markers count from 0 to 7 down the whole picture."""
    return [piece for number, row in enumerate(rows, first) for piece in (row, bytes((0xFF, 0xD0 + number % 8)))]
