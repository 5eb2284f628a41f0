"""A correction changes only what it names, and stepping forth and back loses nothing."""

import copy

import pytest

from tests.marks import one_in
from tests.mr_vampire.rules_game import HOUSE, at, dice, hunting, rules

OWNERS = ("kau", "choi", "sheng", "vampire", "ghost", "game")


def laden():
    """In mid-brawl, with as much to lose as a game can have. Only Uncle Kau stands."""
    game = hunting(
        kau={"at": HOUSE, "firebrand": "lit", "ward": True, "cooked": True, "reward": "carried-away", "carried": True}
        | {"breath": 1, "injuries": 1, "holding": True, "challenge": "find-rice", "kept": 2}
        | {"activation": "active", "moved": 1150},
        choi={"wounds": 2, "injuries": 1, "bitten": True, "uncooked": True, "moved": 30},
        sheng={"out": True},
        vampire={"at": at(19, 9), "ward": 12, "checks": 2, "injuries": 2},
    )
    game.state["deck"] = ["i-love-her", "kiss-it-better", "help-me"]
    game.state["spent"] = ["she-loves-me", "hell-hath-no-fury"]
    game.state["rice"] = [at(3, 30), at(30, 3)]
    game.state["question"] = {"type": "stance", "who": "kau"}
    return game


def rows(game):
    return {(who, row["field"]): row["text"] for who in OWNERS for row in rules()["rows"](game.state, who)}


def kept(state):
    """Less the corrections' own notes, and the order of the piles, which means nothing."""
    return state | {"corrected": None, "deck": sorted(state["deck"]), "spent": sorted(state["spent"])}


@pytest.mark.parametrize("who", one_in(3, OWNERS))
def test_every_row_changes_alone_and_steps_back_to_the_same_game(who):
    game = laden()
    start, shown = copy.deepcopy(game.state), rows(game)
    rewards = {("game", name) for name in [*start["deck"], *start["spent"], "carried-away"]}
    # A reward is in one place, and a count of checks belongs to a ward.
    tied = {(who, "reward"): rewards, ("vampire", "ward"): {("vampire", "checks")}}
    for field in (field for owner, field in shown if owner == who):
        stepped = 0
        for change, way in (("step", 1), ("step", -1), ("shift", 1), ("shift", -1)):
            game.state, steps = copy.deepcopy(start), 0
            while steps < (7 if field == "reward" else 3):
                if game.attempt("correct", who=who, field=field, **{change: way}):
                    break
                steps += 1
                changed = {row for row, text in rows(game).items() if text != shown[row]}
                assert changed <= {(who, field)} | tied.get((who, field), set())
            for _ in range(steps):
                game.do("correct", who=who, field=field, **{change: -way})
            assert kept(game.state) == kept(start), (field, change, way)
            stepped += steps
        assert stepped or (field == "breath" and who == "choi")


def test_a_used_reward_that_is_stepped_past_stays_used():
    game = hunting().do("correct", who="kau", field="reward", value="help-me").do("reward", hunter="kau")
    game.do("correct", who="kau", field="reward", step=-1).do("finish", hunter="choi")
    game.do("correct", who="kau", field="reward", step=-1)
    assert (game["spent"], game["kau"]["reward"], len(game["deck"])) == (["help-me"], "carried-away", 4)


def test_a_ward_takes_its_count_of_checks_with_it():
    game = hunting(vampire={"at": at(5, 20), "ward": 10, "checks": 2})
    assert game.do("correct", who="vampire", field="ward", value=0)["vampire"]["checks"] == 0
    game.do("finish", hunter="choi").do("correct", who="vampire", field="ward", value=10)
    assert "holds on 1d10" in game.shown("vampire")["summary"]


def test_a_hunter_who_is_left_knocked_out_loses_his_things_when_play_goes_on():
    game = hunting(kau={"ward": True, "cooked": True, "wounds": 1})
    game.do("correct", who="kau", field="reward", value="kiss-it-better").do("correct", who="kau", field="out", step=1)
    assert game["kau"]["ward"]
    assert game.attempt("reward", hunter="kau")
    game.do("finish", hunter="choi")
    assert (game["kau"]["ward"], game["spent"]) == (False, ["kiss-it-better"])
    assert rules()["news"](game.events[0]) == "Uncle Kau loses a ward and cooked rice."


def test_a_correction_that_ends_the_game_asks_first():
    game = hunting().do("correct", who="vampire", field="out", step=1)
    assert (game.result, game.choices, game.view["offers"]) == (None, {"accept"}, [])
    assert game.attempt("finish", hunter="kau") == "Answer the question first."
    assert game.answer("accept").result["winners"] == ["Blue"]


def test_a_question_that_a_correction_overtakes_holds_the_turn_until_the_players_go_on():
    game = hunting(kau={"injuries": 1}, vampire={"done": True}, ghost={"done": True}).do("next")
    game.do("correct", who="kau", field="injuries", step=-1)
    assert (game["turn"], game.choices) == (1, {"accept"})
    assert game.answer("accept")["turn"] == 2


def test_only_one_hunter_stays_active_once_play_goes_on():
    game = hunting().do("activate", hunter="kau").do("correct", who="choi", field="activation", value="active")
    game.do("move", hunter="choi", to=at(3, 3))
    assert (game["kau"]["activation"], game["choi"]["activation"]) == ("done", "active")


def test_a_correction_can_take_away_a_ride_with_the_ghost():
    game = hunting(kau={"at": HOUSE}).do("correct", who="kau", field="reward", value="carried-away")
    game.do("reward", hunter="kau").do("correct", who="kau", field="reward", value=False)
    assert not game.challenge("find-firebrand", "cunning", dice(4))["kau"]["carried"]
