"""Every bundled game's built mod is played to its end on the stand-in."""

import pytest

from deckbuilder.resources import bundled_games
from tests.games.built import verifier_of

GAMES = list(bundled_games())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_orderly_games_end_and_refuse_illegal_plays(game, seed):
    played = verifier_of(game).play(seed, unruly=False)
    assert played.failure is None
    assert played.turns > 0
    assert played.figures["refused"] > 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(100, 124))
def test_unruly_games_end(game, seed):
    played = verifier_of(game).play(seed, unruly=True)
    assert played.failure is None
    assert played.turns > 0


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_its_game(game):
    assert verifier_of(game).play(7, unruly=True) == verifier_of(game).play(7, unruly=True)
