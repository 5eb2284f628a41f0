"""Sections 7 and 8 of the written rules: the Vampire's behaviour, brawls, wounds and wards."""

import pytest

from tests.mr_vampire.rules_game import HUNTERS, at, dice, hunting

NORTH_OF_KAU, TOUCHING_KAU = at(18, 30), at(18, 19)
DOWN = {"injuries": 3}


def activated(rolls=(), picks=(), rice=(), vampire=NORTH_OF_KAU, **figures):
    game = hunting(vampire={"at": vampire}, **figures)
    game.state["rice"] = list(rice)
    return game.do("initiative", rolls, who="vampire", picks=picks)


def looking(seen, rolls=(), picks=(), **board):
    return activated(**board).answer("confirm", rolls, seen=list(seen), picks=picks)


def brawling(vampire=None, **kau):
    return hunting(kau=kau, vampire={"at": TOUCHING_KAU, **(vampire or {})}).do("brawl", hunter="kau")


def rolled(game):
    return {roll["who"]: f"{len(roll['faces'])}d{roll['sides']}" for roll in game.seen("rolled")}


def test_7_1_a_vampire_that_is_down_does_nothing():
    game = hunting(vampire={"at": TOUCHING_KAU, "injuries": 4}).do("initiative", who="vampire")
    assert (game["vampire"]["at"], game.asks) == (TOUCHING_KAU, False)


def test_7_1_1_it_returns_by_the_closest_pair_of_hunter_and_plot_point():
    game = activated([2, 1], vampire=False, choi={"at": at(7, 22), "holding": True}, ghost={"at": at(18, 20)})
    assert (game.sides, game["vampire"]["at"]) == ([6, 6], at(7, 25))


def test_7_1_1_it_returns_clear_of_rice():
    game = activated([1, 1], vampire=False, rice=[at(18, 10)])
    spot = game["vampire"]["at"]
    assert 200 <= abs(complex(spot["x"] - 1800, spot["y"] - 1000)) <= 405


@pytest.mark.parametrize("board", [{"rice": [at(18, 28.01)]}, {"choi": {"at": at(18, 28.01), "uncooked": True}}])
def test_7_1_2_it_retreats_from_rice_within_an_inch(board):
    assert activated([1, 2], **board)["vampire"]["at"] == at(18, 33)


def test_7_1_2_an_inch_from_rice_is_far_enough():
    assert activated(rice=[at(18, 28)]).asks[0] == "sight"


def test_7_1_2_retreating_comes_before_brawling():
    game = activated([1, 2], vampire=TOUCHING_KAU, rice=[at(16.5, 19)])
    assert (game["vampire"]["at"], game.asks) == (at(21, 19), False)


def test_7_1_3_it_brawls_with_a_touching_hunter_chosen_by_chance():
    games = [activated(picks=[pick], vampire=TOUCHING_KAU, choi={"at": at(18, 20.2)}) for pick in (1, 2)]
    assert {game.asks for game in games} == {("stance", "kau"), ("stance", "choi")}
    assert games[0]["vampire"]["at"] == TOUCHING_KAU


def test_7_1_3_it_ignores_a_hunter_who_is_down():
    game = activated(vampire=TOUCHING_KAU, kau=DOWN)
    assert game.choices == {"choi", "sheng", "confirm", "nobody"}


def test_7_1_4_it_hops_at_the_nearest_breathing_hunter_that_it_sees():
    board = {"kau": {"at": at(18, 27), "holding": True}, "choi": {"at": at(14, 30)}, "sheng": {"at": at(30, 30)}}
    assert looking(["kau", "sheng"], [2, 3], **board)["vampire"]["at"] == at(23, 30)
    assert looking(HUNTERS, [1, 1], **board)["vampire"]["at"] == at(16, 30)


def test_4_5_a_tie_for_nearest_is_broken_by_chance():
    board = {"choi": {"at": at(10, 30)}, "sheng": {"at": at(26, 30)}}
    assert {looking(HUNTERS, [1, 1], [pick], **board)["vampire"]["at"]["x"] for pick in (1, 2)} == {1600, 2000}


