"""Writes a catalogue as a person would: a card to a paragraph, and quotes only where they are needed."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from deckbuilder.catalogue.ids import game_id_from
from deckbuilder.catalogue.json_schema import SCHEMA_COMMENT, SCHEMA_NAME, schema_bytes
from deckbuilder.catalogue.load import FORMAT
from deckbuilder.errors import ProblemError
from deckbuilder.files import path_inside
from deckbuilder.outputs import write_new_files
from deckbuilder.readers.text import MAX_BYTES
from deckbuilder.readers.yaml_tree import TreeBuilder, plain_value
from deckbuilder.resources import GameFolder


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


def catalogue_head(folder: GameFolder, title: str | None) -> dict[str, Any]:
    name = (title or "").strip() or _title(folder.root.name)
    return {"format": FORMAT, "id": game_id_from(name), "name": name}


def _title(folder_name: str) -> str:
    words = re.sub(r"[-_\s]+", " ", folder_name).strip() or "Cards"
    return " ".join(word.capitalize() for word in words.split()) if words.islower() else words


def fits_one_file(source: Path, text: str) -> bool:
    try:
        return len(text.encode()) <= MAX_BYTES and bool(TreeBuilder(source, text).document())
    except ProblemError:
        return False


def write_game(folder: GameFolder, files: Mapping[Path, Path | bytes], text: str) -> None:
    for target in files:
        path_inside(folder.root, target.relative_to(folder.root).as_posix())
    schema = {} if os.path.lexists(folder.root / SCHEMA_NAME) else {folder.root / SCHEMA_NAME: schema_bytes()}
    # The catalogue is last, so that an import that was cut short can simply be run again.
    write_new_files({**files, **schema, folder.catalogue: f"{SCHEMA_COMMENT}\n{text}".encode()})
