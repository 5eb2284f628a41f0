"""Finished image files."""

import re
import tempfile
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from threading import Lock
from typing import IO

from PIL import Image

from deckbuilder.render.encode.jpeg import jpeg_bytes
from deckbuilder.render.encode.png import png_bytes

_MEMORY_BYTES = 24 * 1024**2


@dataclass(frozen=True)
class Picture:
    """The name carries part of `digest`, the content's SHA-256, because Tabletop Simulator caches by link."""

    name: str
    width: int
    height: int
    digest: str
    _read: Callable[[], bytes] = field(repr=False, compare=False)

    @property
    def content(self) -> bytes:
        return self._read()


class FinishedPictures:
    """Keeps finished pictures: in memory while they are few, and then in a temporary file."""

    def __init__(self) -> None:
        self._room = _MEMORY_BYTES
        self._file: IO[bytes] | None = None
        self._lock = Lock()

    def add(self, stem: str, content: bytes, size: tuple[int, int], image_format: str) -> Picture:
        digest = sha256(content).hexdigest()
        return Picture(f"{file_stem(stem)}-{digest[:12]}.{image_format}", *size, digest, self._keep(content))

    def _keep(self, content: bytes) -> Callable[[], bytes]:
        with self._lock:
            if len(content) <= self._room:
                self._room -= len(content)
                return lambda: content
            if self._file is None:
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            file = self._file
            start, length = file.seek(0, 2), file.write(content)

        def read() -> bytes:
            with self._lock:
                file.seek(start)
                return file.read(length)

        return read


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
    return (png_bytes if image_format == "png" else jpeg_bytes)(flattened(image))
