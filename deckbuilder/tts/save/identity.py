"""GUIDs and sheet keys. They are hashes, so one does not change when something else is added or removed."""

from collections.abc import Iterable
from hashlib import sha256

# The game finds a card's sheet by counting up to its key, for every card at every checkpoint, so keys are kept small.
MAX_SHEETS = 2999
_SHEET_KEYS = range(1, MAX_SHEETS + 1)
_GUIDS = range(0x1000000)


def _numbers(names: Iterable[str], choices: range, salt: str = "") -> dict[str, int]:
    """A different number for each name. Of two that hash alike, the later in the alphabet takes the next free one."""
    numbers, taken = {}, set[int]()
    for name in sorted(set(names)):
        assert len(taken) < len(choices), "the check of the game refuses so many"
        index = int.from_bytes(sha256(f"{salt}\0{name}".encode()).digest()[:8]) % len(choices)
        while index in taken:
            index = (index + 1) % len(choices)
        taken.add(index)
        numbers[name] = choices[index]
    return numbers


def assign_guids(game: str, names: Iterable[str]) -> dict[str, str]:
    return {name: f"{number:06x}" for name, number in _numbers(names, _GUIDS, game).items()}


def assign_sheet_keys(names: Iterable[str]) -> dict[str, int]:
    """Each name should carry its content's hash, so that decks of two builds seldom bring one key to a table."""
    return _numbers(names, _SHEET_KEYS)
