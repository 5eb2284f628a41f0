"""What holds for every game on the kit."""

import json
import re
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from deckbuilder.lua.game import check_game
from deckbuilder.resources import bundled_games
from tests.kit.playing import Play, catalogue_of, rules_of, starter, write_game

ROOT = Path(__file__).resolve().parents[2]
KIT = ROOT / "deckbuilder/lua/lib/kit"
PAGE = (ROOT / "docs/script/kit.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```lua\n(.*?)```", PAGE, re.DOTALL)
STARTERS = [("eights", 6), ("hearts", 4), ("market", 4)]


@pytest.mark.parametrize(("name", "most"), [("eights", 100), ("hearts", 120), ("market", 150)])
def test_a_starter_is_short(name, most):
    files = bundled_games()[name].export.rglob("*.lua")
    lines = [line.strip() for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    assert 0 < sum(bool(line) and not line.startswith("--") for line in lines) <= most


def all_cards(state):
    return sorted(card for ids in state["zones"].values() for card in ids)


@pytest.mark.parametrize(("name", "players"), STARTERS)
def test_random_play_keeps_the_cards_and_the_secrets(name, players):
    play, generator = Play(starter(name), players), Random(1)
    cards = all_cards(play.state)
    for step in range(40):
        play.step(generator)
        assert all_cards(play.state) == cards
        assert 2 * len(json.dumps(play.state, separators=(",", ":"))) < 7000
        if step % 5 == 0:
            view = play.ask("view", "Red")
            imagined = play.rules["imagine"](view, step)
            assert all_cards(imagined) == cards
            assert imagined["zones"]["White.hand"] != play["White.hand"] or len(play["White.hand"]) < 3
            # So the view holds nothing that depends on where the hidden cards are.
            assert play.rules["view"](imagined, "Red") == view
            assert play.rules["legal_actions"](imagined, "Red") == play.ask("legal_actions", "Red")


def test_the_lobby_starts_with_the_hosts_house_rules():
    play = Play(starter("eights"), 0)
    assert (play.ask("actors"), play.ask("legal_actions", "Red")) == ([], [])
    assert play.refusal("Red", type="move", move="draw") == "The game has not started yet."
    assert play.refusal("Red", type="start", seats=["Red"]) == "The game needs 2 to 6 players."
    assert play.refusal("Red", type="start", seats=["Red", "Teal"]) == "This table has no place for Teal."
    play.do("Red", type="start", seats=["Red", "Purple"], settings={"hand_size": 3})
    assert (len(play["Purple.hand"]), play.ask("actors")) == (3, ["Red"])
    assert play.refusal("Red", type="start", seats=["Red", "Blue"]) == "The game has started already."


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        ("Red", {"type": "move", "move": "end_turn"}, "It is White's turn."),
        ("Blue", {"type": "move", "move": "end_turn"}, "You are not in this game."),
        ("White", {"type": "move", "move": "play", "card": "Red.penny.1"}, "That card is not in Hand."),
        ("White", {"type": "move", "move": "play"}, "That card is not in Hand."),
        ("White", {"type": "move"}, "That is not a move in this game."),
        ("White", {"type": "step"}, "That is not a move in this game."),
        ("White", {"type": "choose", "card": "White.penny.1"}, "You have nothing to choose now."),
        ("White", {"type": "shuffle", "zone": "row"}, "That pile may not be shuffled."),
        ("White", {"type": "shuffle"}, "That pile may not be shuffled."),
        ("White", {"type": "shuffle", "zone": "Red.deck"}, "That is Red's pile."),
    ],
)
def test_a_refusal_has_a_reason_and_changes_nothing(seat, action, reason):
    assert Play(starter("market"), 2).refusal(seat, **action) == reason


def test_a_shuffle_stirs_in_the_tables_chance():
    orders = []
    for entropy in (1, 2):
        play = Play(starter("eights"), 2)
        before = deepcopy(play["deck"])
        play.do("Red", type="shuffle", zone="deck", entropy=entropy)
        assert sorted(play["deck"]) == sorted(before)
        orders.append(play["deck"])
    assert before != orders[0] != orders[1]


