"""In hotseat the mouse goes with the turn, and nobody knows what becomes of a card that it carries."""

import pytest

from tests.games.planting import planted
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


AS_LISTED = {
    "mild": True,
    "pass_frames": 120,
    "holding_needs_pointer": True,
    "enable_restarts_turns": True,
    "hotseat_drops_messages": True,
}


def after_one_turn(host=None, **switches):
    table = Table(arranged("gbyr"), host=host, hotseat=True, switches=AS_LISTED | switches)
    table.play("gbyr", "cross4.right")
    return table


@pytest.mark.parametrize("reports", [False, True])
def test_a_pass_raises_nothing_is_announced_once_and_tells_the_next_player(reports):
    table = after_one_turn(pass_reports_colour=reports)
    assert table.remote["read"]("turns")["turn_color"] == "Red"
    assert table.remote["read"]("announcements") == 1
    assert table.told("Red") == ["Your turn."]


def test_the_turn_comes_back_if_the_host_undoes_during_the_pass():
    table = Table(arranged("gbyr"), hotseat=True, switches=AS_LISTED)
    table.drop("gbyr", "cross4.right")
    table.step(30)
    table.remote["call_button"]("White", "host_undo")
    table.settle()
    assert table.remote["read"]("turns")["turn_color"] == table.state["active"] == "White"


def test_the_stand_in_drops_a_message_that_is_sent_before_the_pass():
    hasty = planted("vampires", ("or hotseat.reaches(colour) then\n    send", "or true then\n    send"))
    assert after_one_turn(hasty.host).told("Red") == []


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([("getHoldingObjects() or {}", "getHoldingObjects()"), ("if is_passing or ", "if ")], "table expected"),
        ([("if not Turns.enable then", "if true then")], "announced one hotseat turn 120 times"),
    ],
)
def test_verify_catches_a_noisy_pass(faults, message):
    played = planted("vampires", *faults).play(1, unruly=False, mode="hotseat", switches=AS_LISTED)
    assert message in played.failure.problem.message
