"""What the panel says: the phase on show, who must act, refused names and the turn reports."""

import pytest

from tests.vamps.table_game import PLAYERS, Table


def text(table, name, colour="White"):
    return table.element(name, colour)["text"]


def founding():
    table = Table(people=["White", "Red"])
    table.click("start")
    return table


def all_confirm(table, seats=PLAYERS):
    for seat in seats:
        table.click(f"confirm_{seat}", by=seat)


def test_the_headline_names_the_phase_that_the_log_shows():
    def arrange(state):
        # Nobody fails a nerve roll at blood 6, and Yellow has prey to embrace.
        state["settings"]["max_blood"] = 6
        for vamp, at in zip(state["vamps"], ("graveyard", "abbey", "fairground"), strict=True):
            vamp |= {"at": at, "blood": 6}

    table = Table().to_orders()
    table.edit(arrange)
    mover, _, parent = table.state["seats"]
    table.click(f"embrace_{parent}_1", by=parent)
    table.click(next(way for way in (f"go_{mover}_2", f"go_{mover}_3") if "Abbey" in text(table, way, mover)), by=mover)
    all_confirm(table, PLAYERS[1:])
    table.do("click", "White", id="confirm_White")
    shown = {}
    for _ in range(400):
        table.step(5)
        shown[text(table, "log")] = text(table, "headline")
    for words, phase in {
        "moves from": "Placement",
        "falls into a casket": "Encounters",
        "rises with": "Harvests",
        "is crowded out": "Harvests",
    }.items():
        assert [headline for log, headline in shown.items() if words in log.splitlines()[-1]] == [
            f"Turn 1 of 60: {phase}"
        ]


def test_only_those_who_must_act_are_told_to():
    def prompts():
        seen = [
            [table.element(name, colour) for name in ("instruction", "waiting")] for colour in ("White", "Red", "Grey")
        ]
        return [[element["text"] for element in pair if element["visible"]] for pair in seen]

    table = founding()
    table.click("found_White")
    waiting = ["Waiting for Red to name a founder."]
    assert prompts() == [waiting, ["Choose a Sire or a Dame, and keep the names or type your own."], waiting]
    table = Table().to_orders()
    table.click("confirm_Red", by="Red")
    waiting = ["Waiting for White and Yellow to confirm."]
    assert prompts() == [["Give your vamps their orders on your desk, and confirm."], waiting, waiting]


def test_the_lobby_says_how_to_start_with_enforcement_off():
    table = Table()
    table.click("host_enforce")
    assert text(table, "headline") == "Ready to start"
    table.click("start")
    assert table.shown_to("desk_White") == ["White"]


def test_the_question_before_moving_on_lapses():
    table = Table().to_orders()
    before = table.state
    table.do("click", "White", id="skip")
    table.step(90)
    assert text(table, "skip") == "Click again to stop waiting"
    table.settle()
    assert text(table, "skip") == "Host: move on"
    table.click("skip")
    assert table.state == before


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("surname", "Nosferatu", "A surname has 1 to 8 characters."),
        ("surname", "carmine", "already has that surname."),
        ("name", "Bartholomew II", "A first name has 1 to 12 characters."),
        ("name", "", "A first name has 1 to 12 characters."),
    ],
)
def test_a_refused_name_keeps_the_form_open_and_says_why(field, typed, reason):
    table = founding()
    assert text(table, "note_White") == "A first name has up to 12 characters, a surname up to 8."
    table.click("found_Red", by="Red")
    table.do("input", "White", id=f"{field}_White", value=typed)
    table.click("found_White", "figure_White_dame", "found_White")
    assert table.state["phase"] == "founding"
    assert table.element(f"{field}_White")["value"] == typed
    assert text(table, "note_White").endswith(reason)
    table.type(f"{field}_White", "Orlok")
    table.click("found_White")
    assert table.state["phase"] == "choosing"
    assert "Orlok" in text(table, "log")


