"""Checks a document against a pydantic model, and reports every error in the writer's terms."""

import re
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from deckbuilder.errors import Problem, suggest
from deckbuilder.readers.document import Document, KeyPath, Node
from deckbuilder.readers.spelling import MAX_SLIPS, described, match, nearest

_Path = tuple[str | int, ...]
_WANTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "list": "a list",
    "tuple": "a list",
    "dict": "a group of keys",
    "model": "a group of keys",
}


@dataclass(frozen=True)
class _Unknown:
    """Replaces the value of an unknown key, to carry the known keys into pydantic's error."""

    known: tuple[str, ...]


class Model(BaseModel):
    """Base of every file format's models. Keys match in any letter case, and `color` matches `colour`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = tuple(field.alias or name for name, field in cls.model_fields.items())
        respelt, unknown = {}, 0
        for key, value in data.items():
            name = match(str(key), known)
            if name is not None and (name == key or (name not in data and name not in respelt)):
                respelt[name] = value
            elif cls.model_config.get("extra") == "forbid" and key not in cls.model_fields:
                if (unknown := unknown + 1) <= MAX_SLIPS:
                    respelt[key] = _Unknown(known)
            else:
                respelt[key] = value
        return respelt


M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], document: Document, at: KeyPath = ()) -> tuple[M | None, list[Problem]]:
    """The model of the value at `at`, or else every problem with it. `document.problems` are not included."""
    node = document.node(at) or Node(None)
    data = {} if node.value is None else node.value
    try:
        return model.model_validate(data), []
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    for error in errors:
        path, found = _follow(node, error["loc"])
        if (meant := _meant(error, found)) is not None:
            data = _replaced(data, path, meant)
    try:
        return model.model_validate(data), []
    except ValidationError as failure:
        return None, _problems(failure.errors(include_url=False), document, tuple(at), node)


def _follow(node: Node, location: _Path) -> tuple[_Path, Node]:
    """The part of pydantic's location that is in the file; the rest names union members and missing keys."""
    path: list[str | int] = []
    for step in location:
        if (key := node.find_key(step)) is not None:
            path.append(key)
            node = node.children[key]
    return tuple(path), node


def _choices(error: ErrorDetails) -> list[str]:
    return re.findall(r"'([^']*)'", str(error.get("ctx", {}).get("expected", "")))


def _meant(error: ErrorDetails, node: Node) -> str | None:
    """The written text where text is wanted, and a choice in its proper spelling."""
    if node.written and error["input"] == node.value:
        if error["type"] == "string_type":
            return node.written
        if error["type"] in ("literal_error", "enum"):
            return match(node.written, _choices(error))
    return None


def _replaced(data: Any, path: _Path, value: str) -> Any:
    """A copy, because aliases share their values."""
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = _replaced(data[path[0]], path[1:], value)
    return copy


def _problems(errors: list[ErrorDetails], document: Document, at: _Path, root: Node) -> list[Problem]:
    located = [((*at, *_follow(root, error["loc"])[0]), error) for error in errors]
    # A value that fits no member of a union fails once for each. The member that got furthest is the one meant.
    entered = {path[:length] for path, _ in located for length in range(len(path))}
    entered |= {path for path, error in located if error["type"] == "missing"}
    misspelt = {
        (path[:-1], nearest(str(error["loc"][-1]), error["input"].known))
        for path, error in located
        if isinstance(error["input"], _Unknown)
    }
    problems: dict[object, Problem] = {}
    for path, error in located:
        if error["type"] == "missing":
            if (path, error["loc"][-1]) not in misspelt:
                problem = _missing(document, path, error["loc"][-1])
                problems[path, problem.message] = problem
        elif error["type"] == "value_error" or path not in entered:
            problems.setdefault(path, _problem(document, path, error))
    return list(problems.values())


def _subject(path: _Path) -> str:
    if not path:
        return "The file"
    if isinstance(path[-1], str):
        return f"'{path[-1]}'"
    return f"Item {path[-1] + 1}" + (f" of '{path[-2]}'" if path[1:] and isinstance(path[-2], str) else "")


def _missing(document: Document, path: _Path, key: str | int) -> Problem:
    if isinstance(key, int):
        return Problem(f"{_subject(path)} has too few items.", document.position(path))
    return Problem(f"{_subject(path)} has no '{key}'.", document.position(path, key=True), suggestion=f"Add '{key}:'.")


def _problem(document: Document, path: _Path, error: ErrorDetails) -> Problem:
    kind, value, position = error["type"], error["input"], document.position(path)
    if kind == "extra_forbidden":
        key, position = str(error["loc"][-1]), document.position(path, key=True)
        if not isinstance(value, _Unknown):
            return Problem(f"Unknown key '{key}'.", position)
        if twin := match(key, value.known):
            return Problem(f"The key '{key}' repeats '{twin}'.", position, suggestion="Remove one of them.")
        return Problem(f"Unknown key '{key}'.", position, suggestion=suggest(key, value.known))
    if kind in ("value_error", "assertion_error"):
        reason = str(error.get("ctx", {}).get("error", error["msg"]))
        return Problem(f"{reason[:1].upper()}{reason[1:].removesuffix('.')}.", position)
    if kind in ("literal_error", "enum") and (choices := _choices(error)):
        suggestion = suggest(str(value), choices)
        return Problem(f"{_subject(path)} cannot be {described(value)}.", position, suggestion=suggestion)
    if kind.endswith(("_type", "_parsing", "_from_float", "_number")) and (wanted := _WANTED.get(kind.split("_")[0])):
        return Problem(f"{_subject(path)} must be {wanted}, not {described(value)}.", position)
    _, should, rest = error["msg"].replace(" after validation", "").partition(" should ")
    if not should:
        return Problem(f"{_subject(path)}: {error['msg'].removesuffix('.')}.", position)
    found = "" if isinstance(value, list | dict) else f", not {described(value)}"
    return Problem(f"{_subject(path)} must {rest}{found}.", position)
