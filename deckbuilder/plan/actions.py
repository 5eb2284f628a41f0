"""What a button does, with every name looked up: the form in which the script is given it."""

from typing import Literal, NamedTuple

Verb = Literal["shuffle", "recycle", "draw", "lay", "discard", "pass", "set", "collect", "restack"]


class Action(NamedTuple):
    """One thing that is done at one place. Places are ids, and a `discard` with no `source` is of the seat's hand."""

    verb: Verb
    seat: str | None = None
    source: str | None = None
    target: str | None = None
    refill: str | None = None
    face_down: bool = False
    value: int | None = None
    stops: tuple[str, ...] = ()


class Step(NamedTuple):
    """The actions are done in order, `rounds` times over. `who` picks the seats whose actions count."""

    actions: tuple[Action, ...]
    who: Literal["presser", "seated", "all"] = "all"
    rounds: int = 1


class Button(NamedTuple):
    """A personal button acts for whoever presses it, so it needs a seat."""

    label: str
    steps: tuple[Step, ...]
    is_personal: bool
