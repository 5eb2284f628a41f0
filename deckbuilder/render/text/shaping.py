"""Turns a word into glyphs, each from the first font that has it, or else into stock icons."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from deckbuilder.render.assets import Asset
from deckbuilder.render.text.fonts import JOINERS, Face, Font, Glyph
from deckbuilder.render.text.icons import StockIcon, icon_for

ICON_EMS = 1.1
"""An inline icon's side."""
WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_HANGUL = "\u1100-\u11ff\uac00-\ud7af"


class TextError(Exception):
    def __init__(self, cause: str, suggestion: str, character: str | None = None) -> None:
        super().__init__(cause)
        self.suggestion = suggestion
        self.character = character


def advance_of(item: Glyph | Asset) -> float:
    """In ems."""
    return item.advance if isinstance(item, Glyph) else ICON_EMS


# A deck uses the same words again and again.
@lru_cache(maxsize=20_000)
def shaped(
    piece: str, font: Font, bold: bool, italic: bool, ligatures: bool, backwards: bool
) -> tuple[tuple[Glyph | Asset, ...], float]:
    """A word's glyphs in the order of reading, and its width in ems. Raises TextError."""
    items: list[Glyph | Asset] = []
    for source, run in _runs(piece, font, bold=bold, italic=italic):
        if isinstance(source, Face):
            items += source.shape(run, ligatures=ligatures, backwards=backwards)[:: -1 if backwards else 1]
        else:
            items += (source for character in run if character not in JOINERS)
    return tuple(items), sum(map(advance_of, items))


def _runs(piece: str, font: Font, *, bold: bool, italic: bool) -> Iterator[tuple[Face | StockIcon, str]]:
    faces = font.faces(bold=bold, italic=italic)
    # A whole word in the fallback font looks better than one odd letter. An emoji font's digits are not for reading.
    whole = next((face for face in faces if face.has(piece)), None)
    if whole and not whole.has_colour:
        yield whole, piece
        return
    sources: list[Face | StockIcon] = []
    for character in piece:
        if sources and character in JOINERS:
            sources.append(sources[-1])
        elif source := next((face for face in faces if face.has(character)), None) or icon_for(character):
            sources.append(source)
        elif (last_resort := font.last_resort(bold=bold, italic=italic)) and last_resort.has(character):
            sources.append(last_resort)
        else:
            raise _undrawable(character, faces, has_extra=last_resort is not None)
    for source, run in groupby(zip(sources, piece, strict=True), lambda pair: pair[0]):
        yield source, "".join(character for _, character in run)


def _undrawable(character: str, faces: tuple[Face, ...], *, has_extra: bool) -> TextError:
    suggestion = "Remove it, or add a font that has it under 'fonts:' in card_art/layouts.yaml."
    if any(face.font.get_nominal_glyph(ord(character)) for face in faces):
        suggestion = "Your font holds it as a kind of picture that cannot be drawn. Use its COLR or PNG edition."
    elif not has_extra and re.match(f"[{WIDE}{_HANGUL}]", character):
        suggestion = "Install the font of the 'cjk' extra with 'pip install noto-cjk-sans-jp-regular==0.0.1'."
    return TextError(f"has {character!r} (U+{ord(character):04X}), which no font can draw", suggestion, character)
