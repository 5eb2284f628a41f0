"""The checks that need the rules (1.7 and 7.2), as `validate` runs them."""

from dataclasses import replace

import pytest

from deckbuilder.lua.game import check_game
from tests.vampires.rules_game import catalogue


def checked(keep=lambda card: True, changes=None, **settings):
    deck = catalogue()
    cards = tuple(replace(card, **(changes or {}).get(card.id, {})) for card in deck.cards if keep(card))
    return check_game(replace(deck, cards=cards, rules={**deck.rules, **settings}))


def line_of(problem):
    return problem.position.file.read_text(encoding="utf-8").split("\n")[problem.position.line - 1].strip()


def test_the_deck_is_sound():
    assert checked() == []


def test_1_7_every_vampire_colour_needs_a_weapon():
    (problem,) = checked(lambda card: card.id != "crucifix")
    assert (problem.severity, problem.card, line_of(problem)) == ("error", "count-crimson", "colour: red")
    assert "No weapon is red" in problem.message


def test_1_7_any_weapon_will_do_when_weapons_are_wild():
    assert checked(lambda card: card.id != "crucifix", wild_weapons=True) == []
    assert len(checked(lambda card: card.kind != "weapon", wild_weapons=True)) == 4


@pytest.mark.parametrize("edge", ["top", "right", "bottom", "left"])
def test_1_7_every_colour_must_be_on_every_edge(edge):
    (problem,) = checked(lambda card: card.fields.get("edges", {}).get(edge) != "blue")
    assert f"No attack card has a blue {edge} edge" in problem.message
    assert line_of(problem) == "colour: blue"


@pytest.mark.parametrize(("count", "sound"), [(3, False), (4, True)])
def test_1_7_one_card_cannot_fill_two_slots(count, sound):
    all_green = {"count": count, "fields": {"edges": dict.fromkeys(("top", "right", "bottom", "left"), "green")}}
    problems = checked(lambda card: card.kind != "attack" or card.id == "gbyr", {"gbyr": all_green})
    assert any("green" in problem.message for problem in problems) != sound


@pytest.mark.parametrize(("dropped", "settings"), [("granny-gums", {}), (None, {"target_score": 7})])
def test_7_2_too_few_points_to_guarantee_a_winner_is_a_warning(dropped, settings):
    (problem,) = checked(lambda card: card.id != dropped, **settings)
    assert (problem.severity, line_of(problem)) == ("warning", "target_score: 6")
    assert "no longer guarantee a winner" in problem.message


def test_7_2_fewer_players_need_fewer_points():
    assert checked(target_score=7, max_players=5) == []


def test_a_deck_needs_a_vampire():
    (problem,) = checked(lambda card: card.kind != "vampire")
    assert problem.message == "The deck has no vampire."


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hand_size": 0}, "from 1 to 10"),
        ({"hand_size": 2.5}, "whole number"),
        ({"hand_size": "five"}, "whole number"),
        ({"max_vampires": 7}, "from 1 to 6"),
        ({"wild_weapons": 1}, "true or false"),
        ({"min_vampires": 5, "max_vampires": 4}, "is above max_vampires"),
        ({"min_players": 5, "max_players": 4}, "is above max_players"),
    ],
)
def test_an_unsound_setting_is_reported_at_its_line(settings, cause):
    (problem,) = checked(**settings)
    assert cause in problem.message
    assert line_of(problem).startswith(next(iter(settings)))


def test_an_unknown_setting_is_reported():
    (problem,) = checked(target=6)
    assert "'target'" in problem.message
    assert "target_score" in problem.suggestion


@pytest.mark.parametrize(
    ("card", "change", "cause"),
    [
        ("garlic", {"kind": "onion"}, "no use for a 'onion'"),
        ("garlic", {"pile": "vampires"}, "in the pile 'draw'"),
        ("gbyr", {"fields": {}}, "'edges'"),
    ],
)
def test_a_card_that_the_rules_cannot_use_is_reported(card, change, cause):
    (problem,) = checked(changes={card: change})
    assert problem.card == card
    assert cause in problem.message
