"""The paper and the printer."""

from dataclasses import dataclass

MM = 72 / 25.4
DPI = 300
PIXEL = 72 / DPI
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MARGIN = 5 * MM
"""What a home printer may leave blank."""
MAX_OFFSET_MM = 10


@dataclass(frozen=True)
class Setup:
    """`duplex` is the edge on which the printer turns the paper; `offset` moves backs right and down, in mm."""

    paper: str = "a4"
    duplex: str = "long"
    backs: bool = True
    bleed: float = 0
    offset: tuple[float, float] = (0, 0)

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]
