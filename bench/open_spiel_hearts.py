"""Play single hands of OpenSpiel's Hearts at random, with no passing, on one core. Usage: open_spiel_hearts.py HANDS"""

import random
import sys

import pyspiel

game = pyspiel.load_game("hearts", {"pass_cards": False})
choose = random.Random(1).choice
for _ in range(int(sys.argv[1])):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(choose(state.legal_actions()))
