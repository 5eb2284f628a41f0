"""Draw the README's fan of cards with the real renderer. Run it with .venv's Python after changing the art."""

from math import cos, radians, sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import find_game
from deckbuilder.validation import validate

CARDS = ("garlic", "ygbr", "granny-gums", "count-crimson", "madame-midnight", "diva-aurelia", "crucifix")
# Composed with the cards at full size and then shrunk, which smooths their turned edges.
CANVAS = (5100, 1590)
SHRINK = 3
ARC_RADIUS = 7700
ARC_TOP = 680
DEGREES_APART = 5
CORNER_RADIUS = 40


def lay_card(table: Image.Image, face: Image.Image, degrees: float) -> None:
    outline = Image.new("L", face.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, face.width - 1, face.height - 1), CORNER_RADIUS, fill=255)
    card = face.convert("RGBA")
    card.putalpha(outline)
    card = ImageOps.expand(card, 80).rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
    x = round((table.width - card.width) / 2 + ARC_RADIUS * sin(radians(degrees)))
    y = round(ARC_TOP - card.height / 2 + ARC_RADIUS * (1 - cos(radians(degrees))))
    table.paste("#07030d", (x, y + 18), card.getchannel("A").filter(ImageFilter.GaussianBlur(26)))
    table.paste(card, (x, y), card)


def main() -> None:
    catalogue = validate(find_game("vampires")).sound_catalogue()
    renderer = Renderer(catalogue)
    cards = {card.id: card for card in catalogue.cards}
    table = ImageOps.colorize(Image.radial_gradient("L").resize(CANVAS), "#5b3a7e", "#150c24")
    middle = len(CARDS) // 2
    # From the ends inwards, so that the middle card lies on top.
    for index in sorted(range(len(CARDS)), key=lambda index: -abs(index - middle)):
        lay_card(table, renderer.face(cards[CARDS[index]]), (index - middle) * DEGREES_APART)
    picture = table.resize((table.width // SHRINK, table.height // SHRINK), Image.Resampling.LANCZOS)
    picture.save(Path(__file__).with_name("cards.jpg"), quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
