"""A verifier whose mod has a fault planted in it, or whose game begins in a situation that a test has built."""

import copy
import json
import threading
from pathlib import Path

from deckbuilder.headless import verification
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.literals import to_lua
from deckbuilder.plan.inventory import plan_as_data
from tests.games.built import built, verifier_of


def with_save(verifier, **changes):
    changed = copy.copy(verifier)
    changed.save = verifier.save | changes
    changed._local = threading.local()
    return changed


def planted(game, *replacements):
    """A verifier whose script has each (old, new) replaced. Lines keep their numbers, so errors can be traced."""
    script = verifier_of(game).save["LuaScript"]
    for old, new in replacements:
        assert script.count(old) == 1, f"{json.dumps(old)} is in the script {script.count(old)} times"
        assert old != new
        assert old.count("\n") == new.count("\n")
        script = script.replace(old, new)
    return with_save(verifier_of(game), LuaScript=script)


def starting_from(verifier, saved):
    """Every game begins by loading `saved`, which is what the script's `onSave` returns, decoded."""
    return with_save(verifier, LuaScriptState=json.dumps(saved))


def staged(verifier, game, scene):
    """Every game begins with `scene`: Lua that works `sitting` (headless/driver/sitting.lua) once the table rests."""
    mod, headless = built(game).mod, Path(verification.__file__).parent
    modules = {
        "plan": f"return {to_lua(plan_as_data(mod.catalogue, mod.plan))}",
        "scene": f"return function(sitting)\n{scene}\nend",
    }
    roots = {"driver": headless / "driver", "engine": headless / "engine", "tests": Path(__file__).parent}
    changed = copy.copy(verifier)
    changed._driver = bundle_game(mod.catalogue, "tests.staged_driver", modules, roots)
    return changed


def first_failure(verifier, *, turns, tries=100, **options):
    """Play until the referee has counted `turns`, afresh for each of `tries` seeds, and give the first failure.

    The players choose at random. Build a situation in which at least one try in eight meets the fault: a hundred
    then miss it about once in 600,000 versions of the players. Give `players` to seat a person everywhere.
    """
    played = (verifier.play(seed, moment={"turn": turns}, **options) for seed in range(tries))
    return next((game.failure for game in played if game.failure), None)
