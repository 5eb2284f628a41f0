"""`verify` at a table with buttons: it passes the real script, and each of its checks catches a planted fault."""

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.headless.verification import Verifier
from tests.headless.button_games import build_deck_builder, write_deck_builder
from tests.headless.test_replay import run
from tests.marks import one_in

TAKE = "  source.setLock(false)\n"
FAULTS = {
    "lost": (TAKE, "  source.destruct()\n", "was lost"),
    "doubled": (TAKE, "  source.clone({ position = { 0, 3, 20 } })\n", "was doubled"),
    "shown": ("hand.entry, { x = 0, y = hand.spin, z = 180 }", "hand.doorstep, { 0, 0, 0 }", "showed the hidden card"),
    "error": (TAKE, "  source.takeObject({})\n", "lone Card"),
    "miscounted": ("#step.actions * step.rounds do", "#step.actions do", "should have 3 cards, and has 1"),
    "from the bottom": ("source.is_face_down and 0 or", "not source.is_face_down and 0 or", "hand should have '"),
    "left face down": ("      piles.turn(object, false)\n", "", "should be face up"),
    "not shuffled": ("      object.shuffle()\n", "", "a fresh load, supply should have been shuffled"),
    "shuffled on resuming": ('if (text or "") == "" then', "if true then", "a saved game was resumed"),
    "counter": ("counter.setValue(action.value)", "counter.setValue(1)", "should show 7"),
    "marker": ("first = index + 1", "first = index", "should be at"),
    "unsorted": ("  if is_changed then", "  if false then", "out of order"),
    "never idle": ("_G.onLoad = presses.load", "_G.onLoad = presses.load; _G.onUpdate = function() end", "idle"),
    "slow": (
        "local function tick()",
        "local function tick() for _ = 1, queue[1] and queue[1].button == 0 and 60000 or 0 do end",
        "instructions",
    ),
}
UNRULY_FAULTS = {
    "double click": ("pressed_at[key] = Time.time", "presses.add(number, seat, seated)", "should have"),
    "forgotten press": ("queue = saved.presses", "queue = {}", "should have"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_deck_builder(tmp_path_factory.mktemp("buttons"))


@pytest.mark.parametrize(("seed", "switches"), [(1, {"mild": True}), (2, {})])
def test_unruly_games_pass(built, seed, switches):
    played = Verifier(built).play(seed, unruly=True, switches=switches)
    assert played.failure is None
    assert played.turns > 20
    assert played.figures["loads"] > 2


@pytest.mark.parametrize("name", one_in(3, FAULTS | UNRULY_FAULTS))
def test_a_planted_fault_is_found(built, name):
    old, new, message = (FAULTS | UNRULY_FAULTS)[name]
    verifier = Verifier(built)
    assert verifier.save["LuaScript"].count(old) == 1
    verifier.save["LuaScript"] = verifier.save["LuaScript"].replace(old, new)
    played = verifier.play(1, unruly=name in UNRULY_FAULTS, switches={"mild": True})
    assert message in played.failure.problem.message


def test_the_command_draws_the_table_and_writes_a_replay(tmp_path):
    game, picture, replay = tmp_path / "game", tmp_path / "table.png", tmp_path / "replay.lua"
    write_deck_builder(game)
    options = ["--games", "1", "--orderly", "--screenshot", str(picture), "--turn", "1", "--emit-lua", str(replay)]
    result = CliRunner().invoke(main, ["verify", str(game), *options], catch_exceptions=False)
    assert result.exit_code == 0
    assert "Presses                12," in result.stdout
    assert "3 players, after press 1." in result.stdout
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert run(replay.read_text(encoding="utf-8"))[-1].startswith("ok")
