"""The automatic steps: forced moves, encounters and harvests."""

import pytest

from tests.vamps.rules_game import NO_GROWTH, city, quiet_city


def duel(blue=3, green=3, **options):
    """In the Graveyard, whose neighbours are the Abbey and then the Asylum."""
    game = city(**options)
    return game, game.add("Blue", "graveyard", blue), game.add("Green", "graveyard", green)


def harvester(blood, prey, at="graveyard", feed=False, embrace=False, **options):
    game = quiet_city(prey=prey, **options)
    return game, game.add("Blue", at, blood, feed=feed, embrace=embrace)


def test_1_2_blood_stops_at_five():
    game, vamp = harvester(4, 9, feed=True)
    assert game.play([6, 6, 6, 5]).stands(vamp) == ("graveyard", 5)


@pytest.mark.parametrize("blood", [0, 2])
def test_1_4_any_vamp_fills_a_district_and_prey_does_not(blood):
    game, blue, _ = duel(prey=4)
    game.add("Blue", "abbey", blood, countdown=0 if blood else 3)
    assert game.play([6, 1]).stands(blue) == ("asylum", 3)


@pytest.mark.parametrize(("pick", "places"), [(1, ["abbey", "asylum"]), (2, ["asylum", "abbey"])])
def test_1_5_each_forced_move_fills_a_random_empty_neighbour(pick, places):
    game, *_ = duel()
    assert [event["to"] for event in game.play([6, 6], [pick]).seen("fled")] == places


def test_1_6_a_casket_neither_fights_nor_crowds():
    game = quiet_city()
    caskets = [*game.block("opera"), *game.block("opera", seat="Blue")]
    visitor = game.add("Blue", "square", move="opera")
    game.play([])
    assert [game.stands(vamp) for vamp in (*caskets, visitor)] == [("opera", 0), ("opera", 0), ("opera", 3)]


def test_5_1_contested_districts_are_taken_in_random_order():
    def encounters(seed):
        game, *_ = duel(seed=seed)
        for seat, district in (("Blue", "docks"), ("Green", "docks"), ("Blue", "gardens"), ("Blue", "gardens")):
            game.add(seat, district)
        return tuple(event["district"] for event in game.play().seen("encounter"))

    assert {encounters(seed) for seed in range(12)} == {("graveyard", "docks"), ("docks", "graveyard")}


def test_5_2_nerve_is_rolled_once_and_fails_above_blood():
    game, blue, green = duel()
    assert (game.play([4, 3]).stands(blue), game.stands(green)) == (("abbey", 3), ("graveyard", 3))
    game, *_ = duel()
    assert len(game.play([3, 3, 2], [1, 2, 1, 2, 1]).seen("nerve")) == 2


def test_5_3_a_cornered_vamp_stays_and_fights():
    game, blue, green = duel(1, 1)
    game.block("abbey", "asylum")
    game.add("Green", "docks")
    game.play([6, 1], [2])
    assert ([event["vamp"] for event in game.seen("cornered")], game.stands(blue)) == ([blue], ("graveyard", 1))
    assert game.vamp(green) is None


def test_5_3_vamps_flee_in_random_order():
    def fleeing(seed):
        return tuple(event["seat"] for event in duel(1, 1, seed=seed)[0].play().seen("fled"))

    assert {fleeing(seed) for seed in range(20)} >= {("Blue", "Green"), ("Green", "Blue")}


def test_5_4_when_all_flee_nobody_is_wounded_or_harvests_there():
    game, blue, _ = duel(prey=3)
    game.do("Blue", "order", vamp=blue, embrace=True)
    game.play([6, 6])
    assert (game.seen("wounded"), game.state["prey"]["graveyard"]) == ([], 3)


def test_5_5_wounds_fall_on_any_vamp_until_one_family_is_left():
    game, blue, green = duel(3, 2)
    ally = game.add("Blue", "graveyard", 2)
    game.play([1, 1, 1, 4], [3, 1, 2, 1, 2], until=["crowding"])
    assert [event["vamp"] for event in game.seen("wounded")] == [ally, blue, green, blue, green]
    assert (game.stands(blue), game.stands(ally)) == (("graveyard", 1), ("graveyard", 1))


def test_5_5_a_long_fight_goes_on_over_several_steps_without_new_nerve_rolls():
    game, *_ = duel(5, 5)
    for seat in ("Blue", "Green") * 2:
        game.add(seat, "graveyard", 5)
    game.play([1] * 6 + [3, 3], until=["harvests", "growth"])
    assert (len(game.seen("nerve")), len(game.seen("wounded"))) == (6, 25)


def test_5_6_a_felled_vamp_lies_next_door_or_is_destroyed():
    game, blue, _ = duel(1)
    game.play([1, 1, 4], [1, 2])
    assert (game.stands(blue), game.vamp(blue)["countdown"]) == (("asylum", 0), 4)
    game, blue, _ = duel(1)
    game.block("abbey", "asylum")
    assert game.play([1, 1]).vamp(blue) is None


