"""The mistakes in a kit game's game.lua, each at its line: in its description, in the names it uses, and in play."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tree_sitter import Node

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.lua.bundle import Bundle
from deckbuilder.lua.kit import game_file
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.lua.syntax import Source, arguments, parts, string_content, text_of
from deckbuilder.readers.text import read_text
from deckbuilder.resources import GameFolder

CHECKER = """
local mistakes = require("deckbuilder.kit.mistakes")
return {
  describe = function()
    require("game")
    local found, names = require("deckbuilder.kit.faults").find()
    names["kit function"] = mistakes.no_such("", "", require("deckbuilder.kit")).choices
    return found, names
  end,
  play = function()
    return require("deckbuilder.kit.trial").play(require("deckbuilder.kit.rules").read())
  end,
  last_mistake = function()
    return mistakes.last
  end,
}
"""
# What each argument of a kit function names, where it names something.
_ARGUMENTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("cards", "count", "top", "bottom", "find", "find_all", "shuffle", "pass_round"), ("zone",)),
    **dict.fromkeys(("draw", "deal"), ("", "zone", "zone")),
    **dict.fromkeys(("set", "add"), ("counter",)),
    **dict.fromkeys(("highest", "lowest"), ("counter or zone",)),
    "put": ("", "zone"),
    "get": ("counter or setting",),
    "go_to": ("phase",),
    "ask": ("question",),
}
_KIT_NAME = re.compile(r"""local\s+(\w+)\s*=\s*require\W+deckbuilder\.kit["']""")


def check_kit(folder: GameFolder, checker: Bundle) -> list[Problem]:
    """`checker` is the game bundled with `CHECKER`. A game that has passed is not played again until it changes."""
    cache, key = Cache(), cache_key("kit", checker.source)
    if cache.get(key) is not None:
        return []
    if not (problems := _check(folder, checker)):
        cache.put(key, b"")
    return problems


def _check(folder: GameFolder, checker: Bundle) -> list[Problem]:
    file = _GameFile(Source(read_text(game_file(folder)), game_file(folder)))
    calls = Sandbox(seconds=2, blame=folder.export).run(checker)
    during = ""
    try:
        found, names = calls["describe"]()
        if problems := list(map(file.problem, found) if found else file.unknown_names(names)):
            return sorted(problems, key=lambda each: (each.position.line if each.position else 0, each.message))
        during = "In a trial game: "
        unknown, fields = calls["play"]()
    except ProblemError as error:
        met = error.problems[0]
        is_own = met.position and met.position.file.is_relative_to(folder.export)
        problem = met if is_own else replace(met, position=Position(file.source.file))
        if mistake := calls["last_mistake"]():
            problem = file.problem(mistake, met.position if is_own else None)
        return [replace(problem, message=during + problem.message)]
    return [
        Problem(f"No card has the field '{name}'.", file.word(name), None, suggest(name, sorted(fields)), "warning")
        for name in unknown
    ]


class _GameFile:
    """Finds where in game.lua something was written."""

    def __init__(self, source: Source) -> None:
        self.source = source
        bound = _KIT_NAME.search(source.content.decode())
        self._calls = [
            (text_of(callee.child_by_field_name("field")), callee.parent)
            for callee in source.captures("(function_call name: (dot_index_expression) @callee)").get("callee", [])
            if bound and callee.parent and text_of(callee.child_by_field_name("table")) == bound[1]
        ]

    def problem(self, mistake: Mapping[str, Any], met_at: Position | None = None) -> Problem:
        word, suggestion = mistake.get("word", ""), mistake.get("suggestion")
        if "choices" in mistake:
            suggestion = suggest(word, sorted(mistake["choices"]))
        position = self._declaration(*mistake["at"]) if mistake.get("at") else met_at or self.word(word)
        return Problem(mistake["message"], position, suggestion=suggestion)

    def unknown_names(self, names: Mapping[str, Sequence[str]]) -> Iterator[Problem]:
        """Those in quotes, which a trial game might never reach."""
        for function, call in self._calls:
            used = [("kit function", function, call)]
            for kind, node in zip(_ARGUMENTS.get(function, ()), arguments(call), strict=False):
                if kind and (name := string_content(node)) is not None:
                    used.append((kind, name, node))
            for kind, name, node in used:
                if name not in names[kind]:
                    advice = suggest(name, sorted(names[kind]))
                    yield Problem(f"There is no {kind} '{name}'.", self.source.position(node), suggestion=advice)

    def word(self, word: str) -> Position:
        """Where it first stands, in quotes or as a name."""
        nodes = self.source.captures("[(string_content) (identifier)] @word").get("word", [])
        return self._first([node for node in nodes if text_of(node) == word])

    def _declaration(self, kind: str, name: str, key: str = "") -> Position:
        """The last with this name, since a second one is the mistake; else one whose name is not in quotes."""
        of_kind = [(call, arguments(call)) for function, call in self._calls if function == kind]
        named = [call for call, given in of_kind if given and string_content(given[0]) == name]
        calls = named[-1:] or [call for call, given in of_kind if not given or given[0].type != "string"][-1:]
        fields = [field for call in calls for table in arguments(call) for field in parts(table)]
        keyed = [field for field in fields if key and text_of(field.child_by_field_name("name")) == key]
        return self._first([*keyed, *calls])

    def _first(self, nodes: Sequence[Node]) -> Position:
        return self.source.position(nodes[0]) if nodes else Position(self.source.file)
