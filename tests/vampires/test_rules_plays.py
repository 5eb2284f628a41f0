"""Section 5 of the rules: what each card does."""

import pytest

from tests.vampires.rules_game import BLUE, GREEN, RED, SLOTS, WEAPONS, YELLOW, arranged, names, place

each_blocker = pytest.mark.parametrize("blocker", ["garlic", "mirror"])


@pytest.mark.parametrize(
    ("name", "slots"),
    [
        ("gbyr", ["below", "left", "above", "right"]),
        ("bygr", ["above", "below", "left", "right"]),
        ("yrbg", ["right", "above", "below", "left"]),
    ],
)
def test_5_1_the_touching_edge_must_be_the_vampires_colour(name, slots):
    game = arranged(name)
    assert game.places_for(name) == set(enumerate(slots, 1))
    for cross, fitting in enumerate(slots, 1):
        assert all(" edge is " in game.refused_play(name, cross, slot) for slot in SLOTS if slot != fitting)
    game.play(name, RED, slots[-1])
    assert (game.cross(RED)[slots[-1]], game.active) == (name, "Red")


def test_5_1_a_refusal_names_the_edge_and_the_vampire():
    game = arranged("gryb")
    reason = game.refused_play("gryb", RED, "right")
    assert reason == "Cards are played upright. The left edge is blue; Count Crimson needs red."
    assert "no vampire" in game.refused_play("gryb", 5, "right")


@pytest.mark.parametrize("weapon", WEAPONS)
@pytest.mark.parametrize("cross", [GREEN, BLUE, YELLOW, RED])
def test_5_2_a_weapon_kills_only_a_surrounded_vampire_of_its_colour(weapon, cross):
    game = arranged(weapon)
    game.fill(cross)
    vampire = game.crosses[cross - 1]["vampire"]
    if weapon == WEAPONS[cross - 1]:
        assert "weapon's place" in game.refused_play(weapon, cross, "below")
        game.play(weapon, cross, "weapon")
        assert game.kills["White"] == [vampire]
    else:
        assert " needs " in game.refused_play(weapon, cross, "weapon")


def about_to_surround(*others, blocker=None):
    game = arranged("gbyr", *others)
    if blocker:
        game.lay(GREEN, below=blocker)
    game.fill(GREEN, but=["below"])
    return game


def test_5_3_the_weapon_may_follow_the_fourth_attack_card():
    game = about_to_surround("stake")
    game.play("gbyr", GREEN, "below")
    assert game.legal() == [game.playing("stake", GREEN, "weapon"), {"type": "pass"}]
    game.play("stake", GREEN, "weapon")
    assert (names(game.kills["White"]), game.active, game.turn) == (["little-nipper"], "Red", 2)


def test_5_3_the_combo_can_be_declined():
    game = about_to_surround("stake")
    game.play("gbyr", GREEN, "below")
    game.do("pass")
    assert (game.cross(GREEN)["vampire"], game.active) == ("little-nipper", "Red")
    assert "stake" in names(game.hands["White"])


def test_5_3_no_other_pair_is_allowed():
    game = about_to_surround("stake", "coffin", "garlic", "bite")
    game.lay(5, vampire="granny-gums")
    game.fill(5)
    game.play("gbyr", GREEN, "below")
    for play in [("stake", 5, "weapon"), ("coffin", GREEN), ("garlic", BLUE, "left"), ("bite", GREEN)]:
        assert "only play a weapon" in game.refused_play(*play)
    game.hands["White"].append(game.take("sunlight"))
    assert "needs green" in game.refused_play("sunlight", GREEN, "weapon")
    assert "end your turn" in game.refusal({"type": "discard", "card": game.held("bite")})


@each_blocker
def test_5_3_the_combo_may_follow_a_displacement(blocker):
    game = about_to_surround("stake", blocker=blocker)
    game.play("gbyr", GREEN, "below")
    game.do("move", cross=RED, slot="above")
    game.play("stake", GREEN, "weapon")
    assert (names(game.kills["White"]), game.cross(RED)["above"]) == (["little-nipper"], blocker)


@each_blocker
def test_5_4_only_a_matching_attack_card_displaces_and_only_a_blocker(blocker):
    game = arranged("gbyr", "bgyr", "garlic", "mirror")
    game.lay(GREEN, below=blocker)
    game.lay(BLUE, left="gbry")
    assert "top edge is blue" in game.refused_play("bgyr", GREEN, "below")
    for play in [("garlic", GREEN, "below"), ("mirror", GREEN, "below"), ("gbyr", BLUE, "left")]:
        assert "taken" in game.refused_play(*play)
    game.play("gbyr", GREEN, "below")
    assert game.cross(GREEN)["below"] == "gbyr"


def test_5_5_the_blocker_moves_to_any_empty_slot_of_another_vampire():
    game = arranged("gbyr")
    game.lay(GREEN, below="garlic")
    game.lay(BLUE, above="mirror")
    game.fill(BLUE, but=["left"])
    game.fill(YELLOW)
    game.play("gbyr", GREEN, "below")
    assert set(map(place, game.legal())) == {(BLUE, "left"), *((RED, slot) for slot in SLOTS)}
    reasons = {
        (GREEN, "left"): "different",
        (BLUE, "above"): "taken",
        (5, "left"): "no vampire",
        (RED, "weapon"): "slot",
    }
    for (cross, slot), reason in reasons.items():
        assert reason in game.refusal({"type": "move", "cross": cross, "slot": slot})
    assert "First move" in game.refusal({"type": "pass"})
    assert "White's turn" in game.refusal({"type": "move", "cross": BLUE, "slot": "left"}, by="Red")
    game.do("move", cross=BLUE, slot="left")
    assert (game.cross(BLUE)["left"], game.active) == ("garlic", "Red")


