"""A built mod on the stand-in, with people at it. Each game's `table_game` adds its own gestures."""

import json
from functools import cache
from pathlib import Path

from deckbuilder.lua.bundle import bundle


@cache
def _driver():
    return bundle("table_driver", {"": Path(__file__).parent})


class BaseTable:
    """The first of `people` is the host. The seed decides the stand-in's switches."""

    def __init__(self, host, people, seed=1, saved=None, **options):
        self.host = host
        seated = [{"colour": colour} for colour in people]
        self.remote = host.drive(_driver(), {"seed": seed, "people": seated} | options)
        if saved:
            self.remote["load_state"](json.dumps(saved, ensure_ascii=False))
        self.settle()

    def step(self, frames):
        self.remote["step"](frames)
        assert [self.host.problem(error) for error in self.remote["read"]("errors")] == []

    def settle(self):
        is_idle = self.remote["settle"](6000)
        self.step(0)
        assert is_idle

    def attempt(self, kind, by=None, **details):
        return self.remote["perform"]({"kind": kind, "by": by, **details})

    def do(self, kind, by=None, **details):
        happened, detail = self.attempt(kind, by, **details)
        assert happened, f"{kind} {details}: {detail}"
        return detail

    def click(self, *buttons, by="White"):
        for button in buttons:
            self.do("click", by, id=button)
            self.settle()

    def load(self, saved):
        self.remote["load_state"](json.dumps(saved, ensure_ascii=False))
        self.settle()

    def edit(self, change):
        saved = self.saved
        change(saved["state"])
        self.load(saved)

    @property
    def saved(self):
        return json.loads(self.remote["script_state"]())

    @property
    def state(self):
        return self.saved["state"]

    def objects(self):
        return self.remote["objects"]()

    def messages(self):
        return list(self.remote["read"]("messages"))

    def told(self, colour):
        """What was said to this colour alone; for None, to everybody."""
        return [message["text"] for message in self.messages() if message.get("to") == colour]
