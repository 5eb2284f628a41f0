import json
import queue
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from deckbuilder.build import assemble_game
from deckbuilder.cli import main
from deckbuilder.tts.editor import game as running_game
from deckbuilder.tts.editor import pushing
from deckbuilder.tts.install.saves_folder import Computer
from tests.tts.editor.fake_game import FakeGame, reserve_port, wire
from tests.tts.games import IMAGES_URL, PLAN, entry, snapshot, write_game

SCRIPT = 'local word = "first"\nprint(word)\n'
NEW_SCRIPT = '-- é\n\nlocal word = "second"\nprint(word)\n'
SOURCE = Path("tts_export/table/init.lua")
STALE = "differ from those of the loaded save"


def write(**changes):
    return write_game(Path.cwd(), **{"script": SCRIPT, "plan": PLAN} | changes)


def built(image_format="jpg", **changes):
    return assemble_game(write(**changes), image_format=image_format).save(IMAGES_URL)


def error_at(save, guid="-1"):
    line = save["LuaScript"].split("\n").index("print(word)") + 1
    return wire(3, error=f"chunk_0:({line},4-8): it broke", guid=guid, errorMessagePrefix="Error in Script: ")


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Computer, "this_one", lambda: Computer("linux", tmp_path / "home"))
    monkeypatch.setattr(pushing, "LINGER_SECONDS", 0)
    with FakeGame(built()) as game:
        yield game


def arguments(game):
    return ["push", "--game-port", str(game.port), "--editor-port", str(game.editor_port)]


def push(game, *options):
    return CliRunner().invoke(main, [*arguments(game), *options], catch_exceptions=False)


@pytest.mark.parametrize("ui", [None, "<Text>{{ catalogue.name }}</Text>"])
def test_the_script_and_ui_are_both_sent(game, ui):
    save = built(script=NEW_SCRIPT, files={"tts_export/ui.xml.j2": ui})
    result = push(game)
    assert result.exit_code == 0
    assert game.pushes == [[{"name": "Global", "guid": "-1", "script": save["LuaScript"], "ui": save["XmlUI"]}]]
    assert result.stdout == "Pushed the script and UI of Tiny.\n"
    assert result.stderr.startswith("warning: The game writes this script into the loaded save's file")
    assert result.stderr.count("\n") == 1
    assert not Path("build").exists()


def test_prints_and_errors_are_shown_harmlessly_at_their_source(game):
    save = built(script=NEW_SCRIPT)
    caught = json.loads(error_at(save))["error"]
    game.on_reload = [
        wire(2, message="\x1b[2J12:30:45 é\nerror: fake") + wire(2, message=f"caught {caught}") + wire(99),
        b"junk" + wire(1, scriptStates=3) + wire(2, message="x" * 100_000),
        error_at(save) + error_at(save, guid="a0b2d5"),
    ]
    result = push(game)
    assert result.exit_code == 1
    assert f"game: \\x1b[2J12:30:45 é\n      error: fake\ngame: caught {SOURCE}:4: it broke\n" in result.stdout
    assert "(96,000 more characters)" in result.stdout
    assert f"\n{SOURCE}:4: error: Error in Script: it broke\nerror: Error in Script: {caught}\n" in result.stderr
    assert result.stderr.count("Ignored") == 2


@pytest.mark.parametrize(
    "change",
    [
        {"cards": [entry(1, count=2, tint="#123456"), entry(2)]},
        {"cards": [entry(1, count=3), entry(2)]},
        {"plan": PLAN.replace("at: [-3, 3]", "at: [-2, 3]")},
    ],
    ids=["art", "cards", "plan"],
)
def test_a_changed_table_is_reported_until_it_is_loaded(game, change):
    save = built(**change)
    assert STALE in push(game).stderr
    assert STALE in push(game).stderr
    game.save = save
    assert STALE not in push(game).stderr
    assert len(game.pushes) == 3


def test_buttons_are_pushed_and_only_a_changed_table_is_reported(game):
    SOURCE.unlink()
    game.save = built(script=None, plan=f"{PLAN}buttons: {{Mix: [shuffle deck]}}\n")
    plan = f"{PLAN}buttons: {{Take: [draw 1 from deck]}}\n"
    write(script=None, plan=plan)
    result = push(game)
    assert (result.exit_code, STALE in result.stderr) == (0, False)
    assert 'text="Take"' in game.pushes[0][0]["ui"]
    write(script=None, plan=plan.replace("at: [-3, 3]", "at: [-2, 3]"))
    assert STALE in push(game).stderr


@pytest.mark.parametrize("image_format", ["jpg", "png"])
def test_rewritten_links_are_not_a_change(game, image_format):
    text = json.dumps(built(image_format))
    game.save = json.loads(text.replace(IMAGES_URL, "https://cloud.example/ugc").replace(f".{image_format}", "/"))
    result = push(game)
    assert (result.exit_code, result.stderr.count("warning")) == (0, 1)


@pytest.mark.parametrize(
    ("script", "said"),
    [("print(1)", "a different mod"), ("-- deckbuilder game: tiny2\n", "'tiny2'"), ("", "no Global script")],
)
def test_another_mod_is_replaced_only_by_force(game, script, said):
    game.save |= {"LuaScript": script, "ObjectStates": []}
    result = push(game)
    assert result.exit_code == 1
    assert said in result.stderr
    assert game.requests == [{"messageID": 0}]
    result = push(game, "--force")
    assert (result.exit_code, len(game.pushes)) == (0, 1)
    assert STALE in result.stderr


