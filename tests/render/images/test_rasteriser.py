import pytest

from deckbuilder.render.images import rasteriser
from deckbuilder.render.images.svg import decoded

# Every opacity from clear to solid, in a colour whose channels round differently.
FADE = """<svg xmlns="http://www.w3.org/2000/svg" width="512" height="3">
<linearGradient id="fade"><stop stop-color="#C8652F" stop-opacity="0"/><stop offset="1" stop-color="#C8652F"/>
</linearGradient><rect width="512" height="3" fill="url(#fade)"/></svg>"""


def test_the_pixels_are_premultiplied():
    image = decoded(rasteriser.rasterise(FADE))
    assert (image.mode, image.size) == ("RGBa", (512, 3))
    assert image.getpixel((256, 1)) == pytest.approx((100, 51, 24, 128), abs=1)


def test_the_quick_library_and_the_other_give_the_same_pixels(monkeypatch):
    pytest.importorskip("svg2png_py", reason="It has no wheel for this system.")
    quick = rasteriser.rasterise(FADE)
    monkeypatch.setattr(rasteriser, "find_spec", lambda _name: None)
    assert rasteriser.rasterise(FADE) == quick
