"""Puts the pictures into a PDF as it is written, with pypdf. reportlab would hold each of them three times."""

from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any

from pypdf import PdfWriter
from pypdf.generic import NameObject, NumberObject, StreamObject

from deckbuilder.render.encode.pictures import Picture

# `is_our_pdf` looks for reportlab's name here, since a viewer that rewrites the file drops it.
_HEADER = "%PDF-1.7\n% ReportLab and pypdf"
_NAMES = {"/Type": "/XObject", "/Subtype": "/Image", "/ColorSpace": "/DeviceRGB", "/Filter": "/DCTDecode"}


def write_with_jpegs(document: bytes, pictures: Mapping[str, Picture], file: IO[bytes]) -> None:
    """Each RGB JPEG takes the place of the empty, uncompressed form of its name, and fills a unit square."""
    writer, waiting = PdfWriter(clone_from=BytesIO(document)), dict(pictures)
    writer.pdf_header = _HEADER
    for page in writer.pages:
        resources: Any = page["/Resources"]
        for name, form in resources.get("/XObject", {}).items():
            if picture := waiting.pop(name.rpartition(".")[2], None):
                _make_image(form.get_object(), picture)
    assert not waiting, "every picture is on a page"
    writer.write(file)


def _make_image(form: StreamObject, picture: Picture) -> None:
    numbers = {"/Width": picture.width, "/Height": picture.height, "/BitsPerComponent": 8}
    form.clear()
    form.set_data(picture.content)
    form.update({NameObject(key): NameObject(name) for key, name in _NAMES.items()})
    form.update({NameObject(key): NumberObject(number) for key, number in numbers.items()})
