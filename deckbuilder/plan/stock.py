"""What Tabletop Simulator ships with: tables, skies, seats and dice. Lengths are in its units, about an inch."""

from math import hypot
from typing import NamedTuple

Vector = tuple[float, float, float]

TABLE_TOP = 0.96
CARD_LENGTH = 3.15
CARD_THICKNESS = 0.01
TILE_SIDE = 2.0
DIE_SIDE = 1.0
HAND_WIDTH = 11.8
HAND_DEPTH = 5
# What each covers at scale 1. These are generous estimates.
BAG_SIZE = (3.0, 3.0)
COUNTER_SIZE = (3.4, 2.4)
PDF_SIZE = (5.0, 6.5)

# The outlines that the game cuts a card to, and the `Type` of a sheet that has each.
USUAL_SHAPE = "rounded"
CARD_SHAPES = {USUAL_SHAPE: 0, "rectangle": 1, "hex": 3, "circle": 4}

STANDEE = "standee"
TOKEN_SHAPES = (*CARD_SHAPES, STANDEE)
# A figurine at scale 1: across its base, and its height for an `ImageScalar` of 1. Estimates, which a script corrects.
STANDEE_BASE = 1.0
STANDEE_HEIGHT = 2.0


class StockTable(NamedTuple):
    """The usable top: a rectangle with rounded corners. The game publishes no sizes, so these are estimates."""

    width: float
    length: float
    corner: float = 0
    takes_picture: bool = False

    def holds(self, x: float, z: float) -> bool:
        beyond_x = max(abs(x) - self.width / 2 + self.corner, 0)
        beyond_z = max(abs(z) - self.length / 2 + self.corner, 0)
        return hypot(beyond_x, beyond_z) <= self.corner + 1e-6


USUAL_TABLE = "Table_RPG"
LARGEST_TABLE = "Table_Custom"
NO_TABLE = "Table_None"
TABLES = {
    "Table_Custom": StockTable(88, 52, takes_picture=True),
    "Table_Custom_Square": StockTable(52, 52, takes_picture=True),
    "Table_RPG": StockTable(55, 35),
    "Table_Poker": StockTable(64, 23, 11.5),
    "Table_Glass": StockTable(44, 44, 22),
    "Table_Circular": StockTable(36, 36, 18),
    "Table_Octagon": StockTable(29, 29, 14.5),
    "Table_Hexagon": StockTable(26, 26, 13),
    "Table_Square": StockTable(25, 25),
    NO_TABLE: StockTable(200, 200),
}

SKIES = tuple(
    f"Sky_{name}" for name in ("Museum", "Forest", "Regal", "Tunnel", "Sunset", "Cathedral", "Field", "Downtown")
)

SEAT_TINTS: dict[str, Vector] = {
    "White": (1.0, 1.0, 1.0),
    "Brown": (0.443, 0.231, 0.09),
    "Red": (0.856, 0.1, 0.094),
    "Orange": (0.956, 0.392, 0.113),
    "Yellow": (0.905, 0.898, 0.172),
    "Green": (0.192, 0.701, 0.168),
    "Teal": (0.129, 0.694, 0.607),
    "Blue": (0.118, 0.53, 1.0),
    "Purple": (0.627, 0.125, 0.941),
    "Pink": (0.96, 0.439, 0.807),
}

# The rotation that shows each face, from 1 up. Where none is known, the game supplies its own.
DIE_FACES: dict[str, tuple[Vector, ...]] = {
    "Die_4": (),
    "Die_6": ((-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0)),
    "Die_6_Rounded": (),
    "Die_8": (
        *((-33, 0, 90), (-33, 0, 180), (33, 180, -180), (33, 180, 90)),
        *((33, 180, -90), (33, 180, 0), (-33, 0, 0), (-33, 0, -90)),
    ),
    "Die_10": (),
    "Die_12": (
        *((27, 0, 72), (27, 0, 144), (27, 0, -72), (-27, 180, 180), (90, 180, 0), (27, 0, -144)),
        *((-27, 180, 36), (-90, 180, 0), (27, 0, 0), (-27, 180, 108), (-27, 108, -36), (-27, 36, -108)),
    ),
    "Die_20": (),
}


def seat_hex(colour: str) -> str:
    return "#" + "".join(f"{round(part * 255):02X}" for part in SEAT_TINTS[colour])


def resting_turn(die: str) -> Vector:
    """A rotation in which the die lies flat: of those known, the nearest to none."""
    return min(DIE_FACES.get(die, ()), key=lambda turn: sum(map(abs, turn)), default=(0, 0, 0))
