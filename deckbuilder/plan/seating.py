"""Seats for a number of players, spaced evenly round a table."""

from math import ceil, sin, tau

from deckbuilder.plan import stock
from deckbuilder.plan.footprint import Footprint

MAX_PLAYERS = len(stock.SEAT_TINTS)

# The first are the easiest to tell apart.
CHOSEN_FIRST = ("White", "Red", "Green", "Blue", "Yellow", "Purple", "Orange", "Pink", "Brown", "Teal")
_BEYOND_THE_EDGE = stock.HAND_DEPTH / 2 + 0.1
_BETWEEN_HANDS = 0.5


def colours_for(players: int) -> list[str]:
    """In the game's own clockwise order."""
    return [colour for colour in stock.SEAT_TINTS if colour in CHOSEN_FIRST[:players]]


def _hand(edge: Footprint, offset: float, room: float) -> Footprint:
    """A hand zone outside the near edge of a turned rectangle."""
    x, z = edge.point((offset, -edge.length / 2 - _BEYOND_THE_EDGE))
    width = round(max(min(stock.HAND_WIDTH, room - _BETWEEN_HANDS), _BETWEEN_HANDS), 6)
    return Footprint(x, z, width, stock.HAND_DEPTH, edge.facing)


def round_circle(top: Footprint, players: int) -> tuple[list[Footprint], float]:
    """The hand zones, clockwise from the near side, and the width that each player has."""
    room = top.width * sin(tau / 2 / max(players, 4))
    return [_hand(top._replace(facing=round(360 * seat / players, 6)), 0, room) for seat in range(players)], room


def round_rectangle(top: Footprint, players: int, at_each_end: int) -> tuple[list[Footprint], float]:
    """The same. Those who are not at the ends share the near and far sides."""
    along = players - 2 * at_each_end
    hands = []
    for facing, count in ((0, ceil(along / 2)), (90, at_each_end), (180, along // 2), (270, at_each_end)):
        width, length = (top.length, top.width) if facing % 180 else (top.width, top.length)
        # The corners belong to the long sides.
        room = width / (count + 1 if facing % 180 else count or 1)
        side = Footprint(top.x, top.z, width, length, facing)
        hands += [_hand(side, ((count - 1) / 2 - seat) * room, room) for seat in range(count)]
    return hands, top.width / ceil(along / 2)
