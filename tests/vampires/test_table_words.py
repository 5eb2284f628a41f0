"""Each person at the table is told what applies to them."""

import pytest

from tests.vampires.rules_game import RED, Game, arranged
from tests.vampires.table_game import Table, nearly_surrounded

EVERYBODY = ("White", "Red", "Yellow", "Grey")


def prompts(table):
    """What each colour reads under the headline, which is one text and no more."""
    shown = [(colour, name) for name in ("instruction", "waiting") for colour in table.shown_to(name, EVERYBODY)]
    assert sorted(colour for colour, _ in shown) == sorted(EVERYBODY)
    return {colour: table.text(name) for colour, name in shown}


def test_only_the_player_whose_turn_it_is_is_told_to_drag_a_card():
    table = Table(arranged("gbyr"))
    read = prompts(table)
    assert read.pop("White").startswith("Drag a card") and set(read.values()) == {"Waiting for White to play."}
    table.play("gbyr", "cross4.right")
    read = prompts(table)
    assert read.pop("Red").startswith("Drag a card") and set(read.values()) == {"Waiting for Red to play."}


def test_the_others_read_which_choice_is_awaited():
    blocked = arranged("gbyr")
    blocked.lay(RED, right="garlic")
    for game, card, words in [
        (blocked, "gbyr", "Waiting for White to move the displaced Garlic."),
        (nearly_surrounded("gbyr", "crucifix"), "gbyr", "Count Crimson is surrounded! Waiting for White."),
        (arranged("mirror"), "mirror", "Waiting for White to choose a hand."),
    ]:
        game.play(card, RED, "right")
        assert prompts(Table(game))["Red"] == words


def test_a_player_who_has_rolled_is_not_told_to_roll():
    game = Game().deal()
    game.do("roll", by="Red", dice=[1, 2])
    read = prompts(Table(game))
    assert read["Red"] == "Still to roll: White and Yellow." and read["White"].endswith("press R.")


@pytest.mark.parametrize("saved", [{}, {"enforced": False}])
def test_what_applies_to_everybody_is_read_by_everybody(saved):
    assert set(prompts(Table(Game(), saved=saved)).values()) == {"Point at a pile and press R, or use the buttons."}


def test_everybody_sees_the_house_rules_before_and_after_the_deal():
    table = Table()
    assert table.shown_to("houserules_list", EVERYBODY) == []
    table.click("host_setting_1", "host_setting_6")
    for step in (table.settle, table.deal, table.reload):
        step()
        assert table.shown_to("houserules_list", EVERYBODY) == list(EVERYBODY)
        assert table.text("houserules_list") == "• Points to win: 7\n• Any weapon kills any vampire: on"


def test_the_headline_the_log_and_the_scores_all_name_a_player_by_colour():
    table = Table(arranged("gbyr"))
    assert (table.text("headline"), table.text("name_White")) == ("White's turn", "White (Player 1)")
    table.play("gbyr", "cross4.right")
    assert table.text("log").startswith("White attacks")


@pytest.mark.parametrize(("enforced", "words"), [(True, "is being put back."), (False, "stay where they are.")])
@pytest.mark.parametrize("colour", ["White", "Grey"])
def test_resync_answers_the_host_seated_or_not(enforced, words, colour):
    table = Table(arranged(), saved={"enforced": enforced})
    if colour == "Grey":
        table.do("change_seat", "White", colour="Grey")
        table.settle()
    table.click("host_resync", by="Player 1" if colour == "Grey" else colour)
    assert table.told(colour)[-1].endswith(words)


def test_a_watcher_who_clicks_is_told_to_take_a_seat():
    table = Table()
    table.do("sit", colour="Grey", name="Mina")
    table.settle()
    before = table.saved
    table.click("shuffle_draw", by="Mina")
    assert table.saved == before and table.told("Grey") == ["You are watching. Take a seat to play."]
