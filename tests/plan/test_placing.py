from math import dist
from pathlib import Path

import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.plan.inventory import plan_as_data
from deckbuilder.plan.load import load_plan, seat_colours
from tests.plan.components import TABLE, read_table, write_table
from tests.tts.games import entry


def places_of(root, text, **options):
    plan, problems = read_table(root, text, **options)
    assert problems == []
    return {place.id: place for place in plan.places}


@pytest.mark.parametrize("players", range(1, 11))
def test_any_number_of_players_fits_and_each_has_the_same_places(tmp_path, players):
    plan, problems = read_table(tmp_path, TABLE.replace("players: 4", f"players: {players}"))
    assert problems == []
    assert len({seat.colour for seat in plan.seats}) == players
    assert seat_colours(load_catalogue(write_table(tmp_path, None))[0]) == tuple(seat.colour for seat in plan.seats)
    decks = [place.footprint for place in plan.places if place.name == "deck"]
    distances = {round(dist(deck[:2], seat.footprint[:2]), 3) for deck, seat in zip(decks, plan.seats, strict=True)}
    assert len(distances) == 1


@pytest.mark.parametrize(
    ("table", "players"),
    [("Table_Glass", 6), ("Table_Circular", 4), ("Table_Poker", 2), ("Table_Custom_Square\nsurface: plain", 4)],
)
def test_a_named_table_is_kept(tmp_path, table, players):
    plan, problems = read_table(tmp_path, TABLE.replace("players: 4", f"players: {players}\ntable: {table}"))
    assert (problems, plan.table) == ([], table.split()[0])


def test_a_larger_table_is_chosen_only_when_it_is_needed(tmp_path):
    assert read_table(tmp_path)[0].table == "Table_RPG"
    assert read_table(tmp_path, TABLE.replace("row: 5", "row: 25"))[0].table == "Table_Custom"


def test_a_grid_is_numbered_in_reading_order(tmp_path):
    places = places_of(tmp_path, TABLE.replace("row: 5", "grid: [2, 2], at: [0, 5], size: [2, 3], gap: 1"))
    assert [places[f"market.{number}"].footprint[:2] for number in (1, 2, 3, 4)] == [
        (-1.5, 7),
        (1.5, 7),
        (-1.5, 3),
        (1.5, 3),
    ]


def test_a_seats_row_runs_from_that_players_left(tmp_path):
    places = places_of(tmp_path, TABLE.replace("discard:", "play: {row: 2}"))
    assert places["White.play.1"].footprint.x < places["White.play.2"].footprint.x
    assert places["Green.play.1"].footprint.x > places["Green.play.2"].footprint.x


def test_places_with_no_position_keep_clear_of_those_that_have_one(tmp_path):
    text = TABLE.replace("row: 5", "row: 5, at: [0, 0]").replace("discard:", "discard: {at: [0, 5]}")
    places = places_of(tmp_path, text)
    assert places["market.3"].footprint[:2] == (0, 0)
    assert places["White.deck"].footprint.z > places["White.discard"].footprint.z


def test_a_group_with_no_position_is_moved_whole(tmp_path):
    text = TABLE.replace(
        "places:", "  pair:\n    a: {at: [0, 0]}\n    b: {at: [3, 1]}\nplaces:\n  two: {pattern: pair}"
    )
    a, b = (places_of(tmp_path, text)[name].footprint for name in ("two.a", "two.b"))
    assert (b.x - a.x, b.z - a.z) == pytest.approx((3, 1))


def test_a_pile_of_one_listed_seat_keeps_its_plain_ids(tmp_path):
    seats = "seats: [{colour: White, at: [0, -20], pattern: seat}, {colour: Red, at: [0, 20], facing: 180}]"
    folder = write_table(tmp_path, TABLE.replace("players: 4", seats))
    catalogue = load_catalogue(folder)[0]
    objects = plan_as_data(catalogue, load_plan(catalogue, None)[0])["objects"]
    assert [thing["id"] for thing in objects if thing.get("place") == "White.deck"] == ["scout.1", "scout.2", "scout.3"]


