"""The rules, with cards of the tests' own, so that the deck can be tuned without them."""

import pytest

from deckbuilder.resources import bundled_games
from tests.kit.playing import Play, rules_of, write_game

CARDS = """\
format: 1
name: Market
piles: {market: {name: Market}, starter: {name: Starter}}
kinds:
  starter: {pile: starter}
  market: {pile: market, fields: {cost: integer}}
cards:
  - {name: Penny, kind: starter, count: 10, effects: coins 1}
  - {name: Gem, kind: market, count: 9, cost: 2, effects: score 3}
  - {name: Broom, kind: market, cost: 1, effects: "trash, draw 1, coins 2"}
  - {name: Cat, kind: market, cost: 1, effects: "discard 2, score 1"}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    lua = (bundled_games()["market"].export / "game.lua").read_text(encoding="utf-8")
    return rules_of(write_game(tmp_path_factory.mktemp("market"), lua, CARDS))


def market(rules, hand, players=2, **settings):
    play = Play(rules, players, **settings)
    play.lay({"row": "gem.1 gem.2 gem.3 gem.4 gem.5"}, "market")
    play.lay({"White.hand": hand}, "White.deck")
    return play


def test_each_player_starts_with_a_deck_of_their_own(rules):
    play = Play(rules, 2)
    assert sorted(play["Red.hand"] + play["Red.deck"]) == sorted(f"Red.penny.{copy}" for copy in range(1, 11))
    assert [len(play[key]) for key in ("Red.hand", "row", "Green.hand", "Green.deck")] == [5, 5, 0, 10]


def test_a_bought_card_is_paid_for_and_replaced_where_it_lay(rules):
    play = market(rules, "White.penny.1 White.penny.2")
    play.move("play", "White.penny.1")
    assert play.why_not("buy", "gem.2") == "You have too few coins for that."
    play.move("play", "White.penny.2")
    top = play["market"][-1]
    play.move("buy", "gem.2")
    assert (play["coins"], play["White.discard"]) == (0, ["gem.2"])
    assert play["row"] == ["gem.1", top, "gem.3", "gem.4", "gem.5"]
    assert [(event["type"], event["card"]) for event in play.events][1:] == [
        ("played", "White.penny.2"),
        ("gained", "gem.2"),
    ]


def test_the_turn_ends_with_a_new_hand_and_a_deck_is_rebuilt_only_when_needed(rules):
    play = Play(rules, 2)
    play.move("play", play["White.hand"][0])
    play.move("end_turn")
    sizes = [len(play[f"White.{zone}"]) for zone in ("hand", "played", "deck", "discard")]
    assert (sizes, play["coins"], play.state["active"]) == ([5, 0, 0, 5], 0, "Red")
    play.move("end_turn")
    play.move("end_turn")
    assert [len(play[f"White.{zone}"]) for zone in ("hand", "deck", "discard")] == [5, 5, 0]


@pytest.mark.parametrize("trashed", [[], ["White.penny.1"]])
def test_the_rest_of_a_cards_effects_wait_for_its_question(rules, trashed):
    play = market(rules, "broom White.penny.1")
    play.move("play", "broom.1")
    assert (play["coins"], play["White.hand"]) == (0, ["White.penny.1"])
    play.choose("White", *trashed) if trashed else play.do("White", type="done")
    assert (play["trash"], play["coins"], len(play["White.hand"])) == (trashed, 2, 2 - len(trashed))


def test_each_opponent_chooses_what_to_discard(rules):
    play = market(rules, "cat", 4)
    play.lay({"Green.hand": "Green.penny.1"}, "Green.deck")
    play.lay({"Blue.hand": ""}, "Blue.deck")
    play.move("play", "cat.1")
    assert play.why_not("end_turn") == "Wait for Red and Green to choose."
    assert play.ask("question", "Green")["text"] == "Choose 1 card to discard."
    play.choose("Green", "Green.penny.1")
    chosen = play["Red.hand"][:2]
    play.choose("Red", chosen[0])
    assert play.refusal("Red", type="done") == "Choose 1 more card."
    assert play.refusal("Red", type="choose", card=chosen[0]) == "You have chosen that card already."
    play.do("Red", type="unchoose")
    play.choose("Red", *chosen)
    assert (play["Red.discard"], play["White.score"], play.ask("actors")) == (chosen, 1, ["White"])


def test_the_round_is_finished_and_ties_share(rules):
    play = market(rules, "gem.6", target_score=3)
    play.lay({"Red.hand": "gem.7"}, "Red.deck")
    for card in ("gem.6", "gem.7"):
        assert play.ask("result") is None
        play.move("play", card)
        play.move("end_turn")
    assert play.ask("result") == {"winners": ["White", "Red"], "scores": {"White": 3, "Red": 3}, "turns": 2}


def test_an_imagined_game_leaves_each_player_the_cards_that_all_saw_them_get(rules):
    play = market(rules, "White.penny.1 White.penny.2")
    for move, card in (("play", "White.penny.1"), ("play", "White.penny.2"), ("buy", "gem.1"), ("end_turn", None)):
        play.move(move, card)
    play["White.deck"].extend(play["White.discard"])
    play["White.discard"].clear()
    owned = sorted(play["White.deck"] + play["White.hand"])
    imagined = [rules["imagine"](play.ask("view", "Red"), seed)["zones"] for seed in range(5)]
    assert [sorted(zones["White.deck"] + zones["White.hand"]) for zones in imagined] == [owned] * 5
    assert len({tuple(zones["White.hand"]) for zones in imagined}) > 1
