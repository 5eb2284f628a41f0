import copy
from functools import cache

import pytest
from lupa.lua52 import LuaError, LuaRuntime

from deckbuilder.headless.replay import record_games, replay_source
from tests.games.built import verifier_of

SEED = 5


@cache
def recorded():
    return record_games(verifier_of("vampires"), [SEED], unruly=True)[0]


def replay(recording, script_ending=""):
    verifier = verifier_of("vampires")
    body, last_line = verifier.save["LuaScript"].rstrip().rsplit("\n", 1)
    script = f"{body}\n{last_line.removeprefix('return ')}\n{script_ending}"
    return run(replay_source(verifier.save | {"LuaScript": script}, verifier.images, [recording]))


def run(source):
    lua, lines = LuaRuntime(), []
    for name in ("load", "loadstring", "loadfile", "dofile", "require", "package", "io", "os", "debug", "python"):
        lua.globals()[name] = None
    lua.globals().print = lines.append
    lua.execute(source)
    return lines


def test_an_unruly_game_replays_on_a_bare_interpreter():
    lines = replay(recorded())
    assert lines[-1].startswith("ok")
    assert f"{len(recorded()['log'])} gestures" in lines[-1]


@pytest.mark.parametrize(("field", "where"), [("before", "before gesture 20"), ("after", "gesture 20")])
def test_a_changed_digest_names_game_frame_and_gesture(field, where):
    recording = copy.deepcopy(recorded())
    entry = recording["log"][19]
    entry[field] += 1
    expected = rf"game 1 \(seed {SEED}\), frame {entry['frame']}, {where} \({entry['gesture']['kind']}"
    with pytest.raises(LuaError, match=expected):
        replay(recording)


def test_the_end_of_the_game_is_checked():
    with pytest.raises(LuaError, match="after the last gesture"):
        replay(recorded() | {"digest": recorded()["digest"] + 1})


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("function onObjectDrop() end", "the script did something else"),
        ("function onObjectDrop() error('planted') end", "Lua error: .*planted"),
    ],
)
def test_a_changed_script_raises(ending, message):
    with pytest.raises(LuaError, match=message):
        replay(recorded(), ending)
