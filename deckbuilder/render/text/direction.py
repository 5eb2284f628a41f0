"""Right-to-left text. A character's level is even if it runs to the right, and odd if it runs to the left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

CONTROLS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
"""The unseen characters that steer the order, as a table that makes `str.translate` drop them."""

_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def levels_of(paragraph: str) -> tuple[int, list[int]]:
    """The paragraph's own level and each character's, by Unicode's bidirectional algorithm."""
    if paragraph.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, paragraph)):
        return 0, [0] * len(paragraph)
    from bidi import get_base_level, get_display

    # Reordered text can be neither shaped nor wrapped. Only this report has the levels: one for each byte of UTF-8.
    report = str(get_display(paragraph, debug=True)).rpartition(" levels: [")[2]
    by_byte = re.findall(r"Level\(\s*(\d+)", report)
    starts = (index for index, byte in enumerate(paragraph.encode()) if byte & 0xC0 != 0x80)
    return get_base_level(paragraph), [int(by_byte[index]) for index in starts]


def left_to_right(line: Sequence[tuple[int, T]]) -> list[T]:
    """One line's items, each given with its level in the order of reading."""
    for level in range(max((level for level, _ in line), default=0), 0, -1):
        runs = groupby(line, lambda item: item[0] >= level)  # noqa: B023
        line = [item for turned, run in runs for item in list(run)[:: -1 if turned else 1]]
    return [item for _, item in line]
