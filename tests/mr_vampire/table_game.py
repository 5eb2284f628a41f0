"""The built mod of Mr. Vampire on the stand-in, with people who click and drag."""

from tests.games.built import verifier_of
from tests.games.table import BaseTable

SOUTH_WEST = (-18, -14)


class Table(BaseTable):
    """Positions are inches from the mat's south-west corner."""

    def __init__(self, people=("White", "Red"), host=None, **options):
        super().__init__(host or verifier_of("mr-vampire").host, people, **options)

    def choose(self, words, by="White"):
        """Click the first button whose text begins with these words."""
        self.click(next(name for name, text in self.shown(by).items() if text.startswith(words)), by=by)

    def correct(self, label, button="more", by="White"):
        row = next(name for name, text in self.shown(by).items() if text.startswith(label + ":"))
        self.click(row.replace("value", button), by=by)

    def carry(self, key, east, north, by="White"):
        self.do("pick_up", by, object=self.piece(key)["handle"])
        self.do("carry", by, x=SOUTH_WEST[0] + east, z=SOUTH_WEST[1] + north)
        self.step(5)

    def drag(self, key, east, north, by="White"):
        self.carry(key, east, north, by)
        self.do("drop", by)
        self.settle()

    def click_and_read(self, button, by="White"):
        """Click, and go on before a question that it raises has lapsed."""
        self.do("click", by, id=button)
        self.step(90)

    def rings(self, key):
        """The middle and the radius of each ring that is drawn on an object."""
        piece, rings = self.piece(key), []
        for line in self.remote["lines"](piece["notes"]):
            easts, norths = zip(*line["points"], strict=True)
            east = piece["x"] + (min(easts) + max(easts)) / 2 - SOUTH_WEST[0]
            north = piece["z"] + (min(norths) + max(norths)) / 2 - SOUTH_WEST[1]
            rings.append((round(east, 2), round(north, 2), round((max(easts) - min(easts)) / 2, 2)))
        return rings

    def to_hunters(self):
        self.click("start", "offer_turn_1")
        return self

    def piece(self, key):
        return next((each for each in self.objects() if f'"id":"{key}"' in (each["notes"] or "")), None)

    def position(self, key):
        piece = self.piece(key)
        return round(piece["x"] - SOUTH_WEST[0], 2), round(piece["z"] - SOUTH_WEST[1], 2)

    def shown(self, colour="White"):
        """The text of each element that this colour sees, by id."""
        elements = (each for each in self.remote["elements"](colour) if each.get("id"))
        return {each["id"]: each["attributes"].get("text", "") for each in elements}
