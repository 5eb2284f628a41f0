"""Whole seeded games, held against the invariants and against a second reading of section 5."""

import random
import re

import pytest

from tests.marks import one_in
from tests.vampires.rules_game import SEATS, SLOTS, TOUCHING_EDGE, Game, cards, rules

HOUSE_RULES = {
    "default": {},
    "strict": {"strict_displacing": True, "no_combo_after_displacing": True, "target_score": 8},
    "loose": {"free_discard": True, "moved_blockers_fire": True, "wild_weapons": True, "target_score": 4},
}
PLACES = [(cross, slot) for cross in range(1, 7) for slot in (*SLOTS, "weapon")]


@pytest.mark.parametrize("house", HOUSE_RULES)
@pytest.mark.parametrize("players", range(2, 7))
def test_7_5_random_games_hold_the_invariants_and_end_within_1000_turns(players, house):
    for seed in range(20 if house == "default" else 5):
        game = Game(players, seed, **HOUSE_RULES[house])
        played = rules()["play_out"](game.state, seed)
        seen = played["seen"]
        assert (list(seen["cards"]), list(seen["hand"])) == (["90 of 90"], ["5"]), seed
        assert all(re.fullmatch("[4-6]|[1-6], none waiting", count) for count in seen["vampires"]), seed
        assert "result" in played, seed
        scores, (winner,) = played["result"]["scores"], played["result"]["winners"]
        assert scores[winner] == max(scores.values()), seed
        reached = [seat for seat, score in scores.items() if score >= game.settings["target_score"]]
        assert reached == [winner] or (not reached and sum(scores.values()) == 31), seed


def kind_of(copy):
    return copy and cards()[copy]["kind"]


def fits(game, copy, number, slot):
    card = cards()[copy]
    if card["kind"] == "coffin":
        return len(game.in_play()) < 6 and bool(game.piles["vampires"])
    cross = game.crosses[number - 1]
    if not cross["vampire"]:
        return False
    colour = cards()[cross["vampire"]]["colour"]
    if card["kind"] == "bite":
        return any(cross[slot] for slot in SLOTS)
    if card["kind"] == "weapon":
        surrounded = all(kind_of(cross[slot]) == "attack" for slot in SLOTS)
        return slot == "weapon" and card["colour"] == colour and surrounded
    if card["kind"] == "attack":
        return slot in SLOTS and kind_of(cross[slot]) != "attack" and card["edges"][TOUCHING_EDGE[slot]] == colour
    return slot in SLOTS and not cross[slot]


def candidates(hand):
    actions = [{"type": "pass"}, {"type": "roll"}, {"type": "deal"}]
    actions += [{"type": "swap", "seat": seat} for seat in SEATS]
    actions += [{"type": "move", "cross": cross, "slot": slot} for cross, slot in PLACES]
    for card in hand:
        targets = {"coffin": [{}], "bite": [{"cross": cross} for cross in range(1, 7)]}
        places = targets.get(kind_of(card), [{"cross": cross, "slot": slot} for cross, slot in PLACES])
        actions += [{"type": "discard", "card": card}, *({"type": "play", "card": card, **at} for at in places)]
    return actions


def unordered(actions):
    return sorted(sorted(action.items()) for action in actions)


@pytest.mark.parametrize("players", one_in(5, range(2, 7)))
def test_legal_actions_apply_and_the_rules_text_agree_and_nothing_leaks(players):
    game, chooser = Game(players, seed=players).start(), random.Random(players)
    while game.phase == "play":
        tried, legal = candidates(game.hands[game.active]), game.legal()
        outcome = rules()["try_all"](game.state, game.active, tried)
        assert unordered(tried[index - 1] for index in outcome["accepted"]) == unordered(legal)
        assert outcome["state"] == game.state
        if not game.pending:
            plays = [a for a in tried if a["type"] == "play" and fits(game, a["card"], a.get("cross"), a.get("slot"))]
            assert unordered(legal) == unordered(plays or [a for a in tried if a["type"] == "discard"])
        action = chooser.choice(legal)
        secrets = {card for group in (*game.hands.values(), game.piles["draw"]) for card in group}
        shown = repr([game.do(action.pop("type"), **action), game.view(None)])
        assert not {card for card in secrets - {action.get("card")} if repr(card) in shown}
        assert game.turn < 1000
