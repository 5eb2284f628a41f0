"""Sections 9 and 10 of the written rules: the Ghost, her rewards, and the end of the game."""

import pytest

from tests.mr_vampire.rules_game import HUNTERS, at, declaring, dice, hunting

TOUCHING_KAU = at(18, 19)


def holding(reward, kau=None, **figures):
    game = hunting(kau={"reward": reward, **(kau or {})}, **figures)
    game["deck"].remove(reward)
    return game


def banish(game):
    game.arrange(ghost={"at": TOUCHING_KAU}).do("activate", hunter="kau").answer("passed")
    return game.challenge("banish-ghost", "cunning", dice(3, 1))


def is_spent(game, reward):
    return game["kau"]["reward"] is False and game["spent"] == [reward] and reward not in game["deck"]


@pytest.mark.parametrize(("north", "asks"), [(22, ("peril", "kau")), (22.01, False)])
def test_9_1_starting_within_three_inches_of_her_base_is_a_peril(north, asks):
    assert hunting(ghost={"at": at(18, north)}).do("activate", hunter="kau").asks == asks


def test_9_1_entering_the_area_is_a_peril_once_an_activation():
    game = hunting(ghost={"at": at(18, 23)}).do("move", hunter="kau", to=at(18, 20))
    assert game.asks == ("peril", "kau")
    game.answer("passed").do("move", hunter="kau", to=at(18, 18)).do("move", hunter="kau", to=at(18, 20))
    assert game.asks is False


def test_9_1_crossing_the_area_is_a_peril():
    assert hunting(ghost={"at": at(21, 23)}).do("move", hunter="kau", to=at(18, 29)).asks == ("peril", "kau")


def test_9_1_a_hunter_who_is_left_alone_in_the_area_still_meets_the_peril():
    assert hunting(ghost={"at": TOUCHING_KAU}).do("next").asks == ("peril", "kau")


@pytest.mark.parametrize(("choice", "health"), [("failed", "d10"), ("injured", "d8")])
def test_2_8_a_failed_peril_ends_the_activation(choice, health):
    game = hunting(ghost={"at": TOUCHING_KAU}).do("move", hunter="kau", to=at(18, 14)).answer(choice)
    assert (game["kau"]["at"], game.health(), game["kau"]["wounds"]) == (at(18, 18), health, 0)
    assert game.attempt("move", hunter="kau", to=at(18, 14))


def test_9_2_she_closes_on_the_nearest_hunter_who_is_up_breathing_or_not():
    game = hunting(ghost={"at": at(18, 28)}, kau={"holding": True}, choi={"at": at(20, 28), "injuries": 3})
    assert (game.do("initiative", [2, 3], who="ghost")["ghost"]["at"], game.sides) == (at(18, 23), [6, 6])


def test_9_2_she_stops_on_contact_prompts_nothing_and_pins_nobody():
    game = hunting(ghost={"at": at(18, 24)}).do("initiative", [6, 6], who="ghost")
    assert 1900 <= game["ghost"]["at"]["y"] <= 1925
    assert game.asks is False
    assert game.do("move", hunter="kau", to=at(12, 18)).answer("passed")["kau"]["at"] == at(12, 18)


def test_9_3_she_returns_on_any_fixed_plot_point_and_does_not_move():
    spots = [hunting().do("initiative", who="ghost", picks=[pick])["ghost"]["at"] for pick in (1, 2, 3)]
    assert sorted(spots, key=lambda spot: spot["x"]) == [at(7, 28), at(18, 10), at(29, 28)]


def test_9_4_her_challenge_removes_her_and_gives_each_reward_once():
    drawn = set()
    for pick in range(1, 7):
        game = banish(hunting()).answer("draw", picks=[pick])
        assert (game["ghost"]["at"], len(game["deck"])) == (False, 5)
        assert game["kau"]["reward"] not in game["deck"]
        drawn.add(game["kau"]["reward"])
    assert len(drawn) == 6


def test_9_5_the_draw_may_be_declined():
    game = banish(hunting()).answer("decline")
    assert (game["ghost"]["at"], game["kau"]["reward"], len(game["deck"])) == (False, False, 6)


def test_9_5_there_is_no_draw_with_a_reward_in_hand_or_an_empty_deck():
    empty = hunting()
    empty.state |= {"deck": [], "spent": empty["deck"]}
    for game in (holding("help-me"), empty):
        assert (banish(game).asks, game["ghost"]["at"]) == (False, False)


def test_9_5_the_limit_is_for_each_hunter():
    assert banish(hunting(choi={"reward": "help-me"})).asks == ("draw", "kau")


def test_9_6_1_she_loves_me_slips_out_of_a_brawl():
    game = holding("she-loves-me", vampire={"at": TOUCHING_KAU}).do("initiative", who="vampire").answer("reward")
    assert (game["kau"]["at"], game.asks) == (at(18, 17), False)
    assert is_spent(game, "she-loves-me")


def test_9_6_2_i_love_her_is_kept_on_one_cunning_success():
    game = holding("i-love-her", {"holding": True}, ghost={"at": at(18, 34)}).do("activate", dice(1, 3), hunter="kau")
    assert (game.sides, game["kau"]["at"], game["kau"]["reward"]) == ([10] * 4, at(18, 18), "i-love-her")


