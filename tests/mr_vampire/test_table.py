"""Mr. Vampire at the table, by clicks and drags alone."""

import pytest

from tests.mr_vampire.table_game import Table


def test_the_lobby_asks_for_the_rulebook_and_offers_no_bots():
    table = Table()
    shown = table.shown()
    assert "rulebook" in shown["rulebook"]
    assert "host_resync" in shown
    assert not [name for name in shown if name.startswith("host_bot")]
    table.drag("house", 12, 9, by="Red")
    assert table.state["points"]["house"] == {"x": 1200, "y": 900}


def test_a_hunter_walks_to_a_challenge_and_sees_its_odds_and_dice():
    table = Table().to_hunters()
    table.edit(lambda state: state["points"]["house"].update(x=1600, y=700))
    table.drag("kau", 16, 6)
    assert "Find a firebrand\nCunning 4d10, needs 2\n91.63%" in table.shown().values()
    table.choose("Find a firebrand\nCunning")
    (roll,) = table.state["rolls"]
    assert all(str(face) in table.shown()["rolls"] for face in roll["faces"])
    assert (table.piece("kau-firebrand") is not None) == (roll["successes"] >= 2)


def test_a_move_too_far_is_explained_and_put_back():
    table = Table().to_hunters()
    start = table.position("choi")
    table.drag("choi", 18, 30, by="Red")
    assert table.position("choi") == start
    assert "may run 12 inches" in table.told("Red")[0]
    assert table.told("White") == []


def test_a_latecomer_may_act_and_the_host_may_undo_it():
    table = Table(people=["White"]).to_hunters()
    table.do("sit", colour="Blue", name="Late")
    table.settle()
    start = table.position("sheng")
    table.drag("sheng", 22, 5, by="Blue")
    assert table.state["hunters"]["sheng"]["at"] == {"x": 2200, "y": 500}
    assert table.shown()["host_undo"] == "Undo the last action"
    table.click("host_undo")
    assert table.position("sheng") == start
    assert table.saved["log"][-1] == "The host took back the last action."


def test_playing_every_seat_is_not_offered_but_a_saved_game_can_switch_it_off():
    table = Table()
    table.remote["call_button"]("White", "host_solo")
    assert "host_solo" not in table.shown() and not table.saved["solo"]
    table.load(table.saved | {"solo": True})
    table.click("host_solo")
    assert "host_solo" not in table.shown() and not table.saved["solo"]


def test_no_successes_are_kept_to_correct_when_one_roll_decides():
    table = Table().to_hunters()
    table.click("correct")
    rows = {"Successes kept: 0", "Challenge begun: none"}
    assert rows <= set(table.shown().values())
    table.edit(lambda state: state["settings"].update(single_roll_challenges=True))
    table.click("correct")
    assert "Cunning: 4d10" in table.shown().values()
    assert not rows & set(table.shown().values())


def test_corrections_move_the_pieces_and_are_shown_only_to_whoever_opened_them():
    table = Table().to_hunters()
    table.click("correct")
    assert "concede" not in table.shown("Red")
    table.correct("Firebrand", "less")
    table.correct("Reward")
    table.correct("Cunning", "smaller")
    table.drag("kau", 30, 30)
    kau = table.state["hunters"]["kau"]
    assert (kau["firebrand"], kau["pools"], kau["moved"]) == ("lit", {"cunning": "4d8"}, 0)
    assert table.position("kau-flame") == (30.75, 29.25)
    assert not table.piece(kau["reward"] + ".1")["face_down"]
    table.correct("Firebrand")
    assert (table.piece("kau-flame"), table.piece("kau-firebrand")) == (None, None)


def test_every_value_has_a_row():
    table = Table().to_hunters()
    table.click("correct")
    assert "Cunning: 4d10" in table.shown().values()
    table.choose("The game")
    assert [text for text in table.shown().values() if text.startswith("Rice markers")] == ["Rice markers: 0"]


def test_the_script_moves_the_monsters_and_asks_what_the_vampire_sees():
    table = Table().to_hunters()
    table.edit(lambda state: state["vampire"].update(at={"x": 1800, "y": 3000}))
    table.click("offer_turn_1")
    assert "Which hunters can the Vampire see?" in table.shown()["instruction"]
    table.choose("That is right", by="Red")
    state = table.state
    assert state["vampire"]["at"]["y"] <= 2800
    for monster in ("vampire", "ghost"):
        assert table.position(monster) == (state[monster]["at"]["x"] / 100, state[monster]["at"]["y"] / 100)


