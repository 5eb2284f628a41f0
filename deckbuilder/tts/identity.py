"""GUIDs and sheet keys. They are hashes, so one does not change when something else is added or removed."""

from collections.abc import Iterable
from hashlib import sha256

# Above the small keys that the game hands out itself, yet low enough that a CardID is exact even as a float.
_SHEET_KEYS = range(10_000, 160_000)
_GUIDS = range(0x1000000)


def _numbers(names: Iterable[str], choices: range, salt: str = "") -> dict[str, int]:
    """A different number for each name. Of two that hash alike, the later in the alphabet takes the next free one."""
    numbers, taken = {}, set()
    for name in sorted(set(names)):
        index = int.from_bytes(sha256(f"{salt}\0{name}".encode()).digest()[:8]) % len(choices)
        while index in taken:
            index = (index + 1) % len(choices)
        taken.add(index)
        numbers[name] = choices[index]
    return numbers


def assign_guids(game: str, names: Iterable[str]) -> dict[str, str]:
    return {name: f"{number:06x}" for name, number in _numbers(names, _GUIDS, game).items()}


def assign_sheet_keys(names: Iterable[str]) -> dict[str, int]:
    """The game mixes up sheets that share a key, even across mods, so each name should carry its content's hash."""
    return _numbers(names, _SHEET_KEYS)
