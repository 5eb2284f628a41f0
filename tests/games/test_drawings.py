from xml.etree import ElementTree

import pytest

from deckbuilder.resources import find_game


@pytest.mark.parametrize("game", ["vampires", "vamps"])
def test_no_drawing_holds_text_or_a_slow_filter(game):
    files = (find_game(game).root / "card_art").rglob("*.svg")
    tags = {(file.name, tag.tag.split("}")[-1]) for file in files for tag in ElementTree.parse(file).iter()}
    assert any(tag == "path" for _, tag in tags)
    assert [(file, tag) for file, tag in tags if tag in ("text", "foreignObject", "image", "filter")] == []
