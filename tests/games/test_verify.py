"""Every bundled game's built mod is played to its end on the stand-in."""

import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.headless.host import Host
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import bundled_games
from tests.games.built import verifier_of
from tests.games.planting import starting_from
from tests.marks import long, one_in
from tests.vamps.table_game import Table as VampsTable

GAMES = list(bundled_games())


@pytest.mark.parametrize("game", one_in(3, GAMES))
def test_orderly_games_end_and_refuse_illegal_plays(game):
    played = verifier_of(game).play(1, unruly=False)
    assert played.failure is None
    assert played.turns > 0
    assert played.figures["refused"] > 0


@pytest.mark.parametrize("game", one_in(2, GAMES))
@pytest.mark.parametrize("seed", [102, *long(100, 101, 103)])
def test_unruly_games_end(game, seed):
    played = verifier_of(game).play(seed, unruly=True)
    assert played.failure is None
    assert played.turns > 0


@pytest.mark.parametrize("game", one_in(2, GAMES))
@pytest.mark.parametrize("options", [{"moment": {"turn": 1}}, *long({})], ids=["opening", "whole"])
def test_a_seed_repeats_its_game(game, options):
    first, second = (verifier_of(game).play(7, unruly=True, **options) for _ in range(2))
    assert first == second


def test_a_game_with_no_turn_limit_is_left_once_it_is_long_enough():
    saved = VampsTable().to_orders().saved
    saved["state"]["turn"] = 80
    saved["state"]["settings"]["turn_limit"] = 0
    played = starting_from(verifier_of("vamps"), saved).play(1, unruly=False, players=6)
    assert played.failure is None
    assert played.turns == 81


def test_a_game_that_the_sandbox_stops_is_named(monkeypatch):
    verifier = verifier_of("vampires")
    monkeypatch.setattr(Verifier, "host", Host(verifier.save, instructions=100_000))
    with pytest.raises(ProblemError, match="Seed 7: The Lua was stopped"):
        verifier.play(7, unruly=False)
