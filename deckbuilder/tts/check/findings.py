"""Kinds of fault, and the places where they are found."""

from dataclasses import dataclass, replace
from typing import Literal

from deckbuilder.tts.check.document import Route


@dataclass(frozen=True)
class Fault:
    """One kind of thing that goes wrong. Findings of one kind are reported together."""

    code: str
    message: str
    suggestion: str | None = None
    severity: Literal["error", "warning"] = "error"


@dataclass(frozen=True)
class Place:
    """A value in the save, with the name and GUID of the object that it belongs to."""

    route: Route
    name: str
    guid: str = ""

    def at(self, *steps: str | int) -> "Place":
        return replace(self, route=(*self.route, *steps))

    @property
    def path(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}" for step in self.route)
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        label = f"'{excerpt(self.name, 60)}'" + (f", GUID {excerpt(self.guid, 20)}" if self.guid else "")
        return f"{self.path} ({label})".lstrip()


@dataclass(frozen=True)
class Finding:
    fault: Fault
    place: Place
    detail: str = ""


def excerpt(text: str, limit: int = 400) -> str:
    """A save's text cut to one line. Every invisible character is spelt out, since one may be why a link fails."""
    if len(text) > limit:
        text = f"{text[: limit // 2]}...{text[-limit // 2 :]}"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
