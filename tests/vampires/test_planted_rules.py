"""`verify` judges the rules too: each wrong rule, planted alone, is caught in a situation built to need that rule."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from tests.games.built import verifier_of
from tests.games.planting import first_failure, planted, staged, starting_from
from tests.marks import one_in
from tests.vampires.rules_game import RED, Game, arranged, cards
from tests.vampires.table_game import saved_with

# Rules that see a play where there is none may first refuse a discard that is due.
ILLEGAL = "An illegal play was accepted|no legal play of .* explains|was not accepted.* to discard"
UNEXPLAINED = "no legal play of White's explains"


def holding(*hand, **settings):
    """Six play, so that every seat has a person. White's other cards are weapons that fit nowhere."""
    game = arranged(*hand, players=6, **settings)
    # Dealt in the catalogue's order, the opponents would hold every card with a red top.
    draw = game.piles["draw"]
    draw += [copy for seat in game.seats[1:] for copy in game.hands[seat]]
    dealt = draw[::2][-25:]
    game.piles["draw"] = [copy for copy in draw if copy not in dealt]
    game.hands.update({seat: dealt[number::5] for number, seat in enumerate(game.seats[1:])})
    return game


def unshuffled():
    return Game(players=6)


def attacking():
    return holding("gbyr", "gryb", "rgby", "ybrg", "bygr")


def surrounded(*hand, **settings):
    game = holding(*hand or ["crucifix"], **settings)
    game.fill(RED)
    return game


def armed():
    """Every weapon in the hand suits, so the only way to misplay one is to drop it in the wrong place."""
    return surrounded("crucifix", "crucifix", "crucifix", "garlic", "garlic")


def blocked():
    game = holding("crucifix")
    game.lay(RED, right="garlic")
    game.fill(RED)
    return game


def biting():
    game = holding("bite")
    game.lay(RED, right="garlic")
    return game


def out_of_cards():
    game = holding("gbyr")
    game.piles["draw"], game.piles["discard"] = [], game.piles["draw"]
    return game


def winning():
    game = surrounded()
    game.award("White", "madame-midnight")
    return game


def killing_the_last():
    """Red has killed all the others, so White's kill ends the game in Red's favour."""
    game = surrounded(target_score=99)
    for cross in game.crosses[:3]:
        game.piles["vampires"].append(cross["vampire"])
        cross["vampire"] = False
    game.award("Red", *(cards()[copy]["id"] for copy in game.piles["vampires"]))
    return game


@dataclass(frozen=True)
class Fault:
    old: str
    new: str
    situation: Callable[[], Game]
    message: str = ILLEGAL
    scene: str = ""


# The referee's own illegal plays, several at once, for a kind that it seldom picks.
MISPLAYS = """
for _ = 1, 8 do
  local attempt = sitting.referee.illegal(sitting, "White")
  if attempt then
    attempt.gestures()
    sitting:settle()
  end
end
"""
REBUILD = "random.shuffle(state, piles.draw)"
REFUSAL = "local reason = turn_refusal(rules.reused_view(state, seat), action)"
DROPPED = "local is_untargeted ="
FINISH = "local following = next_seat(state, seat)"

