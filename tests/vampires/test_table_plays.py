"""Playing cards by dragging them. Count Crimson, who is red, is on cross 4."""

import json

import pytest

from tests.games.planting import planted
from tests.vampires.rules_game import RED, arranged, names
from tests.vampires.table_game import Table, lies_at, nearly_surrounded, point

WRONG_EDGE = "Cards are played upright. The left edge is blue; Count Crimson needs red."


@pytest.mark.parametrize("how", [{}, {"turn": 0}, {"turn": 90}, {"turn": 270}, {"face_down": True}])
def test_a_card_is_judged_and_laid_upright_however_it_is_held(how):
    table = Table(arranged("gryb", "gbyr"))
    assert table.refusal("gryb", "cross4.right", **how) == WRONG_EDGE
    assert "gryb" in names(table.hand("White"))
    copy = table.play("gbyr", "cross4.right", **how)
    assert table.state["crosses"][3]["right"] == copy
    assert len(table.hand("White")) == 5 and table.text("headline") == "Red's turn"


@pytest.mark.parametrize(("turn", "times"), [(180, 0), (195, 0), (90, 1), (0, 1)])
def test_a_player_is_told_once_that_a_turned_card_was_straightened(turn, times):
    table = Table(arranged("garlic", "gbyr", players=2), people=("White", "Red"))
    for card, place in [("garlic", "cross1.left"), ("gbyr", "cross4.right")]:
        table.play(card, place, turn=turn)
        notes = [message["to"] for message in table.messages() if "straightened" in message["text"]]
        assert notes == ["White"] * times


def test_a_drop_out_of_turn_returns():
    table = Table(arranged())
    assert table.refusal(table.hand("Red")[0], "cross1.left", by="Red") == "It is White's turn."


def test_two_cards_at_once_both_return():
    table = Table(arranged("gbyr", "garlic"))
    state = table.state
    table.do("pick_up", "White", objects=[table.find(copy)["handle"] for copy in state["hands"]["White"][:2]])
    table.do("drop", "White", **point("cross4.right"))
    table.settle()
    table.assert_matches_state()
    assert table.state == state and table.told("White")[-1] == "Play one card at a time."


def test_played_cards_stay_put_even_when_unlocked():
    table = Table(arranged("gbyr"))
    copy = table.play("gbyr", "cross4.right")
    handle = table.find(copy)["handle"]
    assert not table.attempt("pick_up", "White", object=handle)[0]
    table.do("lock", "White", object=handle, locked=False)
    assert not table.attempt("pick_up", "White", object=handle)[0]
    table.settle()
    assert table.told("White")[-1] == "Played cards stay where they are."
    table.assert_matches_state()


@pytest.mark.parametrize(
    ("last", "weapon", "place", "reason"),
    [
        ("gbyr", "crucifix", "centre", "A weapon goes only in the weapon's place, under a vampire's lower slot."),
        ("gbyr", "crucifix", "below", "A weapon goes only in the weapon's place, under a vampire's lower slot."),
        ("gbyr", "stake", "weapon", "This weapon is green; Count Crimson needs red."),
        (None, "crucifix", "weapon", "Count Crimson is not surrounded: it has 3 of the 4 attack cards."),
        ("garlic", "crucifix", "weapon", "Count Crimson cannot be killed while garlic or a mirror is in a slot."),
        ("mirror", "crucifix", "weapon", "Count Crimson cannot be killed while garlic or a mirror is in a slot."),
    ],
)
def test_a_misplaced_weapon_is_refused(last, weapon, place, reason):
    game = arranged(weapon)
    game.lay(RED, **({"right": last} if last else {}))
    game.fill(RED, but=["right"])
    assert Table(game).refusal(weapon, f"cross4.{place}") == reason


def test_a_weapon_kills_and_scores_and_another_vampire_rises():
    game = arranged("crucifix")
    game.fill(RED)
    table = Table(game)
    table.play("crucifix", "cross4.weapon")
    assert names(table.state["kills"]["White"]) == ["count-crimson"]
    assert [table.text(f"score_{seat}") for seat in ("White", "Red")] == ["4", "0"]
    assert len(table.pile("discard")["contents"]) == 5
    assert table.state["crosses"][3]["vampire"] == game.piles["vampires"][-1]
    assert "White kills Count Crimson (+4)." in table.text("log")


@pytest.mark.parametrize("taken", [True, False])
def test_the_combo_is_taken_or_declined_after_a_wrong_drop_and_a_reload(taken):
    table = Table(nearly_surrounded("gbyr", "crucifix", "garlic"))
    table.play("gbyr", "cross4.right")
    assert "only play a weapon" in table.refusal("garlic", "cross1.left")
    table.reload()
    assert table.text("instruction").startswith("Count Crimson is surrounded!")
    assert table.shown_to("pass") == ["White"]
    if taken:
        table.play("crucifix", "cross4.weapon")
    else:
        table.click("pass")
    assert table.text("score_White") == ("4" if taken else "0")
    assert table.state["active"] == "Red" and len(table.hand("White")) == 5
    assert table.shown_to("pass") == []


@pytest.mark.parametrize("name", ["forced_action", "automatic"], ids=["today's name", "released name"])
def test_with_no_weapon_the_pause_still_comes_and_ends_by_itself(name):
    renamed = planted("vampires", ("function game.forced_action(", f"function game.{name} ("))
    table = Table(nearly_surrounded("gbyr"), host=renamed.host)
    table.drop("gbyr", "cross4.right")
    table.step(60)
    assert table.text("instruction").startswith("Count Crimson is surrounded!")
    table.settle()
    assert table.state["active"] == "Red"


def test_garlic_skips_the_next_player():
    table = Table(arranged("garlic"))
    table.play("garlic", "cross2.above")
    assert table.text("headline") == "Yellow's turn"
    assert "Red smells garlic and loses a turn." in table.text("log")


