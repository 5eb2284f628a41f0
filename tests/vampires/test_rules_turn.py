"""Section 4 of the rules: what a turn is."""

import pytest

from tests.vampires.rules_game import BLUE, GREEN, RED, YELLOW, Game, arranged, names


def discarding(game, name):
    return {"type": "discard", "card": game.held(name)}


def test_4_1_only_the_active_player_plays_and_only_once():
    game = arranged("gbyr", "bgyr")
    assert game.legal("Red") == []
    game.play("gbyr", GREEN, "below")
    for seat in ("White", "Black"):
        assert game.refusal(game.playing("bgyr", BLUE, "below", by="White"), by=seat) == "It is Red's turn."


def test_4_1_a_player_plays_only_from_their_own_hand():
    game = arranged()
    for card in (game.hands["Red"][0], game.piles["draw"][-1], game.in_play()[0]):
        for kind in ("play", "discard"):
            assert "not in your hand" in game.refusal({"type": kind, "card": card, "cross": RED, "slot": "below"})


@pytest.mark.parametrize("name", ["gbyr", "garlic", "mirror", "coffin", "bite", "stake"])
def test_4_2_any_legal_play_is_compulsory(name):
    game = arranged(name)
    game.fill(GREEN)
    assert {action["card"] for action in game.legal()} == {game.held(name)}
    assert "only when you cannot play" in game.refusal(discarding(game, "sunlight"))
    assert "Play a card" in game.refusal({"type": "pass"})


@pytest.mark.parametrize("blocked", [True, False])
def test_4_2_so_is_a_displacement_or_a_fourth_attack_card(blocked):
    game = arranged("gbyr")
    if blocked:
        game.lay(GREEN, below="garlic")
    game.fill(GREEN, but=["below"])
    for cross, slot in ((BLUE, "left"), (YELLOW, "above"), (RED, "right")):
        game.fill(cross, but={"above", "right", "below", "left"} - {slot})
    assert game.legal() == [game.playing("gbyr", GREEN, "below")]
    assert "only when you cannot play" in game.refusal(discarding(game, "gbyr"))


def test_4_2_nobody_is_made_to_prefer_a_kill():
    game = arranged("stake", "coffin")
    game.fill(GREEN)
    game.play("coffin")
    assert (game.active, game.kills["White"]) == ("Red", [])


def test_4_3_a_stuck_player_discards_any_one_card_and_draws():
    game = arranged("bite")
    top = game.piles["draw"][-1]
    assert game.legal() == [{"type": "discard", "card": card} for card in game.hands["White"]]
    game.do("discard", card=game.held("bite"))
    assert (game.discards(), game.active) == (["bite"], "Red")
    assert top in game.hands["White"]


@pytest.mark.parametrize("name", ["garlic", "mirror"])
def test_4_3_a_discarded_card_has_no_effect(name):
    game = arranged(name, players=2)
    for cross in (GREEN, BLUE, YELLOW, RED):
        game.fill(cross)
    game.hands["White"][1:] = [game.take("coffin") for _ in range(4)]
    game.piles["vampires"].clear()
    opponents = game.hands["Red"]
    game.do("discard", card=game.held(name))
    assert (game.active, game.hands["Red"]) == ("Red", opponents)


def test_4_4_hands_return_to_five_even_after_two_cards():
    game = arranged("gbyr", "stake")
    game.fill(GREEN, but=["below"])
    game.play("gbyr", GREEN, "below")
    game.play("stake", GREEN, "weapon")
    assert [len(hand) for hand in game.hands.values()] == [5, 5, 5]


def test_4_5_a_turn_resolves_in_order():
    game = arranged("gbyr", "stake")
    game.lay(GREEN, below="garlic")
    game.fill(GREEN)
    game.piles["discard"], game.piles["draw"] = game.piles["draw"], []
    events = game.play("gbyr", GREEN, "below")
    assert "move the displaced blocker" in game.refused_play("stake", GREEN, "weapon")
    events += game.do("move", cross=BLUE, slot="left")
    assert (len(game.hands["White"]), game.active) == (4, "White")
    events += game.play("stake", GREEN, "weapon")
    assert [event["type"] for event in events] == ["played", "moved", "killed", "risen", "rebuilt"]
    assert game.active == "Red"


