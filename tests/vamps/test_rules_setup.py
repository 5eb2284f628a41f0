"""Sections 1 to 4: the map, founding, names and orders."""

import pytest

from tests.vamps.rules_game import NO_GROWTH, SEATS, Game, borders, catalogue, city, quiet_city, rules


def test_1_1_each_player_has_a_family_and_each_district_prey():
    game = Game(3).found()
    for _ in game.seats:
        game.do(None, "move_on")
    assert sorted(game.state["families"]) == sorted(game.seats)
    assert sorted(game.state["prey"]) == sorted(borders())
    assert len({vamp["at"] for vamp in game.state["vamps"]}) == 3


@pytest.mark.parametrize("seats", [["Red"], [*SEATS, "Pink"], ["Red", "Pink"], ["Red", "Red"], "Red", [False, 1]])
def test_1_3_the_lobby_needs_two_to_six_real_seats(seats):
    assert Game(0).attempt("Red", "start", seats=seats)


def test_1_3_the_lobby_starts_once_with_the_hosts_settings():
    game = Game(0)
    assert (game.state["phase"], game.ask("actors")) == ("lobby", [])
    assert game.attempt("Red", "confirm")
    game.do("Red", "start", seats=["Red", "Blue"], settings={"turn_limit": 20, "new_vamp_blood": 9})
    assert game.ask("actors") == ["Red", "Blue"]
    assert (game.state["settings"]["turn_limit"], game.state["settings"]["new_vamp_blood"]) == (20, 1)
    assert game.attempt("Red", "start", seats=["Red", "Blue"])
    assert game.attempt("Green", "confirm")


def test_1_3_nothing_that_others_see_depends_on_an_order():
    def seen_by_others(**order):
        game = quiet_city()
        game.do("Blue", "order", vamp=game.add("Blue", "opera"), **order)
        events = game.events
        game.do("Blue", "confirm")
        return events, game.events, game.state["rng"], [game.ask("view", seat) for seat in ("Green", "Grey", None)]

    assert seen_by_others(move="square", feed=True, embrace=True) == seen_by_others()


def test_1_7_holding_a_district_keeps_nobody_out():
    game = city()
    game.add("Green", "opera", move="heights")
    visitor = game.add("Blue", "square", move="opera")
    assert game.play([]).stands(visitor) == ("opera", 3)


def test_2_1_the_city_is_a_grid_of_sixteen_with_24_borders():
    cells = {
        each.id: (each.fields["column"], each.fields["row"]) for each in catalogue().pieces if each.id in borders()
    }
    assert sorted(cells.values()) == [(column, row) for column in range(1, 5) for row in range(1, 5)]
    for district, (column, row) in cells.items():
        beside = {other for other, (x, y) in cells.items() if abs(x - column) + abs(y - row) == 1}
        assert set(borders()[district]) == beside


def test_3_1_a_founder_is_a_sire_or_a_dame_with_three_blood():
    game = Game()
    game.do("Blue", "found", figure="dame")
    founder = game.ask("view", "Green")["vamps"][0]
    assert (founder["figure"], founder["name"], founder["blood"]) == ("dame", "Selene", 3)
    game.do("Blue", "found", name="  Mina ")
    game.do("Blue", "found", figure="sire")
    assert game.vamp(1)["name"] == "Mina"
    assert game.attempt("Blue", "found", figure="count")
    assert game.found().attempt("Blue", "found", surname="Late")


@pytest.mark.parametrize("surname", ["X", "Eighteen", "Дракулаш", "吸血鬼吸血鬼吸血", "%s[%1", '<b>"&\\', "🦇🦇🦇🦇"])
def test_3_2_a_surname_is_any_text_of_one_to_eight_characters(surname):
    game = Game()
    game.do("Blue", "found", surname=f" {surname} ")
    assert f"Blue's Sire is Lucian {surname}." in rules()["words"](game.found().events)


@pytest.mark.parametrize("surname", ["", "  ", "Seventeen", "é" * 9, "🦇" * 5, "a\nb", "a\0", "a\x85", "x" * 999, 7])
def test_3_2_other_surnames_are_refused(surname):
    assert "A surname" in Game().attempt("Blue", "found", name="Sound", surname=surname)


@pytest.mark.parametrize(("first", "second"), [("Orlok", "oRLOK"), ("Łęcka", "łĘCKA"), ("Цепеш", "цЕПЕШ")])
def test_3_2_surnames_differ_in_more_than_case(first, second):
    game = Game()
    game.do("Blue", "found", surname=first)
    assert "already" in game.attempt("Green", "found", surname=second)
    game.do("Blue", "found", surname=second)
    game.do("Green", "found", surname=first[:-1] + "x")


def test_3_2_first_names_differ_within_a_family():
    game = city()
    first, second, rival = game.add("Blue", "opera"), game.add("Blue", "docks"), game.add("Green", "abbey")
    game.do("Blue", "rename", vamp=first, name="Émile")
    assert "already" in game.attempt("Blue", "rename", vamp=second, name="émile")
    assert game.attempt("Blue", "rename", vamp=rival, name="Mine")
    game.do("Green", "rename", vamp=rival, name="Émile")


