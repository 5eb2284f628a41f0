from functools import cache

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import bundled_games


@cache
def library(name):
    """A module of the shared Lua library, as a game would get it: bundled, and so checked for portability."""
    catalogue, _ = load_catalogue(bundled_games()["vamps"])
    return Sandbox().run(bundle_game(catalogue, f"deckbuilder.{name}"))
