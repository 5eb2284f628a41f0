"""A process that plays one game's Lua. It reads requests and writes replies, each a line of JSON.

It runs as a script and imports nothing of ours, so that it starts quickly.
"""

import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent
_TICK = 0.1

if sys.platform == "linux":
    import resource

    # lupa's cap replaces LuaJIT's allocator with the C library's, which halves the speed. Here the kernel can cap it.
    _LUPA_MEMORY = None

    def _memory_cap(_lua: Any, allowance: int) -> Callable[[bool], None]:
        used = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        usual, most = resource.getrlimit(resource.RLIMIT_AS)
        capped = used + allowance if usual == resource.RLIM_INFINITY else min(used + allowance, usual)
        return lambda is_on: resource.setrlimit(resource.RLIMIT_AS, (capped if is_on else usual, most))

else:
    _LUPA_MEMORY = 0

    def _memory_cap(lua: Any, allowance: int) -> Callable[[bool], None]:
        return lambda is_on: lua.set_max_memory(allowance if is_on else 0)


class Worker:
    def __init__(self, source: str, interpreter: str, memory: int, seconds: float) -> None:
        self._seconds = seconds
        self._lua = import_module(f"lupa.{interpreter}").LuaRuntime(
            encoding=None, register_eval=False, register_builtins=False, max_memory=_LUPA_MEMORY
        )
        environment = (_HERE.parent / "lua" / "guards" / "environment.lua").read_bytes()
        guard = self._lua.execute((_HERE / "guard.lua").read_bytes(), environment, source.encode(), name="=guard")
        self._stage, self._run, self._outcome = guard[b"stage"], guard[b"run"], guard[b"outcome"]
        self._seed: int | None = None
        # Stands for the call that is running, if one is.
        self._running: object = None
        # First, so that its stack is not counted as Lua's.
        threading.Thread(target=self._watch, daemon=True).start()
        self._cap_memory = _memory_cap(self._lua, memory)

    def answer(self, request: str, seeds: range) -> dict[str, Any]:
        """`value` is the job's JSON. After an error it holds what had been done until then."""
        self._seed = None
        if not self._call(b"begin", request):
            return self._failure()
        reply: dict[str, Any] = {}
        for self._seed in seeds:
            if not self._call(b"play", str(self._seed)):
                reply = self._failure()
                break
        return reply | {"value": self._text()} if self._call(b"finish", "nil") else reply or self._failure()

    def _watch(self) -> None:
        """End the process when one call takes too long. Ticks are counted, so a suspended computer is not blamed."""
        waited = 0.0
        while waited < self._seconds:
            watched = self._running
            time.sleep(_TICK)
            waited = waited + _TICK if watched and watched is self._running else 0
        _send({"limit": "seconds", "seed": self._seed})
        os._exit(1)

    def _call(self, name: bytes, literal: str) -> bool:
        self._stage(name, literal.encode())
        self._cap_memory(True)
        self._running = object()
        try:
            return bool(self._run())
        finally:
            self._running = None
            self._cap_memory(False)

    def _text(self) -> str:
        return str(self._outcome().decode(errors="replace"))

    def _failure(self) -> dict[str, Any]:
        text = self._text()[:1000]
        return {"seed": self._seed} | ({"limit": "memory"} if text == "not enough memory" else {"error": text})


def _send(reply: dict[str, Any]) -> None:
    print(json.dumps(reply), flush=True)


def main() -> None:
    # Ctrl+C is for the parent, which then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if not (opening := sys.stdin.readline()):
        return
    worker = Worker(**json.loads(opening))
    for line in sys.stdin:
        request, first, stop = json.loads(line)
        _send(worker.answer(request, range(first, stop)))


if __name__ == "__main__":
    main()
