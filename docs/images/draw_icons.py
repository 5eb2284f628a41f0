"""Draws the manual's picture of the stock icons."""

import math
from pathlib import Path

from PIL import Image

from deckbuilder.render.paint.drawing import draw_text
from deckbuilder.render.paint.placed_image import PlacedImage
from deckbuilder.render.text.fonts import fonts_with
from deckbuilder.render.text.icons import stock_icons
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import Text

COLUMNS, CELL = 10, (110, 110)


def main() -> None:
    icons, font = stock_icons(), fonts_with({})["body"]
    page = Image.new("RGB", (COLUMNS * CELL[0], math.ceil(len(icons) / COLUMNS) * CELL[1] + 20), "white")
    for index, (name, icon) in enumerate(icons.items()):
        for span, size, valign in ((Span(icon), 56, "middle"), (Span(f"[{name}]"), 20, "bottom")):
            text = Text((span,), font, size, valign=valign)
            drawn = draw_text(text, CELL, CELL, lambda _icon, side: PlacedImage(Image.new("RGBA", side)))
            drawn.lay_on(page, index % COLUMNS * CELL[0], index // COLUMNS * CELL[1])
    page.convert("L").save(Path(__file__).with_name("icons.png"), optimize=True)


if __name__ == "__main__":
    main()
