"""Finds a game's keywords in a text, and makes them bold."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from deckbuilder.render.text.markup import UNSPACED, Span, is_unspaced

# Korean has spaces, but joins its particles to the word before.
_NO_EDGE = f"{UNSPACED}\uac00-\ud7af"


@lru_cache(maxsize=8)
def _pattern(keywords: tuple[str, ...]) -> re.Pattern[str]:
    letter = rf"[^\W{_NO_EDGE}]"
    longest_first = sorted((unicodedata.normalize("NFC", keyword) for keyword in keywords), key=len, reverse=True)
    choices = "|".join(r"\s+".join(map(re.escape, keyword.split())) for keyword in longest_first)
    edge = f"(?:(?<!{letter})|(?!{letter}))"
    return re.compile(f"{edge}(?:{choices}){edge}", re.IGNORECASE)


def with_bold_keywords(spans: Iterable[Span], keywords: tuple[str, ...]) -> Iterator[Span]:
    """Whole words only, in any case."""
    for span in spans:
        if span.bold or not isinstance(span.content, str):
            yield span
            continue
        text, done = unicodedata.normalize("NFC", span.content), 0
        for found in _pattern(keywords).finditer(text):
            start, end = found.span()
            # To `re`, a vowel sign or an accent is no part of a word.
            if _is_mark(text[end : end + 1]) or (_is_mark(text[start - 1 : start]) and not is_unspaced(text[start])):
                continue
            if start > done:
                yield span._replace(content=text[done:start])
            yield span._replace(content=found[0], bold=True)
            done = end
        if done < len(text):
            yield span._replace(content=text[done:])


def _is_mark(character: str) -> bool:
    return bool(character) and unicodedata.category(character)[0] == "M"
