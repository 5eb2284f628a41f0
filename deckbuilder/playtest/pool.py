"""Worker processes for one bundle, and their failures as problems."""

import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from deckbuilder.errors import Problem
from deckbuilder.lua.bundle import Bundle
from deckbuilder.lua.literals import to_lua

_LEADING_PLACE = re.compile(r"(?:guard:\d+: )*(?:bundle:(\d{1,9}): )?")


def interpreters() -> list[str]:
    """Those that this lupa has, the fastest first."""
    return [name for name in ("luajit21", "lua52") if find_spec(f"lupa.{name}")]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Machine:
    """How games are run, which never changes their results. `seconds` is for one game, `memory` for one worker."""

    workers: int = field(default_factory=_cores)
    interpreter: str = field(default_factory=lambda: interpreters()[0])
    seconds: float = 10
    memory: int = 256 * 2**20


@dataclass(frozen=True)
class Reply:
    """With a problem, `value` holds whatever was done before it, and `seed` is the game that met it."""

    value: Any
    problem: Problem | None = None
    seed: int | None = None


class Pool:
    """Each thread talks to a process of its own, started when first needed."""

    def __init__(self, bundle: Bundle, machine: Machine) -> None:
        self._bundle, self._machine = bundle, machine
        self._threads = ThreadPoolExecutor(machine.workers)
        self._local = threading.local()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._starting = threading.Lock()
        self._closed = False

    def run(self, request: Mapping[str, object], batches: Iterable[range]) -> Iterator[Reply]:
        """One reply for each batch of seeds, in order."""
        literal = to_lua(request)
        return self._threads.map(lambda seeds: self._ask(literal, seeds), batches)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
        for process in self._processes:
            process.kill()
        self._threads.shutdown()
        for process in self._processes:
            # Leaving the block closes its pipes.
            with suppress(OSError), process:
                process.wait()

    def _start(self) -> "subprocess.Popen[bytes]":
        # Not multiprocessing: its workers import from the working folder, which may be a stranger's game.
        command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
        with self._starting:
            if self._closed:
                raise BrokenPipeError
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._processes.append(process)
        limits = {name: getattr(self._machine, name) for name in ("interpreter", "memory", "seconds")}
        _send(process, {"source": self._bundle.source, **limits})
        return process

    def _ask(self, request: str, seeds: range) -> Reply:
        try:
            if not hasattr(self._local, "process"):
                self._local.process = self._start()
            _send(self._local.process, [request, seeds.start, seeds.stop])
            reply = json.loads(self._local.process.stdout.readline())
        except (OSError, ValueError):
            return Reply(None, Problem("A worker process could not start, or ended without an answer."))
        try:
            value = json.loads(reply.get("value", "null"))
        except (ValueError, RecursionError):
            return Reply(None, Problem("The game's Lua spoilt the simulator's answer."))
        return Reply(value, self._problem_in(reply), reply.get("seed"))

    def _problem_in(self, reply: Mapping[str, Any]) -> Problem | None:
        if "limit" in reply:
            allowance = {
                "seconds": f"{self._machine.seconds:g} seconds for one game",
                "memory": f"{self._machine.memory / 2**20:g} MB of memory",
            }[reply["limit"]]
            message = f"The Lua was stopped: it needed more than {allowance}."
            return Problem(message, suggestion="Look for a loop that never ends.")
        if "error" not in reply:
            return None
        place = _LEADING_PLACE.match(reply["error"])
        assert place is not None
        cause = self._bundle.explain(reply["error"][place.end() :]).rstrip(".")
        return Problem(f"Lua error: {cause}." if place[0] else f"{cause}.", self._bundle.locate(int(place[1] or 0)))


def _send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin
    process.stdin.write(f"{json.dumps(message)}\n".encode())
    process.stdin.flush()