def test_5_7_a_fugitive_keeps_its_orders_and_a_casket_loses_them():
    for rolls, eaten in (([6, 1, 6, 1], 1), ([1, 1, 4], 0)):
        game, blue, _ = duel(1, prey=3)
        game.do("Blue", "order", vamp=blue, feed=True)
        assert game.play(rolls).state["prey"]["abbey"] == 3 - eaten


def test_6_1_vamps_harvest_in_random_order():
    def parent(seed):
        game, _ = harvester(3, 1, embrace=True, seed=seed)
        game.add("Blue", "graveyard", embrace=True)
        (event,) = game.play().seen("embraced")
        return event["vamp"]

    assert len({parent(seed) for seed in range(12)}) == 2


def test_6_1_feeding_comes_before_embracing():
    game, _ = harvester(3, 1, feed=True, embrace=True)
    assert [event["type"] for event in game.play([6]).events[1:]] == ["fed", "thwarted"]


def test_6_2_vamps_without_orders_or_prey_do_not_hold_up_the_turn():
    game, _ = harvester(1, 0, feed=True, embrace=True)
    game.add("Blue", "docks")
    assert [event["cause"] for event in game.play([]).seen("thwarted")] == ["no_meal", "no_victim"]
    assert game.state["phase"] == "growth"


@pytest.mark.parametrize(
    ("blood", "prey", "rolls", "after"),
    [(2, 5, [2], (2, 5)), (2, 5, [3, 4, 4], (4, 3)), (1, 2, [6, 6], (3, 0)), (5, 4, [6, 6, 5], (5, 2))],
)
def test_6_3_feeding_goes_on_while_the_roll_exceeds_blood(blood, prey, rolls, after):
    game, vamp = harvester(blood, prey, feed=True)
    assert (game.play(rolls).vamp(vamp)["blood"], game.state["prey"]["graveyard"]) == after


def test_6_4_an_embrace_costs_a_blood_and_a_prey():
    game, vamp = harvester(5, 4, embrace=True)
    (born,) = game.play([]).seen("born")
    assert (born["seat"], born["district"]) == ("Blue", "graveyard")
    assert (game.vamp(vamp)["blood"], game.state["prey"]["graveyard"]) == (4, 3)


def test_6_5_an_embrace_needs_two_blood_after_feeding():
    game, vamp = harvester(1, 4, embrace=True)
    assert (game.play([]).seen("born"), game.vamp(vamp)["blood"], game.state["prey"]["graveyard"]) == ([], 1, 4)
    game, _ = harvester(1, 4, feed=True, embrace=True)
    assert len(game.play([2, 2]).seen("born")) == 1


def test_6_6_a_child_has_one_blood_and_an_unused_name_and_hungers_at_once():
    game, parent = harvester(4, 4, embrace=True)
    game.do("Blue", "rename", vamp=parent, name="CASPAR")
    (born,) = game.turn([*NO_GROWTH, 6, 6, 2]).seen("born")
    assert (born["name"], born["surname"], born["blood"]) == ("Luna", "Moonvale", 1)
    assert game.seen("endured")[-1]["vamp"] == born["vamp"]
    game.do("Blue", "rename", vamp=born["vamp"], name="Mina")
    game.do("Blue", "order", vamp=born["vamp"], feed=True)


def test_6_6_names_never_run_out():
    game, _ = harvester(4, 4, embrace=True)
    game.state["families"]["Blue"]["births"] = 6
    assert game.play([]).seen("born")[0]["name"] == "Lucian 2"


def test_6_7_the_strongest_stays_and_the_weakest_are_destroyed():
    game = quiet_city()
    crowd = [game.add("Blue", "graveyard", blood) for blood in (2, 1, 5, 3)]
    game.play([])
    assert [game.stands(vamp) for vamp in crowd] == [("asylum", 2), None, ("graveyard", 5), ("abbey", 3)]


def test_6_8_a_child_can_push_its_parent_out_on_a_tie():
    def parent_stays(seed):
        game, parent = harvester(2, 1, embrace=True, seed=seed)
        return game.play().vamp(parent)["at"] == "graveyard"

    assert {parent_stays(seed) for seed in range(12)} == {True, False}


def test_6_8_crowding_follows_all_harvests_in_random_order():
    def crowded(seed):
        game, _ = harvester(4, 1, embrace=True, seed=seed)
        game.add("Blue", "observatory", 4, embrace=True)
        events = game.play().seen("born", "pushed")
        assert [event["type"] for event in events] == ["born", "born", "pushed", "pushed"]
        return events[2]["district"]

    assert {crowded(seed) for seed in range(12)} == {"graveyard", "observatory"}


@pytest.mark.parametrize("blood", [2, 3])
def test_9_a_new_vamp_can_have_more_blood(blood):
    game, parent = harvester(5, 1, embrace=True, new_vamp_blood=blood)
    assert (game.play([]).seen("born")[0]["blood"], game.vamp(parent)["blood"]) == (blood, 4)


def test_9_a_cornered_vamp_can_be_destroyed():
    game, blue, green = duel(cornered_is_destroyed=True)
    game.block("abbey", "asylum")
    assert (game.play([6, 1]).vamp(blue), game.stands(green)) == (None, ("graveyard", 3))
