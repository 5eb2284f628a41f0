"""The SVG rasteriser. Run as a script, it draws each SVG that its parent sends; so it imports nothing of ours."""

import signal
import sys
from typing import IO

DRAWN, REFUSED = b"+", b"-"
_LENGTH_BYTES = 8


def png_of(source: str) -> bytes:
    if sys.version_info >= (3, 15):  # resvg has no wheel for it.
        import resvg_py

        return bytes(resvg_py.svg_to_bytes(svg_string=source, skip_system_fonts=True))
    import resvg

    # A tree must be made and dropped in one thread.
    return bytes(resvg.render(resvg.usvg.Tree.from_str(source, resvg.usvg.Options.default()), (1, 0, 0, 0, 1, 0)))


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
