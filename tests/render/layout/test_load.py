import pytest

from deckbuilder.errors import Position
from deckbuilder.render.layout.load import BUILT_IN, Setting
from tests.render.games import check_art, make_game


@pytest.mark.parametrize("name", ["cost", "मूल्य"])
def test_a_remembered_value_goes_only_to_cards_that_agree(name):
    setting = Setting("text", {"key": ["= {{ " + name + " }}"]}, Position(BUILT_IN))
    shown = [setting.value({name: value})["key"][0] for value in (1, True, 1.0, "x", [1], [2], 1)]
    assert shown == ["= 1", "= True", "= 1.0", "= x", "= [1]", "= [2]", "= 1"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("format: 2", "'format' must be 1"),
        ("layout: {}", "Did you mean 'layouts'?"),
        ("fonts: {f: {bold: b.ttf}}", "'f' has no 'regular'"),
        ("layouts: {a: {boxes: {p: 3}}}", "'p' must be a group of keys, not 3"),
        ("Layouts: {a: {Extends: 007}}", "There is no layout '007'"),
    ],
)
def test_a_file_of_the_wrong_shape_is_explained_at_its_line(tmp_path, line, cause):
    (problem,) = check_art(make_game(tmp_path, f"values: {{}}\n{line}\n"))
    assert cause in str(problem)
    assert (problem.position.file.name, problem.position.line) == ("layouts.yaml", 2)
