"""Sections 2 to 6 of the written rules: profiles, the turn, breath, challenges and items."""

import pytest

from tests.mr_vampire.rules_game import (
    HIT,
    HOUSE,
    HUNTERS,
    MISS,
    UNDERTAKER,
    WOODS,
    Game,
    at,
    catalogue,
    declaring,
    dice,
    hunting,
)

BESIDE_KAU = at(19, 18)


def test_1_1_values_and_pools_are_corrected_by_hand():
    game = hunting(kau={"at": WOODS})
    game.do("correct", who="kau", field="wounds", value=1).do("correct", who="kau", field="cunning", value="2d6")
    assert game.health() == "d8"
    assert game.challenge("find-firebrand", "cunning", dice(2)).sides == [6, 6]


@pytest.mark.parametrize(
    ("field", "value"), [("wounds", -1), ("wounds", 0.5), ("cunning", "3d7"), ("at", "home"), ("luck", 1)]
)
def test_1_1_a_correction_that_makes_no_sense_is_refused(field, value):
    assert hunting().attempt("correct", who="kau", field=field, value=value)


@pytest.mark.parametrize(("faces", "found"), [([4, 10, 1, 3], "unlit"), ([3, 10, 3, 3], False)])
def test_2_1_each_die_of_four_or_more_is_a_success(faces, found):
    game = hunting(kau={"at": WOODS}).challenge("find-firebrand", "cunning", faces)
    assert (game.sides, game["kau"]["firebrand"]) == ([10] * 4, found)


def test_2_3_health_steps_down_to_down():
    assert [hunting(kau={"injuries": n}).health() for n in range(4)] == ["d10", "d8", "d6", "down"]
    healths = [hunting(vampire={"injuries": n}).health("vampire") for n in range(5)]
    assert healths == ["d12", "d10", "d8", "d6", "down"]


@pytest.mark.parametrize(("north", "may_act"), [(15, True), (15.01, False)])
def test_2_6_a_hunter_may_walk_six_inches_and_act_but_not_run(north, may_act):
    game = hunting(kau={"at": at(16.9, north + 1)}).do("move", hunter="kau", to=at(16.9, 10))
    assert (
        game.attempt("challenge", dice(4), hunter="kau", challenge="find-firebrand", skill="cunning") is None
    ) == may_act


def test_2_6_moves_add_up_to_twelve_inches():
    game = hunting().do("move", hunter="kau", to=at(18, 25))
    assert game.attempt("move", hunter="kau", to=at(23.01, 25))
    assert game.do("move", hunter="kau", to=at(23, 25))["kau"]["at"] == at(23, 25)


def test_2_6_a_hunter_who_has_acted_may_walk_but_neither_run_nor_act():
    game = hunting(kau={"at": HOUSE}).challenge("find-firebrand", "cunning", dice(4))
    assert game.attempt("light", hunter="kau")
    assert game.attempt("move", hunter="kau", to=at(25, 9))
    game.do("move", hunter="kau", to=at(24, 9))


def test_3_1_the_profiles():
    skills = ("health", "brawl", "shoot", "dodge", "might", "finesse", "cunning")
    figures = (piece for piece in catalogue().pieces if piece.kind in ("hunter", "monster"))
    assert {each.id: " ".join(filter(None, map(each.fields.get, skills))) for each in figures} == {
        "kau": "1d10 2d8 3d8 3d10 2d10 3d10 4d10",
        "choi": "1d10 3d10 2d10 3d8 4d10 2d10 3d8",
        "sheng": "1d10 3d8 3d10 3d10 3d8 4d10 2d10",
        "vampire": "1d12 4d10",
    }


def test_4_1_one_to_three_players_share_the_hunters():
    assert Game().attempt("start", seats=[])
    assert Game().attempt("start", seats=["Blue", "White", "Red", "Green"])
    game = Game().do("start", seats=["Blue", "Red"])
    game.do("breath", hunter="kau", hold=True, seat="Red").do("breath", hunter="kau", hold=False, seat="Blue")
    assert game.attempt("next", seat="White")


def test_4_2_the_plot_points_may_be_rearranged_before_the_start():
    game = Game()
    assert game["points"] == {"house": at(18, 10), "woods": at(7, 28), "undertaker": at(29, 28)}
    game.do("place", who="woods", to=at(5, 5)).do("start", seats=["Blue"])
    assert game["points"]["woods"] == at(5, 5)
    assert game.attempt("place", who="woods", to=at(9, 9))