@pytest.mark.parametrize(("ghost", "nearest", "furthest"), [(35, 3000, 3000), (26, 2475, 2500)])
def test_9_6_2_i_love_her_runs_twelve_inches_or_to_contact_on_a_failure(ghost, nearest, furthest):
    game = holding("i-love-her", ghost={"at": at(18, ghost)}).do("activate", dice(0, 4), hunter="kau")
    if game.asks:
        game.answer("passed")
    assert nearest <= game["kau"]["at"]["y"] <= furthest
    assert game["kau"]["activation"] == "done"
    assert is_spent(game, "i-love-her")


@pytest.mark.parametrize(("ghost", "strain"), [(False, False), (at(18, 34), "winded"), (at(18, 34), "motionless")])
def test_9_6_2_i_love_her_is_skipped_without_a_ghost_or_a_run(ghost, strain):
    game = holding("i-love-her", {"strain": strain}, ghost={"at": ghost}).do("activate", hunter="kau")
    assert (game.sides, game["kau"]["reward"]) == ([], "i-love-her")


def test_9_6_3_kiss_it_better_heals_one_wound_even_when_down():
    assert holding("kiss-it-better", {"injuries": 1}).attempt("reward", hunter="kau")
    game = holding("kiss-it-better", {"wounds": 3, "bitten": True}).do("reward", hunter="kau")
    assert (game.health(), game["kau"]["acted"]) == ("d6", False)
    assert is_spent(game, "kiss-it-better")


@pytest.mark.parametrize(("who", "north", "peril"), [("kau", 25, True), ("kau", 25.01, False), ("choi", 25, False)])
def test_9_6_4_fury_widens_the_area_for_its_holder(who, north, peril):
    game = holding("hell-hath-no-fury", ghost={"at": at(18, north)}, choi={"at": at(18, 30)})
    assert bool(game.do("activate", hunter=who).asks) == peril
    assert game.view["ghost"]["areas"] == [350, 650]


def test_9_6_4_fury_ends_with_her_challenge_and_allows_a_draw():
    assert holding("hell-hath-no-fury").attempt("reward", hunter="kau")
    game = banish(holding("hell-hath-no-fury"))
    assert is_spent(game, "hell-hath-no-fury")
    assert game.asks == ("draw", "kau")


def test_9_6_5_carried_away_is_a_run_of_up_to_twelve_inches_even_from_a_brawl():
    game = holding("carried-away", vampire={"at": TOUCHING_KAU}).do("reward", hunter="kau")
    assert game.attempt("move", hunter="kau", to=at(30.01, 18))
    game.arrange(kau={"at": at(18, 12)}, vampire={"at": at(18, 13)}).do("move", hunter="kau", to=at(18, 9))
    assert is_spent(game, "carried-away")
    assert (game["kau"]["at"], game["ghost"]["at"], game.offers()) == (at(18, 9), False, {})
    assert game.attempt("move", hunter="kau", to=at(18, 8))


def test_9_6_6_help_me_passes_a_peril():
    assert "reward" not in hunting(ghost={"at": TOUCHING_KAU}).do("activate", hunter="kau").choices
    game = holding("help-me", ghost={"at": TOUCHING_KAU}).do("move", hunter="kau", to=at(18, 14)).answer("reward")
    assert game["kau"]["at"] == at(18, 14)
    assert is_spent(game, "help-me")


def test_10_1_only_a_knock_out_wins():
    game = hunting(vampire={"at": at(30, 20), "injuries": 4, "ward": 10}).do("finish", hunter="kau")
    assert game.result is None
    assert game.end_turn().result == {"winners": ["Blue"], "scores": {"Blue": 1}, "turns": 1}
    assert game.seen("over")
    assert game.attempt("next")


def last_stand(vampire=None, **choi):
    """Uncle Kau, the last hunter up, goes down in a brawl."""
    game = hunting(
        kau={"wounds": 2, "firebrand": "lit"},
        choi=choi or {"wounds": 3, "bitten": True},
        sheng={"injuries": 3, "out": True},
        vampire={"at": TOUCHING_KAU, **(vampire or {})},
    )
    return game.do("brawl", hunter="kau").answer("brawl", dice(6)).answer("both")


def test_10_2_the_hunters_lose_when_all_are_knocked_out():
    game = hunting(**{who: {"injuries": 3} for who in HUNTERS}).end_turn()
    assert (game.result["winners"], game["ending"]["reason"]) == ([], "overcome")


def test_10_2_the_hunters_lose_when_none_can_stand_again():
    assert last_stand().result["winners"] == []


@pytest.mark.parametrize("choi", [{"injuries": 3}, {"wounds": 3, "bitten": True, "reward": "kiss-it-better"}])
def test_10_2_the_game_goes_on_while_one_may_stand_again(choi):
    assert last_stand(**choi).result is None


@pytest.mark.parametrize(("check", "winners"), [("failed", ["Blue"]), ("passed", [])])
def test_10_2_a_vampire_that_is_down_makes_its_check_first_and_a_tie_is_a_win(check, winners):
    game = last_stand({"injuries": 3})
    assert game.result is None
    game.do("next")
    while game.asks:
        game.answer(check if game.asks[1] == "vampire" else "failed")
    assert game.result["winners"] == winners


def test_10_3_the_players_may_concede():
    game = declaring().do("concede")
    assert (game.result["winners"], game["ending"]["reason"]) == ([], "conceded")
