"""The bots, on the rules alone and at the table."""

import random
from pathlib import Path

import pytest

from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from tests.vampires.rules_game import Game, arranged, catalogue, names
from tests.vampires.table_game import Table, nearly_surrounded


def test_the_heuristic_bot_beats_the_random_one():
    driver = Sandbox().run(bundle_game(catalogue(), "tests.bots_driver", roots={"tests": Path(__file__).parent}))
    winners = [driver(seed, ["White", "Red"], {"White": "heuristic", "Red": "random"}) for seed in range(40)]
    # Equal players would reach 30 about once in a thousand tries.
    assert winners.count("White") >= 30


def test_one_person_starts_a_game_against_bots():
    table = Table(people=["White"])
    table.click("host_bot_Red")
    table.click("host_bot_Blue")
    table.deal()
    for _ in range(8):
        if table.state["phase"] == "roll":
            table.click("roll")
    table.assert_matches_state()
    assert table.state["seats"] == ["Blue", "White", "Red"]
    assert table.text("headline") == "White's turn" and table.text("name_Red") == "Red (bot)"


def test_one_person_finishes_a_game_against_a_bot():
    game = Game(players=2, target_score=1).start()
    table = Table(game, people=["White"], saved={"bots": {"Red": True}})
    while not game.result():
        assert game.turn < 100
        action = game.legal("White")[0]
        if action["type"] == "pass":
            table.click("pass")
        else:
            place = f"cross{action.get('cross', 1)}.{action.get('slot', 'centre')}"
            table.play(action.get("card") or game.pending["card"], "discard" if action["type"] == "discard" else place)
        game.state = table.state
    assert table.text("headline") == f"{game.winner} wins!"


def test_a_bot_takes_over_from_a_leaver_in_mid_turn_and_gives_the_seat_back():
    table = Table(nearly_surrounded("gbyr", "crucifix"), people=["Red", "White", "Yellow"])
    table.play("gbyr", "cross4.right")
    assert table.shown_to("host_bot_White") == []
    table.do("leave", "White")
    table.settle()
    table.click("host_bot_White", by="Red")
    table.assert_matches_state()
    assert names(table.state["kills"]["White"]) == ["count-crimson"]
    table.do("sit", colour="White", name="Cy")
    table.settle()
    assert table.text("name_White") == "White (Cy)"


def test_a_bot_does_not_play_for_somebody_who_has_sat_down():
    table = Table(arranged("gbyr"), saved={"bots": {"White": True}})
    assert (table.state["active"], table.state["turn"]) == ("White", 1)


def test_undo_takes_back_the_bots_turns_too():
    table = Table(arranged("gbyr"), people=["White"], saved={"bots": {"Red": True, "Yellow": True}})
    before = table.state
    table.play("gbyr", "cross4.right")
    assert table.state["turn"] == 4
    table.click("host_undo")
    table.assert_matches_state()
    assert table.state == before


# No garlic: with two players the bot would go again, and rightly use the card that it drew.
@pytest.mark.parametrize("hand", [("gbyr", "gryb", "rgby"), ("rgby", "bite", "coffin", "gbyr")])
def test_a_bots_choice_does_not_depend_on_hidden_cards(hand):
    plays = []
    for seed in range(3):
        game = nearly_surrounded(*hand, players=2)
        hidden = game.hands["Red"] + game.piles["draw"]
        random.Random(seed).shuffle(hidden)
        random.Random(seed).shuffle(game.piles["vampires"])
        game.hands["Red"], game.piles["draw"] = hidden[:5], hidden[5:]
        table = Table(game, people=["Red"], saved={"bots": {"White": True}})
        state = table.state
        slots = [cross | {"vampire": bool(cross["vampire"])} for cross in state["crosses"]]
        plays.append((set(game.hands["White"]) - set(state["hands"]["White"]), slots))
    assert plays[0][0] and plays == [plays[0]] * 3