def test_4_3_the_hunters_start_at_the_south_edge_with_nothing():
    game = Game()
    assert game.attempt("place", who="kau", to=at(18, 4))
    game.do("start", seats=["Blue"])
    for who in HUNTERS:
        hunter = game[who]
        assert (hunter["at"]["x"] - 1800) ** 2 + hunter["at"]["y"] ** 2 <= 300**2
        assert not any(hunter[item] for item in ("firebrand", "ward", "cooked", "uncooked", "reward"))
        assert game.health(who) == "d10"
    assert game["vampire"]["at"] is game["ghost"]["at"] is False


def test_4_4_the_order_of_a_turn():
    game = declaring(kau={"firebrand": "lit"}, choi={"injuries": 1})
    assert game.attempt("move", hunter="kau", to=at(18, 19))
    game.declare("sheng", rolls=dice(3))
    assert [each["type"] for each in game.events if each["type"] in ("held", "flame")] == ["held", "flame"]
    game.do("next", [1, 1])
    assert [each["who"] for each in game.seen("appeared")] == ["vampire", "ghost"]
    assert game.asks == ("recovery", "choi")
    assert (game.answer("passed")["turn"], game["phase"]) == (2, "breath")


def test_4_4_each_hunter_activates_once():
    game = hunting().do("move", hunter="kau", to=at(18, 19)).do("move", hunter="choi", to=at(2, 2))
    assert game.attempt("move", hunter="kau", to=at(18, 20))
    game.next_turn().do("move", hunter="kau", to=at(18, 20))


def test_4_4_a_monster_that_took_the_initiative_does_not_activate_again():
    game = hunting().do("initiative", who="ghost")
    assert game.attempt("initiative", who="ghost")
    assert [each["who"] for each in game.do("next", [1, 1]).seen("appeared")] == ["vampire"]


@pytest.mark.parametrize(("north", "touches"), [(8.75, True), (8.74, False)])
def test_4_5_bases_touch_when_a_quarter_of_an_inch_apart(north, touches):
    assert bool(hunting(kau={"at": at(18, north)}).offers()) == touches


def test_5_1_to_5_3_breath_goes_down_a_step_a_turn_and_comes_back_likewise():
    game = declaring().declare("kau")
    healths = [game.health(), *(game.next_turn(*who).health() for who in (["kau"], ["kau"], [], [], []))]
    assert healths == ["d8", "d6", "d6", "d8", "d10", "d10"]


def test_5_1_the_choice_lasts_the_whole_turn():
    assert declaring().declare("kau").attempt("breath", hunter="kau", hold=False)


def test_5_2_a_last_turn_motionless_and_then_a_breath_and_a_walk():
    game = declaring(kau={"at": HOUSE, "injuries": 2, "firebrand": "unlit"}).declare("kau")
    assert game.health() == "d6"
    assert game.attempt("move", hunter="kau", to=at(18, 8))
    assert game.attempt("light", [HIT], hunter="kau")
    assert game.end_turn().attempt("breath", hunter="kau", hold=True)
    assert game.declare().attempt("move", hunter="kau", to=at(25, 9))
    game.do("light", hunter="kau").do("move", hunter="kau", to=at(24, 9))


def test_5_3_breathing_does_not_heal_injuries():
    assert declaring(kau={"injuries": 1}).declare("kau").next_turn().next_turn().health() == "d8"


def test_5_4_an_action_on_held_breath_needs_a_health_success():
    game = declaring(kau={"uncooked": True}).declare("kau").challenge("scatter-rice", "finesse", [MISS])
    assert (game.sides, game["kau"]["uncooked"], game["kau"]["injuries"]) == ([8], True, 0)
    assert not game.offers()
    game.next_turn("kau").challenge("scatter-rice", "finesse", dice(4))
    assert (game.sides, len(game["rice"])) == ([6, 10, 10, 10], 1)


def test_5_4_moving_and_flame_checks_need_no_breath_roll():
    game = declaring(kau={"firebrand": "lit"}).declare("kau", rolls=dice(3))
    assert game.sides == [10] * 3
    assert game.do("move", hunter="kau", to=at(18, 20)).sides == []


def test_5_5_an_injury_drops_breath_steps_and_breath_puts_nobody_down():
    game = declaring().declare("kau").next_turn("kau").arrange(ghost={"at": at(18, 20)})
    game.do("activate", hunter="kau").answer("injured")
    assert (game.health(), game["kau"]["injuries"], game["kau"]["breath"]) == ("d6", 1, 1)


