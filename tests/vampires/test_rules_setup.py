"""Sections 1 to 3 of the rules: the cards, the table and the start of a game."""

from collections import Counter
from itertools import permutations

import pytest

from tests.vampires.rules_game import BLUE, GREEN, SLOTS, Game, arranged, cards, catalogue, rules


def of_kind(kind):
    return [card for card in cards().values() if card["kind"] == kind]


def test_1_1_ninety_cards_form_two_piles_with_different_backs():
    piles = Game().piles
    kinds = {name: Counter(cards()[copy]["kind"] for copy in pile) for name, pile in piles.items()}
    assert kinds["vampires"] == {"vampire": 13}
    assert kinds["draw"] == {"attack": 49, "weapon": 13, "garlic": 5, "mirror": 2, "coffin": 4, "bite": 4}
    assert len({*piles["vampires"], *piles["draw"]}) == 90
    backs = {(card.kind == "vampire", card.back) for card in catalogue().cards}
    assert backs == {(True, "vampire-back"), (False, "draw-back")}


def test_1_2_every_vampire_has_a_colour_and_one_to_four_points():
    assert all(card["colour"] in catalogue().colours and 1 <= card["points"] <= 4 for card in of_kind("vampire"))


def test_1_3_colour_fixes_the_value_and_the_weapon():
    values = {(card["colour"], card["points"]) for card in of_kind("vampire")}
    weapons = {(card["colour"], card["id"]) for card in of_kind("weapon")}
    assert values == {("green", 1), ("blue", 2), ("yellow", 3), ("red", 4)}
    assert weapons == {("green", "stake"), ("blue", "holy-water"), ("yellow", "sunlight"), ("red", "crucifix")}


@pytest.mark.parametrize("kind", ["vampire", "weapon"])
def test_1_4_there_is_one_weapon_for_each_vampire(kind):
    assert Counter(card["colour"] for card in of_kind(kind)) == {"green": 4, "blue": 3, "yellow": 3, "red": 3}


def test_1_5_each_edge_of_an_attack_card_has_a_colour():
    assert all(card["edges"].keys() == {"top", "right", "bottom", "left"} for card in of_kind("attack"))


def test_1_6_every_arrangement_comes_twice_and_one_a_third_time():
    edges = ("top", "right", "bottom", "left")
    found = Counter("".join(card["edges"][edge][0] for edge in edges) for card in of_kind("attack"))
    assert found == Counter([*map("".join, permutations("gbyr"))] * 2 + ["gbyr"])


def test_2_1_a_vampire_has_four_slots_of_one_card_and_the_weapons_place_is_not_one():
    game = arranged("garlic", "gbyr")
    assert {slot for cross, slot in game.places_for("garlic") if cross == GREEN} == set(SLOTS)
    game.lay(GREEN, below="gbry")
    for name in ("garlic", "gbyr"):
        assert "taken" in game.refused_play(name, GREEN, "below")
        assert "goes in a slot" in game.refused_play(name, GREEN, "weapon")


@pytest.mark.parametrize("blocker", ["garlic", "mirror"])
def test_2_2_blockers_and_weapons_are_not_attack_cards(blocker):
    game = arranged("stake")
    game.lay(GREEN, left=blocker)
    game.fill(GREEN)
    assert "garlic or a mirror" in game.refused_play("stake", GREEN, "weapon")
    assert "weapon's place" in game.refused_play("stake", BLUE, "left")


@pytest.mark.parametrize("empty", SLOTS)
def test_2_3_surrounded_means_all_four_slots_of_that_cross(empty):
    game = arranged("stake")
    game.fill(GREEN, but=[empty])
    game.fill(BLUE)
    assert "3 of the 4" in game.refused_play("stake", GREEN, "weapon")
    game.fill(GREEN)
    assert game.places_for("stake") == {(GREEN, "weapon")}


@pytest.mark.parametrize("seat", ["White", "Red", "Black", None])
def test_2_4_a_view_does_not_depend_on_any_secret(seat):
    game = Game().start()
    before = game.view(seat)
    draw = game.piles["draw"]
    for other in set(game.seats) - {seat}:
        game.hands[other], draw[:5] = draw[:5], game.hands[other]
    draw.reverse()
    game.piles["vampires"].reverse()
    game.state["rng"] += 1
    assert game.view(seat) == before
    assert before["hand"] == game.hands.get(seat, [])


