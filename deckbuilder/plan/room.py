"""Whether a plan's seats and places have the room that they need."""

from collections.abc import Iterator
from itertools import combinations
from math import atan2

from deckbuilder.errors import Position, Problem
from deckbuilder.plan import stock
from deckbuilder.plan.models import Plan

_MAX_OVERLAPS = 20


def check_room(plan: Plan) -> Iterator[Problem]:
    """Nothing overlaps, hangs over an edge, or lies where a hand would sweep it up."""
    yield from _check_edges(plan)
    yield from _check_order(plan)
    things = [(f"{seat.colour}'s hand zone", seat.footprint, seat.position) for seat in plan.seats]
    things += [(f"'{place.id}'", place.footprint, place.position) for place in plan.places]
    found = 0
    for (first, one, _), (second, other, position) in combinations(things, 2):
        if one.overlaps(other):
            yield Problem(f"{second} overlaps {first}.", position, suggestion="Move one, or make it smaller.")
            if (found := found + 1) == _MAX_OVERLAPS:
                return


def _check_edges(plan: Plan) -> Iterator[Problem]:
    table = stock.TABLES.get(plan.table)
    if table is None:
        return
    on_table = f"{plan.table} is about {table.width:g} by {table.length:g}, centred on [0, 0]."
    if plan.mat and not all(table.holds(*corner) for corner in plan.mat.footprint.corners):
        yield Problem("The mat leaves the table.", plan.mat.position, suggestion=on_table)
    # The places of a row or a grid are reported once.
    reported: set[tuple[Position | None, str | None]] = set()
    for place in plan.places:
        if (place.position, place.group) in reported:
            continue
        corners = place.footprint.corners
        if plan.mat and (place.mark or plan.table == stock.NO_TABLE or place.footprint.overlaps(plan.mat.footprint)):
            mat = plan.mat.footprint
            if not all(mat.holds(*corner) for corner in corners):
                (left, near), *_, (right, far) = mat.corners
                extent = f"The mat covers x from {left:g} to {right:g} and z from {near:g} to {far:g}."
                if not place.mark and plan.table != stock.NO_TABLE:
                    extent += " Put the place wholly on it or wholly beside it."
                reported.add((place.position, place.group))
                yield Problem(f"'{place.id}' leaves the mat.", place.position, suggestion=extent)
        elif not all(table.holds(*corner) for corner in corners):
            reported.add((place.position, place.group))
            yield Problem(f"'{place.id}' leaves the table.", place.position, suggestion=on_table)


def _check_order(plan: Plan) -> Iterator[Problem]:
    """Scripts pass the turn down the list of seats, so it should go once round the table."""
    angles = [atan2(-seat.footprint.x, -seat.footprint.z) for seat in plan.seats]
    if sum(angle < angles[index - 1] for index, angle in enumerate(angles)) > 1:
        advice = "Along the near side, clockwise runs from right to left."
        yield Problem("The seats are not listed clockwise.", plan.seats[0].position, None, advice, "warning")
