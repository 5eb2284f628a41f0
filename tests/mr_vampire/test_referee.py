"""`verify` catches wrong rules. Each situation is built, its dice are fixed and its plays are named."""

from functools import cache

import pytest

from deckbuilder.lua.literals import to_lua
from tests.games.planting import planted, staged, starting_from
from tests.marks import one_in
from tests.mr_vampire.rules_game import HOUSE, at, declaring, hunting
from tests.mr_vampire.table_game import Table

GAME = "mr-vampire"
# The referee's own players are asked again until they think of the play that is next, and then the game is left.
PLAYS = """
local referee, plays = sitting.referee, %s
local legal = referee.legal
referee.illegal = nil
function referee.turns()
  return plays[1] and 1 or 2
end
function referee.legal(_, seat)
  local wanted = table.remove(plays, 1)
  if wanted.to then
    local point = require("verify.village").point(wanted.to)
    return { seat = seat, what = "a drag", gestures = function() return sitting:drag(seat, "kau", point) end }
  end
  for _ = 1, 5000 do
    local attempt = legal(sitting, seat)
    if attempt.what:find(wanted.words, 1, true) then
      return attempt
    end
  end
  error("Nobody thought of " .. wanted.words)
end
"""
NEXT, SEES = "the next step", "That is right"


@cache
def fresh():
    return Table().saved


def failure(game, scene, *replacements):
    verifier = starting_from(planted(GAME, *replacements), fresh() | {"state": game.state})
    found = staged(verifier, GAME, scene).play(1, players=1, unruly=False, moment={"turn": 2}).failure
    return found and found.problem.message


def stalked(**figures):
    """The Vampire is 15 inches north of Uncle Kau, and the Ghost has had her turn."""
    return hunting(vampire={"at": at(18, 33)}, ghost={"done": True}).arrange(**figures)


def brawling(**kau):
    return hunting(kau=kau, vampire={"at": at(18, 19)}).do("brawl", hunter="kau")


# The right rule and the wrong one; the situation; the face that every die shows; the plays; what the referee says.
FAULTS = {
    "a 3 is a success": (
        ("SUCCESS = 4", "SUCCESS = 3"),
        (lambda: declaring(kau={"firebrand": "lit"}), 3, [NEXT]),
        "miscounted",
    ),
    "held breath costs nothing": (
        ("hunter.breath = hunter.breath + 1", "hunter.breath = hunter.breath + 0"),
        (lambda: declaring(kau={"holding": True}), 4, [NEXT]),
        "lost to breath",
    ),
    "a flame never goes out": (
        ('lit and "lit" or "unlit"', '"lit"'),
        (lambda: declaring(kau={"firebrand": "lit"}), 1, [NEXT]),
        "flame of kau",
    ),
    "a challenge needs one success less": (
        ("total >= target", "total >= target - 1"),
        (lambda: hunting(kau={"at": HOUSE, "pools": {"cunning": "2d10"}}), 4, ["Find rice (cooked)"]),
        "does not follow from the dice",
    ),
    "successes are not kept": (
        ("hunter.kept = total", "hunter.kept = 0"),
        (lambda: hunting(kau={"at": HOUSE, "pools": {"cunning": "2d10"}}), 4, ["Find rice (cooked)"]),
        "successes kept",
    ),
    "rice is kept after a failed scattering": (
        ('passed and "passed" or "failed"', 'passed and "passed"'),
        (lambda: hunting(kau={"uncooked": True, "moved": 100}), 1, ["Scatter rice"]),
        "rice was not spent",
    ),
    "the Vampire hops 3d6": (
        ('hop = "2d6"', 'hop = "3d6"'),
        (stalked, 2, [NEXT, SEES]),
        "did not roll 2d6",
    ),
    "the Vampire hunts one who holds his breath": (
        ("seen[id] and not state.hunters[id].holding", "seen[id]"),
        (lambda: stalked(kau={"holding": True}), 4, [NEXT, SEES]),
        "nearest breathing hunter",
    ),
    "the Vampire hops over rice": (
        ("state.vampire.at, ground.rice(state)", "state.vampire.at, {}"),
        (lambda: stalked(kau={"uncooked": True, "at": at(18, 24)}), 4, [NEXT, SEES]),
        "within an inch of rice",
    ),
    "the Vampire does not flee rice": (
        ("retreat(state, events) or attack(state)", "attack(state)"),
        (lambda: stalked(kau={"uncooked": True, "at": at(18, 31.5)}, vampire={"at": at(18, 30)}), 4, [NEXT]),
        "did not flee",
    ),
    "a ward is always checked with one die": (
        ("local checks = vampire.checks + 1", "local checks = 1"),
        (lambda: stalked(vampire={"ward": 10, "checks": 2}), 4, [NEXT]),
        "ward was checked with the wrong dice",
    ),
    "a firebrand does not lower the Vampire's dice": (
        ('firebrand == "lit" and 2 or 0', 'firebrand == "lit" and 0 or 0'),
        (lambda: brawling(firebrand="lit"), 4, ["Brawl 2d8"]),
        "rolled the wrong dice",
    ),
    "an unarmed hunter can hurt the Vampire": (
        ('can_injure = armed and stance == "brawl"', 'can_injure = stance == "brawl"'),
        (brawling, 4, ["Brawl 2d8"]),
        "unarmed hunter",
    ),
    "the Ghost drifts half as far": (
        ('ground.INCH * dice.total(state, events, "ghost"', '50 * dice.total(state, events, "ghost"'),
        (lambda: hunting(vampire={"done": True}, ghost={"at": at(18, 33)}), 4, [NEXT]),
        "ghost stopped with nothing in its way",
    ),
    "the Ghost's area is 2 inches": (
        ("ground.FURY_AREA or ground.AREA", "ground.FURY_AREA or 300"),
        (lambda: hunting(ghost={"at": at(18, 25)}), 4, [at(18, 21.5)]),
        "no peril",
    ),
}


