"""Tells a fault that many rows share once, with a count."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deckbuilder.errors import Problem

_MOST_LISTED = 5
_VALUE = re.compile(r"(?<=, not ).*|(?<=The picture )'.*'|(?<=it is first ).*")
_QUOTED = re.compile(r"'[^']*'")


def without_repeats(problems: Iterable[Problem]) -> Iterator[Problem]:
    listed = list(problems)
    faults: dict[object, list[Problem]] = {}
    for problem in listed:
        faults.setdefault(_fault(problem), []).append(problem)
    for problem in listed:
        first, *rest = faults[_fault(problem)]
        if len(rest) < _MOST_LISTED:
            yield problem
        elif problem is first:
            lines = list(dict.fromkeys(other.position.line for other in rest if other.position))
            shown = ", ".join(map(str, lines[:_MOST_LISTED])) + (", ..." if lines[_MOST_LISTED:] else "")
            noun = "rows" if hasattr(first.position, "sheet") else "lines"
            count = f"The same fault comes {len(rest):,} more times ({noun} {shown})."
            yield replace(first, suggestion=f"{first.suggestion or ''} {count}".lstrip())


def _fault(problem: Problem) -> object:
    """What is left of a problem without its row and the value that was found there."""
    position = problem.position
    if position is None or not position.line:
        return id(problem)
    message = _VALUE.sub("", problem.message)
    if hasattr(position, "sheet"):
        return problem.severity, replace(position, line=0), _QUOTED.sub("", message)
    return problem.severity, position.file, message