def test_3_3_founders_choose_free_districts_in_random_order():
    assert {Game(3, seed).found().ask("actors")[0] for seed in range(20)} == set(SEATS[:3])
    game = Game().found()
    second, first = game.state["queue"]
    assert game.attempt(second, "choose", district="opera")
    game.do(first, "choose", district="opera")
    assert game.attempt(second, "choose", district="opera")
    assert game.attempt(second, "choose", district="nowhere")
    assert len(game.ask("legal_actions", second)) == 15


def test_3_4_prey_is_rolled_for_each_district_after_the_choices():
    game, rolls = Game().found(), [1, 2, 3, 4, 5, 6, 6, 5] * 2
    game.do(game.ask("actors")[0], "choose", district="opera")
    assert not game.state["prey"]
    game.do(game.ask("actors")[0], "choose", district="docks", rolls=rolls)
    assert game.state["prey"] == dict(zip(borders(), rolls, strict=True))
    assert (game.state["phase"], game.state["turn"]) == ("orders", 1)


def test_3_5_a_family_outlives_its_founder():
    game = quiet_city()
    game.state["vamps"].insert(0, Game().vamp(1) | {"at": "docks", "blood": 0, "countdown": 3})
    game.add("Blue", "opera")
    game.turn([*NO_GROWTH, 6, 6, 1])
    assert (game.vamp(1), game.ask("actors")) == (None, ["Blue", "Green"])


def test_4_1_each_phase_ends_for_the_whole_city_before_the_next():
    game = city(prey=5)
    for start, district in (("abbey", "graveyard"), ("station", "fairground")):
        game.add("Blue", start, 5, move=district, feed=True)
        game.add("Green", district, 1)
    game.turn([1, 6, 1, 6, 1, 1, *NO_GROWTH, 6, 6, 6, 6])
    fights = ["encounter", "nerve", "nerve", "fled"] * 2
    expected = ["moved"] * 2 + fights + ["sated"] * 2 + ["stagnated"] * 16 + ["endured"] * 4 + ["turn"]
    assert [event["type"] for event in game.events] == expected


def test_4_2_orders_are_for_ones_own_awake_vamps_and_adjacent_districts():
    game = city()
    mine, rival, (asleep,) = game.add("Blue", "opera"), game.add("Green", "docks"), game.block("abbey", seat="Blue")
    for order in ({"vamp": rival}, {"vamp": asleep}, {"vamp": 99}, {}, {"vamp": mine, "feed": 2}):
        assert game.attempt("Blue", "order", **order)
    for district in ("opera", "market", "nowhere", True):
        assert game.attempt("Blue", "order", vamp=mine, move=district)
    assert game.attempt("Blue", "confirm", orders=[{"vamp": mine, "feed": True}, {"vamp": rival}])
    assert len(game.ask("legal_actions", "Blue")) == 5 * 4 + 1


def test_4_3_orders_can_change_until_all_confirm_and_last_one_turn():
    game = city()
    mine = game.add("Blue", "opera", move="square", feed=True)
    idle = game.add("Green", "docks")
    game.do("Blue", "confirm")
    game.do("Blue", "unconfirm")
    assert game.ask("actors") == ["Blue", "Green"]
    game.do("Blue", "confirm")
    game.do("Blue", "order", vamp=mine, move="heights")
    assert game.ask("view", "Blue")["vamps"][0]["order"] == {"move": "heights", "feed": False, "embrace": False}
    game.do("Green", "confirm")
    assert game.attempt("Blue", "order", vamp=mine)
    assert game.attempt("Blue", "unconfirm")
    game.turn([*NO_GROWTH, 6, 6])
    assert (game.stands(mine), game.stands(idle)) == (("heights", 3), ("docks", 3))
    assert game.ask("view", "Blue")["vamps"][0]["order"]["move"] is False


def test_4_4_vamps_that_swap_pass_without_fighting():
    game = city()
    blue, green = game.add("Blue", "opera", move="square"), game.add("Green", "square", move="opera")
    game.play([])
    assert (game.stands(blue), game.stands(green), game.seen("encounter")) == (("square", 3), ("opera", 3), [])


def test_4_5_a_family_with_nobody_awake_is_not_waited_for():
    game = quiet_city()
    game.block("docks", seat="Blue")
    game.turn([*NO_GROWTH, 6, 6])
    assert game.ask("actors") == ["Green"]
    assert game.attempt("Blue", "unconfirm")
    game.state["vamps"][0]["blood"] = 1
    game.turn([*NO_GROWTH, 1, 6, 6, 6])
    assert (game.state["turn"], game.state["phase"]) == (3, "placement")


def test_the_host_can_move_on_past_one_player():
    game = Game(3)
    game.do(None, "move_on", seats=["Green"])
    assert game.ask("actors") == ["Blue", "White"]
    assert game.attempt(None, "move_on", seats=["Green"])


@pytest.mark.parametrize(("entropy", "stirs"), [(12345, True), ("noon", False)])
def test_confirming_stirs_in_the_clock(entropy, stirs):
    game = Game()
    game.do("Blue", "confirm", entropy=entropy)
    assert (game.state["rng"] != Game().state["rng"]) == stirs
