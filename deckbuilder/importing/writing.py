"""Writes a catalogue as a person would: a card to a paragraph, and quotes only where they are needed."""

from collections.abc import Mapping
from typing import Any

import yaml

from deckbuilder.readers.yaml_tree import plain_value


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    style = None
    # Our reader mends bare colours, no-break spaces and tabs before it parses, so these are escaped or quoted.
    if any(mark in text for mark in "\x85\u2028\u2029\t") or ("\n" in text and "\xa0" in text):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif plain_value(text) != text or "#" in text:
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.SequenceNode:
    flat = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def _dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 20)


def catalogue_text(head: Mapping[str, Any], cards: list[dict[str, Any]]) -> str:
    paragraphs = [_dump({"cards": [card]}).removeprefix("cards:\n") for card in cards]
    return _dump(dict(head)) + ("\ncards:\n" + "\n".join(paragraphs) if cards else "")
