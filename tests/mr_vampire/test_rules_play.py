from pathlib import Path

from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from tests.mr_vampire.rules_game import catalogue


def test_long_play_by_chance_never_sticks_and_keeps_the_vampire_from_rice():
    play = Sandbox().run(
        bundle_game(catalogue(), "tests.random_play", {"plan": "return {}"}, roots={"tests": Path(__file__).parent})
    )
    unseen = {"hopped", "brawled", "attached", "scattered", "drew", "knocked_out", "over"}
    for seed in range(1, 100):
        unseen -= set(play(seed, 1000))
        if seed >= 6 and not unseen:
            break
    assert not unseen
