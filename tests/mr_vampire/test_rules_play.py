from collections import Counter
from pathlib import Path

from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from tests.mr_vampire.rules_game import catalogue


def test_long_play_by_chance_never_sticks_and_keeps_the_vampire_from_rice():
    play = Sandbox().run(bundle_game(catalogue(), "tests.random_play", roots={"tests": Path(__file__).parent}))
    seen = sum((Counter(play(seed, 1000)) for seed in range(1, 7)), Counter())
    assert {"hopped", "brawled", "attached", "scattered", "drew", "knocked_out", "over"} <= set(seen)
