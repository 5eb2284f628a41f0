"""Kinds of fault, and each case of one."""

from dataclasses import dataclass
from typing import Literal

from deckbuilder.readers.save_objects import Place


@dataclass(frozen=True)
class Fault:
    """One kind of thing that goes wrong. Findings of one kind are reported together."""

    code: str
    message: str
    suggestion: str | None = None
    severity: Literal["error", "warning"] = "error"


@dataclass(frozen=True)
class Finding:
    fault: Fault
    place: Place
    detail: str = ""
