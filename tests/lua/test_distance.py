import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lua.library import library

BOUNDS = {"west": 0, "south": 0, "east": 1000, "north": 1000}


def at(x, y, **more):
    return {"x": x, "y": y, **more}


def ask(name, *arguments):
    return library("distance")[name](*arguments)


@pytest.mark.parametrize(("other", "length"), [(at(0, 0), 0), (at(-300, 400), 500), (at(1, 1), 1), (at(2, 2), 3)])
def test_a_distance_is_rounded_to_a_whole_number(other, length):
    assert ask("between", at(0, 0), other) == length


@pytest.mark.parametrize(
    ("to", "length", "point"),
    [
        (at(400, 500), 100, at(160, 180)),
        (at(400, 500), 1000, at(700, 900)),
        (at(400, 500), -100, at(40, 20)),
        (at(100, 100), 50, at(100, 150)),
    ],
)
def test_towards_follows_the_line_either_way(to, length, point):
    assert ask("towards", at(100, 100), to, length) == point


@pytest.mark.parametrize("hour", range(1, 13))
def test_the_clock_has_twelve_to_the_north(hour):
    angle = math.radians(30 * hour)
    assert ask("clock", at(0, 0), hour, 600) == at(round(600 * math.sin(angle)), round(600 * math.cos(angle)))


@pytest.mark.parametrize(
    ("obstacles", "length", "east", "stopper"),
    [
        pytest.param([], 300, 500, None, id="clear"),
        pytest.param([at(800, 500, radius=100), at(600, 500, radius=100)], 700, 500, 1, id="the first met"),
        pytest.param([at(600, 560, radius=100), at(600, 440, radius=100)], 700, 520, 0, id="a tie"),
        pytest.param([at(600, 500, radius=100)], 300, 500, 0, id="just reached"),
        pytest.param([at(600, 600, radius=100)], 700, 900, None, id="grazed"),
        pytest.param([at(150, 500, radius=100)], 300, 500, None, id="left behind"),
        pytest.param([at(200, 500, radius=100)], 300, 500, None, id="stood on"),
        pytest.param([at(250, 500, radius=100)], 300, 200, 0, id="no deeper"),
        pytest.param([at(0, 500, radius=100)], -300, 100, 0, id="backwards"),
    ],
)
def test_an_advance_stops_at_the_first_obstacle(obstacles, length, east, stopper):
    answer = ask("advance", at(200, 500), at(300, 500), length, obstacles, BOUNDS)
    assert answer == (at(east, 500), None if stopper is None else obstacles[stopper])


def test_an_advance_stops_at_the_edge_and_does_not_slide_along_it():
    assert ask("advance", at(700, 100), at(730, 140), 900, [], BOUNDS) == (at(1000, 500), "edge")
    assert ask("advance", at(700, 100), at(730, 140), 900) == (at(1240, 820), None)


SPOTS = st.integers(0, 1000)
POINTS = st.builds(at, SPOTS, SPOTS)
OBSTACLES = st.lists(st.builds(at, SPOTS, SPOTS, radius=st.integers(1, 300)), max_size=5)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(POINTS, POINTS, st.integers(-1500, 1500), OBSTACLES)
def test_an_advance_never_ends_off_the_board_or_deeper_in_an_obstacle(start, to, length, obstacles):
    end, stopper = ask("advance", start, to, length, obstacles, BOUNDS)
    assert all(value in range(1001) for value in end.values())
    assert (0 if stopper else abs(length) - 2) <= ask("between", start, end) <= abs(length) + 1
    for obstacle in obstacles:
        assert ask("between", end, obstacle) >= min(obstacle["radius"], ask("between", start, obstacle))
