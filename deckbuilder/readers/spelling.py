"""Matching the words that people type to the words that a format knows."""

from collections.abc import Iterable
from functools import lru_cache

# Finding the nearest word is slow, and more slips than this in one place have one cause.
MAX_SLIPS = 20


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """One form for spellings that mean the same: any letter case, word separator or side of the Atlantic."""
    joined = "_".join(word.casefold().replace("-", " ").replace("_", " ").split())
    return joined.replace("color", "colour").replace("center", "centre").replace("gray", "grey")


def match(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` spells, preferring an exact one."""
    listed = list(choices)
    if word in listed:
        return word
    return next((choice for choice in listed if fold(choice) == fold(word)), None)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for: the one that `errors.suggest` names."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    return by_folded[close[0]] if close else None


def described(value: object) -> str:
    """A value, as a message names it."""
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        return "a group of keys"
    if isinstance(value, list | tuple):
        return "a list"
    text = " ".join(str(value).split())
    text = text if len(text) <= 40 else f"{text[:37]}..."
    return f"'{text}'" if isinstance(value, str) else text
