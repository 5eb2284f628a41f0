from typing import Literal

import pytest
from pydantic import Field

from deckbuilder.readers.schema import Model, parse
from deckbuilder.readers.spelling import MAX_SLIPS
from deckbuilder.readers.yaml_file import read_yaml


class Layer(Model):
    label: str
    colour: Literal["red", "blue"] = "red"
    size: int = Field(1, ge=1)
    at: tuple[float, float] = (0, 0)


class Layout(Model):
    layers: list[str | Layer]


@pytest.fixture
def parsed(tmp_path):
    def parsed(text, model=Layout, at=()):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        return parse(model, read_yaml(tmp_path / "a.yaml"), at)

    return parsed


def test_loose_spellings_are_read_as_meant(parsed):
    layout, problems = parsed("Layers: [{Label: 1.10, color: BLUE, size: '2'}]")
    assert (layout.layers, problems) == ([Layer(label="1.10", colour="blue", size=2)], [])


@pytest.mark.parametrize(
    ("layer", "report"),
    [
        ("{lable: a}", "1:11: error: Unknown key 'lable'. Did you mean 'label'?"),
        ("{size: 2}", "1:10: error: Item 1 of 'layers' has no 'label'. Add 'label:'."),
        ("{label: a, colour: blu}", "1:29: error: 'colour' cannot be 'blu'. Did you mean 'blue'?"),
        ("{label: a, size: big}", "1:27: error: 'size' must be a whole number, not 'big'."),
        ("{label: a, size: 0}", "1:27: error: 'size' must be greater than or equal to 1, not 0."),
        ("{label: a, at: [1]}", "1:25: error: 'at' has too few items."),
        ("{label: a, Label: b}", "1:21: error: The key 'Label' repeats 'label'. Remove one of them."),
    ],
)
def test_one_slip_is_one_problem(parsed, layer, report):
    layout, problems = parsed(f"layers: [{layer}]")
    assert layout is None
    assert [str(problem).partition("a.yaml:")[2] for problem in problems] == [report]


def test_every_error_in_a_part_is_reported(parsed):
    _, problems = parsed("top:\n  label: []\n  size: x", Layer, ["top"])
    assert [problem.position.line for problem in problems] == [2, 3]


def test_only_the_first_unknown_keys_are_listed(parsed):
    layout, problems = parsed("".join(f"key{index}: 1\n" for index in range(50)) + "layers: []")
    assert layout is None and len(problems) == MAX_SLIPS
