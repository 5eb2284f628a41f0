"""A standee on paper: its picture twice, head to head, with a foot at each end to fold outwards."""

from deckbuilder.printing.pdf import GREY, Pdf
from deckbuilder.render.scene import Box, Scene
from deckbuilder.render.values import Size

# Of the figure's height.
_FOOT = 0.2
_PAPER = (255, 255, 255, 255)
_DASHES = 12


def unfolded_size(figure: Size) -> Size:
    return (figure[0], 2 * (figure[1] + round(figure[1] * _FOOT)))


def unfolded(face: Scene) -> Scene:
    width, height = unfolded_size(face.size)
    back = Box(face, 0, height // 2 - face.height, *face.size, rotate=180)
    return Scene(width, height, _PAPER, (back, Box(face, 0, height // 2, *face.size)))


def draw_folds(pdf: Pdf, width: float, height: float) -> None:
    """About the origin."""
    reach, step = height / 2 / (1 + _FOOT), width / (2 * _DASHES - 1)
    starts = [2 * index * step - width / 2 for index in range(_DASHES)]
    pdf.lines(((x, y, x + step, y) for y in (-reach, 0, reach) for x in starts), 0.4, GREY)
