"""Pausing, saving and taking up, through the routes."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from deckbuilder.studio.app import open_studio
from deckbuilder.studio.saved_game import SaveFile
from tests.kit.table_game import write_table_game
from tests.studio.games import ask
from tests.studio.test_table import Guest, deck, hand
from tests.tts.games import PLAN, entry, snapshot, write_game

SCRIPT = """\
local said = ""
function onLoad(saved)
  said = saved
end
function onSave()
  return said
end
function onChat(text)
  if text == "later" then
    Wait.frames(function()
      printToAll("now")
    end, 2)
  elseif text == "again" then
    printToAll("first edition " .. said)
  else
    said = text
  end
  return false
end
"""


def tiny(root, cards=(1, 2, 3, 4), script=SCRIPT):
    return write_game(root, [entry(number) for number in cards], plan=PLAN, script=script)


def seen(view):
    return sorted((card["notes"], card["image"]) for card in view["objects"] if card.get("hand") and "cell" in card)


def said(view, key="messages"):
    return [line["text"] for line in view[key]]


def test_a_pause_stops_timers_and_gestures_but_not_talk(tmp_path, serve, monkeypatch):
    monkeypatch.setattr("deckbuilder.studio.table._LONGEST_WAIT_SECONDS", 0.3)
    studio = serve(tiny(tmp_path))
    white, watcher = Guest(studio), Guest(studio)
    assert [watcher.post("pause", paused=True)["status"], white.post("pause", paused=1)["status"]] == [403, 400]
    white.post("pause", paused=True)
    assert white.act("chat", text="later")["status"] == 200
    view = watcher.post("view")
    assert (view["paused"], said(view, "notices")) == (True, ["Player 1 has paused the game."])
    assert "objects" not in watcher.post("view", seen=view["version"])
    assert white.act("flip", object=deck(white.post("view"))["handle"])["refused"] == "the game is paused"
    monkeypatch.undo()
    white.post("pause", paused=False)
    watcher.until(lambda view: said(view) == ["now"])


def test_a_game_goes_on_in_the_version_that_it_was_saved_with(tmp_path, serve):
    game = tiny(tmp_path)
    before = snapshot(tmp_path)
    with open_studio(game) as studio:
        white, red = Guest(studio), Guest(studio, "Red")
        red.act("draw", object=deck(red.post("view"))["handle"], count=2)
        cards = seen(red.until(lambda view: len(seen(view)) == 2))
        red.act("chat", text="mañana")
        red.act("pick_up", object=hand(red.post("view"), "Red")[0]["handle"])
        assert white.post("save")["error"] == "Red is holding something. Save when it has been put down."
        red.act("drop", hand="Red")
        assert [red.post("save")["status"], red.post("take_up")["status"]] == [403, 403]
        assert white.post("save") == {"status": 200}
    assert snapshot(tmp_path) == before
    studio = serve(tiny(tmp_path, (5, 6), SCRIPT.replace("first", "second")))
    guest = Guest(studio)
    assert guest.post("take_up") == {"status": 200}
    view = guest.post("view")
    assert (view["stale"], view["paused"], view["you"]["colour"], seen(view)) == (True, True, "Grey", [])
    assert view["away"] == [{"name": "Player 1", "colour": "White"}, {"name": "Player 2", "colour": "Red"}]
    assert "files have changed since it was saved" in said(view, "notices")[-1]
    assert not any(secret in "".join(guest.heard) for secret in (json.dumps(cards[0][0]), "ana", "onSave"))
    guest.post("go_on", name="Player 2")
    guest.act("chat", text="again")
    view = guest.post("view")
    assert (seen(view), said(view)) == (cards, ["first edition mañana"])
    assert ask(studio, cards[0][1])[0] == 200
    assert guest.post("save") == guest.post("restart") == {"status": 200}
    guest.act("chat", text="again")
    assert said(guest.post("view")) == ["second edition "]
    assert cards[0][1].removeprefix("/images/") in SaveFile(game).read()[1]


def test_a_kit_game_is_taken_up_with_its_hands_and_its_bot(tmp_path, serve):
    white = Guest(serve(write_table_game(tmp_path)))
    white.post("speed", speed=16)
    for control in ("host_bot_Red", "deal"):
        white.click(control)
    cards = seen(white.until(lambda view: len(seen(view)) == 4))
    assert white.post("save") == white.post("take_up") == {"status": 200}
    view = white.post("view")
    assert (seen(view), view["stale"]) == ([], False)
    white.post("go_on", name="Player 1")
    white.post("pause", paused=False)
    view = white.until(lambda view: "Red (bot)" in json.dumps(view["ui"]))
    assert (seen(view), view["problems"]) == (cards, [])


def test_a_game_that_was_saved_in_format_1_is_taken_up(tmp_path, serve):
    guest, path = Guest(serve(game := tiny(tmp_path))), SaveFile(game).path
    path.parent.mkdir(exist_ok=True)
    with ZipFile(path, "w") as archive:
        archive.write(Path(__file__).with_name("saved_game_1.json"), "deckbuilder-game.json")
    guest.post("take_up")
    guest.post("go_on", name="Ana")
    guest.act("chat", text="again")
    view = guest.post("view")
    assert (view["you"]["colour"], len(seen(view)), said(view)) == ("White", 1, ["first edition kept"])


def rewritten(change):
    def spoil(path):
        with ZipFile(path) as archive:
            record = json.loads(archive.read("deckbuilder-game.json"))
        change(record)
        with ZipFile(path, "w") as archive:
            archive.writestr("deckbuilder-game.json", json.dumps(record))

    return spoil


@pytest.fixture(scope="module")
def saving(tmp_path_factory):
    with open_studio(game := tiny(tmp_path_factory.mktemp("saving"))) as studio:
        yield Guest(studio), SaveFile(game).path


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "has not been saved"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"Card 1", b"Card 9")), "damaged"),
        (rewritten(lambda record: record.update(format=2)), "newer deckbuilder"),
        (rewritten(lambda record: record.update(format="1")), "damaged"),
        (rewritten(lambda record: record["game"].update(players=[3])), "damaged"),
        (rewritten(lambda record: record["game"]["checkpoint"].update(objects=[{}])), "damaged"),
    ],
)
def test_a_file_that_cannot_be_taken_up_is_named_and_the_table_stays(saving, spoil, words):
    white, path = saving
    assert white.post("save") == {"status": 200}
    table = white.post("view")["table"]
    spoil(path)
    [problem] = white.post("take_up")["problems"]
    assert (words in problem["message"], problem["file"]) == (True, str(path))
    view = white.post("view")
    assert (view["table"], view["you"]["colour"]) == (table, "White")


def test_a_save_replaces_nothing_but_a_save(tmp_path, serve):
    white, path = Guest(serve(game := tiny(tmp_path))), SaveFile(game).path
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"mine")
    assert "in the way" in white.post("save")["problems"][0]["message"]
    assert path.read_bytes() == b"mine"
