"""Sections 6 and 7 of the rules: kills and the end of the game."""

import pytest

from tests.vampires.rules_game import BLUE, GREEN, RED, SLOTS, WEAPONS, YELLOW, arranged, cards, catalogue, names


def kill(game, cross):
    game.fill(cross)
    game.play(WEAPONS[cross - 1], cross, "weapon")


def test_6_1_the_killer_takes_the_vampire_and_its_attack_cards_are_discarded():
    game = arranged("crucifix")
    game.fill(RED)
    attacks = {game.crosses[RED - 1][slot] for slot in SLOTS}
    kill(game, RED)
    assert names(game.kills["White"]) == ["count-crimson"]
    assert attacks < set(game.piles["discard"])
    assert not any(game.cross(RED)[slot] for slot in SLOTS)


def test_6_2_the_weapon_is_discarded_and_the_vampire_never_returns():
    game = arranged("stake", players=2)
    kill(game, GREEN)
    assert "stake" in game.discards()
    game.piles["discard"] += game.piles["draw"]
    game.piles["draw"], game.hands["Red"] = [], [game.take("mirror")]
    game.play("mirror", BLUE, "left")
    assert names(game.kills["White"]) == ["little-nipper"]
    assert "little-nipper" not in names([*game.in_play(), *game.piles["draw"], *game.piles["vampires"]])


@pytest.mark.parametrize(("extra", "after"), [([], 4), (["granny-gums"], 4), (["granny-gums", "sir-mossback"], 5)])
def test_6_3_a_vampire_is_replaced_only_below_four(extra, after):
    game = arranged("stake")
    for cross, vampire in enumerate(extra, 5):
        game.lay(cross, vampire=vampire)
    top = game.piles["vampires"][-1]
    kill(game, GREEN)
    assert (len(game.in_play()), top in game.in_play()) == (after, not extra)


def test_6_4_play_goes_on_with_fewer_once_the_pile_is_empty():
    game = arranged("stake")
    game.piles["vampires"].clear()
    kill(game, GREEN)
    assert (len(game.in_play()), game.result(), game.actors()) == (3, None, ["Red"])


@pytest.mark.parametrize(("cross", "score"), [(GREEN, 5), (BLUE, 6), (YELLOW, 7), (RED, 8)])
def test_7_1_six_points_or_more_win(cross, score):
    game = arranged(WEAPONS[cross - 1])
    game.award("White", "queen-scarlet")
    kill(game, cross)
    won = {"winners": ["White"], "scores": {"White": score, "Red": 0, "Yellow": 0}, "turns": 1}
    assert game.result() == (won if score >= 6 else None)


def test_7_1_the_game_stops_at_once():
    game = arranged("crucifix", "coffin")
    game.award("White", "queen-scarlet")
    kill(game, RED)
    assert (len(game.in_play()), len(game.hands["White"])) == (3, 4)
    assert (game.actors(), game.legal("White")) == ([], [])
    assert game.refused_play("coffin") == "The game is over."


@pytest.mark.parametrize(
    ("red", "yellow", "winner"),
    [
        ((["queen-scarlet"], 1), (["madame-midnight", "granny-gums"], 2), "Red"),
        ((["diva-aurelia"], 2), (["madame-midnight", "granny-gums"], 1), "Yellow"),
        ((["queen-scarlet"], 2), (["baron-gristle"], 1), "Red"),
        ((["queen-scarlet"], 1), (["baron-gristle"], 2), "Yellow"),
        ((["granny-gums"], 1), (["sir-mossback"], 2), "White"),
    ],
)
def test_7_2_with_no_vampire_left_points_then_kills_then_the_latest_kill_decide(red, yellow, winner):
    game = arranged("stake")
    game.state["turn"] = 3
    for seat, (vampires, turn) in {"Red": red, "Yellow": yellow}.items():
        game.award(seat, *vampires, turn=turn)
    game.piles["vampires"].clear()
    for cross in game.crosses[1:]:
        cross["vampire"] = False
    kill(game, GREEN)
    assert game.result()["winners"] == [winner]


def test_7_2_the_default_deck_always_gives_someone_the_target():
    settings = catalogue().rules
    points = sum(card.get("points", 0) for card in cards().values())
    assert points == 31 > settings["max_players"] * (settings["target_score"] - 1)


def test_7_3_with_both_piles_empty_the_draw_is_skipped():
    game = arranged("gbyr")
    game.piles["draw"].clear()
    game.hands["Red"].clear()
    game.play("gbyr", GREEN, "below")
    assert (len(game.hands["White"]), game.legal()) == (4, [{"type": "pass"}])
    game.do("pass")
    assert game.active == "Yellow"


def test_7_4_a_full_table_is_not_stuck():
    game = arranged("gbyr", "gbry", "garlic", "coffin", "coffin", players=2)
    game.lay(5, vampire="granny-gums")
    game.lay(6, vampire="sir-mossback")
    for cross in range(1, 7):
        game.fill(cross)
    game.piles["draw"].append(game.take("bite"))
    for _ in game.seats:
        assert {action["type"] for action in game.legal()} == {"discard"}
        game.do("discard", card=game.hands[game.active][0])
    assert game.places_for("bite") == {(cross, None) for cross in range(1, 7)}


def test_7_5_there_is_no_turn_limit():
    game = arranged("coffin")
    game.state["turn"] = 5000
    game.play("coffin")
    assert (game.result(), game.actors()) == (None, ["Red"])
