"""The one place that finds fonts. HarfBuzz shapes them, so nothing depends on the host's libraries."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from deckbuilder.cache import digest
from deckbuilder.render.assets import Asset

STYLES = ("regular", "bold", "italic", "bold_italic")
JOINERS = "\u200c\u200d"
"""They steer the shaping of their neighbours, and need no glyph."""

_ALEGREYA = ("fontpkg_alegreya_sans", "AlegreyaSans")
_BUILT_IN = {
    "body": (*_ALEGREYA, ("Medium", "ExtraBold", "MediumItalic", "ExtraBoldItalic")),
    "heavy": (*_ALEGREYA, ("Black", "Black", "BlackItalic", "BlackItalic")),
    "title": ("fontpkg_lilita_one", "LilitaOne", ("Regular", "Regular")),
}


class Glyph(NamedTuple):
    """Lengths are in ems, and y points up."""

    face: "Face"
    number: int
    advance: float
    x_offset: float
    y_offset: float


class Face:
    """One font file, thickened or slanted to imitate a style that its family lacks."""

    def __init__(self, asset: Asset, *, thicken: bool = False, slant: bool = False) -> None:
        self.asset, self._thicken, self._slant = asset, thicken, slant
        self._outlines: dict[int, str] = {}

    def __repr__(self) -> str:
        return f"Face({self.asset!r}, {self._thicken}, {self._slant})"

    @cached_property
    def font(self) -> Any:
        face = uharfbuzz.Face(self.asset.read())
        if not face.glyph_count:
            raise self.asset.error("The file is not a TrueType or OpenType font.")
        font = uharfbuzz.Font(face)
        if self._thicken:
            font.synthetic_bold = (0.03, 0.015, False)
        if self._slant:
            font.synthetic_slant = 0.2
        return font

    @cached_property
    def units(self) -> int:
        return int(self.font.face.upem)

    @cached_property
    def cap_height(self) -> float:
        glyph = self.font.get_nominal_glyph(ord("H"))
        extents = self.font.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing / self.units) if extents else 0.7

    @cached_property
    def space(self) -> float:
        return self.shape(" ", ligatures=False)[0].advance

    @cached_property
    def has_colour(self) -> bool:
        face = self.font.face
        return bool(face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg)

    def is_coloured(self, glyph: int) -> bool:
        """Whether it is a picture of a kind that we can draw."""
        face = self.font.face
        return self.has_colour and bool(
            face.glyph_has_color_paint(glyph)
            or face.get_glyph_color_layers(glyph)
            or self.font.get_glyph_color_png(glyph).data
        )

    def has(self, text: str) -> bool:
        return all(character in JOINERS or self._draws(character) for character in text)

    def _draws(self, character: str) -> bool:
        glyph = self.font.get_nominal_glyph(ord(character))
        if glyph and self.has_colour and unicodedata.category(character)[0] in "LNPS":
            # A flag's letters are blank until they are shaped as a pair.
            is_flag = "\U0001f1e6" <= character <= "\U0001f1ff" and not self.font.face.has_color_svg
            return is_flag or self.is_coloured(glyph) or bool(self.outline(glyph))
        return bool(glyph)

    def shape(self, text: str, *, ligatures: bool, backwards: bool = False) -> tuple[Glyph, ...]:
        """From left to right, whichever way the text is read."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        # Left unset, the language would be the host's.
        buffer.language = "und"
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.guess_segment_properties()
        # Old-style figures make a poor score: their 1 is an I and their 0 an o.
        uharfbuzz.shape(self.font, buffer, {"liga": ligatures, "lnum": True})
        em = self.units
        return tuple(
            Glyph(self, info.codepoint, place.x_advance / em, place.x_offset / em, place.y_offset / em)
            for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        )

    def outline(self, glyph: int) -> str:
        """SVG path data, in the font's units."""
        if glyph not in self._outlines:
            steps: list[str] = []

            def step(letter: str) -> Any:
                return lambda *values: steps.append(letter + " ".join(map(str, values[:-1])))

            pen = uharfbuzz.DrawFuncs()
            pen.set_move_to_func(step("M"))
            pen.set_line_to_func(step("L"))
            pen.set_quadratic_to_func(step("Q"))
            pen.set_cubic_to_func(step("C"))
            pen.set_close_path_func(step("Z"))
            self.font.draw_glyph(glyph, pen, None)
            self._outlines[glyph] = "".join(steps)
        return self._outlines[glyph]


Family = tuple[Face, ...]
"""A face for each of `STYLES`."""


def family_of(files: Mapping[str, Asset]) -> Family:
    regular, bold, italic, both = (files.get(style) for style in STYLES)
    assert regular, "the layout file's schema requires it"
    return (
        Face(regular),
        Face(bold or regular, thicken=not bold),
        Face(italic or regular, slant=not italic),
        Face(both)
        if both
        else Face(bold, slant=True)
        if bold
        else Face(italic or regular, thicken=True, slant=not italic),
    )


def built_in_files(name: str) -> dict[str, Asset]:
    """By style."""
    package, stem, cuts = _BUILT_IN[name]
    folder = import_module(package).ROOT / "files"
    return {style: Asset(folder / f"{stem}-{cut}.ttf") for style, cut in zip(STYLES, cuts, strict=False)}


@cache
def _built_in() -> dict[str, Family]:
    return {name: family_of(built_in_files(name)) for name in _BUILT_IN}


@cache
def _cjk() -> Family | None:
    try:
        package = import_module("noto_cjk_sans_jp_regular")
    except ImportError:
        return None
    return family_of({"regular": Asset(Path(package.FONT_PATH))})


@dataclass(frozen=True, eq=False, repr=False)
class Font:
    """A family, then its fallbacks."""

    families: tuple[Family, ...]
    heavy: bool = False

    def __repr__(self) -> str:
        return self._key

    @cached_property
    def _key(self) -> str:
        """Short and kept, since it is in the cache key of every text."""
        return f"Font({digest(repr(self.families))}, {self.heavy})"

    def last_resort(self, *, bold: bool = False, italic: bool = False) -> Face | None:
        """The `cjk` extra's face. It draws only what would else be an error, so it need not be in a cache key."""
        family = _cjk()
        return family[(bold or self.heavy) + 2 * italic] if family else None

    def faces(self, *, bold: bool = False, italic: bool = False) -> tuple[Face, ...]:
        return tuple(family[bold + 2 * italic] for family in self.families)


def fonts_with(own: Mapping[str, Family]) -> dict[str, Font]:
    """Every font that a layout may name: ours, and a game's own."""
    ours = _built_in()
    return {
        name: Font(
            tuple(dict.fromkeys([family, ours["heavy" if name == "title" else "body"], *own.values()])),
            name in ("heavy", "title"),
        )
        for name, family in {**ours, **own}.items()
    }
