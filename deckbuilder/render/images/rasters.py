"""Photos and other pictures of pixels as people save them, read into 8-bit RGB or RGBA the right way up."""

import io
import math
import re
import struct
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from PIL import ExifTags, Image, ImageOps

from deckbuilder.picture_files import EXPORT_ADVICE, format_fault
from deckbuilder.render.assets import Asset
from deckbuilder.render.values import Size

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

# A "50 megapixel" camera gives up to 51.1 million.
MAX_PIXELS = 52_000_000
# Its decoder holds four copies of the pixels.
MAX_WEBP_PIXELS = 25_000_000

Window = tuple[float, ...]
"""The left, top, width and height of a part of a picture, as shares of the whole."""
Fit = Callable[[Size], tuple[Size, Window]]

# A JPEG is decoded at a half, a quarter or an eighth of its size if that leaves this many pixels to each that is drawn.
_OVERSAMPLING = 1.5
_SIDEWAYS_ORIENTATIONS = (5, 6, 7, 8)
# Pictures of more pixels than this are decoded one at a time, to bound the memory. It is always in the same
# thread, because the allocator keeps what a thread has freed for that thread alone.
_MANY_PIXELS = 8_000_000
_large_decoder = ThreadPoolExecutor(1, "large-pictures")
# A format is known by how the file starts, since people rename files. These are Pillow's names for its readers.
_READERS = {
    "Png": rb"\x89PNG",
    "Jpeg": rb"\xff\xd8",
    "WebP": rb"RIFF....WEBP",
    "Tiff": rb"II[*+]\0|MM\0[*+]",
    "Gif": rb"GIF8",
    "Bmp": rb"BM",
}
_OTHER_FORMATS = {"a.heic": rb"....ftyp(hei|hev|mif1)", "a.avif": rb"....ftypavi", "a.psd": rb"8BPS"}
_DAMAGE = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    TypeError,
    LookupError,
    struct.error,
    Image.DecompressionBombError,
)


def _format_among(starts: dict[str, bytes], content: bytes) -> str | None:
    return next((name for name, start in starts.items() if re.match(start, content, re.DOTALL)), None)


@contextmanager
def opened_raster(asset: Asset, content: bytes, max_pixels: int | None = None) -> Iterator["ImageFile"]:
    """Not yet decoded. Damage, even if it is found while the picture is open, is told as a fault of `asset`."""
    if (name := _format_among(_READERS, content)) is None:
        fault = format_fault(_format_among(_OTHER_FORMATS, content) or asset.path.name)
        raise asset.error(fault or "The picture is damaged, or is in a format that cannot be read.", EXPORT_ADVICE)
    # Not `Image.open`, which warns of a huge picture before we can refuse it.
    reader = getattr(import_module(f"PIL.{name}ImagePlugin"), f"{name}ImageFile")
    try:
        if name == "Png":
            reader(io.BytesIO(content)).verify()  # Decoding does not look at the checksums.
        image = reader(io.BytesIO(content))
        if image.width * image.height > (limit := MAX_WEBP_PIXELS if name == "WebP" else max_pixels or MAX_PIXELS):
            message = f"The picture is {image.width} x {image.height}; the limit is {limit:,} pixels."
            raise asset.error(message, "Scale it down.")
        yield image
    except _DAMAGE as error:
        raise asset.error("The picture is damaged.", "Save it again, as a PNG or JPEG.") from error


def check_raster(asset: Asset) -> None:
    """Find damage, cheaply where we can: a PNG has checksums, and a JPEG is decoded at an eighth of its size."""
    with opened_raster(asset, asset.read()) as image:
        if image.format == "JPEG":
            image.draft(None, (1, 1))
            image.load()
        if image.format in ("PNG", "JPEG"):
            return
    read_raster(asset, lambda _size: ((1, 1), (0, 0, 1, 1)))


def raster_size(asset: Asset) -> Size:
    """As it is stored, without decoding it."""
    with opened_raster(asset, asset.read()) as image:
        return image.size


def read_raster(asset: Asset, fit: Fit) -> Image.Image:
    """`fit` is told the picture's upright size, and answers with the size wanted and the window that is to fill it."""
    with _drafted(asset, fit) as (opened, fitted):
        if opened.width * opened.height <= _MANY_PIXELS:
            return _scaled(opened, fitted)
    del opened  # A thread that waits its turn holds neither the file nor a decoder.

    def read_large() -> Image.Image:
        with _drafted(asset, fit) as (large, fitted):
            return _scaled(large, fitted)

    return _large_decoder.submit(read_large).result()


@contextmanager
def _drafted(asset: Asset, fit: Fit) -> Iterator[tuple["ImageFile", Fit]]:
    """A JPEG is set to be decoded small, and is still fitted by its full size."""
    with opened_raster(asset, asset.read()) as opened:
        if opened.format != "JPEG":  # A PNG may give its orientation after its pixels.
            yield opened, fit
            return
        order = -1 if opened.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS_ORIENTATIONS else 1
        size, window = fit((opened.size[::order][0], opened.size[::order][1]))
        least = [math.ceil(_OVERSAMPLING * size[axis] / window[2 + axis]) for axis in (0, 1)][::order]
        opened.draft(None, (least[0], least[1]))
        yield opened, lambda _size: (size, window)


def _scaled(opened: Image.Image, fit: Fit) -> Image.Image:
    image = _upright_in_srgb(opened)
    size, (x, y, across, down) = fit(image.size)
    width, height = image.size
    area = (x * width, y * height, min(x + across, 1) * width, min(y + down, 1) * height)
    if size == image.size and area == (0, 0, width, height):
        return image
    return image.resize(size, Image.Resampling.LANCZOS, area, reducing_gap=3)


def _upright_in_srgb(image: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = _eight_bit(image)
    if profile := image.info.get("icc_profile"):
        image = _in_srgb(image, profile)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit greys instead of scaling them."""
    wide = image.convert("I")
    grey = wide.point(lambda value: value / 257 + 0.5).convert("L")
    if (clear := image.info.get("transparency")) is not None:
        del grey.info["transparency"]
        grey.putalpha(wide.point([255 * (value != clear) for value in range(65536)], "L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    if image.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in image.info:
        return image
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    try:
        converted = ImageCms.profileToProfile(
            image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode, inPlace=image.mode == "RGB"
        )
    except ImageCms.PyCMSError:
        return image  # Viewers ignore a broken profile too.
    return converted or image
