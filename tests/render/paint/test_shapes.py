import pytest
from PIL import ImageChops

from deckbuilder.render.paint import shapes
from deckbuilder.render.scene import Shape

INK, TINT = (20, 30, 40, 255), (200, 100, 0, 128)


def assert_alike(first, second):
    assert first.size == second.size
    difference = ImageChops.difference(first.convert("RGBa"), second.convert("RGBa"))
    # The rasteriser follows a curve to a quarter of a pixel, and not alike wherever it lies.
    assert max(most for _, most in difference.getextrema()) <= 64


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
    assert_alike(extended, shapes.draw_shape(shape, (300, 200), size).image)


@pytest.mark.parametrize("size", [(300, 200), (151, 101)])
@pytest.mark.parametrize("fill", [(TINT,), (INK, TINT)])
@pytest.mark.parametrize(
    "points",
    [
        (),
        ((150, 10), (280, 100), (150, 190), (20, 100)),
        ((20, 20), (280, 20), (150, 180)),
        ((20, 20), (280, 20), (100, 180)),
        # The corners of a rectangle, joined crosswise and then lopsidedly.
        ((20, 20), (280, 180), (280, 20), (20, 180)),
        ((20, 20), (280, 20), (280, 180), (150, 100), (20, 180), (150, 180)),
    ],
)
def test_a_mirrored_shape_is_the_one_drawn_whole(monkeypatch, points, fill, size):
    shape = Shape("polygon" if points else "ellipse", fill, stroke=INK, stroke_width=6, points=points)
    mirrored = shapes.draw_shape(shape, (300, 200), size)
    monkeypatch.setattr(shapes, "_is_symmetrical", lambda *_: False)
    whole = shapes.draw_shape(shape, (300, 200), size)
    assert (mirrored.left, mirrored.top) == (whole.left, whole.top)
    assert_alike(mirrored.image, whole.image)