def test_a_mirror_swaps_hands_after_a_wrong_drop_and_a_reload():
    table = Table(arranged("mirror", "gbyr"))
    table.play("mirror", "cross2.above")
    assert table.refusal("gbyr", "cross4.right") == "First choose whose hand you take."
    table.reload()
    offered = {seat: table.shown_to(f"swap_{seat}") for seat in ("White", "Red", "Yellow", "Blue")}
    assert offered == {"White": [], "Red": ["White"], "Yellow": ["White"], "Blue": []}
    white, yellow = set(table.hand("White")), set(table.hand("Yellow"))
    table.click("swap_Yellow")
    table.assert_matches_state()
    assert set(table.hand("White")) == yellow and set(table.hand("Yellow")) > white


@pytest.mark.parametrize("place", ["cross5.centre", "cross1.left", "vampires"])
def test_a_coffin_raises_a_vampire(place):
    game = arranged("coffin")
    table = Table(game)
    copy = table.play("coffin", place)
    assert table.state["crosses"][4]["vampire"] == game.piles["vampires"][-1]
    assert table.state["piles"]["discard"] == [copy]


@pytest.mark.parametrize("place", ["centre", "left"])
def test_a_bite_clears_a_cross(place):
    table = Table(nearly_surrounded("bite"))
    assert table.refusal("bite", "cross1.centre") == "Little Nipper has no cards in its slots to bite."
    table.play("bite", f"cross4.{place}")
    assert [key for key, copy in table.state["crosses"][3].items() if copy] == ["vampire"]
    assert len(table.pile("discard")["contents"]) == 4


def test_a_displaced_blocker_waits_through_wrong_drops_and_a_reload():
    game = arranged("gbyr")
    game.lay(RED, right="garlic")
    garlic = game.crosses[3]["right"]
    table = Table(game)
    table.play("gbyr", "cross4.right")
    assert table.refusal(garlic, "cross4.left") == "The blocker must move to a different vampire."
    assert not lies_at(table.find(garlic), "cross4.left")
    assert table.refusal("sunlight", "discard").startswith("First move the displaced blocker")
    assert not table.attempt("pick_up", "Red", object=table.find(garlic)["handle"])[0]
    table.reload()
    assert table.text("instruction") == "Drag the displaced Garlic to an empty slot of another vampire."
    table.play(garlic, "cross1.left")
    assert table.state["crosses"][0]["left"] == garlic and table.state["active"] == "Red"


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("garlic", "Garlic card fits above Little Nipper"),
        ("gbyr", "Attack card whose top edge is green fits below Little Nipper"),
        ("coffin", "Coffin card can be played"),
    ],
)
def test_a_player_who_can_play_must_and_is_told_with_which_card(card, words):
    reason = Table(arranged(card)).refusal("sunlight", "discard")
    assert reason == f"You may discard only when you cannot play. Your {words}."


def test_a_stuck_player_discards():
    table = Table(arranged())
    copy = table.play("sunlight", "discard")
    assert table.state["piles"]["discard"] == [copy] and table.state["active"] == "Red"


def test_the_win_ends_play_and_anybody_may_start_again():
    game = arranged("crucifix", "garlic")
    game.fill(RED)
    game.award("White", "madame-midnight")
    table = Table(game)
    table.play("crucifix", "cross4.weapon")
    assert (table.text("headline"), table.text("instruction")) == ("White wins!", "White has 6 points.")
    assert table.told(None) == ["White wins!"]
    assert table.refusal("garlic", "cross1.left") == "The game is over."
    table.click("again", by="Red")
    table.assert_matches_state()
    assert table.text("headline") == "Shuffle both piles" and len(table.pile("draw")["contents"]) == 77
    table.deal()
    table.assert_matches_state()
    assert table.state["phase"] == "roll"


def test_only_the_holder_of_a_card_is_shown_where_it_fits():
    table = Table(arranged("gbyr"))
    table.pick_up("gbyr")
    table.settle()
    assert table.shown_to("hint_White", ["White", "Red", "Black", "Grey"]) == ["White"]
    shown = table.remote["elements"]("White")
    bright = [each["id"] for each in shown if each["attributes"] and each["attributes"].get("color") == "#7CFF6B"]
    assert bright == [f"fit_White_{cell}" for cell in ("1_below", "2_left", "3_above", "4_right")]
    assert "right of Count Crimson" in table.text("fits_White")
    table.do("drop", "White", hand="White")
    table.settle()
    assert table.shown_to("hint_White") == [] and table.state["active"] == "White"


def test_the_log_keeps_the_last_few_lines_for_everybody():
    earlier = [f"Line {number}." for number in range(6)]
    table = Table(arranged("gbyr"), saved={"log": earlier})
    table.play("gbyr", "cross4.right")
    assert table.text("log").split("\n") == [*earlier[1:], "White attacks Count Crimson."]
    assert table.shown_to("log", ["Red", "Grey"]) == ["Red", "Grey"]


def test_a_pile_cannot_be_turned_over_while_it_holds_a_card_just_drawn():
    table = Table(arranged("gbyr"))
    saved, drawn = table.saved, json.loads(table.pile("draw")["contents"][0])["id"]
    saved["state"]["piles"]["draw"].sort(key=lambda copy: copy == drawn)
    table.remote["load_state"](json.dumps(saved))
    table.settle()
    assert drawn in table.pile("draw")["contents"][0]
    pile = table.pile("draw")["handle"]
    table.drop("gbyr", "cross4.right")
    for _ in range(12):
        table.step(1)
        assert not table.attempt("flip", "White", object=pile)[0]
    table.settle()
    assert drawn in table.state["hands"]["White"]
