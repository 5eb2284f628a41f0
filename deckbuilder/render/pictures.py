"""Finished image files."""

import re
import tempfile
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock

from PIL import Image

from deckbuilder.cache import digest
from deckbuilder.render.png import png_bytes

_MEMORY_BYTES = 24 * 1024**2


@dataclass(frozen=True)
class Picture:
    """The name carries a hash of the content, because Tabletop Simulator caches by link."""

    name: str
    width: int
    height: int
    _read: Callable[[], bytes] = field(repr=False, compare=False)

    @property
    def content(self) -> bytes:
        return self._read()


class Album:
    """Keeps finished pictures: in memory while they are few, and then in a temporary file."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_MEMORY_BYTES)  # noqa: SIM115
        self._lock = Lock()
        weakref.finalize(self, self._file.close)

    def add(self, stem: str, content: bytes, size: tuple[int, int], image_format: str) -> Picture:
        with self._lock:
            start, length = self._file.seek(0, 2), self._file.write(content)

        def read() -> bytes:
            with self._lock:
                self._file.seek(start)
                return self._file.read(length)

        return Picture(f"{file_stem(stem)}-{digest(content)[:12]}.{image_format}", *size, read)


def file_stem(name: str) -> str:
    """A name that is safe in a link and on any disk."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "picture"


def flattened(image: Image.Image) -> Image.Image:
    """RGB, with white behind whatever was clear."""
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


def encode(image: Image.Image, image_format: str) -> bytes:
    """8-bit RGB, as "jpg" or "png", with nothing in it that varies from run to run."""
    if image_format == "png":
        return png_bytes(flattened(image))
    # Pillow lets other threads run while it writes a JPEG to a real file, but not to memory.
    with tempfile.TemporaryFile() as file:
        flattened(image).save(file, "JPEG", quality=90, subsampling=0)
        file.seek(0)
        return file.read()
