"""`!selftest`, typed in the chat of the built mod."""

import json

import pytest

from deckbuilder.headless.host import Table
from deckbuilder.headless.verification import FRAME_INSTRUCTIONS
from tests.games.built import verifier_of
from tests.games.planting import planted
from tests.marks import one_in

CHECKS = 17
PEOPLE = [{"colour": "White"}, {"colour": "Red"}, {"colour": "Grey", "name": "Watcher"}]
LIMIT = 20_000


def seated(seed=1, verifier=None):
    table = Table((verifier or verifier_of("vampires")).host, seed=seed, people=PEOPLE)
    assert table.settle()
    return table


def do(table, kind, by="White", **details):
    happened, detail = table.perform({"kind": kind, "by": by, **details})
    assert happened, detail
    return detail


def said(table, start=""):
    return [message["text"] for message in table.read("messages") if message["text"].startswith(start)]


def finish(table):
    assert table.settle(LIMIT)
    assert table.problems() == []


def selftest(table):
    do(table, "chat", text="!selftest")
    finish(table)


def contents(table):
    return sorted((thing["type"], thing.get("notes", ""), thing.get("count", 0)) for thing in things(table))


def things(table):
    return table.snapshot()["objects"]


def temporary(table):
    return [thing for thing in things(table) if "selftest" in thing.get("notes", "")]


@pytest.mark.parametrize("seed", one_in(4, range(12)))
def test_it_passes_and_leaves_the_table_as_it_was(seed):
    table = seated(seed)
    before, state = table.snapshot(), table.script_state()
    selftest(table)
    assert said(table, "FAIL") == []
    assert len(said(table, "pass: ")) == CHECKS
    assert said(table)[-1] == f"Self-test: {CHECKS} passed, 0 failed, 0 skipped."
    after = table.snapshot()
    assert (after["objects"], after["ui"], table.script_state()) == (before["objects"], before["ui"], state)
    assert table.read("meter")["peak"] <= FRAME_INSTRUCTIONS
    calls = table.read("calls")
    table.step(120)
    assert table.read("calls") == calls


def deal(table):
    for button in ("shuffle_draw", "shuffle_vampires", "deal"):
        do(table, "click", id=button)
        table.step(30)


@pytest.mark.parametrize("by", ["Red", "Watcher"])
def test_only_the_host_may_run_it(by):
    table = seated()
    do(table, "chat", by, text="!selftest")
    finish(table)
    assert said(table) == ["Only the host can run the self-test."]


def test_it_is_refused_after_the_deal():
    table = seated()
    deal(table)
    selftest(table)
    assert "only before the deal" in said(table)[-1]
    assert said(table, "pass") == []


def test_it_runs_once_at_a_time_and_can_be_repeated():
    table = seated()
    do(table, "chat", text="!selftest")
    selftest(table)
    selftest(table)
    assert said(table, "The self-test") == ["The self-test is already running."]
    assert len(said(table, "pass: ")) == 2 * CHECKS


@pytest.mark.parametrize("text", ["hello", "!selftests", "try !selftest", "Zoë %["])
def test_other_chat_passes_through(text):
    table = seated()
    do(table, "chat", text=text)
    finish(table)
    assert said(table) == [text]


@pytest.mark.parametrize("frames", range(20, 260, 40))
def test_a_game_saved_in_mid_test_loses_the_leftovers(frames):
    table = seated(frames)
    before = contents(table)
    do(table, "chat", text="!selftest")
    table.step(frames)
    while contents(table) == before and not said(table, "Self-test:"):
        table.step(3)
    assert contents(table) != before
    do(table, "save")
    do(table, "load")
    finish(table)
    assert contents(table) == before


def until_a_card_appears(table):
    do(table, "chat", text="!selftest")
    for _ in range(100):
        table.step(2)
        if cards := temporary(table):
            return cards[0]
    pytest.fail("The self-test made no card.")


def test_dealing_stops_it():
    table = seated()
    until_a_card_appears(table)
    deal(table)
    finish(table)
    assert said(table, "Self-test")[-1] == "Self-test stopped, because the cards were dealt."
    assert temporary(table) == []
    assert json.loads(table.script_state())["state"]["phase"] == "roll"


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("local state = owner.rng * 48271", "local state = owner.rng * 16807", "the generator"),
        (
            "JSON.decode(plain.to_json(SAMPLE))",
            'JSON.decode(plain.to_json(SAMPLE)) trial.copy.text = "Zo?"',
            "saved state",
        ),
        ("local top = bounds.center.y", "mat.setScale({ 9, 1, 9 }) local top = bounds.center.y", "the mat"),
        ("trial.object.setPositionSmooth(trial.goal, false, true)", "", "a locked card glides"),
        ("trial.object.flip()", 'error("no", 0)', "an unlocked card falls, rests and flips (no)"),
        ("trial.pile.putObject(trial.object)", "trial.pile.putObject(trial.object, 0)", "a card put in from above"),
        ("object.setPosition(hand.entry)", "", "a card goes into a player's hand"),
        ("tonumber(die.getRotationValue())", "tonumber('six')", "a die rolls"),
    ],
)
def test_a_broken_behaviour_fails_and_the_rest_still_run(old, new, failure):
    table = seated(verifier=planted("vampires", (old, new)))
    before = contents(table)
    selftest(table)
    failures = said(table, "FAIL: ")
    assert failures[0].startswith(f"FAIL: {failure}")
    assert len(failures) <= 2
    assert said(table)[-1] == f"Self-test: {CHECKS - len(failures)} passed, {len(failures)} failed, 0 skipped."
    assert contents(table) == before


def test_what_a_game_lacks_is_skipped():
    table = seated(verifier=planted("vampires", ("not first_of.die and", "true and")))
    selftest(table)
    assert said(table, "skip") == ["skip: a die rolls, rests and can be read (this game has no dice)"]
    assert said(table)[-1] == f"Self-test: {CHECKS - 1} passed, 0 failed, 1 skipped."
