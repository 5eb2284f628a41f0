"""How a lone output file is known for ours. Files that earlier releases wrote must go on being known."""

import zlib
from hashlib import sha256

_PNG = b"\x89PNG"
_LABEL = b"deckbuilder "


def is_our_pdf(content: bytes) -> bool:
    # A viewer that saves notes either writes its own first lines, or appends a second table of contents.
    untouched = b"ReportLab" in content[:100] and content.count(b"\nstartxref") == 1
    return untouched and b"/Creator (deckbuilder)" in content


def is_our_report(content: bytes) -> bool:
    head = content.partition(b"</title>")[0]
    return head.endswith(b": playtest") and b"""content="default-src 'none'; style-src 'unsafe-inline'">""" in head


def is_our_replay(content: bytes) -> bool:
    return b"\n-- Written by `deckbuilder verify --emit-lua`" in content


def are_our_notes(content: bytes) -> bool:
    return marked_notes(content.rpartition(b"\n<!-- " + _LABEL)[0]) == content


def marked_notes(content: bytes) -> bytes:
    """Markdown with its own hash in a comment, so that notes which have been edited are not ours."""
    return content + b"\n<!-- " + _LABEL + sha256(content).hexdigest()[:16].encode() + b" -->\n"


def is_our_picture(content: bytes) -> bool:
    start = _comment_start(content)
    return marked_picture(content[:start] + content[start + len(_comment(content)) :]) == content


def marked_picture(content: bytes) -> bytes:
    """A PNG or JPEG with its own hash as a comment. Editors keep comments, so a fixed one would outlast retouching."""
    start = _comment_start(content)
    return content[:start] + _comment(content) + content[start:]


def _comment_start(content: bytes) -> int:
    """The end of the header that must come first: a PNG's IHDR, or a JPEG's JFIF."""
    return 33 if content.startswith(_PNG) else 20


def _comment(content: bytes) -> bytes:
    text = _LABEL + sha256(content).hexdigest().encode()
    if not content.startswith(_PNG):
        return b"\xff\xfe" + (len(text) + 2).to_bytes(2) + text
    chunk = b"tEXtComment\0" + text
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
