"""The SVG rasteriser. Run as a script, it draws each SVG that its parent sends; so it imports nothing of ours."""

import signal
import sys
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from threading import Lock
from types import ModuleType
from typing import IO

DRAWN, REFUSED = b"+", b"-"
_LENGTH_BYTES = 8
_loading = Lock()


@cache
def _resvg() -> ModuleType | None:
    """Its compiled part alone where possible: the package looks up its own version, which takes longer than drawing."""
    if (package := find_spec("resvg")) is None:
        return None
    compiled = PathFinder.find_spec("resvg._resvg", package.submodule_search_locations)
    if compiled is None or compiled.loader is None or compiled.name in sys.modules:
        return import_module("resvg")
    module = sys.modules[compiled.name] = module_from_spec(compiled)
    compiled.loader.exec_module(module)
    return module


def png_of(source: str) -> bytes:
    with _loading:
        resvg = _resvg()
    if resvg:
        # A tree must be made and dropped in one thread.
        return bytes(resvg.render(resvg.usvg.Tree.from_str(source, resvg.usvg.Options.default()), (1, 0, 0, 0, 1, 0)))
    return bytes(import_module("resvg_py").svg_to_bytes(svg_string=source, skip_system_fonts=True))


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Empty if the other end has gone."""
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    message = pipe.read(length)
    return message if len(message) == length else b""


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's; its exit closes the pipe.
    while source := receive(sys.stdin.buffer):
        try:
            reply = DRAWN + png_of(source.decode())
        except BaseException as error:  # resvg refuses with a Rust panic, which is no Exception.
            reply = REFUSED + str(error).encode()
        send(sys.stdout.buffer, reply)


if __name__ == "__main__":
    _serve()
