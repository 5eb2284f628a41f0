"""The sentences in which a button's steps are written."""

import re
from typing import NamedTuple

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.readers.spelling import described, nearest

_LONGEST = 200
_CARDS = r"(?P<count>\d+)(?: cards?)?"
_REFILL = r"(?: reshuffling (?P<refill>.+?))?"
_FACE = r"(?: face[ -](?P<face>up|down))?"
# By first word: the pattern, and an example for whoever misses it.
_FORMS = {
    "shuffle": (r"(?P<source>.+?)(?: into (?P<target>.+))?", "shuffle deck' or 'shuffle discard into deck"),
    "deal": (rf"{_CARDS}(?: each| to each(?: seated)? player)? from (?P<source>.+?){_REFILL}", "deal 5 from deck"),
    "draw": (rf"{_CARDS} from (?P<source>.+?){_REFILL}", "draw 2 from deck"),
    "fill": (rf"(?P<target>.+?) from (?P<source>.+?){_REFILL}{_FACE}", "fill market from deck"),
    "discard": (rf"(?P<source>.+?) (?:on ?|in)?to (?P<target>.+?){_FACE}", "discard hand to discard"),
    "pass": (r"(?P<source>.+?) to (?:the )?(?:next )?(?P<target>.+)", "pass crown to next throne"),
    "set": (r"(?P<target>.+) to (?P<count>-?\d+)", "set life to 20"),
    "put": (r"everything back", "put everything back"),
}


class Sentence(NamedTuple):
    """`number` is of cards, or a counter's value. `face` is "up" or "down", if the sentence says."""

    verb: str
    position: Position
    number: int
    source: str
    target: str
    refill: str
    face: str


def read_sentence(text: str, position: Position) -> Sentence:
    if len(text) > _LONGEST:
        raise ProblemError(Problem(f"A step may have at most {_LONGEST} characters.", position))
    first, _, rest = " ".join(text.split()).removesuffix(".").partition(" ")
    verb = first.lower()
    if verb not in _FORMS:
        if verb in ("reshuffle", "reshuffling"):
            advice = "Add it to a step, with no comma: 'draw 5 from deck reshuffling discard'."
        elif meant := nearest(verb, _FORMS):
            advice = f"Did you mean '{_FORMS[meant][1]}'?"
        else:
            advice = f"A step begins with one of: {', '.join(_FORMS)}."
        raise ProblemError(Problem(f"Unknown step {described(text)}.", position, suggestion=advice))
    pattern, example = _FORMS[verb]
    if not (found := re.fullmatch(pattern, rest, re.IGNORECASE)):
        message = f"The step {described(text)} cannot be read."
        raise ProblemError(Problem(message, position, suggestion=f"Write it like '{example}'."))
    parts = found.groupdict("")
    source, target, refill = (parts.get(key, "") for key in ("source", "target", "refill"))
    return Sentence(verb, position, int(parts.get("count", 0)), source, target, refill, parts.get("face", "").lower())