@pytest.mark.parametrize(("switch", "pool"), [(False, "4d10"), (True, "4d8")])
def test_5_6_breath_limits_skills_only_by_the_switch(switch, pool):
    game = declaring({"breath_limits_skills": switch}, kau={"at": HOUSE}).declare("kau")
    assert game.offers()["find-rice", "cunning"]["pool"] == pool


@pytest.mark.parametrize(
    ("spot", "offered"),
    [
        (HOUSE, {("find-firebrand", "cunning"), ("find-firebrand", "might"), ("find-rice", "cunning")}),
        (WOODS, {("find-firebrand", "cunning"), ("find-firebrand", "might")}),
        (UNDERTAKER, {("make-ward", "finesse"), ("make-ward", "cunning")}),
        (at(18, 18), set()),
    ],
)
def test_6_1_which_challenge_is_offered_where(spot, offered):
    assert set(hunting(kau={"at": spot}).offers()) == offered


@pytest.mark.parametrize(
    ("spot", "challenge", "needed", "item", "details"),
    [
        (WOODS, "find-firebrand", 2, "firebrand", {}),
        (HOUSE, "find-rice", 3, "cooked", {"rice": "cooked"}),
        (HOUSE, "find-rice", 3, "uncooked", {"rice": "uncooked"}),
        (UNDERTAKER, "make-ward", 3, "ward", {}),
    ],
)
def test_6_1_and_6_4_a_challenge_gives_its_item_and_a_hunter_carries_one(spot, challenge, needed, item, details):
    failed = hunting(kau={"at": spot}).challenge(challenge, "cunning", dice(needed - 1, 5 - needed), **details)
    assert (failed["kau"][item], failed.health()) == (False, "d10")
    game = hunting(kau={"at": spot}).challenge(challenge, "cunning", dice(needed, 4 - needed), **details)
    assert game["kau"][item]
    assert game.next_turn().attempt("challenge", dice(4), hunter="kau", challenge=challenge, skill="cunning", **details)


@pytest.mark.parametrize(("spot", "skill"), [(UNDERTAKER, "might"), (HOUSE, "cunning")])
def test_6_2_a_challenge_needs_its_place_and_one_of_its_skills(spot, skill):
    assert hunting(kau={"at": spot}).attempt("challenge", dice(4), hunter="kau", challenge="make-ward", skill=skill)


@pytest.mark.parametrize(("single_roll", "made"), [(False, True), (True, False)])
def test_6_3_successes_are_kept_unless_the_switch_is_on(single_roll, made):
    game = hunting({"single_roll_challenges": single_roll}, kau={"at": UNDERTAKER})
    game.challenge("make-ward", "cunning", dice(2, 2)).next_turn().challenge("make-ward", "finesse", dice(2, 1))
    assert (game["kau"]["ward"], game["kau"]["kept"]) == (made, 0)


@pytest.mark.parametrize("how", ["move", "fight", "change"])
def test_6_3_kept_successes_are_lost(how):
    game = hunting(kau={"at": HOUSE}).challenge("find-rice", "cunning", dice(2, 2), rice="cooked").next_turn()
    assert game["kau"]["kept"] == 2
    if how == "move":
        game.do("move", hunter="kau", to=at(17, 10))
    elif how == "fight":
        game.arrange(vampire={"at": at(18, 8)}).do("initiative", who="vampire").answer("brawl", dice(0, 6))
    else:
        game.challenge("find-firebrand", "might", dice(0, 2))
    assert (game["kau"]["kept"], game["kau"]["firebrand"]) == (0, False)


def test_6_3_kept_successes_are_lost_with_contact():
    game = hunting(kau={"challenge": "banish-ghost", "kept": 2}, ghost={"at": at(18, 19.2)})
    assert game.do("finish", hunter="choi")["kau"]["kept"] == 2
    assert game.do("correct", who="ghost", field="at", value=at(30, 20))["kau"]["kept"] == 2
    assert game.do("activate", hunter="kau")["kau"]["kept"] == 0


def test_6_4_handing_over_is_an_action_between_touching_hunters():
    game = hunting(kau={"ward": True, "cooked": True}, choi={"at": BESIDE_KAU, "cooked": True})
    assert game.attempt("give", hunter="kau", other="sheng", item="ward")
    assert game.attempt("give", hunter="kau", other="choi", item="cooked")
    game.do("give", hunter="kau", other="choi", item="ward")
    assert (game["kau"]["ward"], game["choi"]["ward"], game["kau"]["acted"]) == (False, True, True)


