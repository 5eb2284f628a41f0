"""Games of flat colours, and their PDFs rasterised and measured in millimetres."""

from contextlib import closing
from dataclasses import replace

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from tests.render.games import make_game

PER_MM = 3
FRONTS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
BACKS = [(0, 255, 255), (255, 0, 255), (255, 255, 0)]
FLAG = (255, 128, 0)


def flat_game(root, designs, pieces=0):
    """A design is a size in pixels and a count; the last `pieces` are pieces. A flag marks each side's top left."""
    layouts, cards = {}, []
    for index, (size, count) in enumerate(designs):
        for side, colours in (("front", FRONTS), ("back", BACKS)):
            flag = {"shape": "rect", "box": [40, 40, 60, 60], "fill": "#FF8000"}
            background = "#{:02X}{:02X}{:02X}".format(*colours[index])
            layouts[f"{side}{index}"] = {"size": list(size), "background": background, "boxes": {"flag": flag}}
        cards.append({"id": f"c{index}", "count": count, "layout": f"front{index}", "back": f"back{index}"})
    game, split = make_game(root, layouts, cards), len(cards) - pieces
    return replace(game, cards=game.cards[:split], pieces=game.cards[split:])


def pages(content):
    with closing(pypdfium2.PdfDocument(content)) as document:
        return [page.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB") for page in document]


def texts(content):
    with closing(pypdfium2.PdfDocument(content)) as document:
        return [page.get_textpage().get_text_range() for page in document]


def where(page, colour):
    bands = ImageChops.difference(page, Image.new("RGB", page.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2]).point(lambda gap: 255 * (gap < 50))


def bounds(page, colour):
    box = where(page, colour).getbbox()
    return box and [edge / PER_MM for edge in box]


def area(page, colour):
    return where(page, colour).histogram()[255] / PER_MM**2


def flags(page):
    """The middle of each flag."""
    mask, found = where(page, FLAG).filter(ImageFilter.BoxBlur(2)).point(lambda value: 255 * (value == 255)), []
    while (index := mask.tobytes().find(255)) >= 0:
        y, x = divmod(index, mask.width)
        found.append((x / PER_MM + 1.8, y / PER_MM + 1.8))
        mask.paste(0, (x - 5, y - 5, x + 20, y + 20))
    return found


def through_the_paper(back, duplex):
    return back.transpose(Image.Transpose.FLIP_LEFT_RIGHT if duplex == "long" else Image.Transpose.FLIP_TOP_BOTTOM)
