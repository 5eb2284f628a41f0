"""What the engine is given besides the save: the game's API, the XML as a tree, and the sizes of images."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.headless.images import survey_images

_SIGNATURE = re.compile(r"\((?P<parameters>.*)\)(?P<confirms> -> bool)?")
_PARAMETER = re.compile(r"(?P<name>\S+): (?P<type>[^\s?]+)(?P<optional>\?)?(?: \{(?P<fields>.*)\})?")
_RICH_TEXT = {"b", "i", "color", "size", "textcolor", "textsize"}
_DEEPEST_XML = 40


@cache
def read_api() -> dict[str, Any]:
    """`api.json`, with each class split into members and functions, and each signature taken apart."""
    api: dict[str, Any] = json.loads(Path(__file__).with_name("api.json").read_text(encoding="utf-8"))
    return api | {"classes": {name: _read_class(entries) for name, entries in api["classes"].items()}}


def _read_class(entries: Mapping[str, str]) -> dict[str, Any]:
    members, functions = {}, {}
    for name, text in entries.items():
        if signature := _SIGNATURE.fullmatch(text):
            parameters = [_read_parameter(part) for part in signature["parameters"].split(", ") if part]
            functions[name] = {"parameters": parameters, "confirms": bool(signature["confirms"])}
        else:
            members[name] = {"type": text.split()[0], "read_only": text.endswith(" read-only")}
    return {"members": members, "functions": functions}


def _read_parameter(text: str) -> dict[str, Any]:
    parts = _PARAMETER.fullmatch(text)
    assert parts is not None, text
    fields = dict(field.split(":") for field in parts["fields"].split()) if parts["fields"] else None
    return {"name": parts["name"], "type": parts["type"], "optional": bool(parts["optional"]), "fields": fields}


def parse_ui(xml: str) -> list[dict[str, Any]]:
    """The save's XmlUI as `{tag, attributes, value, children}` nodes. Rich text is reduced to its words."""
    try:
        # The game allows several roots. Inside an element, no entity can be declared either.
        root = ElementTree.fromstring(f"<root>{xml}</root>")
    except ElementTree.ParseError as error:
        raise ProblemError(Problem(f"The save's XmlUI is not well-formed: {error}.")) from None
    return [_node(child, 1) for child in root]


def _node(element: ElementTree.Element, depth: int) -> dict[str, Any]:
    if depth > _DEEPEST_XML:
        raise ProblemError(Problem(f"The save's XmlUI is nested more than {_DEEPEST_XML} deep."))
    children = [_node(child, depth + 1) for child in element if child.tag not in _RICH_TEXT]
    text = (element.text or "") if children else "".join(element.itertext())
    return {"tag": element.tag, "attributes": element.attrib, "value": text.strip() or None, "children": children}


def image_sizes(save: Mapping[str, Any], folder: Path) -> dict[str, dict[str, int]]:
    """The size in pixels of each image under `folder` that the save links to."""
    return survey_images(save, folder)[0]