def test_a_default_plan_can_be_given_from_python(tmp_path):
    catalogue = load_catalogue(write_table(tmp_path, None))[0]
    default = {
        "format": 1,
        "players": 2,
        "patterns": {"seat": {"deck": {"pile": "starter"}, "life": {"counter": 0}}},
        "places": {"supply": {"pile": "main"}},
    }
    plan, problems = load_plan(catalogue, None, default)
    assert problems == []
    assert plan_as_data(catalogue, plan)["places"]["Red.life"]["counter"] == 0
    write_table(tmp_path)
    assert len(load_plan(catalogue, None, default)[0].seats) == 4


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("players: 4", "players: 11", 2, "10"),
        ("players: 4", "players: 2-4", 2, "whole number"),
        ("players: 4", "players: true", 2, "whole number"),
        ("players: 4", "players: 4\nseat: sat", 3, "Did you mean 'seat'?"),
        ("players: 4", "players: 1\nseats: [{colour: Red, at: [0, -20]}]", 2, "both 'players' and 'seats'"),
        ("players: 4", "players: 4\ntable: Table_Square", None, "No arrangement fits"),
        ("  seat:", "  player:", 2, "no pattern 'seat'"),
        ("discard:", "discard: {pile: starter}", 7, "at both 'White.deck' and 'White.discard'"),
        ("row: 5", "pile: starter", 5, "at both 'market' and 'White.deck'"),
        ("discard:", "discard: {shuffle: true}", 7, "'shuffle' is for a place with a pile"),
        ("counter: 50", "counter: 0, bag: gem", 8, "both a bag and a counter"),
        ("counter: 50", "counter: true", 8, "whole number"),
        ("counter: 50", "counter: 1e30", 8, "'counter' must"),
        ("row: 5", "row: 0", 11, "'row' must"),
        ("row: 5", "row: 40", 11, "leaves the table"),
        ("row: 5", "row: 5, grid: [2, 2]", 11, "both a row and a grid"),
        ("row: 5", "row: 5, bag: gem", 11, "cannot start with a bag"),
        ("row: 5", "private: true", 11, "belongs to no seat"),
        ("row: 5", "gap: 0", 11, "with a row or a grid"),
        ("discard:", "discard: {grid: [40, 40]}", 9, "the limit is 2000"),
        ("market: {row: 5}", "c1: {row: 2, counter: 1}", 11, "the id 'c1.1'"),
        ("bag: coin", "bag: coins", 12, "Did you mean 'coin'?"),
        ("bag: coin", "bag: scout", 12, "one of the cards"),
        ("bag: coin", "endless: true", 12, "with a bag"),
        ("stack: 5", "stack: true", 14, "Both 'bank' and 'change' hold every 'coin'"),
        ("stack: 5", "stack: 31", 14, "the catalogue has 30"),
        ("stack: 5", "stack: 30", 12, "No 'coin' is left for 'bank'"),
        ("stack: 5", "stack: 0", 14, "from 1 up"),
        ("stack: 5", "stack: many", 14, "true, or a number"),
        ("places:", "tokens: {coin: {shape: standee}}\nplaces:", 15, "cannot be stacked"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, old, new, line, words):
    plan, problems = read_table(tmp_path, TABLE.replace(old, new))
    assert plan is None
    assert any(
        line in (None, problem.position.line) and words in f"{problem.message} {problem.suggestion}"
        for problem in problems
    ), problems


def test_the_seats_copies_count_towards_the_limit_on_cards(tmp_path):
    _, (problem,) = read_table(tmp_path, cards=[entry(1), entry(2, count=6000, pile="starter")])
    assert (problem.position.line, "more than 20,000" in problem.message) == (5, True)


def test_the_manuals_first_plan_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs/make/table-plan.md").read_text(encoding="utf-8")
    text = page.split("```yaml\n")[1].split("```")[0].replace("pile: market", "pile: main")
    assert len(places_of(tmp_path, text)) == 4 * 4 + 8


def test_a_row_that_leaves_the_table_is_reported_once(tmp_path):
    _, (problem,) = read_table(tmp_path, TABLE.replace("row: 5", "row: 9, at: [60, 0]"))
    assert problem.message == "'market.1' leaves the table."


def test_a_private_area_with_no_size_has_room_for_two_cards(tmp_path):
    places = places_of(tmp_path, TABLE.replace("size: [7, 3.5], ", ""))
    assert places["Red.area"].footprint.width > 2 * places["Red.discard"].footprint.width
