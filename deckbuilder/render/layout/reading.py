"""A layout file's sections as plain data, with their shape checked."""

from collections.abc import Callable, Mapping
from typing import Any

from deckbuilder.errors import Problem
from deckbuilder.readers.document import Document
from deckbuilder.render.text.fonts import STYLES

Test = Callable[[Any], bool]


def _anything(_value: Any) -> bool:
    return True


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _each(test: Test) -> Test:
    return lambda value: isinstance(value, dict) and all(map(test, value.values()))


def _keys(**tests: Test) -> Test:
    return lambda value: isinstance(value, dict) and all(key in tests and tests[key](value[key]) for key in value)


_is_exact = _keys(
    format=lambda value: type(value) is int and value == 1,
    values=_each(_anything),
    icons=_each(_is_text),
    fonts=_each(lambda font: _keys(**dict.fromkeys(STYLES, _is_text))(font) and "regular" in font),
    layouts=_each(
        _keys(
            extends=_is_text,
            size=_anything,
            background=_anything,
            let=_each(_anything),
            boxes=_each(lambda box: box is None or isinstance(box, dict)),
        )
    ),
)


def read_sections(document: Document) -> tuple[Mapping[str, Any] | None, list[Problem]]:
    """A file that is exactly right is taken as it is. The model mends or explains any other."""
    if _is_exact(document.data):
        return document.data, []
    from deckbuilder.readers.schema import parse
    from deckbuilder.render.layout.file import LayoutFile

    file, problems = parse(LayoutFile, document)
    return file.model_dump(exclude_unset=True) if file else None, problems
