"""Rectangles on the table, seen from above."""

from math import cos, hypot, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

_TOUCHING = 1e-6


def turned(point: Point, degrees: float) -> Point:
    """Turn clockwise about the origin, as the game's rotY does."""
    x, z = point
    angle = radians(degrees)
    return x * cos(angle) + z * sin(angle), z * cos(angle) - x * sin(angle)


class Footprint(NamedTuple):
    x: float
    z: float
    width: float
    length: float
    facing: float = 0

    def point(self, offset: Point) -> Point:
        """Where an offset from the centre, as seen by someone facing this way, lies on the table."""
        x, z = turned(offset, self.facing)
        return round(self.x + x, 6), round(self.z + z, 6)

    @property
    def corners(self) -> list[Point]:
        return [self.point((x * self.width / 2, z * self.length / 2)) for x in (-1, 1) for z in (-1, 1)]

    @property
    def bounds(self) -> "Footprint":
        """The smallest unturned rectangle that covers this one."""
        xs, zs = zip(*self.corners, strict=True)
        return Footprint(self.x, self.z, max(xs) - min(xs), max(zs) - min(zs))

    def holds(self, x: float, z: float) -> bool:
        across, along = turned((x - self.x, z - self.z), -self.facing)
        return abs(across) <= self.width / 2 + _TOUCHING and abs(along) <= self.length / 2 + _TOUCHING

    def overlaps(self, other: "Footprint") -> bool:
        """True unless one of the four edges' directions separates the two. Touching is not overlapping."""
        reach = (hypot(self.width, self.length) + hypot(other.width, other.length)) / 2
        if hypot(self.x - other.x, self.z - other.z) >= reach:
            return False
        for facing in (self.facing, self.facing + 90, other.facing, other.facing + 90):
            ours, theirs = ([turned(corner, -facing)[0] for corner in shape.corners] for shape in (self, other))
            if min(max(ours), max(theirs)) - max(min(ours), min(theirs)) <= 10 * _TOUCHING:
                return False
        return True