DRAFT = """
local game = require("deckbuilder.kit")
game.players(2, 4)
game.zone("deck", { pile = "deck" })
game.zone("hand")
game.zone("kept", { each_seat = true, seen_by = "all" })
game.setup(function() game.deal(3, "deck", "hand") end)
game.ending({ when = function() return game.highest("hand") == 0 end, winners = function() return "Red" end })
""" + next(example for example in EXAMPLES if '"draft"' in example)


def test_the_pages_draft_has_no_turns(tmp_path):
    folder = write_game(tmp_path, DRAFT)
    assert check_game(catalogue_of(folder)) == []
    play = Play(rules_of(folder), 3)
    for _ in range(3):
        first, *rest = play["White.hand"]
        for seat in play.ask("actors"):
            play.choose(seat, play[f"{seat}.hand"][0])
        assert (play["White.kept"][-1], play["Red.hand"]) == (first, rest)
    assert play.ask("result") == {"winners": ["Red"], "scores": [], "turns": 3}
    assert [event["type"] for event in play.events].count("gained") == 9


ASKING = """
local game = require("deckbuilder.kit")
game.players(3)
game.zone("deck", { pile = "deck" })
game.zone("hand")
game.counter("asked", { start = "" })
game.each_turn(function() game.ask("whom") end)
game.question("whom", { text = "Whom?", options = game.others, run = function(seat)
  game.set("asked", seat)
  game.ask("value")
end })
local function values()
  local found = {}
  for index, card in ipairs(game.cards("hand")) do found[index] = card.value end
  return found
end
game.question("value", { text = "What?", options = values, log = false, run = function(value)
  game.put(game.find_all("hand", { value = value, kind = "card" }, game.get("asked")), "hand")
  game.end_turn()
end })
game.ending({ when = function() return false end, highest = "hand" })
"""


def test_one_answer_leads_to_another_question(tmp_path):
    play = Play(rules_of(write_game(tmp_path, ASKING)), 3)
    play.lay({"White.hand": "card-2.1 card-2.2 card-5.1", "Green.hand": "card-5.2 card-1.1 card-5.3"})
    play.do("White", type="choose", option="Green")
    assert [option["id"] for option in play.ask("question", "White")["options"]] == ["2", "5"]
    play.do("White", type="choose", option="5")
    assert (play["Green.hand"], play.ask("actors"), play.log) == (["card-1.1"], ["Red"], ["White chooses Green."])


def test_full_rows_go_round_and_any_refusal_has_words(tmp_path):
    lua = (
        DRAFT.partition("game.question")[0].replace('seen_by = "all"', "size = 2")
        + """
game.each_turn(function() game.deal(2 - game.count("kept"), "deck", "kept") end)
game.move("swap", { run = function() game.pass_round("kept", -1) end })
game.move("never", { ends_turn = true, refuse = function() return game.top("kept") end })
"""
    )
    play = Play(rules_of(write_game(tmp_path, lua)), 3)
    white, red, green = (play[f"{seat}.kept"] for seat in play.state["seats"])
    play.move("swap")
    assert [play[f"{seat}.kept"] for seat in play.state["seats"]] == [red, green, white]
    assert play.why_not("never") == "You cannot do that now."


def test_the_pages_whole_game_has_no_mistakes(tmp_path):
    assert check_game(catalogue_of(write_game(tmp_path, EXAMPLES[0]))) == []


def test_the_page_lists_every_function_with_its_arguments():
    in_source = re.findall(r"^function (game\..*)", (KIT / "init.lua").read_text(encoding="utf-8"), re.MULTILINE)
    cells = " ".join(re.findall(r"^\| (`game\.[^|]+)\|", PAGE, re.MULTILINE))
    assert sorted(re.findall(r"`([^`]+)`", cells)) == sorted(in_source)


@pytest.mark.parametrize("kind", ["zone", "counter", "move", "question", "effect", "phase", "ending"])
def test_the_page_lists_every_key(kind):
    source = (KIT / "faults.lua").read_text(encoding="utf-8")
    accepted = re.search(rf"^  {kind} = {{(.*?)}},\n(?=  \w|}})", source, re.MULTILINE | re.DOTALL)[1]
    table = re.search(rf"\| Key of \w+ {kind} \|.*?\n\n", PAGE, re.DOTALL)[0]
    listed = re.findall(r"`(\w+)\??`", " ".join(re.findall(r"^\| (`[^|]+)\|", table, re.MULTILINE)))
    assert sorted(listed) == sorted(re.findall(r"(\w+) =", accepted))
