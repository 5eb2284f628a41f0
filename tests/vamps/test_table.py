"""Vamps at the table, by clicks and typing alone."""

import re

import pytest

from tests.games.built import verifier_of
from tests.games.planting import first_failure, planted
from tests.marks import one_in
from tests.vamps.table_game import PLAYERS, Table


def test_one_player_cannot_start_without_a_bot():
    table = Table(people=["White"])
    table.click("start")
    assert table.told("White") == ["The game needs 2 to 6 players."]
    table.click("host_bot_Red", "start")
    assert table.state["families"]["Red"]["confirmed"]


def test_names_are_offered_and_a_refused_one_is_explained():
    table = Table()
    table.click("start", "figure_White_dame")
    assert table.element("name_White")["value"] == "Bianca"
    table.type("surname_White", "CARMINE")
    assert table.told("White") == ["Red's family already has that surname."]
    assert table.element("surname_White")["value"] == "CARMINE"
    table.type("surname_White", "Müller")
    assert table.state["families"]["White"]["surname"] == "Müller"


def test_a_desk_is_for_its_own_seat():
    table = Table().to_orders()
    assert [table.shown_to(f"desk_{seat}") for seat in PLAYERS] == [[seat] for seat in PLAYERS]
    before = table.state
    table.remote["call_button"]("White", "feed_Red_1")
    table.remote["call_button"]("Red", "skip")
    table.settle()
    assert table.state == before
    assert (table.told("White"), table.told("Red")) == (["That is not your family."], ["Only the host can do that."])


def test_tables_that_differ_in_one_seats_orders_look_alike_to_the_others():
    def frames(*clicks):
        table, seen = Table().to_orders(), []
        for button in (*clicks, "confirm_Red"):
            table.do("click", "Red", id=button)
            for _ in range(3):
                table.remote["step"](4)
                seen.append([table.seen_by(colour) for colour in ("White", "Yellow", "Grey")])
        return seen, table.seen_by("Red")

    busy, idle = frames("feed_Red_1", "embrace_Red_1", "go_Red_3"), frames("pick_Red_1", "pick_Red_1", "go_Red_1")
    assert busy[0] == idle[0]
    assert busy[1] != idle[1]


def test_orders_change_after_confirming_and_stand_when_the_host_moves_on():
    table = Table().to_orders()
    table.click("go_Red_2", "confirm_Red", "go_Red_3", by="Red")
    assert [table.element(f"status_{seat}")["text"] for seat in PLAYERS] == ["thinking", "ready", "thinking"]
    district = table.element("go_Red_3", "Red")["text"].split("\n")[0]
    table.click("confirm_White")
    table.move_on()
    table.click("read")
    assert table.state["turn"] == 2
    assert re.search(f"Carmine moves from .* to {district}", table.element("page_White")["text"])


def test_every_vamp_of_a_large_family_can_be_ordered_and_renamed():
    def breed(state):
        founder = next(vamp for vamp in state["vamps"] if vamp["seat"] == "White")
        state["vamps"] += [founder | {"id": number, "name": f"Kin {number}"} for number in range(4, 15)]
        state["last_id"] = 14

    table = Table().to_orders()
    table.edit(breed)
    table.click("more_White", "more_White", "feed_White_2")
    table.type("rename_White", "Last")
    assert [vamp["name"] for vamp in table.state["vamps"] if vamp["order"]] == ["Last"]


def test_a_host_who_plays_every_seat_is_shown_each_desk_in_turn():
    table = Table(people=["White"])
    table.click("host_solo", "host_bot_Red", "start")
    assert (table.shown_to("desk_White"), table.shown_to("desk_Red")) == (["White"], [])
    table.click("found_White")
    assert (table.shown_to("desk_White"), table.shown_to("desk_Red")) == ([], ["White"])


@pytest.mark.parametrize("mode", one_in(3, ["hotseat", "solo", "bots"]))
def test_a_game_ends_and_another_begins(mode):
    played = verifier_of("vamps").play(5, unruly=False, players=2, mode=mode)
    assert played.failure is None
    assert played.turns > 0


def test_a_reload_at_every_step_changes_neither_the_turn_nor_its_report():
    def turn(is_reloading):
        table, states = Table().to_orders(), []
        for seat in PLAYERS:
            table.click(f"feed_{seat}_1", f"embrace_{seat}_1", f"go_{seat}_3", by=seat)
        table.click("confirm_White")
        table.click("confirm_Red", by="Red")
        table.do("click", "Yellow", id="confirm_Yellow")
        for _ in range(400):
            if (state := table.state) not in states:
                states.append(state)
                if is_reloading:
                    table.reload()
                if state["turn"] == 2:
                    break
            table.remote["step"](5)
        table.settle()
        table.click("read")
        pages = [table.element("page_White")["text"]]
        for _ in range(int(table.element("folio_White")["text"].split()[-1]) - 1):
            table.click("leaf_next_White")
            pages.append(table.element("page_White")["text"])
        return states, "\n".join(pages).splitlines()

    states, report = turn(is_reloading=True)
    assert (states, report) == turn(is_reloading=False)
    assert len(states) > 3
    assert len(report) == len(states[-1]["report"]["codes"]) // 2 > 20


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'panel.show_to("desk_" .. seat, colours or {})',
            'panel.show_to("desk_" .. seat, colours and seats.all or {})',
            "alone",
        ),
        ("is_awake and vamp.blood or vamp.countdown", "vamp.blood + 1", "in place of"),
        ("action[option] = not action[option]", "action[option] = false", "not the one"),
    ],
)
def test_verify_catches_a_planted_fault(old, new, message):
    """Every game meets these: at the founding, at the first token and at the first order to feed."""
    verifier = planted("vamps", (old, new))
    failure = verifier.play(3, unruly=False, players=4).failure
    assert message in failure.problem.message


def test_verify_catches_another_seats_desk_on_the_hotseat_screen():
    first_only = "seat = seat or (seats.may_act_for(colour, actor) and actor or nil)"
    verifier = planted("vamps", (first_only, "seat = actor"))
    failure = verifier.play(3, unruly=False, players=2, mode="hotseat").failure
    assert "can see 'desk_" in failure.problem.message


def test_verify_catches_a_family_founded_past_a_refused_name():
    verifier = planted("vamps", ("return accepts_names(touch) and", "return true and"))
    assert "An illegal play was accepted" in first_failure(verifier, turns=1, players=4).problem.message