FAULTS = {
    "dealing unshuffled": Fault(
        "elseif not (shuffled.draw and shuffled.vampires)", "elseif false", unshuffled, "dealt unshuffled"
    ),
    "a shuffle that changes nothing": Fault(
        "random.shuffle(state, state.piles[action.pile])", "", unshuffled, "The pile was not shuffled"
    ),
    "the lowest roll starts": Fault(
        "state.rolls[seat] > best then",
        "best == 0 or state.rolls[seat] < best then",
        lambda: unshuffled().deal(),
        "The highest roll did not start",
    ),
    "a rebuilt pile left unshuffled": Fault(REBUILD, "", out_of_cards, "rebuilt draw pile was not shuffled"),
    "a rebuilt pile only turned over": Fault(
        REBUILD,
        "for at = 1, #piles.draw do table.insert(piles.draw, at, table.remove(piles.draw)) end",
        out_of_cards,
        "rebuilt draw pile was not shuffled",
    ),
    "a rebuilt pile that leaves a discard behind": Fault(
        REBUILD,
        f"{REBUILD} piles.discard[1] = table.remove(piles.draw)",
        out_of_cards,
        "without some of the discards",
    ),
    "discards that go under the draw pile": Fault(
        "local pile = state.piles.discard", "local pile = state.piles.draw", surrounded, "before it had run out"
    ),
    "a hand of four": Fault(
        "while #hand < state.settings.hand_size and", "while #hand < 4 and", attacking, "White holds 4 cards"
    ),
    "a card changed in an opponent's hand": Fault(
        FINISH,
        f"{FINISH} local hand, draw = state.hands[following], state.piles.draw "
        "discard(state, hand[1]) hand[1] = table.remove(draw)",
        attacking,
        "Red lost a card in White's turn",
    ),
    "no colour check": Fault(
        "cards[card].edges[edge] ~= cards[cross.vampire].colour", "false", attacking, scene=MISPLAYS
    ),
    "a weapon anywhere, in the rules": Fault('if slot ~= "weapon" then', "if false then", armed),
    "a weapon anywhere, in the table layer": Fault(
        DROPPED,
        f'if cards[id].kind == "weapon" then meaning = {{ cross = meaning.cross, slot = "weapon" }} end {DROPPED}',
        armed,
    ),
    "a weapon of any colour": Fault(
        "not board.weapon_suits(card, cross.vampire, view.settings)", "false", lambda: surrounded("stake")
    ),
    "a weapon past a blocker": Fault(
        '(blockers > 0 and "blocked") or (attacks < 4 and', "(attacks + blockers < 4 and", blocked
    ),
    "a weapon before the vampire is surrounded": Fault('attacks < 4 and "not_surrounded"', "false", holding),
    "a play out of turn": Fault(
        REFUSAL,
        f'if state.phase == "play" and not state.pending then state.active = seat end {REFUSAL}',
        attacking,
        scene=MISPLAYS,
    ),
    "garlic that does not skip": Fault(
        "following = next_seat(state, following)", "", lambda: holding("garlic"), UNEXPLAINED
    ),
    "a mirror that does not swap": Fault(
        "hands[seat], hands[opponent] = hands[opponent], hands[seat]", "", lambda: holding("mirror"), UNEXPLAINED
    ),
    "a bite that spares blockers": Fault(
        "if cross[slot] then\n      discard(",
        "if cross[slot] and not board.is_blocker(cross[slot]) then\n      discard(",
        biting,
        UNEXPLAINED,
    ),
    "no vampire after a kill": Fault(
        "else\n    turn.refill_vampires(state, events)", "else\n", surrounded, UNEXPLAINED
    ),
    "a win only above the target": Fault(
        "board.score(kills) >= state.settings.target_score",
        "board.score(kills) > state.settings.target_score",
        winning,
        "White has 6 points, and has not won",
    ),
    "the last kill wins": Fault(
        "none_left and leader(state) or seat", "seat", killing_the_last, "White has won, though Red is ahead"
    ),
}


def failure_of(verifier, fault, **options):
    game = fault.situation()
    verifier = staged(starting_from(verifier, saved_with(game)), "vampires", fault.scene)
    return first_failure(verifier, turns=game.turn + 1, players=6, **options)


@pytest.mark.parametrize("name", one_in(4, FAULTS))
def test_verify_passes_the_right_rule_and_catches_the_wrong_one(name):
    fault = FAULTS[name]
    assert failure_of(verifier_of("vampires"), fault, tries=1) is None
    failure = failure_of(planted("vampires", (fault.old, fault.new)), fault)
    assert failure, "Every game passed."
    assert re.search(fault.message, failure.problem.message)
