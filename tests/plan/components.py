"""A small deck-builder's catalogue and table."""

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.plan.load import load_plan
from tests.tts.games import entry, write_game

TABLE = """\
format: 1
players: 4
patterns:
  seat:
    deck: {pile: starter, shuffle: true}
    area: {size: [7, 3.5], private: true}
    discard:
    life: {counter: 50}
places:
  supply: {pile: main, face_up: true}
  market: {row: 5}
  bank: {bag: coin}
  gems: {bag: gem, endless: true}
  change: {piece: coin, stack: 5}
  marker: {piece: crown, loose: true}
"""
CATALOGUE = {
    "cards": [entry(1, count=2), entry(2), entry(3, id="scout", count=3, pile="starter")],
    "piles": {"main": {"name": "Market"}, "starter": {"name": "Starting deck"}},
    "pieces": [entry(4, id="coin", count=30), entry(5, id="gem"), entry(6, id="crown")],
}


def write_table(root, plan=TABLE, **options):
    return write_game(root, plan=plan, **(CATALOGUE | options))


def read_table(root, plan=TABLE, **options):
    """The plan and its problems."""
    return load_plan(load_catalogue(write_table(root, plan, **options))[0], None)
