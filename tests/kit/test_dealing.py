from deckbuilder.headless.host import Table
from tests.games.built import verifier_of

SEATS = ("White", "Red", "Green", "Blue")


def test_nobody_may_lift_a_deck_that_is_all_being_dealt():
    """Every card in it then belongs in somebody's hand, and its bottom card would show."""
    people = [{"colour": colour} for colour in SEATS]
    table = Table(verifier_of("hearts").host, seed=1, people=people, switches={"mild": True})
    table.settle()
    assert table.perform({"kind": "click", "by": "White", "id": "deal"})[0]
    table.step(1)
    (deck,) = (thing["handle"] for thing in table.snapshot("Black")["objects"] if thing["type"] == "Deck")
    assert [seat for seat in SEATS if table.perform({"kind": "pick_up", "by": seat, "object": deck})[0]] == []
