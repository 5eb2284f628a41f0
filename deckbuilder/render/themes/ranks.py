"""What a playing card makes of its rank."""

import re

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SHORT = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"} | {word: str(n) for n, word in enumerate(_NUMBERS, 1)}
# The heights of the pips in each side column, and in the middle one.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "A": ((), (0.5,)),
    "1": ((), (0.5,)),
    "2": ((), (0, 1)),
    "3": ((), (0, 0.5, 1)),
    "4": ((0, 1), ()),
    "5": ((0, 1), (0.5,)),
    "6": ((0, 0.5, 1), ()),
    "7": ((0, 0.5, 1), (0.25,)),
    "8": ((0, 0.5, 1), (0.25, 0.75)),
    "9": ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    "10": ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def short_rank(rank: str) -> str:
    return _SHORT.get(rank.casefold(), rank)


def pips(rank: str) -> list[dict[str, float]]:
    """Each pip's place, from 0 to 1 across and down."""
    sides, middle = _PIPS.get(rank, ((), ()))
    return [{"x": x, "y": y} for x, column in ((0, sides), (0.5, middle), (1, sides)) for y in column]


def says_only(name: str, rank: str, suit: str) -> bool:
    """Whether a name, such as `Two of Clubs`, adds nothing to the corners."""

    def words(text: str) -> set[str]:
        return {short_rank(word).casefold() for word in re.findall(r"\w+", text)}

    return bool(rank) and words(name) <= words(f"{rank} of {suit}")
