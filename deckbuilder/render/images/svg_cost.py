"""Estimates the work of drawing an SVG. References multiply it, so a small file can ask for hours."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

MAX_COST = 200_000
MAX_CHAIN = 200
MAX_TILE = 4

_FILTER_STEP_COST = 500
_LAYER_COST = 10
_CHARACTERS_A_SHAPE = 100
_PIXELS_A_SHAPE = 125
_URL = re.compile(r"""url\(\s*+['"]?+\s*+#([^\s'")]+)""")
_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_SCALING = re.compile(r"(?:scale|matrix)\s*\(([^()]*)")
_LAYERS = frozenset({"opacity", "mask", "clip-path"})


class TooCostlyError(ValueError):
    pass


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: Mapping[str, str]
    children: list["Element"] = field(default_factory=list)
    # Of an embedded picture.
    pixels: int = 0


def check_cost(elements: list[Element], style_sheet: str, side: float) -> None:
    """`elements` is all of them, the root first, and `side` the picture's longer one. Raises TooCostlyError."""
    by_id: dict[str, list[Element]] = defaultdict(list)
    for element in elements:
        if element.tag == "pattern":
            _check_tile(element.attributes, side)
        if "id" in element.attributes and not element.tag.endswith("Gradient"):
            by_id[element.attributes["id"]].append(element)
    styled = _links_by_selector(style_sheet, by_id)
    known: dict[Element, int] = {}

    def linked(element: Element) -> Iterator[Element]:
        attributes = element.attributes
        names = [name for value in attributes.values() if "url(" in value for name in _URL.findall(value)]
        names += [value[1:].strip() for key, value in attributes.items() if key.endswith("href")]
        if styled:
            classes = (f".{name}" for name in attributes.get("class", "").split())
            for selector in ("*", element.tag, f"#{attributes.get('id')}", *classes):
                names += styled.get(selector, ())
        for name in names:
            yield from by_id.get(name, ())

    def cost(element: Element, depth: int) -> int:
        if element in known:
            return known[element]
        if depth > MAX_CHAIN:
            raise TooCostlyError(f"The SVG refers to itself in a circle, or more than {MAX_CHAIN} deep.")
        total = _own_cost(element)
        for child in element.children:
            total += cost(child, depth + 1)
        # What a `use` draws inherits its paint, so it is counted first.
        for target in sorted(linked(element), key=lambda other: other.tag in ("pattern", "marker")):
            # A pattern is drawn for every shape that inherits it, and a marker at every corner.
            times = {"pattern": total, "marker": total * _CHARACTERS_A_SHAPE // 4}.get(target.tag, 1)
            total += times * cost(target, depth + 1)
        if total > MAX_COST:
            raise TooCostlyError(
                f"The SVG passes the limit of {MAX_COST:,} shapes, counting each use of a part, filter or photo."
            )
        known[element] = total
        return total

    cost(elements[0], 0)


def _check_tile(attributes: Mapping[str, str], side: float) -> None:
    """The rasteriser draws a whole tile however little of it shows, and ends the process if memory runs out."""
    # A pattern that builds on another may take its units from there.
    inherits = any(key.endswith("href") for key in attributes)
    in_user_space = attributes.get("patternUnits", "userSpaceOnUse" if inherits else "") == "userSpaceOnUse"
    size = 0.0
    for written in (attributes.get("width", ""), attributes.get("height", "")):
        if number := _NUMBER.search(written):
            size = max(size, float(number[0]) / (100 if "%" in written else side if in_user_space else 1))
    for scaling in _SCALING.findall(attributes.get("patternTransform", "")):
        size *= max(map(float, _NUMBER.findall(scaling)[:4]), default=1)
    if size > MAX_TILE:
        raise TooCostlyError(f"A pattern's tile is more than {MAX_TILE} times as large as the picture.")


def _own_cost(element: Element) -> int:
    attributes = element.attributes
    if element.tag.startswith("fe"):
        if element.tag in ("feMorphology", "feConvolveMatrix"):
            raise TooCostlyError(f"The SVG uses the filter {element.tag}, which can take hours to draw.")
        try:
            return int(_FILTER_STEP_COST * max(1, min(float(attributes.get("numOctaves", 1)), 1000) ** 2))
        except (ValueError, OverflowError):
            return _FILTER_STEP_COST
    if element.pixels:
        return _LAYER_COST + element.pixels // _PIXELS_A_SHAPE
    outline = len(attributes.get("d", "")) + len(attributes.get("points", ""))
    return (1 if _LAYERS.isdisjoint(attributes) else _LAYER_COST) + outline // _CHARACTERS_A_SHAPE


def _links_by_selector(style_sheet: str, ids: Mapping[str, object]) -> dict[str, set[str]]:
    """The ids that the rules refer to, under each rule's last class, id or tag, or else under `*`."""
    links: dict[str, set[str]] = defaultdict(set)
    for rule in re.sub(r"/\*.*?(?:\*/|\Z)", "", style_sheet, flags=re.DOTALL).split("}"):
        selectors, _, body = rule.partition("{")
        if names := {name for name in _URL.findall(body) if name in ids}:
            for selector in selectors.split(","):
                last = re.search(r"[.#]?[\w-]+$", selector.strip()[-200:])
                links[last[0] if last and ":" not in selector else "*"] |= names
    return links
