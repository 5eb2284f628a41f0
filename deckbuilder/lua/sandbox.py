"""Running a stranger's Lua: it reaches nothing outside itself, and its memory and work are capped.

Only text goes in, so the script never holds a Python object. The Lua half is in `guards/`.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from time import thread_time
from typing import Any

from lupa import lua52

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.lua.bundle import Bundle
from deckbuilder.lua.literals import to_lua

_GUARDS = Path(__file__).with_name("guards")
_CHUNK = b"bundle"
_LEADING_PLACE = re.compile(r"(?:guard:\d+: )*(?:bundle:(\d{1,9}): )?")
_DEEPEST_RESULT = 64
_BYTES_PER_VALUE = 64


class Sandbox:
    """One Lua 5.2 interpreter, for one thread. `instructions` and `seconds` are allowed afresh for each call.

    Tables come back as lists (the empty one too) or dicts, and functions as callables that take plain data and
    return None, one value or a tuple. A Lua error or a limit raises ProblemError at the source line.
    With `blame`, that is the innermost line of a file in that folder, if one is running.
    """

    def __init__(
        self,
        *,
        memory: int = 64 * 2**20,
        instructions: int = 100_000_000,
        seconds: float = 30,
        blame: Path | None = None,
    ) -> None:
        self._blame = blame
        self._memory, self._instructions, self._seconds = memory, instructions, seconds
        self._lua = lua52.LuaRuntime(encoding=None, register_eval=False, register_builtins=False, max_memory=0)
        self._printed = self._lua.table()
        limits = self._guard("limits", thread_time)
        environment = self._guard("environment", limits, self._guard("patterns", limits), self._printed)
        self._runner = dict(self._guard("runner", limits, environment).items())

    def run(self, bundle: Bundle) -> Any:
        """Run a bundle and return its entry module's value."""
        body = self._runner[b"compile"](bundle.source.encode(), _CHUNK)
        if isinstance(body, tuple):
            raise self._script_error(bundle, body[1], b"")
        return self._call(bundle, body)

    @property
    def printed(self) -> list[str]:
        """The lines that scripts have given to `print`."""
        return [line.decode(errors="replace") for line in self._printed.values()]

    def _guard(self, name: str, *given: object) -> Any:
        return self._lua.execute((_GUARDS / f"{name}.lua").read_bytes(), *given, name="=guard")

    def _call(self, bundle: Bundle, function: object, *arguments: object) -> Any:
        literals = f"return {', '.join(map(to_lua, arguments))}".encode()
        self._runner[b"stage"](function, literals, self._instructions, self._seconds)
        self._lua.set_max_memory(self._memory)
        try:
            self._runner[b"run"]()
        finally:
            self._lua.set_max_memory(0)
        outcome = self._runner[b"outcome"](_CHUNK)
        status, *values = outcome if isinstance(outcome, tuple) else (outcome,)
        if status == b"error":
            raise self._script_error(bundle, *values)
        if status != b"returned":
            self._lua.gccollect()
            raise self._limit_error(bundle, status, values[1])
        reader = _ResultReader(self._memory, lambda found: partial(self._call, bundle, found))
        results = tuple(reader.read(value, 0) for value in values)
        return results if len(results) > 1 else next(iter(results), None)

    def _limit_error(self, bundle: Bundle, limit: bytes, lines: bytes) -> ProblemError:
        allowance = {
            b"instructions": f"{self._instructions:,} instructions",
            b"seconds": f"{self._seconds:g} seconds",
            b"memory": f"{self._memory / 2**20:g} MB of memory",
        }[limit]
        message = f"The Lua was stopped: it needed more than {allowance}."
        position = self._position(bundle, lines.split())
        return ProblemError(Problem(message, position, suggestion="Look for a loop that never ends."))

    def _script_error(self, bundle: Bundle, failure: bytes, lines: bytes) -> ProblemError:
        text = failure[:1000].decode(errors="replace")
        place = _LEADING_PLACE.match(text)
        assert place is not None
        position = self._position(bundle, [place[1] or "0", *lines.split()])
        return ProblemError(Problem(f"Lua error: {bundle.explain(text[place.end() :]).rstrip('.')}.", position))

    def _position(self, bundle: Bundle, lines: Sequence[str | bytes]) -> Position | None:
        positions = [position for line in lines if (position := bundle.locate(int(line)))]
        blamed = [position for position in positions if self._blame and position.file.is_relative_to(self._blame)]
        return next(iter(blamed or positions), None)


class _ResultReader:
    """Copies Lua values into Python. A table that is small in Lua can be endless, or vast, once written out."""

    def __init__(self, room: int, wrap_function: Callable[[object], object]) -> None:
        self._room = room
        self._wrap_function = wrap_function

    def read(self, value: Any, depth: int) -> Any:
        self._room -= _BYTES_PER_VALUE + (len(value) if isinstance(value, bytes) else 0)
        if self._room < 0 or depth > _DEEPEST_RESULT:
            raise ProblemError(Problem("The Lua returned a table that is too large, or that contains itself."))
        if isinstance(value, bytes):
            return value.decode(errors="replace")
        if value is None or isinstance(value, int | float):
            return value
        kind = lua52.lua_type(value)
        if kind == "function":
            return self._wrap_function(value)
        if kind != "table":
            raise ProblemError(Problem("The Lua returned a coroutine where plain data was expected."))
        table = {self._key(key): self.read(item, depth + 1) for key, item in value.items()}
        indices = range(1, len(table) + 1)
        return [table[index] for index in indices] if all(index in table for index in indices) else table

    def _key(self, key: object) -> Any:
        if not isinstance(key, bytes | int | float):
            raise ProblemError(Problem("The Lua returned a table with a key that is neither text nor a number."))
        return self.read(key, 0)
