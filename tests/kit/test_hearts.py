import shutil

import pytest

from deckbuilder.lua.game import check_game
from deckbuilder.resources import GameFolder, bundled_games
from tests.kit.playing import SEATS, Play, catalogue_of, starter
from tests.playtest.games import play as simulate

RANKS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]


def suit(name, ranks=RANKS):
    return " ".join(f"{rank}-of-{name}" for rank in ranks)


def hearts(*hands, points=0, **settings):
    """White is to lead, and has taken `points`."""
    play = Play(starter("hearts"), 4, passing=False, **settings)
    play.lay({f"{seat}.hand": hand for seat, hand in zip(SEATS, hands, strict=False)})
    play.state["active"] = "White"
    play.state["counters"]["White.points"] = points
    return play


def play_trick(play):
    for _ in range(4):
        play.move("play", play[play.state["active"] + ".hand"][0])
    assert (len(play["trick"]), play.ask("actors")) == (4, [])
    play.do(None, **play.ask("automatic"))


LAST_TRICK = ("ace-of-clubs", "two-of-hearts", "three-of-clubs", "four-of-clubs")


@pytest.mark.parametrize(("hands_played", "taker"), [(0, "Red"), (1, "Blue"), (2, "Green"), (3, None), (4, "Red")])
def test_cards_are_passed_at_once_and_in_secret(hands_played, taker):
    play = hearts(*LAST_TRICK)
    play.state["settings"]["passing"] = True
    play.state["counters"]["hands_played"] = hands_played - 1
    play_trick(play)
    if not taker:
        assert "two-of-clubs.1" in play[play.ask("actors")[0] + ".hand"]
        assert play.playable() == {"two-of-clubs.1"}
        return
    passed, seen = play["White.hand"][:3], play.ask("view", "Red")
    play.choose("White", *passed[:2])
    assert play.ask("view", "Red") == seen
    play.choose("White", passed[2])
    assert (play.ask("actors"), play["White.hand"][:3]) == (["Red", "Green", "Blue"], passed)
    for seat in SEATS[1:4]:
        play.choose(seat, *play[f"{seat}.hand"][:3])
    assert play[f"{taker}.hand"][-3:] == passed
    assert "White passes 3 cards." in play.log
    assert play.playable() == {"two-of-clubs.1"}


def test_the_first_trick_takes_no_points_unless_a_player_holds_nothing_else():
    play = hearts(
        suit("clubs"),
        suit("hearts", RANKS[1:]) + " queen-of-spades",
        suit("diamonds", RANKS[1:]) + " two-of-hearts",
        suit("spades", [rank for rank in RANKS if rank != "queen"]) + " two-of-diamonds",
    )
    assert play.why_not("play", "ace-of-clubs.1") == "The two of clubs leads."
    play.move("play", "two-of-clubs.1")
    assert len(play.playable()) == 13
    play.move("play", "queen-of-spades.1")
    assert play.why_not("play", "two-of-hearts.1") == "No card that scores may be played to the first trick."


def test_suit_is_followed_and_its_highest_card_takes_the_trick():
    play = hearts(
        "five-of-clubs two-of-spades",
        "ace-of-hearts three-of-spades",
        "nine-of-clubs ace-of-spades",
        "queen-of-spades four-of-spades",
    )
    before = play.state
    play.move("play", "two-of-spades.1")
    assert play.why_not("play", "ace-of-hearts.1") == "You must follow suit."
    play.state = before
    play_trick(play)
    assert (play.state["active"], play["Green.points"], len(play["Green.taken"])) == ("Green", 14, 4)


@pytest.mark.parametrize(
    ("hand", "points", "must_break", "allowed"),
    [
        ("two-of-hearts ace-of-clubs", 0, True, False),
        ("two-of-hearts queen-of-spades", 0, True, False),
        ("two-of-hearts ace-of-clubs", 13, True, True),
        ("two-of-hearts ace-of-clubs", 0, False, True),
        ("two-of-hearts ace-of-hearts", 0, True, True),
    ],
)
def test_a_heart_is_led_only_once_hearts_are_broken(hand, points, must_break, allowed):
    assert ("two-of-hearts.1" in hearts(hand, points=points, must_break_hearts=must_break).playable()) == allowed


@pytest.mark.parametrize(
    ("points", "settings", "scores", "winners"),
    [
        (25, {}, [0, 26, 26, 26], None),
        (25, {"target_score": 26}, [0, 26, 26, 26], ["White"]),
        (24, {"hands": 1}, [25, 0, 0, 0], ["Red", "Green", "Blue"]),
    ],
)
def test_scoring_and_the_end(points, settings, scores, winners):
    play = hearts(*LAST_TRICK, points=points, **settings)
    play_trick(play)
    assert [play[f"{seat}.score"] for seat in SEATS[:4]] == scores
    assert (play.ask("result") or {}).get("winners") == winners


# OpenSpiel 2.0.2, over 200,000 random hands with no passing, has 3.471 legal cards at a play, and one player takes all
# 26 in 1.10% of hands. Each margin is over three standard errors.
ONE_HAND = {"passing": "false", "hands": "1"}
COUNT_ALL_26 = """
local playtest = require("deckbuilder.kit.playtest")
playtest.counts = { { id = "all", label = "All 26", per = "game" } }
function playtest.on_event(record, event, state)
  local scores = event.type == "ended" and state.result.scores
  record.count("all", scores and scores.White + scores.Red + scores.Green + scores.Blue == 78 and 1 or 0)
end
playtest.on_turn = nil
return playtest
"""


def test_random_hands_agree_with_openspiel(tmp_path):
    shutil.copytree(bundled_games()["hearts"].root, tmp_path / "hearts")
    (tmp_path / "hearts/tts_export/rules").mkdir()
    (tmp_path / "hearts/tts_export/rules/playtest.lua").write_text(COUNT_ALL_26, encoding="utf-8")
    result = simulate(GameFolder(tmp_path / "hearts/cards.yaml"), 4, 4000, changes=ONE_HAND, workers=1)
    assert result.mean_choices == pytest.approx(3.471, abs=0.012)
    assert [each.value for each in result.counts.values()] == [pytest.approx(0.011, abs=0.005)]


def test_the_card_that_leads_may_be_renamed(tmp_path):
    game = GameFolder(shutil.copytree(bundled_games()["hearts"].root, tmp_path / "game") / "cards.yaml")
    text = game.catalogue.read_text(encoding="utf-8")
    game.catalogue.write_text(text.replace("Two of Clubs", "Deuce of Clubs"), encoding="utf-8")
    assert check_game(catalogue_of(game)) == []
