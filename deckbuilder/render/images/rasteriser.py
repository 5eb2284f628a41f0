"""The SVG rasteriser. Run as a script, it draws each SVG that its parent sends; so it imports nothing of ours."""

import io
import signal
import struct
import sys
from importlib.util import find_spec
from typing import IO

from isal import isal_zlib

DRAWN, REFUSED = b"+", b"-"
SIZE = struct.Struct("<2I")
_LENGTH_BYTES = 8


def rasterise(source: str) -> bytes:
    """The drawing's `SIZE`, and then its premultiplied RGBA pixels, compressed.

    Each library here wraps resvg, and they give the same pixels. The first is twice as quick, but has few wheels.
    """
    if find_spec("svg2png_py"):
        import svg2png_py

        pixels, *size = svg2png_py.svg_to_rgba(source, svg2png_py.FontDatabase())
    else:
        from PIL import Image

        image = Image.open(io.BytesIO(_png_of(source)), formats=["PNG"])
        pixels, size = image.convert("RGBa").tobytes(), list(image.size)
    return SIZE.pack(*size) + isal_zlib.compress(pixels, 1)


def _png_of(source: str) -> bytes:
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
            reply = DRAWN + rasterise(source.decode())
        except BaseException as error:  # resvg refuses with a Rust panic, which is no Exception.
            reply = REFUSED + str(error).encode()
        send(sys.stdout.buffer, reply)


if __name__ == "__main__":
    _serve()
