import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.errors import Position, ProblemError
from deckbuilder.render.layout.placeholders import fill_in
from deckbuilder.templates import evaluate
from tests.render.games import make_game, unit

HERE = Position(Path("layouts.yaml"), 3)
CONTEXT = {
    "name": "<Ace>",
    "cost": 0,
    "blank": None,
    "pair": (1, 2),
    "edges": {"top": "red", "items": [1, 2], "inner": {"deep": False}},
    "true": "a field",
    "none": "a field",
    "range": 3,
    "half": 0.5,
}


def outcome(work, source):
    try:
        value = work(source, CONTEXT, HERE)
    except ProblemError as error:
        return error.problems
    return type(value), value


@pytest.mark.parametrize("form", ["{{ %s }}", " {{%s}}\n", "a {{ %s }}", "{{ %s }}{{ name }}"])
@pytest.mark.parametrize(
    "name", [*CONTEXT, "edges.top", "edges.items", "edges.inner.deep", "edges.left", "name.size", "absent", "not"]
)
def test_a_plain_field_reads_as_the_template_engine_reads_it(form, name):
    assert outcome(fill_in, form % name) == outcome(evaluate, form % name)


def test_an_endless_name_is_a_problem_with_a_place():
    with pytest.raises(ProblemError, match=r"layouts\.yaml:3"):
        fill_in("{{ " + "edges." * 5000 + "top }}", CONTEXT, HERE)


PIECES = [
    "cost",
    "range",
    "half",
    "name",
    "edges.top",
    "absent",
    "True",
    "0",
    "7",
    "2.5",
    "007",
    "1e3",
    "1_0",
    "1.",
    ".5",
]
SIGNS = ["+", "-", "*", "/", "**", "//", "<", ">", "<<", "if", "else", "and", "not", "in", "is", "for", "(", ")"]
sums = st.recursive(
    st.sampled_from(PIECES),
    lambda part: (
        st.builds("{}{}{}".format, part, st.sampled_from([*SIGNS, *(f" {sign} " for sign in SIGNS)]), part)
        | st.builds("({})".format, part)
        | st.builds("{} if {} < {} else {}".format, part, part, part, part)
    ),
    max_leaves=5,
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(sums)
def test_a_sum_comes_out_as_the_template_engine_has_it(written):
    source = "{{ " + written + " }}"
    assert outcome(fill_in, source) == outcome(evaluate, source)


def test_a_deck_of_plain_fields_builds_without_the_template_engine(tmp_path):
    make_game(tmp_path, unit(name={"text": "{{ name }}"}))
    script = (
        "import sys; from pathlib import Path; from deckbuilder.build import build_game;"
        "from deckbuilder.resources import GameFolder; root = Path(sys.argv[1]);"
        "build_game(GameFolder(root / 'cards.yaml'), root / 'out'); sys.exit('jinja2' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 0
