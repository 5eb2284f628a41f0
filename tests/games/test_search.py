"""The bots that every game on the kit gets."""

from functools import cache
from pathlib import Path

import pytest

from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.playtest.variant import bundle_simulator, load_variant
from deckbuilder.resources import bundled_games
from tests.playtest.games import play

MARKET = bundled_games()["market"]
SEATS = ["White", "Red", "Green", "Blue"]
SETTINGS = {"hearts": {"passing": "false", "hands": "1"}, "market": {"target_score": "12"}}


@cache
def driver(game):
    variant = load_variant(bundled_games()[game], SETTINGS.get(game))
    return Sandbox().run(bundle_simulator(variant.catalogue, "tests.search_driver", tests=Path(__file__).parent))


def hidden_from(seat, game):
    """Groups of zones, within each of which that seat cannot tell where a card is."""
    others = [other for other in SEATS if other != seat]
    if game == "market":
        return [["market"], [f"{seat}.deck"], *([f"{other}.deck", f"{other}.hand"] for other in others)]
    return [["deck", *(f"{other}.hand" for other in others)]]


@pytest.mark.parametrize(("game", "actions"), [("eights", 0), ("hearts", 4), ("market", 5)])
def test_the_search_bot_cannot_see_hidden_cards(game, actions):
    hidden = {seat: hidden_from(seat, game) for seat in SEATS}
    first, second = driver(game)["twins"](SEATS, actions, hidden, False)
    assert len(first["tried"].split()) > 100
    assert first == second
    first, second = driver(game)["twins"](SEATS, actions, hidden, True)
    assert first != second, "A bot that is handed the true state must be caught."


def test_the_search_bot_beats_random_at_market():
    result = play(MARKET, 2, 8, ("search", "random"), changes={"target_score": "15"}, workers=1).as_json()
    assert result["wins_by_bot"]["search"]["value"] >= 0.75


def test_the_eager_bot_plays_its_hand_and_then_buys_before_it_ends_a_turn():
    for actions, liked, passed_over in [(4, "play", "buy"), (5, "buy", "end")]:
        found = driver("market")["favourites"](SEATS, actions)
        assert {action["move"] for action in found["favourites"]} == {liked}
        assert any(action["move"].startswith(passed_over) for action in found["legal"])
