"""SVG in, pixels out. The rasteriser follows links to local files, so a game's SVG is vetted first."""

import binascii
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.parsers import expat

from isal import isal_zlib
from PIL import Image

from deckbuilder.render.assets import Asset
from deckbuilder.render.images.rasteriser import SIZE
from deckbuilder.render.images.rasters import opened_raster
from deckbuilder.render.images.svg_colours import unknown_colour, with_plain_colours
from deckbuilder.render.images.svg_cost import Element, TooCostlyError, check_cost

MAX_BYTES = 8 * 1024**2
MAX_DEPTH = 100
MAX_ELEMENTS = 50_000
NAMESPACE = "http://www.w3.org/2000/svg"

_SIMPLIFY = "Simplify it, or export it as a PNG."
_OUTSIDE_URL = re.compile(r"url\(\s*+['\"]?+\s*+(?!#)|@import", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(png|jpe?g);base64,")
# An id may look like a colour, so references are matched too, and left alone.
_HEX_COLOUR = re.compile(r"(url\(\s*['\"]?|href\s*=\s*['\"]|&)?#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})(?![\w-])")
_ROOT_TAG = re.compile(rb"""<[^\s/>]+((?:\s+[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*'))*)""")
_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""")
_SIZE = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|mm|cm|in|)\s*")
_CSS_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


class Drawing(NamedTuple):
    """A vetted SVG, cut where its root's size goes."""

    head: str
    tail: str
    view: tuple[float, ...]

    def source(self, size: tuple[int, int], window: tuple[float, ...], recolour: Mapping[str, str]) -> str:
        """The SVG with `window` (left, top, width, height, as shares of the whole) stretched over `size`."""
        x, y, width, height = self.view
        view = f"{x + window[0] * width} {y + window[1] * height} {window[2] * width} {window[3] * height}"

        def swap(match: re.Match[str]) -> str:
            digits = match[2] if len(match[2]) == 6 else "".join(digit * 2 for digit in match[2])
            return match[0] if match[1] else recolour.get(f"#{digits.upper()}", match[0])

        source = f'{self.head} width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none"'
        return _HEX_COLOUR.sub(swap, source + self.tail) if recolour else source + self.tail


@lru_cache(maxsize=64)  # A drawing is checked, and then drawn, often in several colours or sizes.
def read_svg(asset: Asset) -> Drawing:
    try:
        raw = asset.read()
        if len(raw) > MAX_BYTES:
            raise asset.error(f"The SVG is larger than the limit of {MAX_BYTES >> 20} MiB.", _SIMPLIFY)
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        raise asset.error("The SVG is not UTF-8 text.", "Save it again as plain SVG.") from None
    text = with_plain_colours(text)
    if unknown := unknown_colour(text):
        message = f"The SVG gives a colour with {unknown[0]}, which would be drawn black."
        raise asset.error(message, "Write the colour as #RRGGBB, or export the picture as a PNG.", unknown[1])
    content = text.encode()
    start, root = _vet(asset, content)
    tag = _ROOT_TAG.match(content, start)
    assert tag, "expat has just read this tag"
    replaced = ("width", "height", "viewBox", "preserveAspectRatio")
    kept = "".join(match[0] for match in _ATTRIBUTE.finditer(tag[1].decode()) if match[1] not in replaced)
    namespace = "" if "xmlns" in root else f' xmlns="{NAMESPACE}"'
    head = content[start : tag.start(1)].decode() + kept + namespace
    return Drawing(head, content[tag.end() :].decode(), _view(asset, root))


def _vet(asset: Asset, content: bytes) -> tuple[int, dict[str, str]]:
    """Refuse whatever could reach outside the file, or take too long. Returns the root's offset and attributes."""
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    roots: list[tuple[int, dict[str, str]]] = []
    elements: list[Element] = []
    open_tags: list[Element] = []
    styles: list[str] = []

    def refuse(message: str, suggestion: str | None = None) -> None:
        raise asset.error(message, suggestion, parser.CurrentLineNumber)

    def refuse_link() -> None:
        refuse("The SVG links to something outside itself.", "Use only #id links, and embed a photo as a PNG or JPEG.")

    def refuse_text() -> None:
        refuse("The SVG holds text, which would not be drawn.", "Turn it into paths, or use a text box.")

    def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
        if declares:
            refuse("The SVG's DOCTYPE has declarations of its own.", "Save it again as plain SVG.")

    def start(name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if not open_tags:
            roots.append((parser.CurrentByteIndex, attributes))
            if tag != "svg":
                refuse("The file is not an SVG picture.")
        elements.append(element := Element(tag, attributes))
        if open_tags:
            open_tags[-1].children.append(element)
        open_tags.append(element)
        if len(elements) > MAX_ELEMENTS:
            refuse(f"The SVG has more than the limit of {MAX_ELEMENTS:,} elements.", _SIMPLIFY)
        if len(open_tags) > MAX_DEPTH:
            refuse(f"The SVG is nested more than {MAX_DEPTH} deep.")
        if tag == "text":
            refuse_text()
        for key, value in attributes.items():
            if key.rpartition(":")[2] != "href":
                # Most of a drawing is outlines, which the pattern would be slow to search.
                if ("(" in value or "@" in value) and _OUTSIDE_URL.search(value):
                    refuse_link()
            elif tag == "image" and _EMBEDDED.match(value):
                element.pixels += _embedded_pixels(asset, value, parser.CurrentLineNumber)
            # On an image, even '#name' is tried as a file's name.
            elif tag in ("image", "feImage") or not value.startswith("#"):
                refuse_link()

    def characters(data: str) -> None:
        if open_tags[-1].tag == "style":
            styles.append(data)
            if _OUTSIDE_URL.search(data):
                refuse_link()
        # Inkscape leaves empty frames of flowed text behind, which do no harm.
        elif open_tags[-1].tag in ("flowRoot", "flowDiv", "flowPara", "flowSpan") and data.strip():
            refuse_text()

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _name: open_tags.pop()
    parser.CharacterDataHandler = characters
    parser.StartDoctypeDeclHandler = doctype
    parser.SkippedEntityHandler = lambda name, _: refuse(f"The SVG is not well formed: &{name}; is undefined.")
    try:
        parser.Parse(content, True)
        check_cost(elements, "".join(styles), max(_view(asset, roots[0][1])[2:]))
    except TooCostlyError as error:
        raise asset.error(str(error), _SIMPLIFY) from None
    except expat.ExpatError as error:
        raise asset.error(f"The SVG is not well formed: {expat.ErrorString(error.code)}.", line=error.lineno) from None
    return roots[0]


def _embedded_pixels(asset: Asset, link: str, line: int) -> int:
    kind, _, encoded = link.partition(",")
    damaged = asset.error("A picture embedded in the SVG is damaged.", "Export the whole as a PNG.", line)
    try:
        content = binascii.a2b_base64("".join(encoded.split()), strict_mode=True)
    except ValueError:
        raise damaged from None
    with opened_raster(asset, content) as image:
        # The rasteriser believes the link, and would leave the picture out.
        if image.format != ("PNG" if "png" in kind else "JPEG"):
            raise damaged
        return image.width * image.height


def _view(asset: Asset, root: Mapping[str, str]) -> tuple[float, ...]:
    try:
        view = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()]
    except ValueError:
        view = []
    if not view:
        sides = [_SIZE.fullmatch(root.get(side, "")) for side in ("width", "height")]
        view = [0, 0, *(float(side[1]) * _CSS_PIXELS_IN[side[2]] for side in sides if side)]
    if len(view) != 4 or not all(1e-6 < side < 1e9 for side in view[2:]):
        raise asset.error("The SVG does not say how large it is.", 'Give it a viewBox, such as "0 0 600 600".')
    return tuple(view)


def decoded(drawn: bytes) -> Image.Image:
    """The rasteriser's output as an image. It is left premultiplied, which Pillow lays on a card quickest."""
    size = SIZE.unpack_from(drawn)
    pixels = isal_zlib.decompress(drawn[SIZE.size :], bufsize=4 * size[0] * size[1])
    return Image.frombytes("RGBa", size, pixels)
