"""In hotseat the mouse goes with the turn, and nobody knows what becomes of a card that it carries."""

import pytest

from tests.vampires.rules_game import arranged
from tests.vampires.table_game import Table, point

FATES = ["droppable", "stuck", "dropped", "handed_on"]


def hotseat(game, fate, fires):
    return Table(game, hotseat=True, switches={"held_after_turn": fate, "script_drop_fires": fires})


@pytest.mark.parametrize("fires", [False, True])
@pytest.mark.parametrize("fate", FATES)
def test_a_card_held_as_the_script_passes_the_turn_goes_home_unplayed(fate, fires):
    table = hotseat(arranged("gbyr", free_discard=True), fate, fires)
    table.drop("gbyr", "cross4.right")
    # Red may discard this the moment the turn is theirs.
    table.pick_up(table.hand("Red")[0], by="White")
    table.do("carry", "White", **point("discard"))
    table.settle()
    assert (table.state["active"], table.state["piles"]["discard"]) == ("Red", [])
    assert not [thing for thing in table.objects() if thing["holder"]]
    assert table.shown_to("hint_White") == []
    table.assert_matches_state()


def test_a_card_that_falls_unreported_at_the_games_own_end_turn_goes_home():
    table = hotseat(arranged("gbyr"), "dropped", fires=False)
    table.pick_up("gbyr")
    table.do("carry", "White", **point("discard"))
    table.settle()
    table.do("end_turn", "White")
    table.settle()
    assert table.shown_to("hint_White") == []
    table.assert_matches_state()
