"""The tool's own script, on tables that are set up for it."""

import json

import pytest

from deckbuilder.headless.host import Host, Table
from deckbuilder.tts.save.mod import Mod
from deckbuilder.validation import check
from tests.headless.button_games import write_deck_builder
from tests.tts.games import IMAGES_URL

DEAL, END_TURN, REFILL, READ, SWEEP, NEW_GAME = range(1, 7)
SLOW = {
    "put_needs_free_objects": True,
    "mild": True,
    "spawn_frames": 8,
    "fall_frames": 25,
    "merge_frames": 20,
    "hand_claim_frames": 10,
    "merge_any_facing": True,
}


class Game:
    def __init__(self, made, seated=("White", "Red"), state=None):
        self.places, save = made
        host = Host(save if state is None else save | {"LuaScriptState": state})
        self.table = Table(host, seed=3, people=[{"colour": colour} for colour in seated], switches=SLOW)
        self.settle()

    def settle(self):
        for _ in range(5):
            self.table.settle()
        self.table.step(30)
        assert self.table.problems() == []

    def do(self, kind, by="White", **details):
        self.table.perform({"kind": kind, "by": by, **details})

    def click(self, number, by="White"):
        self.do("click", by, id=f"button_{number}")

    def press(self, number, by="White"):
        self.click(number, by)
        self.settle()

    def objects(self):
        return [one for one in self.table.snapshot("Black")["objects"] if one["type"] in ("Card", "Deck")]

    def at(self, place):
        area = self.places[place]
        return [one for one in self.objects() if area.holds(one["position"][0], one["position"][2])]

    def count(self, place):
        return sum(one.get("count") or 1 for one in self.at(place))

    def hand(self, colour):
        return [one for one in self.objects() if one.get("hand") == colour]

    def said(self, colour="White"):
        return [message["text"] for message in self.table.snapshot(colour)["messages"]]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    game = check(write_deck_builder(tmp_path_factory.mktemp("buttons"))).sound_game()
    return {place.id: place.footprint for place in game.plan.places}, Mod.draw(game, "jpg").save(IMAGES_URL)


def test_a_deal_leaves_out_an_empty_seat(made):
    game = Game(made, ["Red"])
    game.press(DEAL, "Red")
    assert [len(game.hand("Red")), game.count("Red.deck"), game.count("White.deck")] == [3, 3, 6]
    assert [game.count(f"market.{number}") for number in (1, 2, 3)] == [1, 1, 1]
    assert not any(card["face_down"] for card in game.hand("Red") + game.at("market.1"))


def test_piles_of_two_one_and_none(made):
    game, seen = Game(made), []
    for _ in range(4):
        game.press(READ)
        seen.append((game.count("story"), game.count("events"), len(game.hand("White"))))
    assert seen == [(2, 1, 2), (1, 0, 4), (0, 0, 5), (0, 0, 5)]
    assert game.said()[-2:] == ["There are no more cards at story.", "There are no more cards at events."]


@pytest.mark.parametrize("frames", range(2, 170, 21))
def test_a_load_in_mid_reshuffle_finishes_the_press(made, frames):
    game = Game(made)
    game.press(END_TURN)
    game.click(END_TURN)
    game.table.step(frames)
    game.do("save")
    game.do("load")
    game.settle()
    assert [card["face_down"] for card in game.hand("White")] == [False] * 4
    assert [(pile["count"], pile["face_down"]) for pile in game.at("White.deck")] == [(2, True)]
    assert game.at("White.discard") == []


def test_a_card_in_the_air_is_waited_for(made):
    game = Game(made)
    game.press(DEAL)
    area = game.places["White.area"]
    game.do("pick_up", object=game.hand("White")[0]["handle"])
    game.do("drop", x=area.x, z=area.z + 6, throw={"x": 0, "z": -6})
    game.press(END_TURN)
    assert game.at("White.area") == []
    assert len(game.hand("White")) + game.count("White.deck") + game.count("White.discard") == 6


def test_a_held_card_is_left_with_its_holder(made):
    game = Game(made)
    game.press(DEAL)
    game.do("pick_up", "Red", object=game.hand("Red")[0]["handle"])
    game.press(SWEEP)
    assert [one["holder"] for one in game.objects() if one.get("holder")] == ["Red"]
    assert game.count("Red.deck") == 5


def test_a_press_that_is_under_way_is_not_repeated(made):
    game = Game(made)
    game.click(DEAL)
    game.table.step(40)
    game.press(DEAL, "Red")
    assert (len(game.hand("Red")), game.said("Red")[-1]) == (3, "Deal is already under way.")


def test_a_spectator_is_told_to_sit(made):
    game = Game(made)
    game.table.perform({"kind": "sit", "colour": "Grey", "name": "Ann"})
    game.press(DEAL, "Ann")
    assert (game.hand("White"), game.said("Grey")) == ([], ["Take a seat first."])


def test_a_card_that_has_joined_the_marker_is_put_back(made):
    game = Game(made)
    game.press(DEAL)
    marker = game.places["marker"]
    game.do("pick_up", object=game.hand("White")[0]["handle"])
    game.do("drop", x=marker.x, z=marker.z)
    game.settle()
    assert [pile.get("count") for pile in game.at("marker")] == [2]
    game.press(NEW_GAME)
    assert (game.count("White.deck"), game.count("marker"), game.at("marker")[0]["face_down"]) == (6, 1, False)


def test_a_deck_in_a_bag_is_put_back(made):
    game = Game(made)
    bank = game.places["bank"]
    game.do("pick_up", object=game.at("Red.deck")[0]["handle"])
    game.do("drop", x=bank.x, z=bank.z)
    game.settle()
    assert game.count("Red.deck") + game.count("bank") == 0
    game.press(NEW_GAME)
    assert game.count("Red.deck") == 6


def test_a_locked_deck_and_a_locked_bag_take_things_back_and_stay_locked(made):
    game = Game(made)
    game.press(DEAL)
    bag = next(one for one in game.table.snapshot("Black")["objects"] if one["type"] == "Bag")
    game.do("pick_up", object=bag["handle"], top=True)
    game.do("drop", hand="White")
    game.do("lock", objects=[bag["handle"], game.at("Red.deck")[0]["handle"]])
    game.press(SWEEP)
    assert [(pile["count"], pile["locked"]) for pile in game.at("Red.deck")] == [(6, True)]
    assert len(game.hand("White")) == 1
    game.press(NEW_GAME)
    bag = next(one for one in game.table.snapshot("Black")["objects"] if one["type"] == "Bag")
    assert (bag["count"], bag["locked"]) == (3, True)


def test_a_deleted_marker_is_reported(made):
    game = Game(made)
    game.do("delete", object=game.at("marker")[0]["handle"])
    game.press(REFILL)
    assert game.said()[-1] == "What began at marker is not on the table."


PRESS = {"button": DEAL, "seat": "White", "seated": ["White"], "step": 3, "done": 0, "exhausted": []}


def test_format_1_of_the_state_is_resumed(made):
    edition = made[1]["LuaScript"].split('edition = "')[1][:12]
    game = Game(made, state=json.dumps({"format": 1, "edition": edition, "presses": [PRESS]}))
    assert (len(game.hand("White")), game.count("market.1")) == (3, 0)


@pytest.mark.parametrize("state", [{"format": 1, "edition": "other", "presses": [PRESS]}, {"format": 99}, [1]])
def test_another_scripts_state_is_dropped(made, state):
    game = Game(made, state=json.dumps(state))
    assert game.hand("White") == []
    game.press(DEAL)
    assert len(game.hand("White")) == 3