def test_a_game_saved_in_the_vampires_turn_resumes_and_a_rewind_goes_back():
    table = Table().to_hunters()
    table.do("click", "White", id="offer_turn_1")
    table.remote["step"](5)
    table.do("save")
    table.settle()
    played_on = table.state
    table.do("load")
    table.settle()
    assert table.state == played_on
    table.remote["step"](1300)
    table.drag("vampire", 30, 30)
    assert table.state != played_on
    table.do("rewind", steps=1)
    table.settle()
    assert table.state == played_on
    assert table.position("vampire") == tuple(played_on["vampire"]["at"][axis] / 100 for axis in "xy")


def test_conceding_takes_two_clicks_and_the_table_is_set_again():
    table = Table().to_hunters()
    table.drag("kau", 14, 4)
    table.click("correct")
    table.click_and_read("concede")
    assert not table.state["ending"]
    table.click("concede")
    assert table.shown()["headline"] == "The hunters lose"
    assert table.told(None)[-1] == table.shown()["instruction"]
    table.click("again", by="Red")
    assert (table.state["phase"], table.position("kau")) == ("lobby", (16, 1.5))


def test_conceding_lapses_and_takes_both_clicks_from_one_player():
    table = Table().to_hunters()
    table.click("correct", by="Red")
    table.click("correct", "concede")
    assert table.shown()["concede"] == "Concede"
    table.click_and_read("concede")
    assert table.shown()["concede"] == "Click again to concede"
    table.click("concede", by="Red")
    assert not table.state["ending"]


def test_a_held_hunter_has_rings_for_what_is_left_of_his_walk_and_his_run():
    table = Table().to_hunters()
    table.carry("kau", 16, 3.5)
    assert table.rings("mat") == [(16, 1.5, 6), (16, 1.5, 12)]
    table.do("drop", "White")
    table.settle()
    assert table.rings("mat") == []
    table.carry("kau", 30, 30)
    assert table.rings("mat") == [(16, 3.5, 4), (16, 3.5, 10)]
    table.do("save")
    table.do("load")
    table.settle()
    assert table.rings("mat") == []


def test_a_hunter_who_is_being_corrected_has_no_rings_for_a_move():
    table = Table().to_hunters()
    table.click("correct")
    table.carry("kau", 16, 3.5)
    assert table.rings("mat") == []


def test_the_plot_points_and_the_vampire_have_a_ring_that_a_base_must_touch():
    table = Table().to_hunters()
    table.drag("vampire", 30, 20)
    assert (table.rings("house"), table.rings("vampire")) == ([(18, 10, 0.75)], [(30, 20, 0.75)])


@pytest.mark.parametrize(
    ("north", "reason"),
    [
        (8.5, "Man Choi is 0.25 inches short of the House: the bases must touch."),
        (9, "A hunter who runs can take no action."),
    ],
)
def test_a_hunter_dropped_by_the_house_with_no_offer_is_told_why(north, reason):
    table = Table().to_hunters()
    table.drag("choi", 18, north, by="Red")
    assert (table.shown()["hint_2"], table.told("Red"), table.told("White")) == (reason, [reason], [])


def test_a_challenge_names_its_rice_its_dice_and_its_odds_on_short_lines():
    table = Table().to_hunters()
    table.edit(lambda state: state["hunters"]["sheng"].update(at={"x": 1800, "y": 900}))
    assert "Find rice (uncooked)\nCunning 2d10, needs 3\nnot in one roll" in table.shown().values()
    assert "hint_3" not in table.shown()


def test_a_scene_that_is_set_with_enforcement_off_is_the_one_played():
    table = Table()
    table.click("host_enforce")
    table.drag("house", 12, 9)
    table.drag("kau", 30, 30)
    table.click("start")
    assert (table.position("house"), table.position("kau")) == ((12, 9), (16, 1.5))
    assert "within 3 inches" in table.told("White")[-1]


def test_a_watcher_is_not_told_to_drag_a_hunter():
    table = Table().to_hunters()
    assert "Drag one" in table.shown("Red")["instruction"] and "waiting" not in table.shown("Red")
    assert "Take a seat" in table.shown("Grey")["waiting"] and "instruction" not in table.shown("Grey")