@pytest.mark.parametrize(("hour", "spot"), [(3, at(21, 30)), (6, at(18, 27)), (1, at(19.5, 32.6))])
def test_7_1_5_it_wanders_by_the_clock_if_it_sees_only_held_breath(hour, spot):
    game = looking(["kau"], [3, hour], kau={"holding": True})
    assert (game.sides, game["vampire"]["at"]) == ([6, 12], spot)


def test_4_5_it_stops_at_the_edge():
    assert looking(["kau"], [6, 12], kau={"holding": True})["vampire"]["at"] == at(18, 35.5)


def test_7_1_6_it_leaves_if_it_sees_nobody_and_returns_with_its_injuries():
    game = activated().arrange(vampire={"injuries": 2}).answer("nobody")
    assert game["vampire"]["at"] is False
    game.next_turn().do("initiative", [1, 1], who="vampire")
    assert (game["vampire"]["at"], game.health("vampire")) == (at(18, 12), "d8")


def test_7_2_it_stops_at_the_first_hunter_and_brawls_though_he_holds_his_breath():
    game = looking(HUNTERS, [6, 6], choi={"at": at(18, 24), "holding": True})
    assert game.asks == ("stance", "choi")
    assert 2500 <= game["vampire"]["at"]["y"] <= 2525


@pytest.mark.parametrize(("board", "north"), [({"rice": [at(18, 24)]}, 26), ({"kau": {"uncooked": True}}, 20)])
def test_7_2_it_stops_an_inch_short_of_rice(board, north):
    game = looking(["kau"], [6, 6], **board)
    assert (game["vampire"]["at"], game.asks) == (at(18, north), False)


@pytest.mark.parametrize(
    ("kau", "armed"),
    [({}, False), ({"firebrand": "unlit"}, False), ({"firebrand": "lit"}, True), ({"ward": True}, True)],
)
def test_7_3_only_an_armed_hunter_can_hurt_it(kau, armed):
    game = brawling(**kau).answer("brawl", dice(6))
    assert (game.attempt("answer", choice="both") is None) == armed
    assert game.health("vampire") == ("d10" if armed else "d12")


def test_2_7_dodging_only_cancels():
    game = brawling(firebrand="lit").answer("dodge", dice(7))
    assert (rolled(game)["kau"], game.choices) == ("3d10", {"neither", "hunter"})


@pytest.mark.parametrize(("bearers", "pool"), [([], "4d10"), (["choi"], "4d10"), (["kau"], "4d8"), (HUNTERS, "4d8")])
def test_7_4_a_lit_firebrand_lowers_its_brawl_one_step_against_the_bearer(bearers, pool):
    game = brawling().arrange(choi={"at": at(18, 20)}).arrange(**{who: {"firebrand": "lit"} for who in bearers})
    assert rolled(game.answer("brawl", dice(6))) == {"kau": "2d8", "vampire": pool}


def recovering(settings=None, **figures):
    game = hunting(settings, **figures)
    return game.arrange(vampire={"done": True}, ghost={"done": True}).do("next")


def test_7_5_its_hits_are_wounds_which_recovery_leaves():
    game = brawling(injuries=1).answer("brawl", dice(6)).answer("hunter")
    assert (game["kau"]["injuries"], game["kau"]["wounds"], game.health()) == (1, 1, "d6")
    game.arrange(vampire={"done": True}, ghost={"done": True}).do("next").answer("passed")
    assert (game["kau"]["injuries"], game["kau"]["wounds"]) == (0, 1)
    assert recovering(kau={"wounds": 1}).asks is False


@pytest.mark.parametrize("before", [{"wounds": 2}, {"injuries": 2}])
@pytest.mark.parametrize(("choice", "health"), [("passed", "down"), ("failed", "out")])
def test_7_5_a_hunter_put_down_by_a_wound_can_only_put_off_the_knock_out(before, choice, health):
    game = brawling(**before).answer("brawl", dice(6)).answer("hunter")
    game.arrange(vampire={"done": True}, ghost={"done": True}).do("next")
    assert game.answer(choice).health() == health