def test_5_5_with_nowhere_to_go_it_is_discarded_before_any_kill():
    game = about_to_surround("stake", blocker="garlic")
    for cross in (BLUE, YELLOW, RED):
        game.fill(cross)
    game.play("gbyr", GREEN, "below")
    assert game.discards() == ["garlic"]
    game.play("stake", GREEN, "weapon")
    assert not any(game.cross(GREEN)[slot] for slot in SLOTS)


@each_blocker
def test_5_6_a_moved_blocker_does_not_take_effect_again(blocker):
    game = arranged("gbyr", players=2)
    game.lay(GREEN, below=blocker)
    opponents = game.hands["Red"]
    game.play("gbyr", GREEN, "below")
    game.do("move", cross=RED, slot="left")
    assert (game.active, game.hands["Red"]) == ("Red", opponents)


@each_blocker
def test_5_7_a_blocker_goes_in_any_empty_slot_and_stays(blocker):
    game = arranged(blocker, players=2)
    game.lay(GREEN, above="garlic")
    everywhere = {(cross, slot) for cross in range(1, 5) for slot in SLOTS}
    assert game.places_for(blocker) == everywhere - {(GREEN, "above")}
    game.play(blocker, GREEN, "left")
    assert (game.cross(GREEN)["above"], game.cross(GREEN)["left"], game.discards()) == ("garlic", blocker, [])


@each_blocker
def test_5_7_with_no_empty_slot_it_is_not_playable(blocker):
    game = arranged(blocker)
    for cross in range(1, 5):
        game.fill(cross)
    assert game.places_for(blocker) == set()


def test_5_8_garlic_makes_the_next_player_neither_play_nor_draw():
    game = arranged("garlic")
    skipped = game.hands["Red"]
    game.play("garlic", GREEN, "left")
    assert (game.active, game.hands["Red"]) == ("Yellow", skipped)


def test_5_8_with_two_players_garlic_gives_another_turn_and_skips_never_add_up():
    game = arranged("garlic", "garlic", "coffin", players=2)
    for slot in ("left", "right"):
        game.play("garlic", GREEN, slot)
        assert (game.active, len(game.hands["White"])) == ("White", 5)
    game.play("coffin")
    assert game.active == "Red"


@pytest.mark.parametrize(("players", "opponent"), [(2, "Red"), (4, "Red"), (4, "Green")])
def test_5_9_a_mirror_draws_to_five_and_then_exchanges_hands(players, opponent):
    game = arranged("mirror", players=players)
    before, top = game.hands, game.piles["draw"][-1]
    game.play("mirror", GREEN, "left")
    if players > 2:
        game.do("swap", seat=opponent)
    assert game.hands == before | {"White": before[opponent], opponent: [*before["White"][1:], top]}
    assert game.active == "Red"


def test_5_9_the_exchange_is_compulsory_and_the_opponent_is_named_before_the_draw():
    game = arranged("mirror")
    game.play("mirror", GREEN, "left")
    assert len(game.hands["White"]) == 4
    assert game.legal() == [{"type": "swap", "seat": "Red"}, {"type": "swap", "seat": "Yellow"}]
    assert "First choose" in game.refusal({"type": "pass"})
    for seat in ("White", "Purple"):
        assert "opponents" in game.refusal({"type": "swap", "seat": seat})


def test_5_10_a_coffin_raises_the_top_vampire_and_is_discarded():
    game = arranged("coffin")
    expected = [*game.in_play(), game.piles["vampires"][-1]]
    game.play("coffin")
    assert (game.in_play(), game.discards(), len(game.piles["vampires"])) == (expected, ["coffin"], 8)


def test_5_11_no_coffin_with_six_vampires_in_play():
    game = arranged("coffin")
    game.lay(5, vampire="granny-gums")
    assert game.places_for("coffin")
    game.lay(6, vampire="sir-mossback")
    assert "no room" in game.refused_play("coffin")
    assert not game.places_for("coffin")


def test_5_11_no_coffin_with_the_vampire_pile_empty():
    game = arranged("coffin")
    game.piles["vampires"].clear()
    assert "pile is empty" in game.refused_play("coffin")
    assert not game.places_for("coffin")


@pytest.mark.parametrize(
    "slots",
    [
        {"left": "mirror"},
        {"above": "garlic", "below": "gbyr"},
        {"above": "bygr", "right": "byrg", "below": "gbyr", "left": "bgyr"},
    ],
)
def test_5_12_a_bite_clears_one_vampires_slots(slots):
    game = arranged("bite")
    game.lay(GREEN, **slots)
    game.lay(BLUE, left="garlic")
    assert game.places_for("bite") == {(GREEN, None), (BLUE, None)}
    assert "no cards" in game.refused_play("bite", RED)
    game.play("bite", GREEN)
    assert game.cross(GREEN) == {"vampire": "little-nipper", **dict.fromkeys(SLOTS, False)}
    assert (game.discards(), game.cross(BLUE)["left"]) == (sorted(["bite", *slots.values()]), "garlic")
