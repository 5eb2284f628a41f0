"""The shape of `tts_export/table.yaml`, as it is written."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from deckbuilder.plan import stock
from deckbuilder.readers.schema import Model
from deckbuilder.readers.spelling import match


def _one_of(names: Collection[str]) -> AfterValidator:
    """In any letter case. An unknown name is left to `check_names`, so that it hides no other fault."""
    return AfterValidator(lambda name: match(name, names) or name)


Coordinate = Annotated[float, Field(ge=-500, le=500)]
Length = Annotated[float, Field(ge=0.1, le=500)]
Scale = Annotated[float, Field(ge=0.1, le=20)]
Angle = Annotated[float, Field(ge=-360, le=360)]
At = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]
Size = Annotated[list[Length], Field(min_length=2, max_length=2)]


class MatEntry(Model):
    layout: str
    at: At = Field(default_factory=lambda: [0.0, 0.0])
    size: Size
    print: Annotated[float, Field(ge=0.01, le=10)] | None = None


class TokenEntry(Model):
    length: Annotated[float, Field(ge=0.4, le=60)]
    shape: Annotated[str, _one_of(stock.TOKEN_SHAPES)] = stock.USUAL_SHAPE


class SeatEntry(Model):
    colour: Annotated[str, _one_of(stock.SEAT_TINTS)]
    at: At
    width: Length = 11.8
    depth: Length = 5
    facing: Angle = 0
    pattern: str | None = None


class PlaceEntry(Model):
    at: At
    facing: Angle = 0
    size: Size | None = None
    mark: str | None = None
    label: str | None = None
    snap: bool = False
    pile: str | None = None
    die: Annotated[str, _one_of(stock.DIE_FACES)] | None = None
    piece: str | None = None
    scale: Scale | None = None


class PlaceOrGroupEntry(PlaceEntry):
    pattern: str | None = None


class PlanFile(Model):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]
    table: Annotated[str, _one_of(stock.TABLES)] = stock.USUAL_TABLE
    surface: str | None = None
    sky: Annotated[str, _one_of(stock.SKIES)] = "Sky_Museum"
    thumbnail: str | None = None
    card_scale: Scale = 1
    mat: MatEntry | None = None
    notebook: dict[str, str] = Field(default_factory=dict)
    seats: Annotated[list[SeatEntry], Field(min_length=1)] | None = None
    tokens: dict[str, TokenEntry] = Field(default_factory=dict)
    patterns: dict[str, dict[str, PlaceEntry]] = Field(default_factory=dict)
    places: dict[str, PlaceOrGroupEntry] = Field(default_factory=dict)