def test_4_6_a_card_drawn_this_turn_cannot_make_a_combo():
    game = arranged("gbyr")
    game.fill(GREEN, but=["below"])
    stake = game.take("stake")
    game.piles["draw"].append(stake)
    game.play("gbyr", GREEN, "below")
    strike = {"type": "play", "card": stake, "cross": GREEN, "slot": "weapon"}
    assert "not in your hand" in game.refusal(strike)
    game.do("pass")
    assert stake in game.hands["White"]
    assert "Red's turn" in game.refusal(strike, by="White")


def test_4_6_an_illegal_attempt_does_not_use_up_the_turn():
    game = arranged("gbyr")
    game.refused_play("gbyr", GREEN, "above")
    game.play("gbyr", GREEN, "below")
    assert game.cross(GREEN)["below"] == "gbyr"


@pytest.mark.parametrize("pile", ["draw", "vampires"])
def test_4_6a_anyone_may_shuffle_and_only_the_order_changes(pile):
    game = arranged("mirror")
    game.play("mirror", GREEN, "left")
    before = game.state
    game.do("shuffle", by="Yellow", pile=pile)
    assert game.piles[pile] != before["piles"][pile]
    assert sorted(game.piles[pile]) == sorted(before["piles"][pile])
    assert game.state == before | {"rng": game.rng, "piles": before["piles"] | {pile: game.piles[pile]}}
    assert "Only the draw pile" in game.refusal({"type": "shuffle", "pile": "discard"})


def test_4_7_the_pile_is_rebuilt_only_when_a_card_is_needed():
    game = arranged("coffin")
    game.piles["discard"], game.piles["draw"] = game.piles["draw"][1:], game.piles["draw"][:1]
    game.play("coffin")
    assert (game.piles["draw"], len(game.piles["discard"])) == ([], 62)


def test_4_7_the_rebuilt_pile_is_shuffled_and_has_this_turns_discards():
    game = arranged("gbyr", "stake")
    game.fill(GREEN, but=["below"])
    last, *old = game.piles["draw"]
    game.piles.update(draw=[last], discard=old)
    game.play("gbyr", GREEN, "below")
    spent = [*(game.crosses[0][slot] for slot in ("above", "right", "below", "left")), game.held("stake")]
    kept = set(game.hands["White"]) - set(spent)
    game.play("stake", GREEN, "weapon")
    assert game.piles["discard"] == []
    assert {*game.piles["draw"], *game.hands["White"]} == {*old, *spent, *kept, last}
    assert last in game.hands["White"]
    assert names(game.piles["draw"][:20]) != names(old[:20])


def at_each_step():
    yield Game()
    yield Game().deal()
    yield arranged("gbyr", "bite", "garlic")
    for name, slot, blocker in (("gbyr", "below", {"below": "garlic"}), ("gbyr", "below", {}), ("mirror", "below", {})):
        game = arranged(name, "stake")
        game.lay(GREEN, **blocker)
        game.fill(GREEN, but=[slot])
        game.play(name, GREEN, slot)
        yield game


@pytest.mark.parametrize("junk", [None, True, 0, -1, 1.5, 99, "", "1", "vampire", [], {"a": 1}], ids=repr)
def test_4_6_a_malformed_action_is_refused_at_every_step(junk):
    for game in at_each_step():
        actions = [junk, {"type": junk}, {"type": "shuffle", "pile": junk}, {"type": "swap", "seat": junk}]
        actions += [{"type": kind, "card": junk, "cross": BLUE, "slot": "left"} for kind in ("play", "discard")]
        for card in game.hands["White"][:3]:
            for kind in ("play", "move"):
                actions.append({"type": kind, "card": card, "cross": junk, "slot": "left"})
                actions.append({"type": kind, "card": card, "cross": BLUE, "slot": junk})
        assert all(game.refusal(action) for action in actions)
