"""Each bundled game, built once for all the tests of a process."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock

from deckbuilder.build import build_game
from deckbuilder.cache import cache_folder
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import bundled_games


@cache
def built(game):
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    # A worker that waits for another finds the pictures in the cache.
    with FileLock(cache_folder() / f"{game}.lock"):
        return build_game(bundled_games()[game], folder)


@cache
def verifier_of(game):
    return Verifier(built(game))