def test_force_keeps_what_it_replaces_and_never_overwrites_an_edited_copy(game):
    theirs = game.save | {"LuaScript": "print('é')", "XmlUI": "<Text>Theirs</Text>"}
    game.save = theirs
    said = push(game, "--force").stdout
    (copy,) = Path("build/replaced-scripts").iterdir()
    assert str(copy) in said
    assert snapshot(copy) == {"Global.lua": "print('é')".encode(), "Global.xml": b"<Text>Theirs</Text>"}
    (copy / "Global.lua").write_text("edited")
    game.save = theirs
    push(game, "--force")
    assert {path.read_bytes() for path in copy.parent.glob("*/Global.lua")} == {b"edited", "print('é')".encode()}


def test_force_pushes_nothing_if_the_copy_cannot_be_kept(game):
    game.save |= {"LuaScript": "print(1)"}
    Path("build").write_text("in the way")
    assert (push(game, "--force").exit_code, game.pushes) == (1, [])


@pytest.mark.parametrize("under_proton", [False, True])
@pytest.mark.parametrize("saved_over", [None, "before", "meanwhile"])
def test_install_knows_its_save_after_a_push_unless_a_game_was_saved_there(game, under_proton, saved_over):
    saves = Path("home/.local/share/Tabletop Simulator/Saves").absolute()
    saves.mkdir(parents=True)
    CliRunner().invoke(main, ["install"], catch_exceptions=False)
    game.file = saves / "tiny.json"
    game.save_path = "C:\\users\\steamuser\\Documents/Saves/tiny.json" if under_proton else str(game.file)
    game.save = json.loads(game.file.read_bytes()) | ({"LuaScriptState": "{}"} if saved_over == "meanwhile" else {})
    if saved_over == "before":
        game.file.write_text(json.dumps(game.save | {"Note": "Mine"}))
    write(script=NEW_SCRIPT)
    assert push(game).exit_code == 0
    assert "second" in game.file.read_text()
    CliRunner().invoke(main, ["install"], catch_exceptions=False)
    assert (saves / "tiny (2).json").exists() == bool(saved_over)


def test_a_broken_or_unscripted_game_sends_nothing(game):
    write(script="local = 1\n")
    assert f"{SOURCE}:1" in push(game).stderr
    SOURCE.unlink()
    result = push(game)
    assert (result.exit_code, game.requests) == (1, [])
    assert "no script to push" in result.stderr


def test_a_game_that_is_not_running(game):
    with reserve_port() as closed:
        game.port = closed.getsockname()[1]
        result = push(game)
    assert result.exit_code == 1
    assert "is not running" in result.stderr


def test_a_busy_editor_port(game):
    with reserve_port() as plugin:
        plugin.listen()
        game.editor_port = plugin.getsockname()[1]
        result = push(game)
    assert (result.exit_code, game.requests) == (1, [])
    assert "plugin" in result.stderr


@pytest.mark.parametrize(
    ("ignored", "wait", "code", "pushes", "said"),
    [
        (0, "ANSWER_SECONDS", 1, 0, "did not answer"),
        (3, "ANSWER_SECONDS", 0, 1, "did not say which cards"),
        (1, "RELOAD_SECONDS", 1, 1, "did not report loading"),
    ],
)
def test_a_game_that_does_not_answer(game, monkeypatch, ignored, wait, code, pushes, said):
    monkeypatch.setattr(running_game, wait, 1)
    game.unanswered = {ignored}
    result = push(game)
    assert (result.exit_code, len(game.pushes)) == (code, pushes)
    assert said in result.stderr


@contextmanager
def watching(game, *options):
    """Gives a function that waits for words in the output. Ctrl-C must then end the command cleanly."""
    # A test run in the background inherits an order to ignore Ctrl-C.
    start = "import signal as s; s.signal(s.SIGINT, s.default_int_handler); from deckbuilder.cli import main; main()"
    command = [sys.executable, "-c", start, *arguments(game), "--watch", *options]
    lines = queue.SimpleQueue()

    def expect(words):
        while words not in (line := lines.get(timeout=30)):
            print(line, end="")

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stdout])
        reader.start()
        try:
            expect("Watching")
            yield expect
            if sys.platform != "win32":
                process.send_signal(signal.SIGINT)
                assert process.wait(30) == 0
        finally:
            process.kill()
            reader.join()
    assert lines.empty()


def test_watching(game):
    first, second, recoloured = game.save, built(script=NEW_SCRIPT), built(cards=[entry(3)], script=NEW_SCRIPT)
    write()
    with watching(game, "--force") as expect:
        SOURCE.write_text("\n\nlocal = 1\n")
        expect(f"{SOURCE}:3")
        game.say(error_at(first))
        expect(f"{SOURCE}:2: error: Error in Script")
        assert len(game.pushes) == 1

        SOURCE.write_text(NEW_SCRIPT, encoding="utf-8")
        expect("Pushed")
        assert game.save["LuaScript"] == second["LuaScript"]
        SOURCE.write_text(NEW_SCRIPT, encoding="utf-8")
        expect("already")
        assert len(game.pushes) == 2

        game.load(recoloured)
        expect(STALE)
        game.load(first)
        expect("up to date")
        game.say(error_at(first))
        expect(f"{SOURCE}:2: error: Error in Script")

        game.load(first | {"LuaScript": "print('another mod')"})
        SOURCE.write_text(SCRIPT)
        expect("a different mod")
        assert len(game.pushes) == 2
