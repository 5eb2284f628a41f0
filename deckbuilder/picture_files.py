"""Which files are pictures, by the endings of their names, and which are PDFs."""

from pathlib import PurePath

READABLE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff")
_UNREADABLE = {
    ".heic": "an HEIC photo",
    ".heif": "an HEIC photo",
    ".avif": "an AVIF picture",
    ".psd": "a Photoshop (PSD) file",
    ".xcf": "a GIMP (XCF) file",
    ".kra": "a Krita (KRA) file",
}
PICTURE_SUFFIXES = (*READABLE_SUFFIXES, *_UNREADABLE)
"""Those that cannot be read are found too, so that a message can name the format."""

EXPORT_ADVICE = "Open it, export it as a PNG or JPEG, and use that file."


def format_fault(name: str) -> str | None:
    """Why a picture with this name cannot be drawn, if its ending says so."""
    kind = _UNREADABLE.get(PurePath(name).suffix.lower())
    return kind and f"The picture is {kind}, which cannot be read."


def is_pdf(content: bytes) -> bool:
    """Readers accept the header anywhere in the first kilobyte."""
    return b"%PDF-" in content[:1024]
