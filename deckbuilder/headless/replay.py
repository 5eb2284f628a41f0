"""Games that were played on the stand-in, as one Lua file that plays them again on any other interpreter."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.headless.host import engine_bundle, world_inputs
from deckbuilder.headless.verification import Verifier
from deckbuilder.lua.literals import to_lua

# MoonSharp is 25 to 50 times slower than stock Lua, so these already take it minutes.
MOST_GAMES = 10
# Each batch is a function of its own, which keeps every constructor and list of constants small.
_BATCH = 200
_REPLAYED = ("frame", "gesture", "happened", "before", "after")
# One line, above the script, so that a line of this file is the same line of the save's script.
_OPENING = "local function script(...) local _ENV = ...; "
_ABOUT = """\
-- Written by `deckbuilder verify --emit-lua`; format: 1. Above is the mod's script, with its own line numbers. Below
-- are a stand-in for Tabletop Simulator, the save and recorded games. Run it on any Lua 5.2: the last line of output
-- begins with "ok", or it raises at the first difference."""


def record_games(verifier: Verifier, seeds: Iterable[int], **options: object) -> list[dict[str, Any]]:
    """Play these games again with the interpreter's own library, which is what a replay will have."""
    recordings = []
    for seed in seeds:
        report = verifier.report(seed, record=True, **options)
        if report.get("failure") and (failure := verifier.failure_in(report)):
            raise ProblemError(Problem(f"Seed {seed} failed while it was being recorded."), failure.problem)
        recordings.append(report["recording"])
    return recordings


def replay_source(save: Mapping[str, Any], images: Path | None, recordings: Sequence[Mapping[str, Any]]) -> str:
    """A script that needs no `load`, `require`, `io`, `os` or `debug`."""
    runner = Path(__file__).with_suffix(".lua").read_text(encoding="utf-8")
    return "\n".join(
        [
            f"{_OPENING}{save['LuaScript']}\nend",
            _ABOUT,
            f"local function engine()\n{engine_bundle().source}\nend",
            f"local function runner()\n{runner}\nend",
            f"local inputs = {to_lua(world_inputs(save, images))}",
            "inputs.script = script",
            "local games = {}",
            *(_game(number, recording) for number, recording in enumerate(recordings, 1)),
            "runner()(engine(), inputs, games)\n",
        ]
    )


def _game(number: int, recording: Mapping[str, Any]) -> str:
    head: dict[str, object] = {key: recording[key] for key in ("setting", "frames", "digest")} | {"batches": []}
    entries = [{key: entry[key] for key in _REPLAYED} for entry in recording["log"]]
    lines = [f"games[{number}] = {to_lua(head)}"]
    for index, start in enumerate(range(0, len(entries), _BATCH), 1):
        batch = to_lua(entries[start : start + _BATCH])
        lines.append(f"games[{number}].batches[{index}] = function() return {batch} end")
    return "\n".join(lines)