def test_a_refused_name_takes_back_being_ready():
    table = founding()
    table.click("found_White")
    table.type("surname_White", "Nosferatu")
    table.click("found_Red", by="Red")
    assert table.state["phase"] == "founding"


def test_a_surname_that_a_rival_has_given_up_is_accepted():
    table = founding()
    table.type("surname_White", "Carmine")
    table.type("surname_Red", "Orlok", by="Red")
    table.click("found_White")
    assert table.state["families"]["White"].items() >= {"surname": "Carmine", "confirmed": True}.items()


def test_a_name_left_refused_when_the_host_moves_on_does_not_hold_up_the_orders():
    table = founding()
    table.type("surname_Red", "Nosferatu", by="Red")
    table.click("found_White")
    for _ in range(3):
        table.move_on()
    table.click("confirm_Red", by="Red")
    assert (table.state["turn"], table.state["families"]["Red"]["confirmed"]) == (1, True)


def test_a_refused_new_name_holds_the_orders_until_a_vamp_is_picked():
    table = Table().to_orders()
    table.do("input", "White", id="rename_White", value="Bartholomew II")
    table.click("confirm_White")
    assert not table.state["families"]["White"]["confirmed"]
    assert text(table, "note_White") == "A first name has 1 to 12 characters."
    table.click("pick_White_1", "confirm_White")
    assert table.state["families"]["White"]["confirmed"]
    assert table.element("rename_White")["value"] == table.founder("White")["name"]


def test_the_report_stays_open_while_bots_play_on_and_every_turn_can_be_read():
    def knock_out(state):
        state["vamps"] = [vamp | {"blood": 5} for vamp in state["vamps"] if vamp["seat"] != "White"]
        # In two turns, founders with this much blood can neither starve nor meet.
        for vamp, at in zip(state["vamps"], ("graveyard", "fairground"), strict=True):
            vamp["at"] = at
        state["families"]["White"] |= {"out": True, "confirmed": True}
        state["settings"]["turn_limit"] = 2

    table = Table().to_orders()
    table.edit(knock_out)
    table.click("read")
    first = text(table, "page_White")
    for seat in PLAYERS[1:]:
        table.do("leave", seat)
    table.settle()
    table.click("host_bot_Red", "host_bot_Yellow")
    assert (table.state["phase"], table.state["turn"]) == ("over", 2)
    assert table.shown_to("report_White") == ["White"]
    assert text(table, "page_White") == first
    pages = {}
    for _ in range(3):
        table.click("turn_next_White")
        pages[text(table, "folio_White").split(":")[0]] = text(table, "page_White")
    assert list(pages) == ["Turn 1", "Turn 2"]
    assert table.told("White") == ["No later turn has been played."]
    table.click("turn_back_White")
    assert text(table, "page_White") == pages["Turn 1"] != pages["Turn 2"]
    table.click("again")
    assert table.shown_to("report_White") == []


def test_a_loaded_game_has_its_last_report_and_says_that_the_others_are_gone():
    table = Table().to_orders()
    all_confirm(table)
    table.click("read")
    page = text(table, "page_White")
    table.reload()
    table.settle()
    table.click("read", "turn_back_White")
    assert text(table, "page_White") == page
    assert table.told("White")[-1] == "A saved game keeps only its last turn's report."


def test_two_new_pages_are_written_in_separate_frames():
    table = Table().to_orders()
    table.click("read")
    table.move_on()
    table.click("confirm_White")
    all_confirm(table)
    table.do("click", "White", id="turn_next_White")
    table.do("click", "Red", id="read")
    frames = []
    for _ in range(5):
        table.step(1)
        titles = (text(table, f"folio_{seat}", seat) or "" for seat in ("White", "Red"))
        frames.append(sum(title.startswith("Turn") for title in titles))
    assert 1 in frames
    assert frames[-1] == 2
