from pathlib import Path

import pytest

from deckbuilder.errors import Position, Problem, has_errors, suggest


def test_a_problem_names_its_place_card_cause_and_cure():
    problem = Problem("It is bent.", Position(Path.cwd() / "cards.yaml", 3, 5), "ace", "Flatten it.")
    assert str(problem) == "cards.yaml:3:5: error: card 'ace': It is bent. Flatten it."


def test_an_unknown_line_is_left_out():
    problem = Problem("It is empty.", Position(Path("a.yaml")))
    assert (str(problem), problem.as_json()["line"]) == ("a.yaml: error: It is empty.", None)


def test_warnings_are_not_errors():
    assert not has_errors([Problem("Odd.", severity="warning")])
    assert has_errors([Problem("Wrong.")])


@pytest.mark.parametrize(
    ("word", "choices", "sentence"),
    [
        ("BLEU", ["red", "Blue"], "Did you mean 'Blue'?"),
        ("pink", ["red", "blue"], "Use one of: red, blue."),
        ("pink", [], "None is declared."),
    ],
)
def test_suggestions(word, choices, sentence):
    assert suggest(word, choices) == sentence