@pytest.mark.parametrize("spot", [False, NORTH_OF_KAU])
def test_7_6_it_recovers_on_or_off_the_table(spot):
    assert recovering(vampire={"at": spot, "injuries": 4}).answer("passed").health("vampire") == "d6"


def test_7_6_the_switch_stops_it_healing():
    switch = {"vampire_never_heals": True}
    assert recovering(switch, vampire={"injuries": 2}).asks is False
    assert recovering(switch, vampire={"injuries": 4}).answer("passed").health("vampire") == "down"


def test_7_6_it_ignores_the_ghost():
    game = looking(["kau"], [3, 3], ghost={"at": at(18, 26)})
    assert (game["vampire"]["at"], game.asks) == (at(18, 24), False)


@pytest.mark.parametrize(("hits", "sides"), [(3, 10), (2, 0)])
def test_8_1_a_ward_is_attached_in_one_roll_in_place_of_a_brawl(hits, sides):
    game = hunting(kau={"ward": True}, vampire={"at": TOUCHING_KAU})
    game.challenge("attach-ward", "finesse", dice(hits, 3 - hits))
    assert (game["vampire"]["ward"], game["kau"]["ward"], game["kau"]["kept"]) == (sides, not sides, 0)
    assert game.attempt("brawl", hunter="kau")


@pytest.mark.parametrize(("choice", "sides"), [("attach", 10), ("cancel", 0)])
def test_8_2_a_ward_in_a_brawl_cancels_a_success_or_is_attached_after_the_hits(choice, sides):
    game = brawling(ward=True).answer("brawl", dice(6))
    assert game.answer("neither")["vampire"]["ward"] == 0
    game.answer(choice)
    assert (game["vampire"]["ward"], game["kau"]["ward"]) == (sides, not sides)


def test_8_2_the_automatic_success_does_no_damage():
    game = brawling(ward=True).answer("brawl", dice(0, 6))
    assert [roll["successes"] for roll in game.seen("rolled")] == [0, 0]
    game.answer("neither")
    assert (game["vampire"]["ward"], game.health("vampire")) == (10, "d12")


def test_8_3_a_ward_rolls_one_more_die_each_activation_until_any_fails():
    game = hunting(vampire={"at": NORTH_OF_KAU, "ward": 8})
    for count in (1, 2):
        game.do("initiative", dice(count), who="vampire")
        assert (game.sides, game["vampire"]["ward"], game.asks) == ([8] * count, 8, False)
        game.next_turn()
    assert game.do("initiative", dice(2, 1), who="vampire")["vampire"]["ward"] == 0


def test_8_4_the_ward_takes_the_finesse_die_even_when_attached_by_might():
    game = hunting(sheng={"ward": True, "at": at(18, 29)}, vampire={"at": NORTH_OF_KAU, "checks": 3})
    assert game.challenge("attach-ward", "might", dice(3), "sheng").sides == [8] * 3
    assert game.do("initiative", dice(1), who="vampire").sides == [10]


def test_8_4_when_the_ward_falls_the_vampire_acts_at_once():
    game = hunting(vampire={"at": TOUCHING_KAU, "ward": 10}).do("initiative", dice(0, 1), who="vampire")
    assert (game.asks, game["kau"]["ward"]) == (("stance", "kau"), False)


def test_8_5_a_warded_vampire_rolls_no_brawl_dice_and_takes_no_second_ward():
    game = hunting(kau={"ward": True}, vampire={"at": TOUCHING_KAU, "ward": 6})
    assert ("attach-ward", "finesse") not in game.offers()
    game.do("brawl", hunter="kau").answer("brawl", dice(2))
    assert (rolled(game), game.choices) == ({"kau": "2d8"}, {"neither", "vampire"})
    game.answer("vampire")
    assert (game.health("vampire"), game["vampire"]["ward"], game["kau"]["ward"]) == ("d10", 6, True)


def test_8_5_hunters_walk_freely_away_from_a_warded_vampire():
    game = hunting(vampire={"at": TOUCHING_KAU, "ward": 6}).do("move", hunter="kau", to=at(18, 14))
    assert not game.seen("moved")[0]["from_brawl"]
