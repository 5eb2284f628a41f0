import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckbuilder.errors import ProblemError
from deckbuilder.readers import yaml_tree
from deckbuilder.readers.yaml_file import read_yaml

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
CHAIN = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))


@pytest.fixture(params=[yaml_tree._LOADER, yaml.BaseLoader], ids=["fastest", "python"])
def read(tmp_path, request, monkeypatch):
    monkeypatch.setattr(yaml_tree, "_LOADER", request.param)

    def read(text):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        return read_yaml(tmp_path / "a.yaml")

    return read


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("", None),
        ("[No, 007, 1:30, 2024-01-02, 0x10, .inf]", ["No", "007", "1:30", "2024-01-02", "0x10", ".inf"]),
        ("[1, -2.5, TRUE, ~, '3', !!str 4]", [1, -2.5, True, None, "3", "4"]),
        ("1: a\nnull: b", {"1": "a", "null": "b"}),
        ("a: #ff0000\nb: #FFF  # white\nc: # note", {"a": "#ff0000", "b": "#FFF", "c": None}),
        ("a: {b: #ff0000, c: [#000, #111]}", {"a": {"b": "#ff0000", "c": ["#000", "#111"]}}),
        ("a: 'b: #fff, c'", {"a": "b: #fff, c"}),
        ("a: #add\n  b: 1", {"a": {"b": 1}}),
        ("a:\n\t- b: 1\n\t  c: 2", {"a": [{"b": 1, "c": 2}]}),
        ("a:\n\t- b: 1\n\t\tc: 2", {"a": [{"b": 1, "c": 2}]}),
        ("a:\n\xa0\xa0b:\xa01", {"a": {"b": 1}}),
        ("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}", {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}}),
        ("<<: [{x: 1}, {x: 2, y: 2}]", {"x": 1, "y": 2}),
        ("---\na: 1\n---\n", {"a": 1}),
    ],
)
def test_values_are_read_as_meant(read, text, data):
    document = read(text)
    assert (document.data, document.problems) == (data, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\nb: c: d", ":2:5: .*in quotes"),
        ("a: 'open\nb: 1", ":1:4: .*Close the quotes"),
        ("a: [1\nb: 2", "bracket on line 1"),
        ("a: \x07", ":1:4: .*U\\+0007"),
        ("a: *b", ":1:4: .*No complete '&b'"),
        ("a: &a [*a]", "No complete '&a'"),
        ("a: !!python/name:os.getcwd ''", "not supported"),
        ("a: {{ b }}", "A key must be plain text"),
        ("<<: 1", "Only groups of keys"),
        ("a: 1\n---\nb: 2", "second document"),
        ("a:\n  b:\n\tc: 1", ":3:1: .*how wide a tab is"),
        pytest.param("[" * 5000, "limit of 40 levels", id="deep"),
        pytest.param(CHAIN, "limit of 40 levels", id="deep by aliases"),
        pytest.param(BOMB, "limit of 250,000 values", id="bomb"),
    ],
)
def test_unreadable_files_are_explained(read, text, cause):
    with pytest.raises(ProblemError, match=cause):
        read(text)


def test_a_repeated_key_is_reported_and_the_first_kept(read):
    document = read("a: 1\nb: 2\na: 3")
    [problem] = document.problems
    assert (document.data["a"], problem.position.line) == (1, 3)
    assert "first on line 1" in problem.message


def test_text_cut_short_by_a_comment_is_a_warning(read):
    [problem] = read("name: Room #4").problems
    assert (problem.severity, problem.position.column) == ("warning", 12)


@pytest.mark.parametrize(
    ("path", "key", "place"),
    [(["a", 1, "colour"], False, (3, 12)), (["a", 1, "colour"], True, (3, 5)), (["a", 1, "absent"], False, (3, 5))],
)
def test_positions_are_the_nearest_known(read, path, key, place):
    position = read("a:\n  - é\n  - Color: red").position(path, key=key)
    assert (position.line, position.column) == place


WORDS = st.text("ab é#:,-[]'\"\\\n0f", max_size=12)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "No", "7"]), inner),
    max_leaves=8,
)


@seeded
@given(VALUES)
def test_json_reads_back_unchanged(read, value):
    assert read(json.dumps(value)).data == value


@seeded
@given(st.lists(st.sampled_from([*"a1:-[]{},#&*!|>'\"?\t\n ", ": ", "- ", "<<", "#fff"])).map("".join))
def test_any_text_gives_a_document_or_a_problem_with_a_line(read, text):
    try:
        position = read(text).position([])
    except ProblemError as error:
        position = error.problems[0].position
    assert position.line >= 1


def test_a_refused_file_is_not_parsed_again_until_it_changes(tmp_path, monkeypatch):
    path = tmp_path / "layouts.yaml"
    path.write_text(BOMB)
    with pytest.raises(ProblemError, match="limit"):
        read_yaml(path)
    with monkeypatch.context() as patch, pytest.raises(ProblemError, match="limit"):
        patch.delattr(yaml_tree.TreeBuilder, "document")
        read_yaml(path)
    path.write_text("a: 1")
    assert read_yaml(path).data == {"a": 1}
