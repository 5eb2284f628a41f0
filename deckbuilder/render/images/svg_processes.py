"""A game's SVGs are drawn in child processes: the rasteriser can crash, stall or hold the interpreter lock."""

import atexit
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Semaphore, Timer

from deckbuilder.render.images import rasteriser
from deckbuilder.render.workers import CORES, MAX_WORKERS

MAX_SECONDS = 30.0

_idle: "SimpleQueue[subprocess.Popen[bytes]]" = SimpleQueue()
# More children than cores would only take more memory.
_running = Semaphore(min(CORES, MAX_WORKERS))


def _take() -> "subprocess.Popen[bytes]":
    with suppress(Empty):
        while (child := _idle.get_nowait()).poll() is not None:
            _stop(child)
        return child
    # -P keeps the script's own folder, with its short module names, off the child's path.
    command = [sys.executable, "-P", rasteriser.__file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def _stop(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


@atexit.register
def _stop_idle() -> None:
    with suppress(Empty):
        while True:
            _stop(_idle.get_nowait())


def rasterise(source: str) -> bytes:
    """Raises ValueError if the rasteriser refuses the SVG, crashes on it or takes too long."""
    with _running:
        return _ask_a_child(source)


def _ask_a_child(source: str) -> bytes:
    child, reply = _take(), b""
    assert child.stdin and child.stdout
    watchdog = Timer(MAX_SECONDS, child.kill)
    watchdog.start()
    try:
        with suppress(OSError):
            rasteriser.send(child.stdin, source.encode())
            reply = rasteriser.receive(child.stdout)
    finally:
        watchdog.cancel()
        if reply:
            _idle.put(child)
        else:
            _stop(child)
    if not reply:
        raise ValueError(f"the rasteriser crashed, or needed more than {MAX_SECONDS:g} seconds")
    if reply.startswith(rasteriser.REFUSED):
        raise ValueError(reply[1:].decode())
    return reply[1:]
