"""The units that every part of drawing shares: pixels, sizes, colours and alignments."""

DPI = 300
MAX_SIDE = 8192

Colour = tuple[int, int, int, int]
Room = tuple[float, float]
Size = tuple[int, int]

CLEAR = (0, 0, 0, 0)
SHARE_BEFORE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
"""How much of the spare room each alignment leaves before the content."""


def as_hex(value: Colour) -> str:
    return "#" + bytes(value[:3] if value[3] == 255 else value).hex().upper()
