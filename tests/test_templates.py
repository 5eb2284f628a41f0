from pathlib import Path

import pytest

from deckbuilder.errors import Position, ProblemError
from deckbuilder.templates import evaluate, render_template, unknown_card

FILE = Path("ui.xml.j2")
CONTEXT = {"name": "<{{ b }}>", "card": {"items": 3}, "list": [1]}


@pytest.mark.parametrize(("autoescape", "shown"), [(False, "<{{ b }}>\n"), (True, "&lt;{{ b }}&gt;\n")])
def test_values_stay_text(autoescape, shown):
    assert render_template("{{ name }}\n", CONTEXT, FILE, autoescape=autoescape) == shown


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("{{ nam }}", "Did you mean 'name'?"),
        ("{% if %}", "Expected an expression"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ name.__class__ }}", "unsafe"),
        ("{{ list.append(2) }}", "unsafe"),
        ("{% include '../templates.py' %}", "not found"),
        ("{{ name * 10**9 }}", "too long"),
        ("{{ 9 ** 99999 }}", "too large"),
        ("{{ list | random }}", "No filter"),
    ],
)
def test_errors_have_file_and_line(source, words):
    with pytest.raises(ProblemError) as caught:
        render_template(f"one\ntwo\n{source}", CONTEXT, FILE)
    (problem,) = caught.value.problems
    assert problem.position == Position(FILE, 3)
    assert words in str(problem)


@pytest.mark.parametrize(
    ("source", "value"), [("{{ card.items + 1 }}", 4), ("{{ range(2) }}", [0, 1]), ("{{ 1 }}{{ 2 }}", "12")]
)
def test_a_lone_expression_keeps_its_type(source, value):
    assert evaluate(source, CONTEXT, Position(FILE)) == value


@pytest.mark.parametrize("source", ["{{ absent }}", "{{ [absent] }}", "a {{ absent }}"])
def test_an_unknown_name_is_an_error_where_the_value_was_written(source):
    with pytest.raises(ProblemError) as caught:
        evaluate(source, CONTEXT, Position(FILE, 7, 4))
    assert caught.value.problems[0].position == Position(FILE, 7, 4)


@pytest.mark.parametrize(("source", "marked"), [("{{ lost }}", True), ("a {{ lost.name }}", True), ("{{ b }}", False)])
def test_only_a_problem_with_an_unknown_card_is_marked_as_one(source, marked):
    with pytest.raises(ProblemError) as caught:
        evaluate(source, {"lost": unknown_card("ace")}, Position(FILE))
    assert caught.value.problems[0].unknown_card is marked


def test_a_field_may_have_the_name_under_which_an_expression_is_kept():
    assert evaluate("{{ result + 1 }}", {"result": 2}, Position(FILE)) == 3


def test_a_settled_mapping_keeps_its_identity_so_that_layouts_can_remember_it():
    assert evaluate("{{ card }}", CONTEXT, Position(FILE)) is CONTEXT["card"]
    assert evaluate("{{ {'a': {'b': list | reverse} } }}", CONTEXT, Position(FILE)) == {"a": {"b": [1]}}
