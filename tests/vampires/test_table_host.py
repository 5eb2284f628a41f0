"""The host's controls, and a table that mends itself."""

import json
import shutil

import pytest

from deckbuilder.build import build_game
from deckbuilder.headless.verification import FRAME_INSTRUCTIONS, Verifier
from deckbuilder.resources import GameFolder, bundled_games
from tests.vampires.rules_game import SEATS, SLOTS, Game, arranged
from tests.vampires.table_game import Table, lies_at, notes, saved_with


def test_undo_takes_back_a_whole_turn_even_after_a_reload():
    game = arranged("mirror")
    table = Table(game)
    before = table.state
    assert table.shown_to("host_undo") == []
    table.play("mirror", "cross1.left")
    table.click("swap_Red")
    table.reload()
    assert table.text("host_undo") == "Undo the last turn"
    table.click("host_undo")
    table.assert_matches_state()
    assert table.state == before and table.shown_to("host_undo") == []


def test_resync_puts_back_what_changed_without_an_event():
    table = Table(arranged())
    table.do("lock", "Red", object=table.find("count-crimson.1")["handle"], locked=False)
    table.settle()
    assert not table.find("count-crimson.1")["locked"]
    table.click("host_resync")
    table.assert_matches_state()


def test_house_rules_are_set_before_dealing_and_not_after():
    table = Table()
    table.click("host_setting_1")
    table.click("host_setting_2")
    assert table.text("host_setting_1") == "Points to win: 7" and table.text("target") == "First to 7 points"
    table.deal()
    before = table.saved
    assert (before["state"]["settings"]["target_score"], before["state"]["settings"]["free_discard"]) == (7, True)
    assert table.shown_to("host_setting_1") == []
    table.remote["call_button"]("White", "host_setting_1")
    assert table.saved == before


def test_with_enforcement_off_cards_lie_where_they_fall_until_the_next_deal():
    table = Table(arranged("gryb"))
    table.click("host_enforce")
    table.reload()
    copy = table.drop("gryb", "cross4.right")
    table.settle()
    assert lies_at(table.find(copy), "cross4.right") and not table.find("count-crimson.1")["locked"]
    assert table.text("headline") == "Free play"
    table.abandon()
    table.deal()
    table.assert_matches_state()
    assert table.text("host_enforce") == "Enforce the rules: on"


def test_enforcement_switched_off_before_the_deal_returns_with_it():
    table = Table()
    table.click("host_enforce")
    table.deal()
    table.assert_matches_state()
    assert table.saved["enforced"] and len(table.hand("Red")) == 5


def test_r_shuffles_the_piles_with_enforcement_off():
    table = Table()
    table.click("host_enforce")
    table.press_r(table.pile("draw"), table.pile("vampires"))
    assert table.text("headline") == "Ready to deal"
    table.click("deal")
    assert table.state["phase"] == "roll"
    table.assert_matches_state()


def test_enforcement_switched_on_again_restores_the_table():
    table = Table(arranged("gryb"))
    table.click("host_enforce")
    copy = table.drop("gryb", "cross4.right")
    table.settle()
    table.click("host_enforce")
    table.assert_matches_state()
    assert copy in table.hand("White")


@pytest.mark.parametrize("enforced", [True, False])
def test_the_host_is_asked_before_abandoning_a_game_and_the_log_says_so(enforced):
    table = Table(arranged(), saved={"enforced": enforced})
    table.ask_to_abandon()
    assert table.state["phase"] == "play" and table.text("host_new") == "Click again to abandon this game"
    table.click("host_new")
    assert table.state["phase"] == "shuffle" and table.text("log") == "The host abandoned the last game."
    table.assert_matches_state()


def test_a_full_table_is_cleared_within_the_frame_budget():
    game = Game(players=6).start()
    for cross in game.crosses:
        cross.update({slot: game.piles["draw"].pop() for slot in SLOTS})
    for seat in SEATS:
        game.kills[seat].append(game.piles["vampires"].pop())
    table = Table(game, people=SEATS)
    table.remote["reset_meter"]()
    table.ask_to_abandon()
    table.click("host_new")
    table.assert_matches_state()
    assert table.remote["read"]("meter")["peak"] <= FRAME_INSTRUCTIONS


def test_the_question_lapses():
    table = Table(arranged())
    table.ask_to_abandon()
    table.step(8 * 60)
    assert table.text("host_new") == "New game"
    table.click("host_new")
    assert table.state["phase"] == "play"


def test_a_guest_cannot_end_a_game_in_free_play():
    table = Table(arranged())
    table.click("host_enforce")
    before = table.saved
    assert table.shown_to("again") == []
    table.remote["call_button"]("Red", "again")
    table.settle()
    assert table.saved == before


@pytest.mark.parametrize("button", ["bot_Blue", "setting_1", "undo", "resync", "solo", "enforce", "new", "toggle"])
def test_the_hosts_buttons_are_refused_to_others(button):
    table = Table(Game(), saved={"undo": Game(seed=2).state})
    before = table.saved
    assert table.shown_to(f"host_{button}") == ["White"]
    table.remote["call_button"]("Red", f"host_{button}")
    table.settle()
    assert table.saved == before and table.told("Red") == ["Only the host can do that."]


@pytest.mark.parametrize("name", ["mat", "White.hand", "Red.die1", "masters", "count-crimson.1", "gbyr.1"])
def test_what_is_deleted_comes_back(name):
    table = Table(arranged("gbyr"))
    before = table.find(name)
    table.remote["destroy"](notes()[name])
    table.settle()
    (after,) = (thing for thing in table.objects() if thing["notes"] == notes()[name])
    assert after["handle"] != before["handle"]
    assert before["hand"] or (after["x"], after["z"]) == pytest.approx((before["x"], before["z"]), abs=0.8)
    table.play("gbyr", "cross4.right")


@pytest.mark.parametrize("fault", ["format", "unknown card", "missing card", "cut short", "no state"])
def test_a_saved_state_that_does_not_fit_starts_a_new_game_and_says_so(fault):
    game = arranged()
    if fault == "unknown card":
        game.piles["draw"].append("silver-bullet.1")
    elif fault == "missing card":
        game.piles["draw"].pop()
    changes = {"format": {"format": 2}, "no state": {"state": None}}.get(fault, {})
    text = json.dumps(saved_with(game, **changes))
    table = Table()
    table.remote["load_state"](text[:200] if fault == "cut short" else text)
    table.settle()
    assert table.told(None) == ["The saved game does not fit this version of the mod, so a new one has been set up."]
    table.deal()
    table.assert_matches_state()
    assert table.state["phase"] == "roll"


def test_a_cards_name_stays_text(tmp_path):
    root = bundled_games()["vampires"].root
    for folder in ("card_art", "tts_export"):
        shutil.copytree(root / folder, tmp_path / folder)
    name = json.dumps('<b>[i]"C" %d]]')
    catalogue = (root / "cards.yaml").read_text(encoding="utf-8").replace("name: Count Crimson", f"name: {name}")
    (tmp_path / "cards.yaml").write_text(catalogue, encoding="utf-8")
    host = Verifier(build_game(GameFolder(tmp_path / "cards.yaml"), tmp_path / "out")).host
    table = Table(arranged("gryb", "gbyr"), host=host)
    assert table.refusal("gryb", "cross4.right").endswith('blue; \u2039b\u203a(i)"C" %d)) needs red.')
    table.play("gbyr", "cross4.right")
    assert table.text("log") == 'White attacks \u2039b\u203a(i)"C" %d)).'
