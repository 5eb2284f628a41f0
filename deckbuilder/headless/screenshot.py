"""A snapshot of the stand-in's table, drawn from above with the save's own images."""

import io
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont, ImageOps

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.headless.images import find_image
from deckbuilder.render.text.fonts import built_in_files

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}

_LONGEST_SIDE = 2400
_MARGIN = 1.5
_ZONES = {"Hand", "FogOfWar"}
_BARE_TABLE = "#24402F"
_CARD_EDGES = ("#D9D2C3", "#8F887B")
# Outlines are drawn this much larger and then reduced, since Pillow does not smooth them.
_SMOOTHING = 3
# The font size at which a label's letters are one of its object's units high.
_FONT_UNIT = 500
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
# As shares of a die's width and length. The others are square.
_DIE_OUTLINES = {
    "Die_4": ((0.5, 0), (1, 0.85), (0, 0.85)),
    "Die_8": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    "Die_10": ((0.5, 0), (1, 0.45), (0.95, 0.7), (0.5, 1), (0.05, 0.7), (0, 0.45)),
    "Die_12": ((0.5, 0), (1, 0.38), (0.81, 1), (0.19, 1), (0, 0.38)),
    "Die_20": ((0.5, 0), (0.95, 0.25), (0.95, 0.75), (0.5, 1), (0.05, 0.75), (0.05, 0.25)),
}

Thing = Mapping[str, Any]
Size = tuple[int, int]


def draw_table(snapshot: Mapping[str, Any], save: Mapping[str, Any], images: Path) -> Image.Image:
    """`snapshot` is `world:snapshot`'s. Links are followed as the game follows them, but only into `images`."""
    things = [thing for thing in snapshot["objects"] if thing["type"] == "Hand" or thing["position"][1] > 0]
    lines = snapshot.get("lines", ())
    painter = _Painter(_extent(things, lines), images)
    painter.cover(save.get("TableURL", ""))
    painter.draw_lines({"position": (0, 0, 0), "lines": lines})
    things.sort(key=lambda thing: (thing["type"] not in _ZONES, thing["position"][1], thing["handle"]))
    for thing in things:
        painter.draw(thing)
    for thing in things:
        painter.draw_lines(thing)
    for thing in sorted(things, key=lambda thing: -thing["position"][2]):
        if thing["type"] == "Figurine":
            painter.draw_figure(thing)
    return painter.canvas


def encode(picture: Image.Image, suffix: str) -> bytes:
    content = io.BytesIO()
    picture.save(content, FORMATS[suffix.lower()], quality=82, optimize=suffix.lower() != ".png")
    return content.getvalue()


def _extent(things: Sequence[Thing], lines: Sequence[Thing]) -> tuple[float, float, float, float]:
    """The least and greatest x, then z, with a margin."""
    points = [point for line in lines for point in line["points"]]
    xs, zs = ([point[axis] + side * _MARGIN / 2 for point in points for side in (-1, 1)] for axis in (0, 1))
    for thing in things:
        (x, _, z), (width, _, length), turn = thing["position"], thing["size"], math.radians(thing["rotation"][1])
        across, along = abs(math.cos(turn)) / 2, abs(math.sin(turn)) / 2
        xs += [x + side * (width * across + length * along + _MARGIN) for side in (-1, 1)]
        zs += [z + side * (width * along + length * across + _MARGIN) for side in (-1, 1)]
    return min(xs, default=-10), max(xs, default=10), min(zs, default=-10), max(zs, default=10)


def _tint(thing: Thing) -> tuple[int, int, int]:
    tint = thing.get("tint") or {}
    red, green, blue = (round(255 * min(max(tint.get(channel, 0.85), 0), 1)) for channel in "rgb")
    return red, green, blue


def _axes(value: Mapping[str, float] | Sequence[float] | None, names: str) -> list[float]:
    """A vector or a colour, which a script may give by names or as a list."""
    if isinstance(value, Mapping):
        return [value.get(name, 0) for name in names]
    return [*(value or ()), 0, 0, 0][:3]


