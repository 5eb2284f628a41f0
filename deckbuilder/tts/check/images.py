"""Whether some bytes are an image, or a PDF, that the game can show."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from PIL import JpegImagePlugin, PngImagePlugin

from deckbuilder.picture_files import is_pdf
from deckbuilder.tts.check.findings import Fault

ADVISED_SIDE = 4096
ADVISED_TABLE_SIDE = 4400
LARGEST_SIDE = 16384

NOT_IMAGE = Fault("not-an-image", "A link leads to something that is not an image.", "Use a PNG or JPEG.")
NOT_PDF = Fault("not-a-pdf", "A PDF's link leads to something that is not a PDF.", "Export the document as a PDF.")
WEB_PAGE = Fault("web-page", "A link leads to an HTML page, not to the file itself.", "Use the direct link.")
DAMAGED = Fault("damaged-image", "An image is damaged or cut short, and cannot be read.")
OTHER_FORMAT = Fault("image-format", "A picture is not a PNG or JPEG, and may not load.", None, "warning")
CMYK = Fault("cmyk-image", "An image is in CMYK, which the game cannot load.", "Save it as RGB.")
LARGE = Fault(
    "large-image",
    f"An image is larger than the advised {ADVISED_SIDE} pixels a side, and may fail on some computers.",
    "Make it smaller, or put fewer cards on a sheet.",
    "warning",
)
HUGE = replace(
    LARGE,
    code="huge-image",
    message=f"An image is too large for a texture: over {LARGEST_SIDE} pixels.",
    severity="error",
)

Verdict = tuple[Fault, str]
_OTHER_FORMATS = re.compile(rb"GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp|\x1aE\xdf\xa3|UnityFS", re.S)


def is_web_page(start: bytes) -> bool:
    return start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and bool(
        re.search(rb"<(!doctype html|html|head|body)\b", start[:1024], re.I)
    )


def judge_pdf(start: bytes) -> list[Verdict]:
    return [] if is_pdf(start) else [(WEB_PAGE if is_web_page(start) else NOT_PDF, "")]


def judge_image(stream: IO[bytes], advised_side: int) -> Iterator[Verdict]:
    start = stream.read(1024)
    stream.seek(0)
    if start.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        yield from _judge_pixels(stream, start.startswith(b"\x89PNG"), advised_side)
    elif is_web_page(start):
        yield WEB_PAGE, ""
    else:
        yield OTHER_FORMAT if _OTHER_FORMATS.match(start) else NOT_IMAGE, ""


def _judge_pixels(stream: IO[bytes], is_png: bool, advised_side: int) -> Iterator[Verdict]:
    """No image is unpacked at full size, so a vast one costs little."""
    try:
        image = PngImagePlugin.PngImageFile(stream) if is_png else JpegImagePlugin.JpegImageFile(stream)
        side = max(image.size)
        if image.mode == "CMYK":
            yield CMYK, ""
        if side > advised_side:
            yield HUGE if side > LARGEST_SIDE else LARGE, f"It is {image.width} x {image.height}."
        if is_png:
            image.verify()
        elif side <= LARGEST_SIDE:
            image.draft(None, (1, 1))
            image.load()
    except Exception:  # Pillow's readers raise many kinds of error on bad bytes.
        yield DAMAGED, ""
