"""The shape of a layout file."""

from collections.abc import Mapping
from typing import Any, Literal

from deckbuilder.readers.schema import Model


class FontEntry(Model):
    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class LayoutEntry(Model):
    extends: str | None = None
    size: Any = None
    short_side: Any = None
    background: Any = None
    let: Mapping[str, Any] = {}
    boxes: Mapping[str, dict[str, Any] | None] = {}


class LayoutFile(Model):
    format: Literal[1] = 1
    values: Mapping[str, Any] = {}
    icons: Mapping[str, str] = {}
    fonts: Mapping[str, FontEntry] = {}
    picture_bleed: Mapping[str, Any] = {}
    layouts: Mapping[str, LayoutEntry] = {}
