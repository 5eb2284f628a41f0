"""Shuffling, dealing and rolling for the first turn, at the table."""

import pytest

from tests.vampires.rules_game import Game, arranged
from tests.vampires.table_game import PLAYERS, Table


def dice(table, seat):
    return [table.find(f"{seat}.die{number}") for number in (1, 2)]


def roll(table, seat):
    table.press_r(*dice(table, seat), by=seat)
    return sum(int(die["value"]) for die in dice(table, seat))


@pytest.mark.parametrize(
    ("shuffled", "left"), [([], "both piles"), (["draw"], "the vampire pile"), (["vampires"], "the draw pile")]
)
def test_dealing_is_refused_and_the_panel_names_the_pile_that_is_left(shuffled, left):
    table = Table()
    table.press_r(*map(table.pile, shuffled))
    table.click("deal", by="Red")
    assert table.state["phase"] == "shuffle" and table.hand("Red") == []
    assert table.text("headline") == f"Shuffle {left}"
    assert table.told("Red") == [f"Shuffle {left} first: point at a pile and press R."]
    assert [pile for pile in ("draw", "vampires") if not table.shown_to(f"shuffle_{pile}")] == shuffled


@pytest.mark.parametrize("pile", ["draw", "vampires"])
@pytest.mark.parametrize("by_button", [False, True])
def test_a_shuffle_changes_the_drawing_order_differently_in_each_game(pile, by_button):
    orders = []
    for game in range(3):
        table = Table(seed=game + 1, clock=1_700_000_000 + game)
        before = table.state["piles"]
        if by_button:
            table.click(f"shuffle_{pile}")
        else:
            table.press_r(table.pile(pile))
        after = table.state["piles"]
        assert [name for name in before if before[name] != after[name]] == [pile]
        assert sorted(before[pile]) == sorted(after[pile])
        orders.append(tuple(after[pile]))
    assert len(set(orders)) == 3


def test_the_deal_draws_in_the_shuffled_order():
    table = Table()
    table.press_r(table.pile("draw"), table.pile("vampires"))
    piles = table.state["piles"]
    assert table.text("headline") == "Ready to deal"
    table.click("deal")
    table.assert_matches_state()
    assert [len(table.hand(seat)) for seat in PLAYERS] == [5, 5, 5]
    assert {copy for seat in PLAYERS for copy in table.hand(seat)} == set(piles["draw"][-15:])
    assert {cross["vampire"] for cross in table.state["crosses"][:4]} == set(piles["vampires"][-4:])


def test_one_player_is_told_to_find_company():
    table = Table(people=["White"])
    table.deal()
    assert table.told("White") == ["The game needs 2 to 6 players."]
    assert table.text("headline") == "Waiting for players"


@pytest.mark.parametrize("by_button", [False, True])
def test_a_roll_is_what_the_tables_dice_show_and_counts_once(by_button):
    table = Table(Game().deal())
    if by_button:
        table.click("roll", by="Red")
    else:
        roll(table, "Red")
    total = sum(int(die["value"]) for die in dice(table, "Red"))
    assert table.state["rolls"] == {"Red": total}
    assert table.text("score_Red") == f"rolled {total}"
    assert table.shown_to("roll") == ["White", "Yellow"]
    roll(table, "Red")
    assert table.state["rolls"] == {"Red": total}


def test_one_die_rolled_twice_is_not_a_roll():
    table = Table(Game().deal())
    for _ in range(2):
        table.press_r(table.find("White.die1"))
    assert not table.state["rolls"]
    assert table.told("White")[-1].endswith("Roll your other one.")


def test_the_highest_starts_and_ties_roll_again():
    def last_to_roll(red):
        game = Game().deal()
        game.state["rolls"] = {"Red": red, "Yellow": 1}
        table = Table(game)
        return table, roll(table, "White")

    table, total = last_to_roll(red=1)
    assert table.text("headline") == "White's turn"
    assert last_to_roll(red=total + 1)[0].text("headline") == "Red's turn"
    table, _ = last_to_roll(red=total)
    assert f"White and Red tie on {total} and roll again." in table.text("log")
    assert table.shown_to("roll") == ["White", "Red"]
    while table.state["phase"] == "roll":
        totals = {seat: roll(table, seat) for seat in ("White", "Red")}
    assert table.state["active"] == max(totals, key=totals.get)


def test_seats_are_dealt_clockwise_whatever_the_order_of_arrival():
    table = Table(people=["White", "Purple", "Blue", "Red", "Green", "Yellow"])
    table.deal()
    # Everybody faces up the table, so clockwise runs towards the left.
    across = [table.find(f"{seat}.hand")["x"] for seat in table.state["seats"]]
    assert len(across) == 6 and across == sorted(across, reverse=True)


def test_play_goes_round_the_seats():
    table = Table(arranged(free_discard=True))
    for seat in (*PLAYERS, "White"):
        assert table.text("headline") == f"{seat}'s turn"
        assert table.told(seat)[-1] == "Your turn."
        table.play(table.hand(seat)[0], "discard", by=seat)
