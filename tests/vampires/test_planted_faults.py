"""`verify` can fail: each fault of the table, planted alone in the built script, is caught and rightly described."""

import re
from dataclasses import dataclass

import pytest

from tests.games.built import verifier_of
from tests.games.planting import first_failure, planted, staged, starting_from
from tests.marks import one_in
from tests.vampires.rules_game import arranged
from tests.vampires.table_game import saved_with


@dataclass(frozen=True)
class Fault:
    old: str
    new: str
    message: str
    scene: str = ""
    file: str | None = None


ON_LOAD = "function handlers.onLoad(text)"
ON_DROP = "function gestures.onObjectDrop(colour, object)"
PICKED_UP = "game.holding(colour, id, target.hand or target.handler)"

# Scenes, for faults that orderly players would not meet in their first turns.
PLAY = 'sitting:drag("White", "gbyr.1", sitting:aim("cross4.right"))'
BITE = 'sitting:drag("White", "bite.1", sitting:aim("cross1.centre"))'
RELOAD = f'{PLAY} sitting:settle() sitting:perform({{ kind = "save" }}) sitting:perform({{ kind = "load" }})'
DELETE = """
sitting:click_as_host("enforce")
assert(sitting:perform({ kind = "delete", by = "White", object = sitting:object("gbyr.1").handle }))
"""
BRING = """
local data = { Name = "BlockSquare", GMNotes = "block", Transform = { scaleX = 1, scaleY = 1, scaleZ = 1 } }
assert(sitting:perform({ kind = "spawn", by = "White", data = data, x = -30, z = 8 }))
table.insert(sitting.strangers, { notes = "block", x = -30, z = 8 })
"""

FAULTS = {
    "a take from a lone card": Fault(
        "if base.id then", "if base.id then base.object.takeObject({})", "takeObject .* lone Card", BITE, "sync.lua"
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
        "fixed_objects.spawn(record, position, rotation)\n", "\n", "is lost|never came to rest", DELETE
    ),
    "state not restored on load": Fault(ON_LOAD, f'{ON_LOAD} text = ""', "not the one that was saved", RELOAD),
    "a message to an empty seat": Fault(
        ON_DROP, f'{ON_DROP} broadcastToColor("Hello", "Pink")', "Pink", file="gestures.lua"
    ),
    "an unrelated object moved": Fault(
        "local item = not object.isDestroyed() and read(object, targets)",
        'if not object.isDestroyed() and object.type == "Block" then object.setPosition({ 40, 2, 20 }) '
        "object.setLock(true) end local item = not object.isDestroyed() and read(object, targets)",
        "unrelated object .* was not left alone",
        BRING,
    ),
    "work in onUpdate": Fault(ON_LOAD, f"function handlers.onUpdate() end {ON_LOAD}", "while the table was idle"),
    "an endless Wait": Fault(ON_LOAD, f"{ON_LOAD} Wait.time(function() end, 1, -1)", "never came to rest"),
    "a frame over budget": Fault(ON_DROP, f"{ON_DROP} for _ = 1, 60000 do end", "One frame ran about"),
    "a saved state over budget": Fault(
        ON_LOAD, f'{ON_LOAD} Wait.frames(function() session.saved.padding = ("x"):rep(8192) end, 1)', "state reached"
    ),
}


def in_mid_game(verifier, scene):
    game = arranged("gbyr", "bite", players=6)
    game.lay(1, left="garlic")
    return staged(starting_from(verifier, saved_with(game)), "vampires", scene)


@pytest.mark.parametrize("scene", sorted({fault.scene for fault in FAULTS.values()}))
def test_the_sound_mod_passes_each_scene(scene):
    assert first_failure(in_mid_game(verifier_of("vampires"), scene), turns=3, tries=1, players=6) is None


@pytest.mark.parametrize("name", one_in(3, FAULTS))
def test_verify_catches(name):
    fault = FAULTS[name]
    verifier = in_mid_game(planted("vampires", (fault.old, fault.new)), fault.scene)
    failure = first_failure(verifier, turns=3, players=6)
    assert failure, "Every game passed."
    assert re.search(fault.message, failure.problem.message)
    if fault.file:
        position = failure.problem.position
        assert position.file.name == fault.file
        assert fault.old.splitlines()[0] in position.file.read_text(encoding="utf-8").splitlines()[position.line - 1]
