"""The referee of verify/ passes the rules in a built situation, and fails them there once a rule is made wrong."""

from functools import cache
from pathlib import Path

import pytest

from deckbuilder.lua.bundle import read_bundle
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from tests.games.planting import planted
from tests.vamps.rules_game import Game, catalogue, city, quiet_city


@cache
def script():
    return bundle_game(catalogue(), "tests.audit_driver", roots={"tests": Path(__file__).parent})


@cache
def audit(old="", new=""):
    assert not old or script().source.count(old) == 1
    return Sandbox().run(read_bundle(script().source.replace(old, new)))


def lobby():
    return Game(players=0)


def alone(blood=3, **order):
    game = quiet_city(prey=3)
    game.add("Blue", "graveyard", blood, **order)
    return game


def feeder():
    return alone(feed=True)


def parent():
    return alone(5, embrace=True)


def weakling():
    return alone(1, embrace=True)


def sleeper():
    return alone(0, countdown=3)


def bare_city():
    game = quiet_city()
    game.add("Blue", "graveyard")
    return game


def duel():
    game = quiet_city(prey=3)
    game.add("Blue", "graveyard", feed=True)
    game.add("Green", "abbey", move="graveyard")
    return game


def cornered_duel():
    game = duel()
    game.block("abbey", "asylum")
    return game


def last_two():
    game = city()
    game.add("Blue", "graveyard", 0, countdown=3)
    game.add("Green", "docks", 1)
    return game


def last_turn():
    game = quiet_city(turn_limit=1)
    game.add("Blue", "graveyard", 5)
    game.block("docks")
    return game


# The situation, what every die shows, the right code, the wrong code, and what the referee says.
FAULTS = {
    "a founder starts weak": (lobby, 3, "false, values.founder_blood)", "false, 2)", "(3.1)"),
    "too much first prey": (lobby, 6, "state.prey[id] = dice.roll(state)", "state.prey[id] = 7", "(3.4)"),
    "nobody moves": (duel, 3, "if vamp.order >= MOVE then", "if false then", "(4.4)"),
    "a casket is waited for": (
        sleeper,
        3,
        "families[seat].confirmed = true\n  end",
        "families[seat].confirmed = false end",
        "(4.5)",
    ),
    "a tied nerve roll flees": (duel, 3, "if roll > vamp.blood then", "if roll >= vamp.blood then", "(5.2)"),
    "nobody flees": (duel, 4, "if roll > vamp.blood then", "if false then", "(5.2)"),
    "the cornered die": (
        cornered_duel,
        4,
        "elseif state.settings.cornered_is_destroyed then",
        "elseif true then",
        "(5.3)",
    ),
    "a wound takes all": (
        duel,
        3,
        "pick(state, fighters)\n  vamp.blood = vamp.blood - 1",
        "pick(state, fighters) vamp.blood = 0",
        "(5.5)",
    ),
    "the felled die": (
        duel,
        3,
        'vamps.entomb(state, events, vamp, { type = "felled", to = refuge })',
        'vamps.destroy(state, events, vamp, "wounds")',
        "(5.6)",
    ),
    "flight loses orders": (
        duel,
        4,
        "local refuge = vamps.refuge(state, vamp)\n    if refuge then\n      vamps.befall",
        "local refuge = vamps.refuge(state, vamp) vamp.order = 0 if refuge then vamps.befall",
        "(6.1)",
    ),
    "a tied roll feeds": (feeder, 3, "hungry = roll > vamp.blood", "hungry = roll >= vamp.blood", "(6.3)"),
    "one meal only": (feeder, 6, "while hungry and prey[at] > 0 do", "if hungry and prey[at] > 0 then", "(6.3)"),
    "a meal takes no prey": (
        feeder,
        4,
        "if hungry then\n      prey[at] = prey[at] - 1",
        "if hungry then",
        "prey 3, and by the rules 2",
    ),
    "an embrace is free": (
        parent,
        6,
        "prey[at] - 1\n  vamp.blood = vamp.blood - 1",
        "prey[at] - 1",
        "blood 5, and by the rules 4",
    ),
    "an embrace at blood 1": (
        weakling,
        6,
        "vamp.blood < 2 then\n    vamps.befall",
        "vamp.blood < 1 then vamps.befall",
        "(1.2)",
    ),
    "the weakest stays": (
        parent,
        6,
        "max_blood, 1, -1 do\n    for index",
        "max_blood * 0 + 1, 5 do for index",
        "(6.8)",
    ),
    "a tied roll grows nothing": (
        alone,
        3,
        "local grows = roll <= prey or (roll == 1",
        "local grows = roll < prey or (roll == 1",
        "(7.1)",
    ),
    "prey always returns": (bare_city, 1, "(roll == 1 and state.settings.prey_returns)", "roll == 1", "7.1)"),
    "a tied roll spares blood": (alone, 3, "hungers = roll <= vamp.blood", "hungers = roll < vamp.blood", "(7.3)"),
    "a casket dies on a 2": (sleeper, 2, "if roll == 1 then", "if roll <= 2 then", "(7.4)"),
    "a casket never dies": (sleeper, 1, "if roll == 1 then", "if false then", "(7.4)"),
    "a casket counts double": (sleeper, 3, "vamp.countdown - 1\n  if", "vamp.countdown - 2 if", "(7.4)"),
    "one family draws": (last_two, 1, '"draw", wiped_out)', '"draw", { wiped_out[1] })', "(8.3)"),
    "no turn limit": (last_turn, 6, "elseif turn_is_over and", "elseif false and", "8.4)"),
    "blood outranks vamps": (
        last_turn,
        6,
        "with_most(left, counts), blood)",
        "with_most(left, blood), counts)",
        "(8.4)",
    ),
}


@pytest.mark.parametrize(("situation", "roll", "old", "new", "words"), FAULTS.values(), ids=FAULTS)
def test_a_wrong_rule_is_caught(situation, roll, old, new, words):
    state = situation().state
    assert audit()(state, roll) is False
    assert words in (audit(old, new)(state, roll) or "nothing")


def test_verify_reports_a_wrong_rule_in_the_built_mod():
    """Every game meets this one in its first turn."""
    verifier = planted("vamps", ("local count = #ids", "local count = #ids - 1"))
    assert "Fairground was passed over (7.1)" in verifier.play(1, unruly=False).failure.problem.message
