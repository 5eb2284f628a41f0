"""A small deck-builder whose table has buttons and no script of its own."""

from deckbuilder.build import build_game
from tests.tts.games import entry, write_game

PLACES = """\
format: 1
players: 3
patterns:
  seat:
    deck: {pile: starter, shuffle: true}
    area: {size: [7, 4], private: true}
    discard:
    life: {counter: 50}
    throne:
places:
  supply: {pile: main, shuffle: true}
  market: {row: 3}
  story: {pile: story}
  events: {pile: events, face_up: true}
  bank: {bag: coin}
  well: {bag: gem, endless: true}
  chips: {piece: chip, stack: true}
  marker: {piece: crown, loose: true}
"""
BUTTONS = """\
buttons:
  Deal: [shuffle supply, fill market from supply, deal 3 from deck reshuffling discard]
  End turn:
    each_seat: true
    steps: [discard area to discard, discard hand to discard, draw 4 from deck reshuffling discard]
  Refill: [fill market from supply, pass crown to next throne]
  Read: [draw 1 from story, draw 1 from events, set life to 7]
  Sweep: [discard hands to discard, shuffle discard into deck, shuffle market into supply]
  New game: [put everything back]
"""


def write_deck_builder(root, plan=PLACES + BUTTONS, supply=16, **options):
    piles = {"main": supply, "starter": 6, "story": 3, "events": 2}
    cards = [entry(number, pile=pile, count=count) for number, (pile, count) in enumerate(piles.items(), 1)]
    counts = {"coin": 3, "gem": 1, "chip": 3, "crown": 1}
    pieces = [entry(9, id=name, name=name.title(), count=count) for name, count in counts.items()]
    return write_game(root, cards, plan=plan, pieces=pieces, piles={pile: {"name": pile} for pile in piles}, **options)


def build_deck_builder(root, plan=PLACES + BUTTONS, **options):
    return build_game(write_deck_builder(root / "game", plan, **options), root / "out")
