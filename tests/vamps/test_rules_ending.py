"""Recovery, the end of the game, and the turn's report."""

import pytest

from tests.vamps.rules_game import NO_GROWTH, Game, borders, city, quiet_city, rules


def grown(prey, roll, **settings):
    game = quiet_city(prey=prey, **settings)
    game.add("Blue", "docks")
    (count,) = set(game.turn([roll] * 16 + [6, 6]).state["prey"].values())
    assert game.state["turn"] == 2
    return count


@pytest.mark.parametrize(("roll", "after"), [(3, 4), (4, 3)])
def test_7_1_prey_grows_on_a_roll_no_higher_than_itself(roll, after):
    assert grown(3, roll) == after


@pytest.mark.parametrize(("prey", "roll", "after"), [(0, 1, 0), (6, 6, 7), (300, 6, 301)])
def test_7_2_prey_has_no_cap_and_bare_districts_stay_bare(prey, roll, after):
    assert grown(prey, roll) == after


@pytest.mark.parametrize(("blood", "rolls", "after"), [(3, [3], (2, 0)), (3, [4], (3, 0)), (1, [1, 5, 2], (0, 4))])
def test_7_3_hunger_takes_blood_and_the_casket_stays_put(blood, rolls, after):
    game = quiet_city()
    number = game.add("Blue", "docks", blood)
    vamp = game.turn([*NO_GROWTH, 6, *rolls]).vamp(number)
    assert (vamp["at"], vamp["blood"], vamp["countdown"]) == ("docks", *after)


@pytest.mark.parametrize(("countdown", "roll", "after"), [(3, 2, (0, 2)), (1, 6, (1, 0)), (1, 1, None)])
def test_7_4_a_casket_counts_down_unless_it_rolls_one(countdown, roll, after):
    game = quiet_city()
    number = game.add("Blue", "docks", 0, countdown=countdown)
    vamp = game.turn([*NO_GROWTH, 6, roll]).vamp(number)
    assert (vamp and (vamp["blood"], vamp["countdown"])) == after


def test_7_5_waking_beside_a_rival_starts_nothing_until_the_next_turn():
    game = quiet_city()
    sleeper = game.add("Blue", "fairground", 0, countdown=1)
    assert game.turn([*NO_GROWTH, 6, 2]).stands(sleeper) == ("fairground", 1)
    assert (game.seen("encounter"), game.ask("actors")) == ([], ["Blue", "Green"])
    assert len(game.play([6, 1]).seen("encounter")) == 1


def test_8_1_the_last_family_wins():
    game = quiet_city()
    game.block("docks", seat="Blue")
    assert game.turn([*NO_GROWTH, 6, 1]).ask("result") == {
        "winners": ["Green"],
        "scores": {"Blue": 0, "Green": 1},
        "turns": 1,
    }
    assert game.attempt("Green", "confirm") == "The game is over."


def test_8_2_caskets_count_and_the_game_can_end_after_encounters():
    game = city()
    game.add("Blue", "graveyard", 1)
    game.add("Green", "graveyard", 1)
    game.block("abbey", "asylum", seat="Blue")
    assert game.turn([1, 1], [2]).ask("result")["winners"] == ["Blue"]
    game = quiet_city()
    game.block("docks", seat="Blue")
    assert game.turn([*NO_GROWTH, 6, 2]).ask("result") is None


def test_8_2_a_family_without_vamps_is_out_for_good():
    game = quiet_city(players=3)
    game.add("Blue", "docks")
    game.block("abbey", seat="White")
    assert game.turn([*NO_GROWTH, 6, 6, 1]).seen("out") == [{"type": "out", "seat": "White"}]
    assert (game.ask("actors"), game.ask("legal_actions", "White")) == (["Blue", "Green"], [])
    assert game.turn([*NO_GROWTH, 6, 6]).seen("out") == []


def test_8_3_families_wiped_out_together_draw():
    game = city(players=3)
    game.block("docks", seat="Blue")
    game.block("abbey")
    assert game.turn([*NO_GROWTH, 1, 1]).ask("result")["winners"] == []
    assert game.state["ending"] == {"reason": "draw", "seats": ["Blue", "Green"]}


@pytest.mark.parametrize(
    ("blue", "green", "winners"),
    [([1, 0], [5], ["Blue"]), ([1, 2], [4, 0], ["Green"]), ([1, 3], [2, 2], ["Blue", "Green"])],
)
def test_8_4_after_turn_60_vamps_and_then_blood_decide(blue, green, winners):
    game, districts = city(), iter(borders())
    for seat, family in (("Blue", blue), ("Green", green)):
        for blood in family:
            game.add(seat, next(districts), blood, countdown=0 if blood else 6)
    game.state["turn"] = 59
    rolls = [6] * (16 + len(blue) + len(green))
    assert game.turn(rolls).ask("result") is None
    assert (game.turn(rolls).ask("result")["winners"], game.ask("result")["turns"]) == (winners, 60)


@pytest.mark.parametrize(("limit", "turn", "over"), [(20, 20, True), (0, 60, False)])
def test_9_the_turn_limit_can_change(limit, turn, over):
    game = quiet_city(turn_limit=limit)
    game.add("Blue", "docks")
    game.state["turn"] = turn
    assert bool(game.turn([6] * 18).ask("result")) == over


@pytest.mark.parametrize(("roll", "after"), [(1, 1), (2, 0)])
def test_9_prey_can_return(roll, after):
    assert grown(0, roll, prey_returns=True) == after


def test_the_report_gives_back_every_event_of_every_turn_in_words():
    game, kinds = Game(6, turn_limit=25), set()
    while not game.ask("result"):
        for seat in game.ask("actors"):
            (action,) = rules()["bot"]("random", game.state, seat, game.state["rng"] + len(game.ask("actors")))
            game.do(seat, action.pop("type"), **action)
        if game.state["phase"] == "placement":
            game.turn()
            assert game.ask("report") == [event for event in game.events if event["type"] not in ("turn", "over")]
            assert len(rules()["words"](game.events)) == len(game.events)
            kinds |= {event["type"] for event in game.events}
    assert kinds >= {"felled", "born", "thwarted", "pushed", "starved", "woke", "destroyed", "out", "over"}


def test_forty_vamps_and_a_busy_turn_save_in_under_8_kb():
    """An embrace in every district, beside eight caskets."""
    game = city(players=6, prey=20)
    for number, district in enumerate(borders()):
        game.add(game.seats[number % 6], district, feed=True, embrace=True)
    game.block(*list(borders())[:8])
    assert len(game.play(until=["crowding"]).state["vamps"]) == 40
    assert len(game.ask("to_json")) < 8000
    assert len(game.turn().ask("to_json")) < 8000
