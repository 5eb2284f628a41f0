"""The built mod of Mr. Vampire on the stand-in, with people who click and drag."""

import json
from functools import cache
from pathlib import Path

from deckbuilder.lua.bundle import bundle
from tests.games.built import verifier_of

SOUTH_WEST = (-18, -14)


@cache
def _driver():
    return bundle("table_driver", {"": Path(__file__).parents[1] / "vampires"})


class Table:
    """The first of `people` is the host. Positions are inches from the mat's south-west corner."""

    def __init__(self, people=("White", "Red")):
        self.host = verifier_of("mr-vampire").host
        self.remote = self.host.drive(_driver(), {"seed": 1, "people": [{"colour": colour} for colour in people]})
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

    def choose(self, words, by="White"):
        """Click the first button whose text begins with these words."""
        self.click(next(name for name, text in self.shown(by).items() if text.startswith(words)), by=by)

    def correct(self, label, button="more", by="White"):
        row = next(name for name, text in self.shown(by).items() if text.startswith(label + ":"))
        self.click(row.replace("value", button), by=by)

    def drag(self, key, east, north, by="White"):
        self.do("pick_up", by, object=self.piece(key)["handle"])
        self.do("carry", by, x=SOUTH_WEST[0] + east, z=SOUTH_WEST[1] + north)
        self.remote["step"](5)
        self.do("drop", by)
        self.settle()

    def to_hunters(self):
        self.click("start", "offer_turn_1")
        return self

    def edit(self, change):
        saved = json.loads(self.remote["script_state"]())
        change(saved["state"])
        self.remote["load_state"](json.dumps(saved))
        self.settle()

    @property
    def state(self):
        return json.loads(self.remote["script_state"]())["state"]

    def piece(self, key):
        return next((each for each in self.remote["objects"]() if f'"id":"{key}"' in (each["notes"] or "")), None)

    def position(self, key):
        piece = self.piece(key)
        return round(piece["x"] - SOUTH_WEST[0], 2), round(piece["z"] - SOUTH_WEST[1], 2)

    def shown(self, colour="White"):
        """The text of each element that this colour sees, by id."""
        elements = (each for each in self.remote["elements"](colour) if each.get("id"))
        return {each["id"]: each["attributes"].get("text", "") for each in elements}

    def told(self, colour):
        return [message["text"] for message in self.remote["read"]("messages") if message.get("to") == colour]
