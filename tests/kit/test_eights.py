import pytest

from deckbuilder.resources import bundled_games
from tests.kit.playing import Play, starter
from tests.playtest.games import play as simulate


def eights(hand, players=3, top="red-5", **others):
    play = Play(starter("eights"), players)
    play.lay({"White.hand": hand, "discard": top, **{f"{seat}.hand": cards for seat, cards in others.items()}})
    play.state["counters"]["colour"] = "red"
    return play


def test_the_deal_turns_up_cards_until_a_number():
    play = Play(starter("eights"), 0)
    assert play.state["zones"]["deck"] and not play.state["started"]
    for seed in range(12):
        play = Play(starter("eights"), 6, seed)
        assert [len(play[f"{seat}.hand"]) for seat in play.state["seats"]] == [7] * 6
        *under, top = (card.split(".")[0].partition("-") for card in play["discard"])
        assert top[2].isdigit() and play["colour"] == top[0]
        assert not any(face.isdigit() for _, _, face in under)


def test_a_card_fits_by_colour_by_face_or_as_a_wild():
    play = eights("red-1 blue-5 wild blue-6")
    assert play.playable() == {"red-1.1", "blue-5.1", "wild.1"}
    assert play.why_not("play", "blue-6.1") == "Play a red card, the same face or a Wild."
    assert play.why_not("draw") == "You have a card that fits."
    play.move("play", "blue-5.1")
    assert (play["colour"], play.state["active"], play.log) == ("blue", "Red", ["White plays Blue 5."])


@pytest.mark.parametrize(("drawn", "then"), [("red-9.1", "White"), ("blue-9.1", "Red")])
def test_a_drawn_card_may_be_played_at_once_if_it_fits(drawn, then):
    play = eights("blue-6")
    play.lay({"Green.hand": drawn})
    play["deck"].append(play["Green.hand"].pop())
    play.lay({"Green.hand": "green-1"})
    assert play.playable() == {"draw"}
    play.move("draw")
    assert (play["White.hand"][-1], play.state["active"], play.log) == (drawn, then, ["White draws a card."])
    if then == "White":
        assert play.playable() == {drawn, "pass"}


@pytest.mark.parametrize(
    ("card", "players", "then", "held"),
    [("skip", 3, "Green", 7), ("reverse", 3, "Green", 7), ("reverse", 2, "White", 7), ("draw-two", 3, "Green", 9)],
)
def test_action_cards(card, players, then, held):
    play = eights(f"red-{card} blue-1", players, Red=" ".join(f"green-{face}" for face in range(1, 8)))
    play.move("play", f"red-{card}.1")
    assert (play.state["active"], len(play["Red.hand"])) == (then, held)


def test_a_wild_asks_its_player_for_a_colour():
    play = eights("wild blue-1")
    play.move("play", "wild.1")
    assert [option["label"] for option in play.ask("question", "White")["options"]] == [
        "Red",
        "Yellow",
        "Green",
        "Blue",
    ]
    assert play.ask("question", "Red") is None
    assert play.why_not("play", "blue-1.1") == "First: Choose a colour."
    assert play.refusal("White", type="choose", option="pink") == "That is not one of the choices."
    play.do("White", type="choose", option="green")
    assert (play["colour"], play.state["active"], play.log[-1]) == ("green", "Red", "White chooses Green.")


def test_the_draw_pile_is_rebuilt_from_under_the_top_discard():
    play = eights("red-1 blue-1", top="green-2 green-3 red-5")
    play["Green.hand"].extend(play["deck"])
    play["deck"].clear()
    play.move("play", "red-1.1")
    assert (sorted(play["deck"]), play["discard"]) == (["green-2.1", "green-3.1", "red-5.1"], ["red-1.1"])


def test_the_first_empty_hand_wins():
    play = eights("red-1")
    play.move("play", "red-1.1")
    assert (play.ask("result")["winners"], play.ask("actors"), play.log[-1]) == (["White"], [], "White wins.")


def test_the_fewest_cards_win_when_everybody_passes():
    play = eights("blue-1 blue-2", 2, Red="blue-3")
    play["Green.hand"].extend(play["deck"])
    play["deck"].clear()
    play.move("pass")
    assert play.ask("result") is None
    play.move("pass")
    assert play.ask("result") == {"winners": ["Red"], "scores": {"White": 2, "Red": 1}, "turns": 2}


def test_simulate_counts_the_cards_that_could_not_be_played():
    cards = {use.card.id: use for use in simulate(bundled_games()["eights"], 3, 10, workers=1).cards}
    assert cards["wild"].played.value > 0
    assert cards["wild"].dead.value == 0 < cards["red-1"].dead.value < 1