def _seat_colour(name: str) -> tuple[int, ...]:
    """Lightened, so that it shows on a dark table."""
    named = ImageColor.getrgb(name if name.lower() in ImageColor.colormap else "grey")
    return tuple((3 * channel + 255) // 4 for channel in named[:3])


def _plate(size: Size, radius: float, fill: Any, outline: Any = None, line: float = 0) -> Image.Image:
    large = Image.new("RGBA", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
    box = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(box, radius * _SMOOTHING, fill, outline, round(line * _SMOOTHING))
    return large.reduce(_SMOOTHING)


def _write(picture: Image.Image, words: str, size: float, ink: str) -> None:
    """In the middle, and smaller than `size` if they would not fit."""
    font = ImageFont.truetype(built_in_files("body")["bold"].path, max(size, 1))
    fitted = min(size, size * picture.width * 0.9 / max(font.getlength(words), 1))
    middle = (picture.width / 2, picture.height / 2)
    ImageDraw.Draw(picture).text(middle, words, ink, font.font_variant(size=max(fitted, 1)), "mm")


def _die(thing: Thing, size: Size) -> Image.Image:
    side, tint = size[0] * _SMOOTHING, _tint(thing)
    outline = _DIE_OUTLINES.get(thing["name"])
    face = Image.new("RGBA", (side, side), (*tint, 0)) if outline else _plate((side, side), side / 5, tint)
    pen, ink = ImageDraw.Draw(face), "black" if 0.3 * tint[0] + 0.6 * tint[1] + 0.1 * tint[2] > 140 else "white"
    if outline:
        pen.polygon([(x * side, y * side) for x, y in outline], tint)
    value = thing.get("value", "")
    if thing["name"].startswith("Die_6") and value in _PIPS:
        for row, column in (divmod(int(pip), 3) for pip in _PIPS[value]):
            pen.circle((side * (column + 1) / 4, side * (row + 1) / 4), side / 11, ink)
    else:
        pen.text((side / 2, side / 2), str(value), ink, ImageFont.load_default(max(side * 0.5, 1)), "mm")
    return face.resize(size, Image.Resampling.LANCZOS)


class _Painter:
    def __init__(self, extent: tuple[float, float, float, float], images: Path) -> None:
        self._left, right, near, self._far = extent
        self._scale = _LONGEST_SIDE / max(right - self._left, self._far - near)
        self.canvas = Image.new("RGB", self._pixels(right - self._left, self._far - near), _BARE_TABLE)
        self._folder = images
        self._opened: dict[Path, Image.Image] = {}

    def cover(self, link: str) -> None:
        if surface := self._image(link):
            self.canvas.paste(ImageOps.fit(surface, self.canvas.size))

    def draw(self, thing: Thing) -> None:
        width, height, length = thing["size"]
        size = self._pixels(width, length)
        if thing["type"] in _ZONES:
            colour = _seat_colour(thing.get("hand") or thing.get("owner", ""))
            self._lay(thing, _plate(size, self._scale / 2, (*colour, 36), (*colour, 170), self._scale / 14))
        elif thing["type"] in {"Card", "Deck"}:
            self._draw_cards(thing, size)
        elif thing["type"] == "3D Text":
            words = Image.new("RGBA", (size[0] * 2, size[1] * 2), (255, 255, 255, 0))
            _write(words, str(thing.get("value", "")), size[1], "white")
            self._lay({**thing, "rotation": (0, thing["rotation"][1] + 180, 0)}, words)
        elif thing["type"] in {"Bag", "Infinite", "Counter"} or "pdf" in thing:
            self._draw_with_words(thing, size)
        elif thing["type"] == "Figurine":
            base = _plate(size, min(size) / 2, _tint(thing), _CARD_EDGES[1], self._scale / 25)
            self._shade(thing, base, 0.1)
            self._lay(thing, base)
        elif picture := self._image(thing.get("image", "")):
            self._lay(thing, picture.resize(size, Image.Resampling.LANCZOS, reducing_gap=2))
        else:
            shape = _die(thing, size) if thing["type"] == "Dice" else _plate(size, min(size) / 8, _tint(thing))
            if thing["type"] == "Dice":
                thing = {**thing, "rotation": (0, 180, 0)}  # Or a 9 would read as a 6.
            self._shade(thing, shape, min(height, 1) / 6)
            self._lay(thing, shape)

    def draw_lines(self, thing: Thing) -> None:
        x, _, z = thing["position"]
        for line in thing.get("lines", ()):
            points = [self._point(x + across, z + along) for across, along in line["points"]]
            width = max(line["thickness"] * self._scale, 1)
            left, top = (max(math.floor(min(axis) - width), 0) for axis in zip(*points, strict=True))
            right, bottom = (
                min(math.ceil(max(axis) + width), side)
                for axis, side in zip(zip(*points, strict=True), self.canvas.size, strict=True)
            )
            if right > left and bottom > top:
                mask = Image.new("L", ((right - left) * _SMOOTHING, (bottom - top) * _SMOOTHING))
                path = [((across - left) * _SMOOTHING, (down - top) * _SMOOTHING) for across, down in points]
                ImageDraw.Draw(mask).line(path, 255, round(width * _SMOOTHING), "curve")
                self.canvas.paste(_tint({"tint": line["colour"]}), (left, top, right, bottom), mask.reduce(_SMOOTHING))

    def draw_figure(self, thing: Thing) -> None:
        """From straight above a standee is only a line, so its picture is laid back from its base."""
        if picture := self._image(thing.get("image", "")):
            height = thing["size"][1]
            figure = picture.resize(self._pixels(height * picture.width / picture.height, height), reducing_gap=2)
            x, y = self._point(thing["position"][0], thing["position"][2])
            self.canvas.paste(figure, (round(x - figure.width / 2), round(y - figure.height)), figure)

    def _draw_cards(self, thing: Thing, size: Size) -> None:
        radius = min(size) / (2 if thing.get("round") else 14)
        card = _plate(size, radius, _CARD_EDGES[0])
        layers = math.ceil(min(thing.get("count", 0), 100) * self._scale / 300)
        self._shade(thing, card, 0.1 + layers / self._scale / 2)
        edges = (card, _plate(size, radius, _CARD_EDGES[1])) if layers else ()
        for layer in range(layers):
            self._lay(thing, edges[layer % 2], -layer / 2, -layer)
        self._lay(thing, self._labelled(thing, self._face(thing, card) or card), -layers / 2, -layers)

    def _draw_with_words(self, thing: Thing, size: Size) -> None:
        """A bag, a counter or a PDF. Each is drawn upright, so that it can be read."""
        side = min(size)
        if thing["type"] == "Counter":
            shape = _plate(size, side / 8, "#16121C", _CARD_EDGES[1], side / 30)
            _write(shape, str(thing.get("value", "")), side * 0.8, "white")
        elif "pdf" in thing:
            shape = _plate(size, side / 30, "#F7F2E8", "#7A2E2E", side / 20)
            _write(shape, thing.get("label") or "PDF", side / 4, "#7A2E2E")
        else:
            shape = _plate(size, side / 2, "#1C130C", "#8A6238", side / 8)
            inner = max(round(side * 0.62), 1)
            if piece := self._face(thing.get("piece") or {}, _plate((inner, inner), inner / 2, "white")):
                shape.alpha_composite(piece, ((size[0] - inner) // 2, (size[1] - inner) // 2))
            tag = _plate((inner, max(inner * 2 // 5, 1)), inner / 5, "#F7F2E8")
            _write(tag, "endless" if thing["type"] == "Infinite" else str(thing["count"]), tag.height * 0.9, "black")
            shape.alpha_composite(tag, ((size[0] - inner) // 2, size[1] - tag.height))
        upright = {**thing, "rotation": (0, 180, 0)}
        self._shade(upright, shape, 0.12)
        self._lay(upright, shape)

    def _face(self, thing: Thing, outline: Image.Image) -> Image.Image | None:
        """Its picture, cut from its sheet and to an outline."""
        if face := self._image(thing.get("image", "")):
            if cell := thing.get("cell"):
                row, column = divmod(cell["index"], cell["columns"])
                width, height = face.width // cell["columns"], face.height // cell["rows"]
                face = face.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            face = face.resize(outline.size, Image.Resampling.LANCZOS)
            face.putalpha(ImageChops.multiply(face.getchannel("A"), outline.getchannel("A")))
        return face

    def _labelled(self, thing: Thing, picture: Image.Image) -> Image.Image:
        pen, unit = ImageDraw.Draw(picture), self._scale * thing["scale"][2]
        for button in () if thing["face_down"] else thing["buttons"]:
            x, _, z = _axes(button.get("position"), "xyz")
            red, green, blue = (round(255 * share) for share in _axes(button.get("font_color"), "rgb"))
            size = button.get("font_size", 100) / _FONT_UNIT * unit
            font = ImageFont.truetype(built_in_files("body")["bold"].path, max(size, 1))
            middle = (picture.width / 2 + x * unit, picture.height / 2 + z * unit)
            pen.text(middle, str(button["label"]), (red, green, blue), font, "mm")
        return picture

    def _shade(self, thing: Thing, shape: Image.Image, lift: float) -> None:
        blur = lift * self._scale
        outline = ImageOps.expand(shape.getchannel("A").point(lambda alpha: alpha * 0.7), math.ceil(3 * blur))
        shadow = Image.new("RGBA", outline.size)
        shadow.putalpha(outline.filter(ImageFilter.GaussianBlur(blur)))
        self._lay(thing, shadow, blur / 2, blur)

    def _lay(self, thing: Thing, picture: Image.Image, right: float = 0, down: float = 0) -> None:
        # At a rotY of 180 a picture is upright to someone who looks along z. The game's angles run clockwise.
        turned = picture.rotate(round(180 - thing["rotation"][1]), Image.Resampling.BICUBIC, expand=True)
        x, _, z = thing["position"]
        left = (x - self._left) * self._scale - turned.width / 2 + right
        top = (self._far - z) * self._scale - turned.height / 2 + down
        self.canvas.paste(turned, (round(left), round(top)), turned)

    def _point(self, x: float, z: float) -> tuple[float, float]:
        return (x - self._left) * self._scale, (self._far - z) * self._scale

    def _pixels(self, width: float, length: float) -> Size:
        return max(round(width * self._scale), 1), max(round(length * self._scale), 1)

    def _image(self, link: str) -> Image.Image | None:
        path = find_image(link, self._folder)
        if path and path not in self._opened:
            try:
                with Image.open(path) as image:
                    self._opened[path] = image.convert("RGBA")
            except (OSError, Image.DecompressionBombError) as error:
                raise ProblemError(Problem(f"The image '{path.name}' cannot be read: {error}.")) from None
        return self._opened[path] if path else None
