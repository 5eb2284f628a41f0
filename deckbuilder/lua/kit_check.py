"""The mistakes in a kit game's game.lua, each at its line: in its description, in the names it uses, and in play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tree_sitter import Node

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.lua.bundle import Bundle
from deckbuilder.lua.kit import KIT_NAME, game_file
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.lua.syntax import Source, arguments, parts, string_content, text_of
from deckbuilder.readers.text import read_text
from deckbuilder.resources import GameFolder

CHECKER = """
local mistakes = require("deckbuilder.kit.mistakes")
local trial = require("deckbuilder.kit.trial")
return {
  describe = function(runs_effects)
    require("game")
    local found, names = require("deckbuilder.kit.faults").find(runs_effects)
    names["kit function"] = mistakes.no_such("", "", require("deckbuilder.kit")).choices
    return found, names
  end,
  play = function()
    trial.watch_functions()
    return trial.play(require("deckbuilder.kit.rules").read())
  end,
  last_mistake = function()
    return { mistake = mistakes.last, running = trial.running }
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
    if problems := list(file.misuses()):
        return problems
    calls = Sandbox(seconds=2, blame=folder.export).run(checker)
    during = ""
    try:
        own = (module.text for module in checker.modules if module.file.is_relative_to(folder.export))
        found, names = calls["describe"](any("run_effects" in text for text in own))
        if problems := list(map(file.problem, found) if found else file.unknown_names(names)):
            return sorted(problems, key=lambda each: (each.position.line if each.position else 0, each.message))
        during = "In a trial game: "
        unknown, fields = calls["play"]()
    except ProblemError as error:
        met = error.problems[0]
        last = calls["last_mistake"]() or {}
        mistake = {"at": last.get("running"), **last.get("mistake", {})}
        problem = file.problem(mistake) if "message" in mistake else replace(met, position=file.place_of(mistake))
        is_own = met.position and met.position.file.is_relative_to(folder.export)
        return [replace(problem, message=during + problem.message, position=(met if is_own else problem).position)]
    return [
        Problem(
            f"No card has the field '{each['word']}'.",
            file.word(each["word"]) or file.place_of(each),
            suggestion=suggest(each["word"], sorted(fields)),
            severity="warning",
        )
        for each in unknown
    ]


class _GameFile:
    """Finds where in game.lua something was written."""

    def __init__(self, source: Source) -> None:
        self.source = source
        bound = KIT_NAME.search(source.content.decode())
        indexed = source.captures("[(dot_index_expression) (method_index_expression)] @use").get("use", [])
        self._uses = [
            (text_of(parts(use)[-1]), use, use.parent)
            for use in indexed
            if bound and use.parent and text_of(use.child_by_field_name("table")) == bound[1]
        ]
        self._calls = [(function, call) for function, _, call in self._uses if call.type == "function_call"]

    def misuses(self) -> Iterator[Problem]:
        """Ways to write a call that Lua accepts, and that would fail far from here."""
        for function, use, parent in self._uses:
            if parent.type in ("variable_list", "function_declaration"):
                message = f"'{function}' cannot be added to the kit, or replaced."
                advice = "Call the kit's functions, as in game.setup(function() ... end), and make your own ones local."
                yield Problem(message, self.source.position(use), suggestion=advice)
            elif use.type == "method_index_expression":
                message = "The kit's functions are called with a dot, not a colon."
                yield Problem(message, self.source.position(use), suggestion=f"Write {text_of(use).replace(':', '.')}.")

    def problem(self, mistake: Mapping[str, Any]) -> Problem:
        word, suggestion = mistake.get("word", ""), mistake.get("suggestion")
        if "choices" in mistake:
            suggestion = suggest(word, sorted(mistake["choices"]))
        return Problem(mistake["message"], self.place_of(mistake), suggestion=suggestion)

    def place_of(self, mistake: Mapping[str, Any]) -> Position:
        """Something that the file lacks is told at its end, where it can be added."""
        found = self._declaration(*mistake["at"]) if mistake.get("at") else self.word(mistake.get("word", ""))
        return found or Position(self.source.file, self.source.content.rstrip().count(b"\n") + 1)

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

    def word(self, word: str) -> Position | None:
        """Where it first stands, in quotes or as a name."""
        nodes = self.source.captures("[(string_content) (identifier)] @word").get("word", [])
        return self._first([node for node in nodes if text_of(node) == word])

    def _declaration(self, kind: str, name: str, key: str = "") -> Position | None:
        """The last with this name, since a second one is the mistake; else one whose name is not in quotes."""
        of_kind = [(call, arguments(call)) for function, call in self._calls if function == kind]
        named = [call for call, given in of_kind if name == kind or (given and string_content(given[0]) == name)]
        calls = named[-1:] or [call for call, given in reversed(of_kind) if not given or given[0].type != "string"]
        fields = [field for call in calls for table in arguments(call) for field in parts(table)]
        keyed = [field for field in fields if key and text_of(field.child_by_field_name("name")) == key]
        return self._first([*keyed, *calls]) or self.word(name)

    def _first(self, nodes: Sequence[Node]) -> Position | None:
        return self.source.position(nodes[0]) if nodes else None
