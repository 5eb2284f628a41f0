import pytest

from deckbuilder.errors import Position
from deckbuilder.readers.schema import parse
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.layout.file import LayoutFile
from deckbuilder.render.layout.load import BUILT_IN, Setting
from deckbuilder.render.layout.reading import read_sections


@pytest.mark.parametrize("name", ["cost", "मूल्य"])
def test_a_remembered_value_goes_only_to_cards_that_agree(name):
    setting = Setting("text", {"key": ["= {{ " + name + " }}"]}, Position(BUILT_IN))
    shown = [setting.value({name: value})["key"][0] for value in (1, True, 1.0, "x", [1], [2], 1)]
    assert shown == ["= 1", "= True", "= 1.0", "= x", "= [1]", "= [2]", "= 1"]


@pytest.mark.parametrize(
    "text",
    [
        "{format: 1, values: {a: 1}, icons: {i: i.svg}, fonts: {f: {regular: f.ttf, bold: b.ttf}}}",
        "layouts: {a: {extends: b, size: [1, 2], background: red, let: {x: 1}, boxes: {p: {text: t}, q: null}}}",
        "Layouts: {a: {Extends: 007}}",
        "format: 2",
        "fonts: {f: {bold: b.ttf}}",
        "layouts: {a: {boxes: {p: 3}}}",
        "layouts: {a: {sise: 1}}",
    ],
)
def test_the_quick_reading_agrees_with_the_model(tmp_path, text):
    (tmp_path / "layouts.yaml").write_text(text)
    document = read_yaml(tmp_path / "layouts.yaml")
    file, problems = parse(LayoutFile, document)
    assert read_sections(document) == (file and file.model_dump(exclude_unset=True), problems)
