"""The shape of `tts_export/table.yaml`, as it is written."""

from collections.abc import Collection
from math import prod
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from deckbuilder.plan import stock
from deckbuilder.plan.seating import MAX_PLAYERS, colours_for
from deckbuilder.readers.schema import Model
from deckbuilder.readers.spelling import match

# The keys that say what starts at a place. It may have one of them.
CONTENTS = ("pile", "die", "piece", "bag", "counter", "pdf")
USUAL_SEAT_PATTERN = "seat"


def _one_of(names: Collection[str]) -> AfterValidator:
    """In any letter case. An unknown name is left to `check_names`, so that it hides no other fault."""
    return AfterValidator(lambda name: match(name, names) or name)


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a whole number is needed here, not true or false")
    return value


def _stack_size(size: object) -> int:
    if isinstance(size, str) and size.isdecimal() and len(size) < 10:
        size = int(size)
    if not isinstance(size, int) or (size is not False and size < 1):
        raise ValueError("'stack' must be true, or a number of pieces from 1 up")
    return size


Coordinate = Annotated[float, Field(ge=-500, le=500)]
Length = Annotated[float, Field(ge=0.1, le=500)]
Scale = Annotated[float, Field(ge=0.1, le=20)]
Angle = Annotated[float, Field(ge=-360, le=360)]
At = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]
Size = Annotated[list[Length], Field(min_length=2, max_length=2)]
Cells = Annotated[int, Field(ge=1, le=40)]
Steps = Annotated[list[str], Field(max_length=40)]
# A place with nothing after its name has no keys.
_MAY_BE_BLANK = BeforeValidator(lambda value: {} if value is None else value)


class MatEntry(Model):
    layout: str
    at: At = Field(default_factory=lambda: [0.0, 0.0])
    size: Size
    print: Annotated[float, Field(ge=0.01, le=10)] | None = None


class TokenEntry(Model):
    length: Annotated[float, Field(ge=0.4, le=60)] | None = None
    shape: Annotated[str, _one_of(stock.TOKEN_SHAPES)] = stock.USUAL_SHAPE


class SeatEntry(Model):
    colour: Annotated[str, _one_of(stock.SEAT_TINTS)]
    at: At
    width: Length = stock.HAND_WIDTH
    depth: Length = stock.HAND_DEPTH
    facing: Angle = 0
    pattern: str | None = None


class PlaceEntry(Model):
    at: At | None = None
    facing: Angle = 0
    size: Size | None = None
    mark: str | None = None
    label: str | None = None
    snap: bool | None = None
    outline: bool | None = None
    pile: str | None = None
    die: Annotated[str, _one_of(stock.DIE_FACES)] | None = None
    piece: str | None = None
    scale: Scale | None = None
    shuffle: bool = False
    face_up: bool = False
    bag: str | None = None
    endless: bool = False
    loose: bool = False
    stack: Annotated[int, PlainValidator(_stack_size)] = False
    counter: Annotated[int, Field(ge=-999_999, le=999_999), BeforeValidator(_not_a_switch)] | None = None
    pdf: str | None = None
    private: bool = False
    row: Annotated[Cells, BeforeValidator(_not_a_switch)] | None = None
    grid: Annotated[list[Cells], Field(min_length=2, max_length=2)] | None = None
    gap: Annotated[float, Field(ge=0, le=50)] | None = None

    @property
    def contents(self) -> list[str]:
        return [key for key in CONTENTS if self.has(key)]

    @property
    def cells(self) -> tuple[int, int] | None:
        """The columns and rows of a row or a grid."""
        return (self.grid[0], self.grid[1]) if self.grid else (self.row, 1) if self.row else None

    def has(self, key: str) -> bool:
        """A counter or a gap of 0 counts; `false` does not."""
        value = getattr(self, key)
        return value is not None and value is not False and value != ""


class PlaceOrGroupEntry(PlaceEntry):
    pattern: str | None = None


class ButtonEntry(Model):
    steps: Steps
    each_seat: bool = False


class PlanFile(Model):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]
    table: Annotated[str, _one_of(stock.TABLES)] = stock.USUAL_TABLE
    surface: str | None = None
    sky: Annotated[str, _one_of(stock.SKIES)] = "Sky_Museum"
    thumbnail: str | None = None
    card_scale: Scale = 1
    mat: MatEntry | None = None
    notebook: dict[str, str] = Field(default_factory=dict)
    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS), BeforeValidator(_not_a_switch)] | None = None
    seat: str | None = None
    seats: Annotated[list[SeatEntry], Field(min_length=1)] | None = None
    tokens: dict[str, TokenEntry] = Field(default_factory=dict)
    patterns: dict[str, dict[str, Annotated[PlaceEntry, _MAY_BE_BLANK]]] = Field(default_factory=dict)
    places: dict[str, Annotated[PlaceOrGroupEntry, _MAY_BE_BLANK]] = Field(default_factory=dict)
    buttons: Annotated[dict[str, Steps | ButtonEntry], Field(max_length=24)] = Field(default_factory=dict)

    @property
    def seat_colours(self) -> list[str]:
        return colours_for(self.players) if self.players else [seat.colour for seat in self.seats or ()]

    @property
    def seat_patterns(self) -> list[str | None]:
        """One for each seat."""
        if self.players:
            return [self.seat or USUAL_SEAT_PATTERN] * self.players
        return [seat.pattern for seat in self.seats or ()]

    @property
    def place_count(self) -> int:
        """How many places there will be, once patterns, rows and grids are laid out."""

        def count(entry: PlaceEntry) -> int:
            return prod(entry.cells or ())

        patterns: dict[str | None, int] = {name: sum(map(count, own.values())) for name, own in self.patterns.items()}
        shared = sum(
            patterns.get(entry.pattern, 0) if entry.pattern else count(entry) for entry in self.places.values()
        )
        return shared + sum(patterns.get(name, 0) for name in self.seat_patterns)
