from deckbuilder.render.layout.values import alpha, contrast, mix


def test_colour_filters():
    assert mix("#FF0000", "#0000FF", 0.2) == "#CC0033"
    assert alpha("red", 0.2) == "#FF000033"
    assert [contrast(ground, "black", "white") for ground in ("yellow", "navy")] == ["black", "white"]
