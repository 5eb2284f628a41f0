import pytest

from deckbuilder.headless.host import Table
from tests.games.built import built, verifier_of

SEATS = ("White", "Red", "Green", "Blue")


@pytest.fixture
def table():
    """Hearts, a frame after Deal."""
    people = [{"colour": colour} for colour in SEATS]
    table = Table(verifier_of("hearts").host, seed=1, people=people, switches={"mild": True})
    table.settle()
    assert table.perform({"kind": "click", "by": "White", "id": "deal"})[0]
    table.step(1)
    return table


def things(table, sort):
    return [thing for thing in table.snapshot("Black")["objects"] if thing["type"] == sort]


def test_nobody_may_lift_a_deck_that_is_all_being_dealt(table):
    """Every card in it then belongs in somebody's hand, and its bottom card would show."""
    (deck,) = things(table, "Deck")
    lifted = [seat for seat in SEATS if table.perform({"kind": "pick_up", "by": seat, "object": deck["handle"]})[0]]
    assert lifted == []


def test_cards_dropped_just_past_the_end_of_their_hand_go_back_into_it(table):
    def hand():
        return sorted(card["handle"] for card in things(table, "Card") if card.get("hand") == "White")

    assert table.settle(5000)
    dealt, zone = hand(), built("hearts").mod.plan.seats[0].footprint
    assert table.perform({"kind": "pick_up", "by": "White", "object": dealt[0]})[0]
    table.perform({"kind": "drop", "by": "White", "x": zone.x + zone.width / 2 + 0.1, "z": zone.z})
    assert table.settle()
    assert (len(dealt), hand()) == (13, dealt)