def test_2_4_slots_scores_pile_sizes_and_discards_are_public():
    game = arranged("stake")
    game.fill(GREEN)
    game.lay(BLUE, left="garlic")
    game.play("stake", GREEN, "weapon")
    view = game.view(None)
    assert (view["crosses"], view["kills"], view["discards"]) == (game.crosses, game.kills, game.piles["discard"])
    assert view["pile_sizes"] == {"draw": 56, "vampires": 8}


def test_2_4_the_pause_for_a_combo_does_not_betray_the_weapon():
    views = []
    for other in ("stake", "bite"):
        game = arranged("gbyr", other)
        game.fill(GREEN, but=["below"])
        views.append((game.play("gbyr", GREEN, "below"), game.view("Red")))
    assert views[0] == views[1]


@pytest.mark.parametrize(
    ("shuffled", "left"), [([], "both piles"), (["draw", "draw"], "the vampire pile"), (["vampires"], "the draw pile")]
)
def test_3_1_dealing_waits_until_both_piles_are_shuffled(shuffled, left):
    game = Game()
    for pile in shuffled:
        game.do("shuffle", pile=pile)
    assert left in game.refusal({"type": "deal"})


@pytest.mark.parametrize("players", range(2, 7))
def test_3_1_the_deal_is_four_vampires_and_five_cards_each(players):
    game = Game(players).deal()
    assert (len(game.in_play()), len(game.piles["vampires"])) == (4, 9)
    assert [len(game.hands[seat]) for seat in game.seats] == [5] * players
    assert "already dealt" in game.refusal({"type": "deal"})


@pytest.mark.parametrize("seats", [[], ["White"], list("ABCDEFG"), ["Red", "Red"], ["Red", 2], "Red", 3, {"a": 1}])
def test_3_1_a_deal_needs_two_to_six_distinct_seats(seats):
    game = Game()
    game.do("shuffle", pile="draw")
    game.do("shuffle", pile="vampires")
    assert "player" in game.refusal({"type": "deal", "seats": seats})


def test_3_1_the_order_follows_the_seed_and_the_players_own_shuffle():
    def order(seed, entropy):
        game = Game(seed=seed)
        game.do("shuffle", pile="draw", entropy=entropy)
        return tuple(game.piles["draw"])

    assert order(1, 5) == order(1, 5)
    assert len({order(1, 5), order(1, 6), order(2, 5), tuple(Game().piles["draw"])}) == 4


@pytest.mark.parametrize("ratio", [(1, 0), (0, 0), (-1, 3), (1e300, 1)])
def test_3_1_no_number_spoils_the_shuffle(ratio):
    game = Game()
    state = rules()["shuffle_with_ratio"](game.state, *ratio)["state"]
    assert sorted(state["piles"]["draw"]) == sorted(game.piles["draw"])
    assert state["rng"] in range(1, 2**31 - 1)


def test_3_2_the_highest_roll_starts_and_turns_pass_clockwise():
    game = Game(4, free_discard=True).deal()
    for seat, dice in {"Green": [6, 1], "White": [2, 2], "Yellow": [4, 4], "Red": [1, 5]}.items():
        assert not game.active
        game.do("roll", by=seat, dice=dice)
    order = []
    for _ in range(5):
        order += game.actors()
        game.do("discard", card=game.hands[game.active][0])
    assert order == ["Yellow", "Green", "White", "Red", "Yellow"]


def test_3_3_only_those_tied_for_highest_roll_again():
    game = Game(4).deal()
    for seat, dice in {"White": [1, 1], "Red": [4, 5], "Yellow": [1, 1], "Green": [6, 3]}.items():
        game.do("roll", by=seat, dice=dice)
    for dice in ([2, 2], [1, 2]):
        assert game.actors() == ["Red", "Green"]
        assert "not in this roll" in game.refusal({"type": "roll"}, by="White")
        game.do("roll", by="Red", dice=dice)
        assert "already rolled" in game.refusal({"type": "roll"}, by="Red")
        game.do("roll", by="Green", dice=[3, 1])
    assert game.actors() == ["Green"]


@pytest.mark.parametrize("dice", [[6], [6, 6, 6], [0, 1], [7, 1], [1.5, 2], ["6", 6], 12, False])
def test_3_3_a_roll_is_two_six_sided_dice(dice):
    assert "two six-sided dice" in Game().deal().refusal({"type": "roll", "dice": dice})


def test_3_3_dice_have_no_other_use():
    for game in (Game(), Game().start()):
        assert "who starts" in game.refusal({"type": "roll", "dice": [6, 6]})