@pytest.mark.parametrize("name", one_in(3, FAULTS))
def test_the_referee_passes_the_right_rule_and_catches_the_wrong_one(name):
    fault, (build, face, plays), verdict = FAULTS[name]
    dice = ("roll = random.draw", f"roll = function() return {face} end")
    scene = PLAYS % to_lua([{"words" if isinstance(play, str) else "to": play} for play in plays])
    assert failure(build(), scene, dice) is None
    assert verdict in failure(build(), scene, dice, fault)


def test_the_referee_catches_a_correction_that_changes_more_than_it_names():
    scene = PLAYS % to_lua([{"words": "correcting Ward of kau"}])
    fault = ("owner[field.id] = value\n", "owner[field.id] = value; owner.cooked = false\n")
    assert failure(declaring(kau={"cooked": True}), scene) is None
    assert "changed more than it names" in failure(declaring(kau={"cooked": True}), scene, fault)


LISTS_REWARDS = """
local seat = sitting.referee.waiting_for(sitting)[1]
for _, id in ipairs({ "correct", "subject_6" }) do
  assert(sitting:click(seat, id))
  sitting:settle()
end
assert(sitting.world:element("value_3", seat).text == "She loves me!: deck")
function sitting.referee.turns()
  return 2
end
"""
BRINGS_A_CARD = """
local by, pile = sitting:host().colour, sitting:object("help-me.1")
local stranger = { notes = '{"id":"stranger"}', x = pile.x, z = pile.z }
local data = { Name = "Card", CardID = 7, GMNotes = stranger.notes }
data.Transform = { rotZ = 180, scaleX = 1.4, scaleY = 1, scaleZ = 1.4 }
assert(sitting:click_as_host("enforce"))
assert(sitting:perform({ kind = "spawn", by = by, data = data, x = pile.x, z = pile.z }))
table.insert(sitting.strangers, stranger)
sitting:settle()
assert(sitting.world:find(stranger.notes).type == "Deck")
function sitting.referee.turns()
  return 2
end
"""


def test_a_public_list_may_name_a_card_that_lies_face_down_but_not_give_its_id():
    leak = '": " .. (row.text == "deck" and row.field .. ".1" or row.text)'
    assert failure(hunting(), LISTS_REWARDS) is None
    scene = LISTS_REWARDS.replace("She loves me!: deck", "She loves me!: she-loves-me.1")
    assert "is told of the hidden card" in failure(hunting(), scene, ('": " .. row.text', leak))


def test_an_unrelated_card_that_fell_into_a_pile_may_be_moved_out():
    assert failure(hunting(), BRINGS_A_CARD) is None
