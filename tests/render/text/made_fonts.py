"""Fonts made for a test: one of ours, with some tables replaced."""

import struct

import uharfbuzz

from deckbuilder.render.text.fonts import built_in_files

_FACE = uharfbuzz.Face(built_in_files("title")["regular"].read())
_FONT = uharfbuzz.Font(_FACE)


def glyph(character):
    return _FONT.get_nominal_glyph(ord(character))


def font_file(drawn_as, **tables):
    """`drawn_as` gives, for each character of the font, the letter whose glyph it has."""
    groups = b"".join(struct.pack(">3I", ord(key), ord(key), glyph(drawn_as[key])) for key in sorted(drawn_as))
    cmap = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(drawn_as)) + groups
    kept = {tag: _FACE.reference_table(tag).data for tag in ("head", "hhea", "hmtx", "maxp", "loca", "glyf")}
    tables = kept | {"cmap": cmap} | {tag.ljust(4): content for tag, content in tables.items()}
    directory, body = struct.pack(">I4H", 0x10000, len(tables), 0, 0, 0), b""
    for tag, content in sorted(tables.items()):
        directory += struct.pack(">4s3I", tag.encode(), 0, 12 + 16 * len(tables) + len(body), len(content))
        body += content + bytes(-len(content) % 4)
    return directory + body


def layered_font(character):
    """Its one glyph has no outline of its own, and a red H as a layer."""
    layers = struct.pack(">2H2IH3H2H", 0, 1, 14, 20, 1, glyph(" "), 0, 1, glyph("H"), 0)
    palette = struct.pack(">4HIH4B", 0, 1, 1, 1, 14, 0, 0, 0, 255, 255)
    return font_file({character: " "}, COLR=layers, CPAL=palette)


def bitmap_font(character, png):
    """Its one glyph is a picture, at 20 pixels to the em."""
    count, picture = _FACE.glyph_count, struct.pack(">2h4s", 0, 0, b"png ") + png
    offsets = [4 * (count + 2) + len(picture) * (number > glyph(" ")) for number in range(count + 1)]
    strike = struct.pack(f">2H{count + 1}I", 20, 72, *offsets) + picture
    return font_file({character: " "}, sbix=struct.pack(">2H2I", 1, 1, 1, 12) + strike)


def svg_font(character):
    return font_file({character: " "}, SVG=struct.pack(">H2IH", 0, 10, 0, 0))
