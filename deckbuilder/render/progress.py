"""A count on the terminal, once work has gone on long enough for someone to wonder."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

QUIET_SECONDS = 1.0

Item = TypeVar("Item")


def counted(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """The items, unchanged. Nothing is left on the screen afterwards, and nothing is written to a pipe or file."""
    start, line = monotonic(), ""
    try:
        for done, item in enumerate(items, 1):
            if monotonic() - start >= QUIET_SECONDS and sys.stderr.isatty():
                line = f"{label}: {done} of {total}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
