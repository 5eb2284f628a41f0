import json
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from deckbuilder.headless.host import Table
from deckbuilder.resources import find_game
from deckbuilder.studio.app import open_studio
from tests.tts.games import PLAN, entry, write_game

SCRIPT = """\
function onChat(text, player)
  if text == "fail" then
    error("secret-name")
  elseif text == "spin" then
    while true do end
  end
  broadcastToColor("for " .. player.color, player.color)
end
"""


class Guest:
    """A tab without a browser. `heard` is every answer that it has had."""

    def __init__(self, studio, colour=None):
        self.url, self.token, self.heard = studio.url, None, []
        self.token = self.post("join", colour=colour)["token"]

    def post(self, name, /, **body):
        content = json.dumps({"token": self.token, **body}).encode()
        request = Request(f"{self.url}api/table/{name}", content, {"Origin": self.url.rstrip("/")})
        try:
            response = build_opener(ProxyHandler({})).open(request)
        except HTTPError as error:
            response = error
        with response:
            self.heard.append(response.read().decode())
            return json.loads(self.heard[-1]) | {"status": response.status}

    def act(self, kind, **fields):
        return self.post("act", gesture={"kind": kind, **fields})

    def until(self, is_ready):
        view = self.post("view")
        while not is_ready(view):
            view = self.post("view", seen=view["version"])
            assert "objects" in view, "Nothing more happened."
        return view

    def click(self, name):
        self.until(lambda view: f'"id": "{name}"' in json.dumps(view["ui"]))
        assert self.act("click", id=name)["refused"] is None
        time.sleep(0.5)  # Or the next click would be the second half of a double click.


def hand(view, colour):
    return [thing for thing in view["objects"] if thing["type"] == "Card" and thing.get("hand") == colour]


def deck(view):
    return next(thing for thing in view["objects"] if thing["type"] == "Deck")


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with open_studio(write_game(tmp_path_factory.mktemp("tiny"), plan=PLAN, script=SCRIPT)) as studio:
        yield Guest(studio), Guest(studio, "Red")


def test_no_answer_tells_a_seat_of_a_hidden_card(serve):
    studio = serve(find_game("vampires"))
    white, red, watcher = Guest(studio), Guest(studio, "Red"), Guest(studio)
    white.post("speed", speed=4)
    for button in ("shuffle_draw", "shuffle_vampires"):
        white.click(button)
    white.until(lambda view: "Ready to deal" in json.dumps(view["ui"]))
    white.click("deal")
    views = [guest.until(lambda view: len(hand(view, "White") + hand(view, "Red")) == 10) for guest in (red, watcher)]
    own = hand(white.until(lambda view: sum("notes" in card for card in hand(view, "White")) == 5), "White")
    assert red.act("pick_up", object=own[0]["handle"])["refused"] == "it is no longer there"
    assert white.act("pick_up", object=own[0]["handle"])["refused"] is None
    white.act("carry", x=0, z=-18)
    for guest, view in zip((red, watcher), views, strict=True):
        [held] = [thing for thing in guest.post("view")["objects"] if thing.get("holder") == "White"]
        assert not any({"cell", "notes", "label"} & set(card) for card in [held, *hand(view, "White")])
        assert {card["image"] for card in [held, *hand(view, "White")]}.isdisjoint(card["image"] for card in own)
        assert "hint_White" not in "".join(guest.heard)
    for guest, view in zip((red, watcher), views, strict=True):
        things = [thing for answer in guest.heard for thing in json.loads(answer).get("objects", [])]
        named = {thing["notes"] for thing in things if "cell" in thing}
        allowed = {card["notes"] for card in hand(view, view["you"]["colour"])}
        assert {json.loads(notes)["kind"] for notes in named - allowed} <= {"vampire", "reference"}
        assert not any(json.dumps(card["notes"]) in "".join(guest.heard) for card in own)
    assert own[0]["image"] not in "".join(watcher.heard)


def test_a_card_that_is_turned_over_cannot_be_followed_by_its_handle_or_its_back(tmp_path, serve):
    cards = [entry(1), entry(2), entry(3), entry(4, back="spot")]
    white = Guest(serve(write_game(tmp_path, cards, plan=PLAN, script=SCRIPT)))
    white.post("speed", speed=16)
    white.act("draw", object=deck(white.post("view"))["handle"], count=4)
    shown = hand(white.until(lambda view: sum("notes" in card for card in hand(view, "White")) == 4), "White")
    for card in shown:
        white.act("flip", object=card["handle"])
    view = white.until(lambda view: sum("concealed" in card for card in hand(view, "White")) == 4)
    handles = [thing["handle"] for thing in view["objects"]]
    assert handles == sorted(handles)
    assert not {card["handle"] for card in shown} & set(handles)
    assert len({json.dumps([card["image"], card.get("cell")]) for card in hand(view, "White")}) == 2


@pytest.mark.parametrize(
    "gesture",
    [
        None,
        {"kind": []},
        {"kind": "load"},
        {"kind": "sit", "colour": "Black"},
        {"kind": "change_seat", "colour": "Black"},
        {"kind": "change_seat", "colour": {}},
        {"kind": "chat", "text": "hello", "by": "White"},
        {"kind": "chat"},
        {"kind": "flip", "object": 1},
        {"kind": "drop", "x": float("nan")},
        {"kind": "drop", "x": 10**400},
        {"kind": "draw", "object": "a", "count": 1.5},
        {"kind": "input", "id": "a", "value": [[]]},
    ],
)
def test_a_malformed_gesture_is_refused_and_the_table_goes_on(pair, gesture):
    _, red = pair
    assert red.post("act", gesture=gesture)["status"] == 400
    assert red.post("view")["problems"] == []


def test_a_visitor_acts_only_as_itself(pair):
    white, red = pair
    assert red.act("change_seat", colour="White")["refused"] == "that seat is not free"
    assert [red.post("restart")["status"], red.post("speed", speed=2)["status"]] == [403, 403]
    assert [red.post("view", token=token)["status"] for token in ("White", None, [1])] == [401, 401, 400]
    red.act("chat", text="hello")
    assert [line["text"] for line in red.post("view")["messages"]] == ["for Red", "hello"]
    assert [(line["from"], line["text"]) for line in white.post("view")["messages"]] == [("Red", "hello")]


def test_the_host_alone_reads_an_error_and_an_endless_loop_is_survived(tmp_path, serve):
    studio = serve(write_game(tmp_path, plan=PLAN, script=SCRIPT))
    white, red = Guest(studio), Guest(studio, "Red")
    red.act("chat", text="fail")
    [problem] = white.post("view")["problems"]
    assert (problem["line"], problem["source"]) == (3, 'error("secret-name")')
    assert red.post("view")["problems"]
    assert "secret-name" not in "".join(red.heard)
    red.act("chat", text="spin")
    assert "never ends" in white.post("view")["problems"][1]["message"]
    white.post("restart")
    assert (red.post("view")["problems"], red.post("view")["you"]["colour"]) == ([], "Red")


def test_an_idle_world_is_not_stepped(tmp_path, serve, monkeypatch):
    monkeypatch.setattr("deckbuilder.studio.table._LONGEST_WAIT_SECONDS", 0.6)
    white = Guest(serve(write_game(tmp_path, plan=PLAN, script=SCRIPT)))
    view = white.post("view")
    while "objects" in view:
        view = white.post("view", seen=view["version"])
    monkeypatch.delattr(Table, "advance")
    assert white.post("view", seen=view["version"]) == view
