"""Many Lua modules in, one script out, with a map from its lines back to their files.

The game has no `require`, so each call becomes a call of a local function. Its name is as long as `require`,
which keeps columns as well as lines. A marker above each module gives its file and its length, so the map can be
read back from the script alone, and no line inside a module can pass for a marker.
"""

import json
import os
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.files import path_inside, visible
from deckbuilder.lua.syntax import Source, is_global, literal_import, syntax_problem
from deckbuilder.readers.text import read_text

_IMPORTER = b"__use__"
_HEADER = """\
-- Bundled by deckbuilder. Edit the files that are named below and build again: changes made here are lost.
local __bodies__ = {}
local __values__ = {}
local function __use__(name)
  if __values__[name] == nil then
    local value = __bodies__[name](name)
    if value == nil then
      value = true
    end
    __values__[name] = value
  end
  return __values__[name]
end
"""
_MODULE_NAME = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)
_MARKER = re.compile(r"-- (file|generated): ([\w-]+(?:[./][\w-]+)*) \((\d{1,9}) lines\)", re.ASCII)
_REQUIRES = '((identifier) @name (#eq? @name "require"))'
# Stock Lua writes `chunk:12:`; MoonSharp writes `chunk:(12,5-9):` or `chunk:(12,5-13,2):`.
_PLACE_IN_MESSAGE = re.compile(
    r'(?P<chunk>\[string "[^\n]*?"\]|[\w./\\-]+):(?:(?P<stock>\d{1,9})|\((?P<moonsharp>\d{1,9}),[\d,-]+\))(?=:)'
)


class Module(NamedTuple):
    """One module as it stands in a bundle. `first_line` is the bundle's line that holds the module's first."""

    file: Path
    generated: bool
    text: str
    first_line: int


class Bundle(NamedTuple):
    source: str
    modules: tuple[Module, ...]

    def locate(self, line: int) -> Position | None:
        """Where a line of the bundle was written; None for the bundler's own lines."""
        for module in self.modules:
            if 0 <= line - module.first_line < module.text.count("\n"):
                return Position(module.file, line - module.first_line + 1)
        return None

    def explain(self, message: str) -> str:
        """An interpreter's message or traceback, with the bundle's lines turned into files and lines."""

        def rewrite(place: re.Match[str]) -> str:
            if place["chunk"].endswith(".lua") and any(place["chunk"].endswith(m.file.name) for m in self.modules):
                return place[0]  # Explained already.
            return str(self.locate(int(place["stock"] or place["moonsharp"])) or place[0])

        return _PLACE_IN_MESSAGE.sub(rewrite, message)


def bundle(entry: str, roots: Mapping[str, Path], generated: Mapping[str, str] | None = None) -> Bundle:
    """Bundle `entry` and all that it reaches. The script returns the entry module's value.

    `roots` gives the folder for each first part of a module's name, and under "" the folder for all other names.
    `generated` gives the source of modules that have no file.
    """
    collector = _Collector(roots, generated or {})
    collector.visit(entry, None, ())
    if collector.problems:
        raise ProblemError(*collector.problems)
    return read_bundle("\n".join([_HEADER, *collector.sections, f'return __use__("{entry}")\n']), roots)


def read_bundle(source: str, roots: Mapping[str, Path] | None = None) -> Bundle:
    """The line map of a bundled script. Without `roots`, files have the relative names that the markers give."""
    lines = source.replace("\r\n", "\n").split("\n")
    modules = []
    index = 0
    while index < len(lines):
        marker = _MARKER.fullmatch(lines[index])
        index += 1
        if marker:
            generated = marker[1] == "generated"
            start, index = index + 1, index + 1 + int(marker[3])
            root, relative = _split(marker[2], roots or {})
            file = _generated_file(marker[2]) if generated else (root or Path()) / relative
            modules.append(Module(file, generated, "\n".join(lines[start:index]) + "\n", start + 1))
    return Bundle(source, tuple(modules))


def with_generated(source: str, generated: Mapping[str, str]) -> str:
    """A bundled script with new source for some of its generated modules. Each source ends in a line break."""
    lines = source.replace("\r\n", "\n").split("\n")
    names = {_generated_file(name): name for name in generated}
    for module in reversed(read_bundle(source).modules):
        if name := names.get(module.file):
            start, body = module.first_line - 1, generated[name].split("\n")[:-1]
            lines[start : start + module.text.count("\n")] = body
            lines[start - 2] = f"-- generated: {name} ({len(body)} lines)"
    return ("\r\n" if "\r\n" in source else "\n").join(lines)


def _generated_file(name: str) -> Path:
    return Path(f"{name} (generated)")


