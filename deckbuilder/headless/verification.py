"""Playing a built mod on the stand-in, many games at a time. The players themselves are `driver/`."""

import json
import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from deckbuilder.build import Built
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.headless.host import Host
from deckbuilder.headless.ordinary_names import ordinary_names
from deckbuilder.lua.game import bundle_game, data_modules, game_roots
from deckbuilder.lua.kit import is_kit_game, kit_modules
from deckbuilder.plan.buttons import script_data
from deckbuilder.plan.inventory import is_scripted

FRAME_INSTRUCTIONS = 50_000
STATE_BYTES = 8 * 1024

_HERE = Path(__file__).parent
_IF_MEANT = "If the players are meant to learn this, say it with game.reveal."


@dataclass(frozen=True)
class Failure:
    problem: Problem
    frame: int
    gestures: tuple[str, ...]


@dataclass(frozen=True)
class Played:
    """One game. `figures` has frame_peak, state_peak, idle_work, refused, mischief, loads and skips."""

    seed: int
    players: int
    turns: int
    gestures: int
    figures: Mapping[str, int]
    failure: Failure | None
    hotseat: bool = False


class Verifier:
    """Plays the save file that a build wrote, as the game's `tts_export/verify/` says, or else by its buttons."""

    def __init__(self, built: Built) -> None:
        catalogue = built.mod.catalogue
        referee = catalogue.folder.export / "verify" / "init.lua"
        if not built.mod.script:
            raise ProblemError(Problem(f"{catalogue.name} has no script, so there is nothing to play."))
        self.has_referee = is_scripted(catalogue)
        self.asks_the_rules = "verify" in kit_modules(catalogue.folder)
        if self.has_referee and not (self.asks_the_rules or referee.is_file()):
            message = "This file is missing, so nothing says how the game is played."
            raise ProblemError(Problem(message, Position(referee), suggestion="docs/script/verify.md describes it."))
        self.save: dict[str, Any] = json.loads(built.save.read_text(encoding="utf-8"))
        self.images = built.images
        self._roots = game_roots(catalogue.folder)
        entry = "driver.main" if self.has_referee else "driver.buttons.main"
        roots = {"driver": _HERE / "driver", "engine": _HERE / "engine"}
        data = script_data(catalogue, built.mod.plan)
        if is_kit_game(catalogue.folder):
            data = {**data, "ordinary_names": ordinary_names(catalogue)}
        self._driver = bundle_game(catalogue, entry, data_modules(data), roots)
        self._local = threading.local()

    @property
    def host(self) -> Host:
        """This thread's interpreter."""
        if not hasattr(self._local, "host"):
            self._local.host = Host(self.save, roots=self._roots, images=self.images)
        host: Host = self._local.host
        return host

    def report(self, seed: int, **options: object) -> dict[str, Any]:
        """The driver's own report of one game. The options are those of `driver/main.lua`."""
        report: dict[str, Any] = self.host.drive(self._driver, {"seed": seed, **options})
        return report

    def play(self, seed: int, **options: object) -> Played:
        limits = {"frame_peak": FRAME_INSTRUCTIONS, "state_peak": STATE_BYTES, "idle_work": 0}
        try:
            report = self.report(seed, limits=limits, **options)
        except ProblemError as error:
            # This ends the whole run, with no summary to say which game it was.
            named = (replace(problem, message=f"Seed {seed}: {problem.message}") for problem in error.problems)
            raise ProblemError(*named) from None
        counts = report["players"], report["turns"], report["gestures"]
        return Played(seed, *counts, report["figures"], self.failure_in(report), report["hotseat"])

    def play_all(self, seeds: Iterable[int], **options: object) -> Iterator[Played]:
        """In the order of the seeds. Lua runs without the GIL, so threads use every core."""
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            yield from pool.map(lambda seed: self.play(seed, **options), seeds)
        finally:
            pool.shutdown(cancel_futures=True)

    def failure_in(self, report: Mapping[str, Any]) -> Failure | None:
        figures = report["figures"]
        if failure := report.get("failure"):
            if error := failure.get("error"):
                problem = self.host.problem(error)
            else:
                message = self._driver.explain(self.host.explain(failure["message"]))
                advice = _IF_MEANT if self.asks_the_rules and "is told of the hidden card" in message else None
                problem = Problem(message, self.host.script.locate(failure.get("line", 0)), suggestion=advice)
            return Failure(problem, failure["frame"], tuple(map(_in_words, failure["gestures"])))
        if figures["frame_peak"] > FRAME_INSTRUCTIONS:
            excess = f"One frame ran about {figures['frame_peak']:,} instructions; the limit is {FRAME_INSTRUCTIONS:,}."
        elif figures["state_peak"] > STATE_BYTES:
            excess = f"The saved state reached {figures['state_peak']:,} bytes; the limit is {STATE_BYTES:,}."
        elif figures["idle_work"]:
            excess = f"The script made {figures['idle_work']:,} calls while the table was idle."
        else:
            return None
        return Failure(Problem(excess), figures.get("peak_frame", report["frames"]), ())


def _in_words(entry: Mapping[str, Any]) -> str:
    gesture = dict(entry["gesture"])
    if gesture.pop("script_state", None):
        gesture["kind"] = "load a later state of the game"
    who, what = gesture.pop("by", "somebody"), gesture.pop("kind")
    details = (
        f"{key}={value:.1f}" if isinstance(value, float) else f"{key}={value}" for key, value in sorted(gesture.items())
    )
    about = f" [{entry['about']}]" if entry.get("about") else ""
    return (
        f"frame {entry['frame']}: {' '.join([who, what, *details])}{about}{'' if entry['happened'] else ' (blocked)'}"
    )
