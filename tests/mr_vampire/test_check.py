"""The checks of profiles, challenges and pieces, as `validate` runs them."""

from dataclasses import replace

import pytest

from deckbuilder.lua.game import check_game
from tests.mr_vampire.rules_game import catalogue


def checked(changes=None, without=(), **settings):
    def changed(entries):
        for entry in entries:
            fields = {**entry.fields, **(changes or {}).get(entry.id, {})}
            own = {key: fields.pop(key) for key in ("id", "count") if key in fields}
            if entry.id not in without:
                yield replace(entry, fields=fields, **own)

    base = catalogue()
    cards, pieces = tuple(changed(base.cards)), tuple(changed(base.pieces))
    return check_game(replace(base, cards=cards, pieces=pieces, rules={**base.rules, **settings}))


@pytest.mark.parametrize("single_roll", [False, True])
def test_the_game_is_sound(single_roll):
    assert checked(single_roll_challenges=single_roll) == []


@pytest.mark.parametrize(
    ("piece", "fields", "words"),
    [
        ("kau", {"cunning": "4d7"}, "cunning is 4d7, but the scenario has no such die"),
        ("vampire", {"brawl": "4d20"}, "no such die"),
        ("vampire", {"health": "1d4"}, "no such die"),
        ("choi", {"health": "2d10"}, "Health is one die"),
        ("choi", {"might": "3d10+1"}, "needs plain dice"),
        ("choi", {"might": "13d10"}, "too many dice"),
        ("sheng", {"dodge": None}, "dodge is missing"),
        ("find-rice", {"skills": ["cooking"]}, "'cooking', which is not a skill"),
        ("find-rice", {"skills": ["health"]}, "'health', which is not a skill"),
        ("find-rice", {"skills": []}, "names no skill"),
        ("find-rice", {"skills": ["might", "might"]}, "names might twice"),
        ("find-rice", {"where": ["house", "barn"]}, "'barn', which is not a place"),
        ("find-rice", {"successes": None}, "needs a number of successes"),
        ("woods", {"north": None}, "needs its 'north'"),
        ("ghost", {"east": 3}, "has no fixed place"),
        ("help-me", {"effect": "fly"}, "does not know what Help me! does"),
        ("help-me", {"count": 2}, "exists once"),
    ],
)
def test_a_fault_is_reported_at_its_piece(piece, fields, words):
    (problem,) = checked({piece: fields})
    assert (problem.severity, problem.card) == ("error", piece)
    assert words in problem.message
    assert f"id: {piece}" in problem.position.file.read_text(encoding="utf-8").split("\n")[problem.position.line - 1]


@pytest.mark.parametrize("piece", ["kau", "vampire", "make-ward", "woods", "ward", "ghost-standee", "rice-marker"])
def test_a_piece_that_the_script_needs_is_missed(piece):
    (problem,) = checked(without=[piece])
    assert f"with the id '{piece}'" in problem.message


def test_a_hunter_that_the_script_does_not_know_is_refused():
    stranger, _ = checked({"kau": {"id": "ko"}})
    assert stranger.message == "The script has no rules for the hunter 'ko'."


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"vampire_never_heals": 1}, "true or false"),
        ({"max_players": 4}, "from 1 to 3"),
        ({"min_players": 3, "max_players": 2}, "above max_players"),
        ({"garlic": True}, "Unknown rule setting"),
    ],
)
def test_settings_are_checked(settings, words):
    (problem,) = checked(**settings)
    assert words in problem.message


@pytest.mark.parametrize(
    ("changes", "single_roll", "warned"),
    [
        ({"attach-ward": {"successes": 4}}, False, []),
        ({"attach-ward": {"successes": 5}}, False, ["attach-ward"]),
        ({"scatter-rice": {"successes": 5}}, False, ["scatter-rice"]),
        ({"find-rice": {"successes": 5}}, False, []),
        ({"find-rice": {"successes": 5}}, True, ["find-rice"]),
        ({"kau": {"cunning": "2d10"}, "choi": {"cunning": "2d12"}}, True, ["find-rice"]),
    ],
)
def test_6_3_a_challenge_is_beyond_the_hunters_only_if_it_takes_one_roll(changes, single_roll, warned):
    problems = checked(changes, single_roll_challenges=single_roll)
    assert [problem.card for problem in problems] == warned
    assert all(each.severity == "warning" and "No hunter can pass" in each.message for each in problems)
