"""Every bundled game's built mod is played to its end on the stand-in."""

import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.headless.host import Host
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import bundled_games
from tests.games.built import verifier_of
from tests.games.planting import planted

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


def test_a_game_with_no_turn_limit_is_left_once_it_is_long_enough():
    played = verifier_of("vamps").play(35, unruly=True)
    assert played.failure is None
    assert played.turns == 81


def test_an_unrelated_card_that_fell_into_a_pile_may_be_moved_out():
    report = verifier_of("mr-vampire").report(33, unruly=True, record=True)
    gestures = [entry["gesture"] for entry in report["recording"]["log"]]
    brought = next(index for index, gesture in enumerate(gestures) if gesture["kind"] == "spawn")
    assert gestures[brought]["data"]["Name"] == "Card"
    assert gestures[brought + 1].get("id") == "host_enforce"
    assert "failure" not in report


def test_a_public_list_may_name_a_card_that_lies_face_down():
    report = verifier_of("mr-vampire").report(238, unruly=True, record=True)
    assert any(entry["gesture"].get("id") == "subject_6" for entry in report["recording"]["log"])
    assert "failure" not in report


def test_a_public_list_is_still_searched_for_the_ids_of_hidden_cards():
    leak = '": " .. (row.text == "deck" and row.field .. ".1" or row.text)'
    verifier = planted("mr-vampire", ('": " .. row.text', leak))
    assert "is told of the hidden card 'she-loves-me.1'" in verifier.play(238, unruly=True).failure.problem.message


def test_a_game_that_the_sandbox_stops_is_named(monkeypatch):
    verifier = verifier_of("vampires")
    monkeypatch.setattr(Verifier, "host", Host(verifier.save, instructions=100_000))
    with pytest.raises(ProblemError, match="Seed 7: The Lua was stopped"):
        verifier.play(7, unruly=False)
