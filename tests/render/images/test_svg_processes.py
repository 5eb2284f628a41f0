import pytest

from deckbuilder.render.images import rasteriser, svg_processes
from deckbuilder.render.images.svg import decoded

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}"><circle r="{0}" fill="red"/></svg>'


def test_a_child_draws_what_this_process_would():
    assert svg_processes.rasterise(SQUARE.format(9)) == rasteriser.rasterise(SQUARE.format(9))


def test_a_refusal_is_passed_on():
    with pytest.raises(ValueError, match=r"^(?!the rasteriser crashed)"):
        svg_processes.rasterise("<svg")


def test_a_drawing_that_takes_too_long_is_stopped_and_the_next_is_drawn(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(svg_processes, "MAX_SECONDS", 0)
        with pytest.raises(ValueError, match="more than 0 seconds"):
            svg_processes.rasterise(SQUARE.format(6000))
    assert decoded(svg_processes.rasterise(SQUARE.format(9))).getpixel((0, 0)) == (255, 0, 0, 255)
