"""The odds that players are shown, against every cell of tables 11.2, 11.4 and 11.5 of the written rules."""

from fractions import Fraction

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from tests.mr_vampire.rules_game import HOUSE, HUNTERS, UNDERTAKER, at, declaring, dice, hunting, rules

BESIDE_GHOST, BESIDE_VAMPIRE = at(10, 19), at(26, 19)
STANDING = {
    "banish-ghost": {"at": BESIDE_GHOST},
    "find-firebrand": {"at": HOUSE},
    "find-rice": {"at": HOUSE},
    "scatter-rice": {"uncooked": True},
    "make-ward": {"at": UNDERTAKER},
    "attach-ward": {"at": BESIDE_VAMPIRE, "ward": True},
}
# For Uncle Kau, Man Choi and Sheng.
ONE_ROLL = {
    ("banish-ghost", "finesse"): ("343/1000 = 34.30%", "impossible", "6517/10000 = 65.17%"),
    ("banish-ghost", "cunning"): ("6517/10000 = 65.17%", "125/512 = 24.41%", "impossible"),
    ("find-firebrand", "cunning"): ("9163/10000 = 91.63%", "175/256 = 68.36%", "49/100 = 49.00%"),
    ("find-firebrand", "might"): ("49/100 = 49.00%", "9163/10000 = 91.63%", "175/256 = 68.36%"),
    ("find-rice", "cunning"): ("6517/10000 = 65.17%", "125/512 = 24.41%", "impossible"),
    ("scatter-rice", "finesse"): ("98/125 = 78.40%", "49/100 = 49.00%", "9163/10000 = 91.63%"),
    ("make-ward", "finesse"): ("343/1000 = 34.30%", "impossible", "6517/10000 = 65.17%"),
    ("make-ward", "cunning"): ("6517/10000 = 65.17%", "125/512 = 24.41%", "impossible"),
    ("attach-ward", "finesse"): ("343/1000 = 34.30%", "impossible", "6517/10000 = 65.17%"),
    ("attach-ward", "might"): ("impossible", "6517/10000 = 65.17%", "125/512 = 24.41%"),
}
ON_HELD_BREATH = {
    "banish-ghost": ("40.73%", "15.26%", "40.73%"),
    "find-firebrand": ("57.27%", "57.27%", "42.72%"),
    "find-rice": ("40.73%", "15.26%", "0.00%"),
    "scatter-rice": ("49.00%", "30.63%", "57.27%"),
    "make-ward": ("40.73%", "15.26%", "40.73%"),
    "attach-ward": ("21.44%", "40.73%", "40.73%"),
}


def offers(game, who, challenge):
    game.arrange(ghost={"at": at(10, 20)}, vampire={"at": at(26, 20)}, **{who: STANDING[challenge]})
    return {skill: offer for (name, skill), offer in game.offers(who).items() if name == challenge}


def chance(offer):
    return Fraction(offer["odds"]["numerator"], offer["odds"]["denominator"])


@pytest.mark.parametrize(("challenge", "skill"), ONE_ROLL)
def test_11_2_passing_in_one_roll(challenge, skill):
    for who, cell in zip(HUNTERS, ONE_ROLL[challenge, skill], strict=True):
        offer = offers(hunting({"single_roll_challenges": True}), who, challenge)[skill]
        fraction, _, words = cell.rpartition(" = ")
        assert chance(offer) == Fraction(fraction or 0)
        assert offer["label"].endswith(f": {words}")


@pytest.mark.parametrize(
    ("held", "cells"),
    [
        ({"firebrand": "lit"}, ("97.30%", "91.00%", "99.19%")),
        ({"reward": "i-love-her"}, ("99.19%", "94.73%", "91.00%")),
    ],
)
def test_11_2_the_checks_that_happen_by_themselves(held, cells):
    game = hunting(**dict.fromkeys(HUNTERS, held))
    for who, cell in zip(HUNTERS, cells, strict=True):
        assert cell in game.shown(who)["carrying"]


def test_6_3_the_odds_allow_for_kept_successes():
    game = hunting()
    assert offers(game, "sheng", "find-rice")["cunning"]["label"].endswith("needs 3: not in one roll")
    game.challenge("find-rice", "cunning", dice(1, 1), "sheng", rice="cooked").next_turn()
    assert offers(game, "sheng", "find-rice")["cunning"]["label"].endswith("needs 2: 49.00%")


@pytest.mark.parametrize("challenge", ON_HELD_BREATH)
def test_11_4_the_odds_allow_for_the_breath_roll(challenge):
    for who, cell in zip(HUNTERS, ON_HELD_BREATH[challenge], strict=True):
        assert max(offers(declaring().declare(who), who, challenge).values(), key=chance)["odds"]["percent"] == cell


@pytest.mark.parametrize(
    ("sides", "cells", "mean"),
    [
        (10, "70.00%, 34.30%, 11.76% and 2.82%", "1.19"),
        (8, "62.50%, 24.41%, 5.96% and 0.91%", "0.94"),
        (6, "50.00%, 12.50%, 1.56% and 0.10%", "0.64"),
    ],
)
def test_11_5_how_long_a_ward_holds(sides, cells, mean):
    game = hunting(kau={"ward": True, "pools": {"finesse": f"3d{sides}"}}, vampire={"at": at(18, 19)})
    (attached,) = game.challenge("attach-ward", "finesse", dice(3)).seen("attached")
    assert cells in rules()["news"](attached)
    assert f" {mean} activations" in rules()["news"](attached)


def test_8_3_the_vampire_shows_the_odds_of_the_next_ward_check():
    summary = hunting(vampire={"at": at(30, 20), "ward": 10, "checks": 1}).shown("vampire")["summary"]
    assert summary.endswith("2d10, 49.00%")


def test_11_1_simulate_says_why_whole_games_have_no_figures():
    result = CliRunner().invoke(main, ["simulate", "mr-vampire"])
    assert result.exit_code == 0
    assert result.stdout.startswith("Mr. Vampire has no balance figures.")
    assert "rulebook" in result.stdout
