"""Section 10: the exact odds, and how long the random bots' games last."""

import math
from fractions import Fraction
from itertools import product

import pytest

from deckbuilder.playtest.pool import Machine
from deckbuilder.playtest.simulator import Simulator
from deckbuilder.playtest.variant import load_variant
from deckbuilder.resources import bundled_games
from tests.marks import one_in
from tests.vamps.rules_game import NO_GROWTH, borders, city, quiet_city, rules

FACES = range(1, 7)
BLOODS = range(1, 6)
GAMES, THEIR_GAMES = 200, 2000


@pytest.mark.parametrize("blood", BLOODS)
def test_10_4_odds_of_failing_a_nerve_roll(blood):
    def flees(roll):
        game = city()
        game.add("Green", "opera")
        vamp = game.add("Blue", "opera", blood)
        return game.play([6, roll]).vamp(vamp)["at"] != "opera"

    assert sum(map(flees, FACES)) == 6 - blood


@pytest.mark.parametrize("blood", BLOODS)
def test_10_4_odds_of_losing_blood_to_hunger(blood):
    def hungers(roll):
        game = quiet_city()
        vamp = game.add("Blue", "opera", blood)
        casket = [6, 6] if blood == roll == 1 else []
        return game.turn([*NO_GROWTH, 6, roll, *casket]).vamp(vamp)["blood"] < blood

    assert sum(map(hungers, FACES)) == blood


def mean_meals(blood, means):
    """From what each face of the first roll does. A second roll of 1 always ends the meal."""
    total, again = Fraction(0), Fraction(0)
    for roll in FACES:
        game = quiet_city(prey=9)
        vamp = game.add("Blue", "opera", blood, feed=True)
        game.play([roll, 1] if roll > blood else [roll])
        if eaten := 9 - game.state["prey"]["opera"]:
            after = game.vamp(vamp)["blood"]
            total += Fraction(eaten + (after != blood and means[after]), 6)
            again += Fraction(after == blood, 6)
    return total / (1 - again)


def test_10_4_mean_prey_eaten_per_feed():
    means = {}
    for blood in reversed(BLOODS):
        means[blood] = mean_meals(blood, means)
    assert [round(float(means[blood]), 2) for blood in BLOODS] == [1.78, 1.13, 0.70, 0.40, 0.20]


def test_10_4_odds_of_surviving_a_casket():
    survival = dict.fromkeys(FACES, Fraction(0))
    for countdown, roll in product(FACES, FACES):
        game = quiet_city()
        number = game.add("Blue", "opera", 1)
        if vamp := game.turn([*NO_GROWTH, 6, 1, countdown, roll]).vamp(number):
            survival[countdown] += (survival[vamp["countdown"]] if vamp["blood"] == 0 else Fraction(1)) / 6
    assert survival == {countdown: Fraction(5, 6) ** countdown for countdown in FACES}
    assert round(float(sum(survival.values()) / 6), 3) == 0.554


def test_10_1_the_random_bot_gives_every_order_equally_often():
    game = city()
    for _ in range(100):
        game.add("Blue", "graveyard")
    orders = [order for seed in range(24) for order in rules()["bot"]("random", game.state, "Blue", seed)[0]["orders"]]
    given = [(order["move"], order["feed"], order["embrace"]) for order in orders]
    for order in product([False, *borders()["graveyard"]], [True, False], [True, False]):
        assert given.count(order) == pytest.approx(200, abs=50)


@pytest.fixture(scope="module")
def simulator():
    with Simulator(load_variant(bundled_games()["vamps"], {"turn_limit": "0"}), Machine(workers=1)) as started:
        yield started


@pytest.mark.parametrize(
    ("players", "median", "p95", "over_by_60"),
    one_in(
        5, [(2, 78, 291, 0.382), (3, 99, 310, 0.232), (4, 100, 290, 0.225), (5, 102, 271, 0.186), (6, 99, 256, 0.194)]
    ),
)
def test_10_2_random_games_last_as_long_as_was_measured(simulator, players, median, p95, over_by_60):
    result = simulator.play(simulator.line_up(players, ["random"]), range(1, GAMES + 1))
    for turn, expected in ((60, over_by_60), (median, 0.5), (p95, 0.95)):
        share = sum(games for turns, games in result.lengths.items() if turns <= turn) / GAMES
        error = math.sqrt(expected * (1 - expected) * (1 / GAMES + 1 / THEIR_GAMES))
        assert share == pytest.approx(expected, abs=3 * error)


def test_10_3_a_hunter_beats_random_bots(simulator):
    result = simulator.play(simulator.line_up(4, ["hunter", "random"]), range(1, 61))
    assert result.bot_wins["hunter"].value > 0.6
