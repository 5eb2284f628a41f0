"""The checks of a city and its families, as `validate` runs them."""

from dataclasses import replace

import pytest

from deckbuilder.lua.game import check_game
from tests.vamps.rules_game import borders, catalogue


def checked(changes=None, without=(), **settings):
    def changed(piece):
        fields = {**piece.fields, **(changes or {}).get(piece.id, {})}
        return replace(piece, name=fields.pop("name", piece.name), fields=fields)

    pieces = tuple(changed(piece) for piece in catalogue().pieces if piece.id not in without)
    return check_game(replace(catalogue(), pieces=pieces, rules={**catalogue().rules, **settings}))


def test_the_game_is_sound():
    assert checked() == []


@pytest.mark.parametrize(
    ("piece", "fields", "words"),
    [
        ("docks", {"borders": ["tanneries", "warehouses", "opera"]}, "from Docks to Opera is one-way"),
        ("docks", {"borders": ["tanneries", "warehouses", "sea"]}, "'sea', which is not a district"),
        ("docks", {"borders": ["tanneries", "warehouses", "docks"]}, "borders itself"),
        ("docks", {"borders": ["tanneries", "warehouses", "tanneries"]}, "twice"),
        ("docks", {"borders": None}, "need this piece's 'borders'"),
        ("docks", {"row": 1}, "Docks and Graveyard are both at column 1, row 1"),
        ("family-red", {"name": "Vermilion"}, "1 to 8 characters"),
        ("family-red", {"name": "HEMLOCK"}, "Two families have the surname"),
        ("family-red", {"first_names": []}, "no first names"),
        ("family-red", {"first_names": ["Maximilianus II"]}, "1 to 12 characters"),
    ],
)
def test_a_fault_is_reported_at_its_piece(piece, fields, words):
    (problem,) = checked({piece: fields})
    assert (problem.severity, problem.card) == ("error", piece)
    assert words in problem.message


def test_the_smaller_part_of_a_split_city_is_cut_off():
    apart = {name: {"borders": [each for each in borders()[name] if each != "graveyard"]} for name in borders()}
    (problem,) = checked(apart | {"graveyard": {"borders": []}})
    assert problem.message == "Graveyard is cut off from the rest of the city."
    assert "borders:" in problem.position.file.read_text(encoding="utf-8").split("\n")[problem.position.line - 1]


def test_every_player_needs_a_district():
    village = {"graveyard": {"borders": ["abbey"]}, "abbey": {"borders": ["graveyard"]}}
    rest = set(borders()) - set(village)
    (problem,) = checked(village, rest)
    assert problem.message == "6 players need a district each, and the city has 2."
    assert checked(village, rest, max_players=2) == []


@pytest.mark.parametrize(
    ("piece", "words"),
    [("family-red", "Red has no family"), ("dame-red", "no dame token"), ("casket-blue", "no casket token")],
)
def test_a_missing_piece_is_reported(piece, words):
    (problem,) = checked(without=[piece])
    assert words in problem.message


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"turn_limit": -1}, "turn_limit must be"),
        ({"garlic": True}, "Unknown rule setting"),
        ({"founder_blood": 6}, "above max_blood"),
        ({"min_players": 4, "max_players": 3}, "above max_players"),
    ],
)
def test_settings_are_checked(settings, words):
    (problem,) = checked(**settings)
    assert words in problem.message
