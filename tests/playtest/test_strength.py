import re
import shutil

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.playtest.findings import findings
from deckbuilder.playtest.study import Side, Study
from deckbuilder.playtest.variant import load_variant
from deckbuilder.resources import GameFolder, find_game
from tests.playtest.games import VAMPIRES, play, write_game

# A seat takes 1 to 12 of eight cards by lot, where card N has N times the chance of the first. `winner` ends the game.
LOTTERY = """
local random = require("deckbuilder.random")
function rules.apply(state, seat)
  local generator, events = random.new(state.seed * 10 + #seat), {}
  for _ = 1, random.draw(generator, 12) do
    local number = math.ceil((math.sqrt(8 * random.draw(generator, 36) + 1) - 1) / 2)
    events[#events + 1] = { card = "c" .. number .. "." .. (#events + (seat == state.seats[1] and 1 or 13)) }
    state.scores[seat] = state.scores[seat] + (%s)
  end
  state.calls[seat] = 1
  return events
end
function rules.result(state)
  if #rules.actors(state) > 0 then return nil end
  local first, second = state.seats[1], state.seats[2]
  return { winners = { (%s) and first or second }, turns = 1 }
end
"""
WINS_OUTRIGHT = """
local apply = rules.apply
function rules.apply(state, seat, action)
  local events, reason = apply(state, seat, action)
  if events and action.type == "play" and action.card:find("^silver") then
    state.phase = "over"
    state.winner = seat
  end
  return events, reason
end
return rules
"""


def lottery(folder, worth, first_wins="state.scores[first] > state.scores[second]", call="played"):
    playtest = f"return {{ on_event = function(record, event) record.{call}(event.card) end }}"
    game = write_game(folder, LOTTERY % (worth, first_wins), playtest=playtest)
    cards = "".join(f"  - {{id: c{number}, kind: coin, name: C{number}, count: 24}}\n" for number in range(1, 9))
    game.catalogue.write_text(f"format: 1\nname: Lottery\ncards:\n{cards}")
    return game


def strengths(result):
    return {use.card.id: use.strength for use in result.cards if use.strength}


def said(game, result):
    return " ".join(findings(Study(range(result.games), Side("", load_variant(game), [result]))))


@pytest.mark.parametrize("call", ["played", "drawn", "gained"])
def test_alike_cards_are_not_flagged_though_some_are_common_and_the_busiest_seat_wins(tmp_path, call):
    game = lottery(tmp_path, "1", call=call)
    result = play(game, 2, 2000, workers=1)
    assert [each.stands_out for each in strengths(result).values()] == [False] * 8
    assert {each.when for each in strengths(result).values()} == {call.replace("played", "drawn")}
    assert "No card is clearly stronger or weaker" in said(game, result)


def test_the_interval_holds_an_effect_of_known_size(tmp_path):
    # Each C2 is worth 10 points of winning chance. C2 is itself 2 of every 36 cards, and the slope allows for that.
    chance = "random.draw(random.new(-state.seed - 10^7), 100) <= 50 + state.scores[first] - state.scores[second]"
    found = strengths(play(lottery(tmp_path, "number == 2 and 10 or 0", chance), 2, 6000, workers=1))
    low, high = found["c2"].estimate.interval
    assert 0.07 < low < 0.10 < high < 0.13
    assert [card for card, each in found.items() if each.stands_out] == ["c2"]


def test_a_useless_card_of_a_strong_kind_is_named_though_it_is_no_worse_than_most_cards(tmp_path):
    game = lottery(tmp_path, "(number == 1 or number == 2) and 1 or 0")
    game.catalogue.write_text(re.sub(r"(c[123], kind:) coin", r"\1 gem", game.catalogue.read_text()))
    assert "Weak beside others of the same kind: C3 (" in said(game, play(game, 2, 2000, workers=1))


def test_too_few_games_give_no_verdict(tmp_path):
    game = lottery(tmp_path, "number == 8 and 100 or 0")
    result = play(game, 2, 20, workers=1)
    assert {(each.estimate.interval, each.stands_out) for each in strengths(result).values()} == {(None, False)}
    assert "too few games" in said(game, result)


def test_the_summary_gives_no_strength_from_too_few_games(tmp_path):
    game = lottery(tmp_path, "number == 8 and 100 or 0")
    output = CliRunner().invoke(main, ["simulate", str(game.root), "--players", "2", "--games", "20"]).output
    assert re.search(r"C8 +\d+ +too few games", output)


def test_a_weapon_that_wins_outright_tops_the_vampires_and_one_that_kills_nothing_is_found(tmp_path):
    shutil.copytree(VAMPIRES.export, tmp_path / "tts_export")
    shutil.copytree(VAMPIRES.art, tmp_path / "card_art")
    rules = tmp_path / "tts_export/rules/init.lua"
    rules.write_text(rules.read_text().removesuffix("return rules\n") + WINS_OUTRIGHT)
    text = VAMPIRES.catalogue.read_text(encoding="utf-8").replace("    count: 13\n    pile: draw", "    pile: draw")
    grey = '  grey: {hex: "#888888", light: "#BBBBBB", dark: "#555555", deep: "#222222", shape: leaf, weapon: spoon}\n'
    planted = (
        "  - {id: silver, kind: weapon, name: Silver, colour: green, count: 2}\n"
        "  - {id: spoon, kind: weapon, name: Spoon, colour: grey, count: 6}\n"
    )
    text = text.replace("\ncolours:\n", f"\ncolours:\n{grey}").replace("\ncards:\n", f"\ncards:\n{planted}")
    (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    game = GameFolder(tmp_path / "cards.yaml")
    # `random` wastes most of the cards that it plays, so to that bot a useless card is as good as an ordinary one.
    result = play(game, 2, 1500, ("heuristic",), workers=1)
    strongest, *_, weakest = result.ranked_cards["drawn"]
    assert [(use.card.id, use.strength.stands_out) for use in (strongest, weakest)] == [
        ("silver", True),
        ("spoon", True),
    ]
    words = said(game, result)
    assert words.startswith("Silver is the strongest card.")
    assert "Spoon is the weakest card." in words
    assert "Spoon could never be played." in words


def market(folder, *planted):
    """Market with the planted cards, each a name and its effects, among twelve that are all alike."""
    shutil.copytree(find_game("market").catalogue.parent, folder, dirs_exist_ok=True)
    designs = [(f"Stall {number}", "score 3") for number in range(12)] + list(planted)
    rows = [f"{name},market,{2 + index % 3},nobles,2,{effects}" for index, (name, effects) in enumerate(designs)]
    head = ["name,kind,count,guild,cost,effects", "Penny,starter,10,home,,coins 1"]
    (folder / "cards.csv").write_text("\n".join(head + rows))
    return GameFolder(folder / "cards.yaml")


def test_an_overpowered_card_and_a_useless_one_are_found_in_market(tmp_path):
    result = play(market(tmp_path, ("Crown", "score 9"), ("Pebble", "")), 2, 600, workers=1)
    ranked = result.ranked_cards["gained"]
    assert [use.label for use in (ranked[0], ranked[-1])] == ["Crown", "Pebble"]
    assert [use.label for use in ranked if use.strength.stands_out] == ["Crown", "Pebble"]


def test_nothing_is_flagged_in_a_market_of_alike_cards(tmp_path):
    game = market(tmp_path)
    result = play(game, 3, 400, workers=1)
    assert [use.strength.stands_out for use in result.ranked_cards["gained"]] == [False] * 12
    assert said(game, result).startswith("No card is clearly stronger or weaker")
