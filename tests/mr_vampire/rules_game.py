from functools import cache

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.resources import bundled_games


@cache
def catalogue():
    loaded, _ = load_catalogue(bundled_games()["mr-vampire"])
    return loaded
