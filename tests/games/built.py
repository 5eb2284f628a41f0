"""Each bundled game, built once for all the tests of a process."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from deckbuilder.build import build_game
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import bundled_games


@cache
def built(game):
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return build_game(bundled_games()[game], folder)


@cache
def verifier_of(game):
    return Verifier(built(game))
