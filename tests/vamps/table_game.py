"""The built mod of Vamps on the stand-in, with people who click and type."""

import json
from functools import cache
from pathlib import Path

from deckbuilder.lua.bundle import bundle
from tests.games.built import verifier_of

PLAYERS = ("White", "Red", "Yellow")


@cache
def _driver():
    return bundle("table_driver", {"": Path(__file__).parents[1] / "vampires"})


class Table:
    """The first of `people` is the host."""

    def __init__(self, people=PLAYERS, **options):
        self.host = verifier_of("vamps").host
        seated = [{"colour": colour} for colour in people]
        self.remote = self.host.drive(_driver(), {"seed": 1, "people": seated} | options)
        self.settle()

    def settle(self):
        is_idle = self.remote["settle"](6000)
        assert [self.host.problem(error) for error in self.remote["read"]("errors")] == []
        assert is_idle

    def do(self, kind, by=None, **details):
        happened, detail = self.remote["perform"]({"kind": kind, "by": by, **details})
        assert happened, f"{kind} {details}: {detail}"

    def click(self, *buttons, by="White"):
        for button in buttons:
            self.do("click", by, id=button)
            self.settle()

    def type(self, field, text, by="White"):
        self.do("input", by, id=field, value=text)
        self.settle()

    def reload(self):
        self.do("save")
        self.do("load")

    def to_orders(self, people=PLAYERS):
        self.click("start", by=people[0])
        for seat in people:
            self.click(f"found_{seat}", by=seat)
        numbers = iter((6, 7, 10))
        while self.state["phase"] == "choosing":
            self.click(f"settle_{next(numbers)}", by=self.state["queue"][-1])
        return self

    def edit(self, change):
        saved = json.loads(self.remote["script_state"]())
        change(saved["state"])
        self.remote["load_state"](json.dumps(saved))
        self.settle()

    @property
    def state(self):
        return json.loads(self.remote["script_state"]())["state"]

    def founder(self, seat):
        return next(vamp for vamp in self.state["vamps"] if vamp["seat"] == seat)

    def element(self, name, colour="White"):
        return self.remote["element"](name, colour)

    def shown_to(self, name):
        return [colour for colour in (*PLAYERS, "Grey") if self.element(name, colour)["visible"]]

    def told(self, colour):
        return [message["text"] for message in self.remote["read"]("messages") if message.get("to") == colour]

    def seen_by(self, colour):
        return self.remote["elements"](colour), self.remote["objects"](), self.told(colour), self.told(None)
