"""The built mod of Vamps on the stand-in, with people who click and type."""

from tests.games.built import verifier_of
from tests.games.table import BaseTable

PLAYERS = ("White", "Red", "Yellow")


class Table(BaseTable):
    def __init__(self, people=PLAYERS, host=None, **options):
        super().__init__(host or verifier_of("vamps").host, people, **options)

    def type(self, field, text, by="White"):
        self.do("input", by, id=field, value=text)
        self.settle()

    def move_on(self):
        """Two clicks, further apart than a double click and before the question lapses."""
        self.do("click", "White", id="skip")
        self.step(90)
        self.click("skip")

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

    def founder(self, seat):
        return next(vamp for vamp in self.state["vamps"] if vamp["seat"] == seat)

    def element(self, name, colour="White"):
        return self.remote["element"](name, colour)

    def shown_to(self, name):
        return [colour for colour in (*PLAYERS, "Grey") if self.element(name, colour)["visible"]]

    def seen_by(self, colour):
        return self.remote["elements"](colour), self.objects(), self.told(colour), self.told(None)
