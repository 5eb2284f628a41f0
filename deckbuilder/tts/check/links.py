"""Every link in a save. Each is judged once, and reported where it is first used."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from deckbuilder.readers.save_objects import HOLDERS, Piece, Place, entries, excerpt, whole
from deckbuilder.tts.check.findings import Fault, Finding
from deckbuilder.tts.check.images import ADVISED_SIDE, ADVISED_TABLE_SIDE, Verdict
from deckbuilder.tts.check.local import is_local, judge_local
from deckbuilder.tts.check.web import Limits, judge_web

CACHE_CLASH = Fault(
    "cache-clash",
    "Two links have the same letters and digits, so the game's cache takes them for one file.",
    "If they are different files, rename one.",
    "warning",
)
ODD_LINK = Fault("odd-link", "A link is neither http(s) nor a full path, so it was not checked.", None, "warning")

_AT_ONCE = 8
_ADVISED_SIDES = {
    **dict.fromkeys(("FaceURL", "BackURL", "ImageURL", "ImageSecondaryURL", "DiffuseURL", "NormalURL"), ADVISED_SIDE),
    "LutURL": ADVISED_SIDE,
    "TableURL": ADVISED_TABLE_SIDE,
    "SkyURL": 2 * ADVISED_SIDE,
}


@dataclass(frozen=True)
class Link:
    """`advised_side` is None for a model, sound or other file that is not an image."""

    address: str
    place: Place
    advised_side: int | None
    is_pdf: bool = False

    @property
    def is_web(self) -> bool:
        return self.address.lower().startswith(("http://", "https://"))


def find_links(everything: list[Piece]) -> list[Link]:
    found: dict[str, Link] = {}
    for piece in everything:
        for link in _links_in(piece.data, piece.place):
            if link.address not in found or (link.advised_side and not found[link.address].advised_side):
                found[link.address] = link
    return list(found.values())


def _links_in(data: object, place: Place) -> Iterator[Link]:
    for key, value in entries(data):
        if isinstance(value, dict | list) and key not in HOLDERS:
            yield from _links_in(value, place.at(key))
        # A tablet's PageURL is meant to be a web page.
        elif isinstance(value, str) and str(key).endswith(("URL", "Url")) and key != "PageURL":
            side = _ADVISED_SIDES.get(key)
            if key == "URL" and isinstance(data, dict) and not whole(data.get("Type")):
                side = ADVISED_SIDE
            # Marks such as {verifycache} or {en} may come before a link, or before each of several.
            addresses = re.split(r"\{[A-Za-z-]+\}", value) if value.startswith("{") else [value]
            for address in filter(None, map(str.strip, addresses)):
                yield Link(address, place.at(key), side, key == "PDFUrl")


def check_links(links: list[Link], online: Limits | None) -> Iterator[Finding]:
    def judge(link: Link) -> list[Verdict]:
        if link.is_web:
            return judge_web(link.address, link.advised_side, online, pdf=link.is_pdf) if online else []
        if is_local(link.address):
            return list(judge_local(link.address, link.advised_side, pdf=link.is_pdf))
        return [(ODD_LINK, "")]

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for link, verdicts in zip(links, pool.map(judge, links), strict=True):
            for fault, detail in verdicts:
                yield Finding(fault, link.place, f"{excerpt(link.address, 240)} {detail}".rstrip())
    cached: dict[str, Link] = {}
    for link in links:
        if link.is_web and (other := cached.setdefault(re.sub(r"[^A-Za-z0-9]", "", link.address), link)) is not link:
            yield Finding(CACHE_CLASH, link.place, f"{link.address} and {other.address}")
