"""A table's plan with its patterns laid out: every place has a name, a size and a position on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckbuilder.errors import Position
from deckbuilder.plan.actions import Button
from deckbuilder.plan.footprint import Footprint, Point
from deckbuilder.plan.stock import CARD_LENGTH, STANDEE, STANDEE_BASE, TABLE_TOP, USUAL_SHAPE

MAT_THICKNESS = 0.1


class Mat(NamedTuple):
    """`printed` is the inches that a unit of the table takes on paper, if the mat is to be printed."""

    layout: str
    footprint: Footprint
    position: Position | None = None
    printed: float | None = None


class Token(NamedTuple):
    """The size and outline of a piece, wherever on the table a copy of it lies. A standee's length is its height."""

    width: float
    length: float
    shape: str

    @property
    def stands(self) -> bool:
        return self.shape == STANDEE

    @property
    def scale(self) -> float:
        return 1 if self.stands else round(self.length / CARD_LENGTH, 6)

    @property
    def covers(self) -> tuple[float, float]:
        return (STANDEE_BASE, STANDEE_BASE) if self.stands else (self.width, self.length)


class Seat(NamedTuple):
    colour: str
    footprint: Footprint
    position: Position | None = None


class Caption(NamedTuple):
    """Words on the table, at an offset from a place's centre, and the width that they may take."""

    words: str
    offset: Point
    width: float


class Place(NamedTuple):
    """`scale` is that of whatever starts here. `number` counts the groups that share a pattern, from 1.

    `stack` is a number of pieces, or True for all that are left. With `own_copy`, the seat has a whole copy of the
    pile or of the piece's count to itself.
    """

    name: str
    footprint: Footprint
    scale: float
    position: Position | None = None
    group: str | None = None
    number: int | None = None
    seat: str | None = None
    mark: str | None = None
    label: str | None = None
    snap: bool = False
    pile: str | None = None
    die: str | None = None
    piece: str | None = None
    shuffle: bool = False
    face_up: bool = False
    bag: str | None = None
    endless: bool = False
    loose: bool = False
    stack: int = False
    counter: int | None = None
    pdf: str | None = None
    private: bool = False
    own_copy: bool = False
    outline: bool = False
    caption: Caption | None = None

    @property
    def title(self) -> str:
        """Its name as words. In a row or a grid, that is the name of the whole."""
        name = (self.group or "").rpartition(".")[2] if self.name.isdecimal() else self.name
        words = name.replace("_", " ").replace("-", " ")
        return words[:1].upper() + words[1:]

    @property
    def takes_the_rest(self) -> bool:
        """Whether it holds all the copies of its piece that no other place does."""
        return not self.endless if self.bag else self.stack is True

    @property
    def id(self) -> str:
        return f"{self.group}.{self.name}" if self.group else self.name


@dataclass(frozen=True)
class Plan:
    table: str
    sky: str
    card_scale: float
    card: Footprint
    seats: tuple[Seat, ...]
    places: tuple[Place, ...]
    mat: Mat | None = None
    surface: str | None = None
    thumbnail: str | None = None
    notebook: Mapping[str, Path] = field(default_factory=dict)
    tokens: Mapping[str, Token] = field(default_factory=dict)
    scales: Mapping[str, float] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()

    @property
    def needs_script(self) -> bool:
        """Whether the tool's own script has anything to do here."""
        return bool(self.buttons) or any(place.shuffle for place in self.places)

    def scale_of(self, card_id: str) -> float:
        return self.tokens[card_id].scale if card_id in self.tokens else self.scales.get(card_id, self.card_scale)

    def shape_of(self, card_id: str) -> str:
        return self.tokens[card_id].shape if card_id in self.tokens else USUAL_SHAPE

    @property
    def top(self) -> float:
        """The height on which things rest."""
        return round(TABLE_TOP + MAT_THICKNESS, 6) if self.mat else TABLE_TOP

    def top_at(self, area: Footprint) -> float:
        """The same, for what may lie beside the mat."""
        return self.top if self.mat and self.mat.footprint.holds(area.x, area.z) else TABLE_TOP