def _split(label: str, roots: Mapping[str, Path]) -> tuple[Path | None, str]:
    """The root that a relative file name belongs to, and the rest of the name."""
    for prefix in sorted(roots, key=len, reverse=True):
        start = prefix.strip(".").replace(".", "/") + "/" if prefix else ""
        if label.startswith(start):
            return roots[prefix], label.removeprefix(start)
    return None, label


class _Collector:
    """Follows `require` from module to module, and gathers every problem on the way."""

    def __init__(self, roots: Mapping[str, Path], generated: Mapping[str, str]) -> None:
        self.roots = roots
        self.generated = generated
        self.done: set[str] = set()
        self.sections: list[str] = []
        self.problems: list[Problem] = []

    def visit(self, name: str, asked_at: Position | None, trail: tuple[str, ...]) -> None:
        if name in trail:
            circle = " -> ".join([*trail[trail.index(name) :], name])
            suggestion = "Move what they share into a module of its own."
            self.problems.append(Problem(f"Modules require each other: {circle}.", asked_at, suggestion=suggestion))
        elif len(trail) > 100:
            self.problems.append(Problem("Modules require one another more than 100 deep.", asked_at))
        elif name not in self.done:
            try:
                self._add(name, asked_at, (*trail, name))
            except ProblemError as error:
                self.problems += [problem for problem in error.problems if problem not in self.problems]

    def _add(self, name: str, asked_at: Position | None, trail: tuple[str, ...]) -> None:
        if not _MODULE_NAME.fullmatch(name):
            suggestion = "Write it like 'rules.turn', for rules/turn.lua."
            raise ProblemError(Problem(f"'{name}' is not a module's name.", asked_at, suggestion=suggestion))
        if name in self.generated:
            marker, file, text = f"generated: {name}", _generated_file(name), self.generated[name]
        else:
            label, file = self._find(name, asked_at)
            marker, text = f"file: {label}", read_text(file)
        text = re.sub(r"\A#!.*", "", re.sub(r"\r\n?", "\n", text)).removesuffix("\n") + "\n"
        if problem := syntax_problem(text, file):
            raise ProblemError(problem)
        if "require" in text:
            text = self._follow_imports(text, file, trail)
        length = text.count("\n")
        self.sections.append(f'-- {marker} ({length} lines)\n__bodies__["{name}"] = function(...)\n{text}end\n')
        self.done.add(name)

    def _follow_imports(self, text: str, file: Path, trail: tuple[str, ...]) -> str:
        content = bytearray(text.encode())
        for module, start, line, column in json.loads(_known_imports(text)):
            position = Position(file, line, column)
            if module is None:
                message = "Modules are bundled before the game runs, so 'require' needs a name in quotes."
                self.problems.append(Problem(message, position, suggestion='Write require("a.b").'))
            else:
                content[start : start + len(_IMPORTER)] = _IMPORTER
                self.visit(module, position, trail)
        return content.decode()

    def _find(self, name: str, asked_at: Position | None) -> tuple[str, Path]:
        stem = name.replace(".", "/")
        for label in (f"{stem}.lua", f"{stem}/init.lua"):
            root, relative = _split(label, self.roots)
            if root and _exists_as_spelt(root, relative) and path_inside(root, relative, asked_at).exists():
                return label, root / relative
        known = self._known_modules()
        suggestion = suggest(name, known) if known else f"Create {stem}.lua."
        raise ProblemError(Problem(f"There is no Lua module '{name}'.", asked_at, suggestion=suggestion))

    def _known_modules(self) -> list[str]:
        names = [
            ".".join([prefix.strip("."), *path.relative_to(root).with_suffix("").parts]).removesuffix(".init")
            for prefix, root in self.roots.items()
            for path in visible(root, "**/*.lua")
        ]
        return sorted([*self.generated, *(name.lstrip(".") for name in names)])


@lru_cache(maxsize=512)
def _known_imports(text: str) -> bytes:
    return Cache().fetch(cache_key("imports", text), lambda: _imports(Source(text, Path())))


def _imports(source: Source) -> bytes:
    """As JSON, each `require`'s module (null unless it is in quotes), offset, line and column."""
    nodes = filter(is_global, source.captures(_REQUIRES).get("name", []))
    placed = ((node, source.position(node)) for node in nodes)
    return json.dumps([(literal_import(node), node.start_byte, at.line, at.column) for node, at in placed]).encode()


def _exists_as_spelt(folder: Path, relative: str) -> bool:
    """Case counts on every system, so that what builds on Windows builds on Linux."""
    for part in relative.split("/"):
        try:
            if part not in os.listdir(folder):  # noqa: PTH208 (a Path for each name is slow)
                return False
        except OSError:
            return False
        folder /= part
    return True
