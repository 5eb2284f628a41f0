"""What the players are told when something stops short, is lost or is not offered."""

import pytest

from tests.mr_vampire.rules_game import HOUSE, UNDERTAKER, at, dice, hunting, rules


def lines(game, kind):
    return [rules()["news"](event) for event in game.seen(kind)]


@pytest.mark.parametrize(
    ("north", "line"),
    [
        (25, "The Vampire hops 5 inches towards Uncle Kau, and stops an inch short of uncooked rice."),
        (20, "Uncooked rice stops the Vampire from hopping towards Uncle Kau."),
        (33, "The Vampire hops 12 inches towards Uncle Kau."),
    ],
)
def test_a_hop_that_rice_stops_says_so(north, line):
    game = hunting(kau={"uncooked": True}, vampire={"at": at(18, north)}).do("initiative", who="vampire")
    assert lines(game.answer("confirm", [6, 6]), "hopped") == [line]


@pytest.mark.parametrize(("hits", "said"), [(1, ["Uncle Kau loses uncooked rice."]), (2, [])])
def test_rice_that_is_lost_is_said_to_be(hits, said):
    game = hunting(kau={"uncooked": True}).challenge("scatter-rice", "finesse", dice(hits, 3 - hits))
    assert lines(game, "lost") == said


@pytest.mark.parametrize(
    ("kau", "hint"),
    [
        ({"at": HOUSE}, False),
        ({"at": at(18, 6)}, False),
        ({"at": at(18, 8)}, "Uncle Kau is 0.75 inches short of the House: the bases must touch."),
        ({"at": at(5, 18)}, "Uncle Kau is 0.75 inches short of the Vampire: the bases must touch."),
        ({"at": HOUSE, "acted": True}, "Uncle Kau has already taken an action."),
        ({"at": UNDERTAKER, "ward": True}, "Uncle Kau already has a ward."),
    ],
)
def test_a_place_close_by_that_offers_nothing_has_a_reason(kau, hint):
    assert hunting(kau=kau, vampire={"at": at(5, 20)}).shown("kau")["hint"] == hint
