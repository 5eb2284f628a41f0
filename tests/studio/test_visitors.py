import pytest

from deckbuilder.studio.server import Refusal
from deckbuilder.studio.visitors import Visitors

SEATS = ["Red", "White"]


@pytest.fixture
def table():
    visitors = Visitors()
    return visitors, visitors.join(None, "one", None, SEATS), visitors.join(None, "two", "Red", SEATS)


@pytest.mark.parametrize("name", [None, 7, "", "  ", "x" * 21, "a\0b", "\ud800", "red", "Grey", "Black", "player  1"])
def test_a_name_that_could_be_mistaken_is_refused(table, name):
    visitors, _, red = table
    with pytest.raises(Refusal):
        visitors.rename(red, name)
    assert red.name == "Player 2"


def test_nobody_takes_the_place_of_somebody_who_is_here(table):
    visitors, white, red = table
    watcher = visitors.join(None, "one", "White", SEATS)
    for attempt in (lambda: visitors.go_on_as(watcher, white.name), lambda: visitors.claim_host(red)):
        with pytest.raises(Refusal):
            attempt()
    assert [(each.colour, each.host) for each in visitors.present] == [("White", True), ("Red", False), ("Grey", False)]


def test_a_stranger_at_a_deserted_table_watches(table):
    visitors, white, red = table
    visitors.step_away(white)
    visitors.step_away(red)
    stranger = visitors.join(None, "three", None, SEATS)
    assert (stranger.colour, stranger.host, visitors.awaited) == ("Grey", False, [white, red])


def test_whoever_stands_in_for_the_host_keeps_the_role_only_until_the_host_returns(table):
    visitors, white, red = table
    visitors.step_away(white)
    visitors.claim_host(red)
    for visitor, roles in ((red, (False, True)), (white, (True, False)), (red, (True, False))):
        visitors.step_away(visitor)
        visitors.come_back(visitor)
        assert (white.host, red.host) == roles


def test_a_tab_that_is_kept_waiting_is_not_silent(table):
    visitors, white, red = table
    with visitors.hearing(white.token):
        white.heard = red.heard = red.heard - 7
        visitors.notice_silences()
    assert visitors.present == [white]


def test_a_program_that_leaves_and_joins_again_is_the_host():
    visitors = Visitors()
    visitors.step_away(visitors.join(None, None, "White", SEATS))
    again = visitors.join(None, None, "White", SEATS)
    assert (again.colour, again.host) == ("White", True)
