"""Runs a built save on the stand-in for Tabletop Simulator, inside the sandbox. The engine itself is `engine/`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.headless.images import survey_images
from deckbuilder.headless.inputs import parse_ui, read_api
from deckbuilder.lua.bundle import Bundle, bundle, read_bundle
from deckbuilder.lua.literals import to_lua
from deckbuilder.lua.sandbox import Sandbox

_HERE = Path(__file__).parent
# The brackets keep these places from being taken for lines of the driver's bundle.
_PLACE = re.compile(r"\((?P<chunk>script|engine)\):(?P<line>\d{1,9})")


@cache
def engine_bundle() -> Bundle:
    """The engine as one portable script, which returns `World`."""
    return bundle("engine.world", {"engine": _HERE / "engine"})


def world_inputs(save: Mapping[str, Any], images: Path | None = None) -> dict[str, Any]:
    """The plain data that `World.new` needs for a save: all but the script."""
    sizes, faults = survey_images(save, images) if images else (None, None)
    return {
        "save": {key: value for key, value in save.items() if key not in {"LuaScript", "XmlUI"}},
        "ui": parse_ui(save.get("XmlUI", "")),
        "api": read_api(),
        "images": sizes,
        "link_faults": faults,
    }


class Host(Sandbox):
    """A sandbox that holds the engine and one save, from which a driver makes as many worlds as it likes.

    `roots` are the bundler's, for naming the script's files in full. `images` is the build's folder.
    `instructions` and `seconds` are allowed afresh for each call.
    """

    def __init__(
        self,
        save: Mapping[str, Any],
        *,
        roots: Mapping[str, Path] | None = None,
        images: Path | None = None,
        memory: int = 512 * 2**20,
        instructions: int = 5_000_000_000,
        seconds: float = 120,
    ) -> None:
        self._guards: dict[str, Any] = {}
        super().__init__(memory=memory, instructions=instructions, seconds=seconds)
        self.script = read_bundle(save.get("LuaScript", ""), roots)
        sources = (engine_bundle().source, f"return {to_lua(world_inputs(save, images))}", self.script.source)
        self._as_driver = self._lua.execute(
            (_HERE / "probe.lua").read_bytes(),
            self._guards["limits"],
            self._guards["environment"],
            *(source.encode(errors="replace") for source in sources),
            name="=guard",
        )
        if isinstance(self._as_driver, tuple):
            raise ProblemError(self.problem({"message": self._as_driver[1].decode(errors="replace")}))

    def drive(self, driver: Bundle, *arguments: object) -> Any:
        """Run a bundle that returns `function(new_world, ...)`, and give that function's result."""
        chunk = self._runner[b"compile"](driver.source.encode(), b"bundle")
        if isinstance(chunk, tuple):
            raise ProblemError(Problem(f"Lua error: {driver.explain(chunk[1].decode(errors='replace'))}."))
        return self._call(driver, self._as_driver(chunk), *arguments)

    def explain(self, message: str) -> str:
        """A message with the script's and the engine's lines turned into source files and lines."""

        def rewrite(place: re.Match[str]) -> str:
            source = self.script if place["chunk"] == "script" else engine_bundle()
            return str(source.locate(int(place["line"])) or place[0])

        return _PLACE.sub(rewrite, message)

    def problem(self, error: Mapping[str, Any]) -> Problem:
        """One of `world.errors`, at its line in the script's source."""
        message, line = error["message"], error.get("line", 0)
        if error.get("link"):
            return Problem(message)
        place = _PLACE.match(message)
        if place and place["chunk"] == "script" and self.script.locate(int(place["line"])):
            message, line = message[place.end() :].lstrip(": "), int(place["line"])
        when = f" (frame {error['frame']})" if "frame" in error else ""
        return Problem(f"Lua error: {self.explain(message).rstrip('.')}{when}.", self.script.locate(line))

    def _guard(self, name: str, *given: object) -> Any:
        self._guards[name] = super()._guard(name, *given)
        return self._guards[name]

    def _call(self, bundle: Bundle, function: object, *arguments: object) -> Any:
        try:
            return super()._call(bundle, function, *arguments)
        except ProblemError as error:
            explained = (replace(problem, message=self.explain(problem.message)) for problem in error.problems)
            raise ProblemError(*explained) from None


class Table:
    """One world, worked from Python. `options` are those of `World.new`: seed, switches, people and so on."""

    def __init__(self, host: Host, **options: object) -> None:
        self._host = host
        self._remote = host.drive(bundle("remote", {"": _HERE}), options)

    def step(self, frames: int = 1) -> None:
        self._remote["step"](frames)

    def settle(self, limit: int = 1200) -> bool:
        """Run until nothing moves and no Wait is pending; False if `limit` frames were not enough."""
        return bool(self._remote["settle"](limit))

    def advance(self, frames: int) -> tuple[bool, int | None]:
        """Step; then whether anything may look different, and in how many frames it next may (None: never)."""
        changed, wait = self._remote["advance"](frames)
        return changed, wait

    def perform(self, gesture: Mapping[str, object]) -> tuple[bool, int | str | None]:
        """Whether a gesture happened, and then a handle or the reason why not. See `engine/gestures.lua`."""
        happened, detail = self._remote["perform"](gesture)
        return happened, detail

    def snapshot(self, colour: str | None = None, spectator: str | None = None) -> dict[str, Any]:
        """The table as plain data; given a colour, only what that seat may see."""
        snapshot: dict[str, Any] = self._remote["snapshot"](colour, spectator)
        return snapshot

    def script_state(self) -> str:
        """What the script would save now."""
        return str(self._remote["script_state"]())

    def checkpoint(self) -> dict[str, Any]:
        """All that a save would keep, once what is moving has come to rest."""
        checkpoint: dict[str, Any] = self._remote["checkpoint"]()
        return checkpoint

    def load(self, parts: Mapping[str, Any]) -> None:
        """Begin again from a checkpoint. The parts that are left out are those of the last save."""
        self._remote["load"](parts)

    def read(self, name: str) -> Any:
        """One of the world's plain fields: errors, log, messages, pings, meter, switches, digest, frame..."""
        return self._remote["read"](name)

    def problems(self) -> list[Problem]:
        """The script's errors so far."""
        return [self._host.problem(error) for error in self.read("errors")]
