"""`verify` can fail: each of these faults, planted alone in the built script, is caught and rightly described."""

import re
from dataclasses import dataclass

import pytest

from tests.games.planting import planted

SEEDS = range(12)
# Rules that see a play where there is none may first refuse a discard that is due.
ILLEGAL = "An illegal play was accepted|no legal play of .* explains|was not accepted.* to discard"


@dataclass(frozen=True)
class Fault:
    old: str
    new: str
    message: str
    unruly: bool = False
    file: str | None = None


ON_LOAD = "function handlers.onLoad(text)"
ON_DROP = "function gestures.onObjectDrop(colour, object)"
DROPPED = "local is_coffin = cards[id].kind =="
PICKED_UP = "game.holding(colour, id, target.hand or target.handler)"

FAULTS = {
    "no colour check": Fault("cards[card].edges[edge] ~= cards[cross.vampire].colour", "false", ILLEGAL),
    "a weapon anywhere, in the rules": Fault('if slot ~= "weapon" then', "if false then", ILLEGAL),
    "a weapon anywhere, in the table layer": Fault(
        DROPPED,
        f'if cards[id].kind == "weapon" then meaning = {{ cross = meaning.cross, slot = "weapon" }} end {DROPPED}',
        ILLEGAL,
    ),
    "a weapon of any colour": Fault("not board.weapon_suits(card, cross.vampire, view.settings)", "false", ILLEGAL),
    "a weapon past a blocker": Fault(
        '(blockers > 0 and "blocked") or (attacks < 4 and', "(attacks + blockers < 4 and", ILLEGAL
    ),
    "a weapon before the vampire is surrounded": Fault('attacks < 4 and "not_surrounded"', "false", ILLEGAL),
    "dealing unshuffled": Fault("elseif not (shuffled.draw and shuffled.vampires)", "elseif false", "dealt unshuffled"),
    "a shuffle that changes nothing": Fault("random.shuffle(state, state.piles[action.pile])", "", "was not shuffled"),
    "a play out of turn": Fault(
        "local reason = turn_refusal(rules.view(state, seat), action)",
        'if state.phase == "play" and not state.pending then state.active = seat end '
        "local reason = turn_refusal(rules.view(state, seat), action)",
        ILLEGAL,
    ),
    "garlic that does not skip": Fault("following = next_seat(state, following)", "", ILLEGAL),
    "a take from a lone card": Fault(
        "if base.id then", "if base.id then base.object.takeObject({})", "takeObject .* lone Card", file="sync.lua"
    ),
    "a misspelt field": Fault(
        "lists.remove(state.hands[state.active], card)\n  if kind",
        "lists.remove(state.hand[state.active], card)\n  if kind",
        "Lua error: attempt to index field 'hand'",
        file="turn.lua",
    ),
    "a hand leaked by sight": Fault("object.setHiddenFrom(hidden_from)", "", "can see the hidden card"),
    "a hand leaked by a message": Fault(PICKED_UP, f"{PICKED_UP} printToAll(id)", "is told of the hidden card"),
    "a hint shown to all": Fault(
        'panel.show_to("hint_" .. colour, view and { colour } or {})',
        'panel.show_to("hint_" .. colour, view and seats.all or {})',
        "can see 'hint_|is told of the hidden card",
    ),
    "a refusal told to all": Fault("send(colour, text, WARNING)", "if text then printToAll(text) end", "Others were"),
    "a lost card never respawned": Fault(
        "furniture.spawn(record, position, rotation)\n", "\n", "is lost|never came to rest", unruly=True
    ),
    "state not restored on load": Fault(ON_LOAD, f'{ON_LOAD} text = ""', "not the one that was saved", unruly=True),
    "a message to an empty seat": Fault(
        ON_DROP, f'{ON_DROP} broadcastToColor("Hello", "Pink")', "Pink", file="gestures.lua"
    ),
    "an unrelated object moved": Fault(
        "local item = not object.isDestroyed() and read(object, targets)",
        'if not object.isDestroyed() and object.type == "Block" then object.setPosition({ 40, 2, 20 }) '
        "object.setLock(true) end local item = not object.isDestroyed() and read(object, targets)",
        "unrelated object .* was not left alone",
        unruly=True,
    ),
    "work in onUpdate": Fault(ON_LOAD, f"function handlers.onUpdate() end {ON_LOAD}", "while the table was idle"),
    "an endless Wait": Fault(ON_LOAD, f"{ON_LOAD} Wait.time(function() end, 1, -1)", "never came to rest"),
    "a frame over budget": Fault(ON_DROP, f"{ON_DROP} for _ = 1, 60000 do end", "One frame ran about"),
    "a saved state over budget": Fault(
        ON_LOAD, f'{ON_LOAD} Wait.frames(function() session.saved.padding = ("x"):rep(8192) end, 1)', "state reached"
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_verify_catches(name):
    fault = FAULTS[name]
    verifier = planted("vampires", (fault.old, fault.new))
    failures = (verifier.play(seed, unruly=fault.unruly).failure for seed in SEEDS)
    failure = next(filter(None, failures), None)
    assert failure, "Every game passed."
    assert re.search(fault.message, failure.problem.message)
    if fault.file:
        position = failure.problem.position
        assert position.file.name == fault.file
        assert fault.old.splitlines()[0] in position.file.read_text(encoding="utf-8").splitlines()[position.line - 1]
