import pytest
from PIL import ImageChops

from deckbuilder.render import shapes
from deckbuilder.render.scene import Shape

INK, TINT = (20, 30, 40, 255), (200, 100, 0, 128)


@pytest.mark.parametrize("size", [(300, 200), (150, 101), (611, 333), (40, 30)])
@pytest.mark.parametrize(
    "shape",
    [
        Shape("rect", stroke=INK, stroke_width=10, radius=35),
        Shape("rect", (TINT,), stroke=INK, stroke_width=30, radius=4),
        Shape("rect", (INK, TINT), radius=20.5),
        Shape("rect", (INK,), radius=500),
        Shape("rect", stroke=TINT, stroke_width=0.5),
    ],
)
def test_a_rectangle_extended_from_its_corners_is_the_one_drawn_whole(monkeypatch, shape, size):
    extended = shapes.draw_shape(shape, (300, 200), size).image
    monkeypatch.setattr(shapes, "_CORNER_MARGIN", 10_000)
    whole = shapes.draw_shape(shape, (300, 200), size).image
    assert extended.size == whole.size == size
    difference = ImageChops.difference(extended.convert("RGBa"), whole.convert("RGBa"))
    # The rasteriser follows a curve to a quarter of a pixel, and not alike wherever it lies.
    assert max(most for _, most in difference.getextrema()) <= 64
