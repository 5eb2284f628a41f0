import pytest

from deckbuilder.errors import Position
from deckbuilder.render.layout.load import BUILT_IN, Setting


@pytest.mark.parametrize("name", ["cost", "मूल्य"])
def test_a_remembered_value_goes_only_to_cards_that_agree(name):
    setting = Setting("text", {"key": ["= {{ " + name + " }}"]}, Position(BUILT_IN))
    shown = [setting.value({name: value})["key"][0] for value in (1, True, 1.0, "x", [1], [2], 1)]
    assert shown == ["= 1", "= True", "= 1.0", "= x", "= [1]", "= [2]", "= 1"]
