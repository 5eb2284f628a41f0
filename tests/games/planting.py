"""A built mod with a fault planted in its script."""

import copy
import json
import threading

from tests.games.built import verifier_of


def planted(game, *replacements):
    """A verifier whose script has each (old, new) replaced. Lines keep their numbers, so errors can be traced."""
    verifier = copy.copy(verifier_of(game))
    script = verifier.save["LuaScript"]
    for old, new in replacements:
        assert script.count(old) == 1, f"{json.dumps(old)} is in the script {script.count(old)} times"
        assert old != new
        assert old.count("\n") == new.count("\n")
        script = script.replace(old, new)
    verifier.save = verifier.save | {"LuaScript": script}
    verifier._local = threading.local()
    return verifier
