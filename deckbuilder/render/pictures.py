"""Finished image files."""

import io
import re
import tempfile
from dataclasses import dataclass, field

from PIL import Image

from deckbuilder.cache import digest


@dataclass(frozen=True)
class Picture:
    """The name carries a hash of the content, because Tabletop Simulator caches by link."""

    name: str
    content: bytes = field(repr=False)
    width: int
    height: int


def file_stem(name: str) -> str:
    """A name that is safe in a link and on any disk."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "picture"


def named_picture(stem: str, content: bytes, size: tuple[int, int], image_format: str) -> Picture:
    return Picture(f"{file_stem(stem)}-{digest(content)[:12]}.{image_format}", content, *size)


def flattened(image: Image.Image) -> Image.Image:
    """RGB, with white behind whatever was clear."""
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


def encode(image: Image.Image, image_format: str) -> bytes:
    """8-bit RGB, as "jpg" or "png", with nothing in it that varies from run to run."""
    name, options = {"jpg": ("JPEG", {"quality": 90, "subsampling": 0}), "png": ("PNG", {"compress_level": 1})}[
        image_format
    ]
    # Pillow lets other threads run while it writes a JPEG to a real file, but not to memory.
    with tempfile.TemporaryFile() if name == "JPEG" else io.BytesIO() as file:
        flattened(image).save(file, name, **options)
        file.seek(0)
        return file.read()
