"""PNG and JPEG files as people save them, read into 8-bit RGB or RGBA the right way up."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from deckbuilder.render.assets import Asset
from deckbuilder.render.images.plain_png import read_plain_png

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

MAX_PIXELS = 50_000_000


@contextmanager
def _opened(asset: Asset, content: bytes) -> Iterator["ImageFile"]:
    from PIL import JpegImagePlugin, PngImagePlugin

    # Not `Image.open`, which warns of a huge picture before we can refuse it.
    reader = PngImagePlugin.PngImageFile if content.startswith(b"\x89PNG") else JpegImagePlugin.JpegImageFile
    try:
        if content.startswith(b"\x89PNG"):
            reader(io.BytesIO(content)).verify()  # Decoding does not look at the checksums.
        image = reader(io.BytesIO(content))
        if image.width * image.height > MAX_PIXELS:
            message = f"The picture is {image.width} x {image.height}; the limit is {MAX_PIXELS:,} pixels."
            raise asset.error(message, "Scale it down.")
        yield image
    except (OSError, SyntaxError, ValueError) as error:
        raise asset.error("The picture is damaged, or is not a PNG, JPEG or SVG.", "Save it again.") from error


def check_raster(asset: Asset) -> None:
    """Find damage cheaply: a PNG has checksums, and a JPEG can be decoded at an eighth of its size."""
    with _opened(asset, asset.read()) as image:
        if image.format != "PNG":
            image.draft(None, (1, 1))
            image.load()


def read_raster(asset: Asset) -> Image.Image:
    content = asset.read()
    if plain := read_plain_png(content):
        return plain
    with _opened(asset, content) as opened:
        opened.load()
        ImageOps.exif_transpose(opened, in_place=True)
        image: Image.Image = opened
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
            image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
        )
    except ImageCms.PyCMSError:
        return image  # Viewers ignore a broken profile too.
    return converted or image
