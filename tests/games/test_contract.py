"""What the rules of every bundled game must do."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.playtest.simulator import Simulator
from deckbuilder.playtest.variant import bundle_simulator, load_variant
from deckbuilder.resources import bundled_games
from tests.marks import long, one_in
from tests.playtest.games import write_game

GAMES = pytest.mark.parametrize("game", one_in(2, bundled_games().values()), ids=bundled_games())
SIZES = pytest.mark.parametrize("size", [min, *long(max)])
MOMENTS = 12


def contract_of(variant):
    return Sandbox().run(bundle_simulator(variant.catalogue, "tests.contract", tests=Path(__file__).parent))


@cache
def recorded(game, size):
    variant = load_variant(game)
    with Simulator(variant) as simulator:
        players = size(simulator.players)
    match = {"seats": variant.seats[:players], "bots": ["random"] * players, "max_turns": 80}
    contract = contract_of(variant)
    return contract, match, contract["record"](match, 1)


def try_actions(game, size):
    """At moments throughout a game. Actions from its other moments are the likeliest to be half accepted."""
    contract, match, steps = recorded(game, size)
    moments = steps[:: max(1, len(steps) // MOMENTS)]
    strays = [{"type": "no-such-action"}, *(json.loads(step["action"]) for step in moments)]
    counts = [contract["try"](json.loads(step["after"]), match["seats"], strays) for step in moments]
    return tuple(map(sum, zip(*counts, strict=True)))


@GAMES
@SIZES
def test_the_state_is_plain_and_goes_on_from_json_at_every_step(game, size):
    contract, _, steps = recorded(game, size)
    assert len(steps) > 1
    for last, step in pairwise(steps):
        after = contract["resume"](json.loads(last["after"]), step.get("seat"), json.loads(step["action"]))
        assert after == step["after"]


@GAMES
@SIZES
def test_listed_actions_are_accepted_and_a_refusal_changes_nothing(game, size):
    accepted, refused = try_actions(game, size)
    assert accepted > 0
    assert refused > 0


@GAMES
def test_a_seed_repeats_its_game_whatever_was_played_before(game):
    contract, match, steps = recorded(game, min)
    assert contract["record"](match, 2) != steps
    assert contract["record"](match, 1) == steps


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("state.half = 0.5", "state.half is not plain"),
        ("state.twin = state.scores", "shares its table"),
        ("state.gaps = { 1 } state.gaps[3] = 3", "not a whole list"),
        ("if action.type == 'no-such-action' then state.round = 9 return nil, 'No.' end", "a refusal changed"),
        ("if seat and state.calls[seat] then return nil, 'No.' end", "a listed action was refused"),
    ],
)
def test_the_checks_catch_planted_faults(tmp_path, fault, words):
    change = f"local apply = rules.apply function rules.apply(state, seat, action) {fault}"
    with pytest.raises(ProblemError, match=words):
        try_actions(write_game(tmp_path, f"{change} return apply(state, seat, action) end"), min)
