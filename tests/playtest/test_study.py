from deckbuilder.playtest.estimates import p_value
from deckbuilder.playtest.study import Side, Study
from deckbuilder.playtest.variant import load_variant
from tests.playtest.games import VAMPIRES, play


def test_other_seeds_of_the_same_game_are_only_noise():
    variant = load_variant(VAMPIRES)
    sides = [Side("", variant, [play(VAMPIRES, players, 200, first=first) for players in (2, 3)]) for first in (1, 900)]
    study = Study(range(200), *sides)
    assert any(p_value(each.first, each.second) < 0.05 for each in study.differences)
    assert study.real_differences == []


def test_shorter_games_do_not_flag_every_card():
    changes = ({}, {"target_score": "3"})
    sides = [Side("", load_variant(VAMPIRES), [play(VAMPIRES, 3, 500, changes=each, workers=1)]) for each in changes]
    study = Study(range(500), *sides)
    attacks = [each for each in study.differences if each.label.startswith("Attack (")]
    assert sum(p_value(each.first, each.second) < 1e-6 for each in attacks) >= 24
    assert not any(each.is_real for each in attacks)
    assert "mean_turns" in [each.key for each in study.real_differences]