def test_6_4_a_knocked_out_hunter_loses_items_and_reward():
    game = hunting(kau={"injuries": 3, "ward": True, "cooked": True, "reward": "help-me"})
    game["deck"].remove("help-me")
    kau = game.end_turn()["kau"]
    assert (game.health(), kau["ward"], kau["cooked"], kau["reward"]) == ("out", False, False, False)
    assert game["spent"] == ["help-me"]


def test_6_5_a_firebrand_is_lit_at_the_house_with_no_roll():
    assert hunting(kau={"at": WOODS, "firebrand": "unlit"}).attempt("light", hunter="kau")
    assert hunting(kau={"at": HOUSE}).attempt("light", hunter="kau")
    assert hunting(kau={"at": HOUSE, "firebrand": "unlit"}).do("light", hunter="kau")["kau"]["firebrand"] == "lit"


def test_6_6_a_flame_needs_a_finesse_success_each_turn_and_can_be_relit():
    game = hunting(choi={"at": HOUSE, "firebrand": "lit"}).next_turn(rolls=dice(1, 1))
    assert (game.sides, game["choi"]["firebrand"]) == ([10, 10], "lit")
    assert game.next_turn(rolls=dice(0, 2))["choi"]["firebrand"] == "unlit"
    assert game.do("light", hunter="choi")["choi"]["firebrand"] == "lit"


def test_6_6_a_flame_goes_out_when_its_bearer_is_down():
    game = hunting(kau={"injuries": 2, "firebrand": "lit"}, ghost={"at": at(18, 20)})
    assert game.do("activate", hunter="kau").answer("injured")["kau"]["firebrand"] == "unlit"


def test_6_7_the_kind_of_rice_is_said_first():
    assert hunting(kau={"at": HOUSE}).attempt(
        "challenge", dice(4), hunter="kau", challenge="find-rice", skill="cunning"
    )


@pytest.mark.parametrize(
    ("patient", "health"),
    [
        ({"wounds": 1}, "d10"),
        ({"wounds": 3, "bitten": True}, "d6"),
        ({"injuries": 1}, None),
        ({"wounds": 3, "out": True}, None),
        ({"wounds": 1, "at": at(20, 18)}, None),
    ],
)
def test_6_8_cooked_rice_heals_a_vampire_wound_of_a_touching_hunter(patient, health):
    game = hunting(kau={"cooked": True}, choi={"at": BESIDE_KAU, **patient})
    refusal = game.attempt("heal", hunter="kau", other="choi")
    assert (None if refusal else game.health("choi"), game["kau"]["cooked"]) == (health, health is None)


def test_6_8_cooked_rice_heals_its_bearer():
    assert hunting(kau={"cooked": True, "wounds": 2}).do("heal", hunter="kau", other="kau").health() == "d8"


@pytest.mark.parametrize(("hits", "markers"), [(2, 1), (1, 0)])
def test_6_9_scattered_rice_is_spent_either_way(hits, markers):
    game = hunting(kau={"uncooked": True}).challenge("scatter-rice", "finesse", dice(hits, 3 - hits)).next_turn()
    assert (len(game["rice"]), game["kau"]["uncooked"], game["kau"]["kept"]) == (markers, False, 0)
    for marker in game["rice"]:
        assert 99 <= abs(complex(marker["x"] - 1800, marker["y"] - 1800)) <= 125


def test_6_10_a_rice_carrier_may_not_close_with_the_vampire():
    game = hunting(kau={"uncooked": True, "ward": True}, vampire={"at": at(18, 22)})
    assert game.attempt("move", hunter="kau", to=at(18, 21))
    game.arrange(kau={"at": at(18, 21)})
    assert game.attempt("brawl", hunter="kau")
    assert game.attempt("challenge", dice(3), hunter="kau", challenge="attach-ward", skill="finesse")


def test_6_10_uncooked_rice_is_not_gained_while_touching_the_vampire():
    game = hunting(kau={"at": HOUSE}, choi={"at": at(19, 9), "uncooked": True}, vampire={"at": at(17, 9)})
    assert game.attempt("challenge", dice(4), hunter="kau", challenge="find-rice", skill="cunning", rice="uncooked")
    assert game.attempt("give", hunter="choi", other="kau", item="uncooked")
