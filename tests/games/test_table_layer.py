"""The shared table layer under the stand-in's harsher switches, and what shows when a mend is taken out."""

import pytest

from tests.games.built import verifier_of
from tests.games.planting import planted
from tests.vampires.rules_game import arranged
from tests.vampires.table_game import Table, point


def failure(verifier, turns, **switches):
    played = verifier.play(1, unruly=False, moment={"turn": turns}, switches={"mild": True} | switches)
    return played.failure and played.failure.problem.message


def test_labels_keep_their_shape_on_round_tokens_whose_images_come_late():
    assert failure(verifier_of("vamps"), 1, cards_stretch=True, image_frames=90) is None
    assert "stretched" in failure(planted("vamps", ("x = 1 / stretch", "x = 1")), 1, cards_stretch=True)


def test_a_secret_panel_is_given_its_audience_after_it_is_shown():
    assert failure(verifier_of("vamps"), 1, active_ignores_visibility=True) is None
    careless = planted("vamps", ("      repeat_audience(id)", ""))
    assert "alone" in failure(careless, 1, active_ignores_visibility=True)


def is_played_while_the_sync_looks(host):
    """The card misses the snap point, since the sync leaves alone whatever is turning."""
    table = Table(arranged("gbyr"), host=host, switches={"mild": True, "drop_event_frames": 2, "snap_reach": 0})
    table.pick_up("gbyr")
    table.do("carry", "White", **point("cross4.right"))
    table.settle()
    # Any gesture on a piece has the sync look in the next frame.
    table.do("rotate", "Red", object=table.find(table.hand("Red")[0])["handle"], degrees=15)
    table.do("drop", "White")
    table.settle()
    return table.state["active"] == "Red"


def test_a_card_is_not_sent_home_before_its_drop_is_reported():
    assert is_played_while_the_sync_looks(None)
    assert not is_played_while_the_sync_looks(planted("vampires", ("item.id and awaits_drop(item.id)", "false")).host)


@pytest.mark.long
def test_a_third_of_the_unruly_games_are_in_hotseat():
    verifier = verifier_of("mr-vampire")
    played = [verifier.play(seed, unruly=True, moment={"turn": 0}) for seed in range(1, 10)]
    assert [sum(game.hotseat for game in played[first : first + 3]) for first in (0, 3, 6)] == [1, 1, 1]


@pytest.mark.parametrize("is_guarded", [True, False])
def test_the_unruly_players_double_click(is_guarded):
    """Here every step is a double click, and Vamps' confirming button changes its words."""
    verifier = verifier_of("vamps") if is_guarded else planted("vamps", ("last.words ~= words", "false"))
    played = verifier.play(1, unruly=False, players=3, double_clicks=100, moment={"turn": 2}, switches={"mild": True})
    assert played.failure is None if is_guarded else "double click" in played.failure.problem.message
