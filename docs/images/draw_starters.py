"""Draw the picture of the three starters' cards. Run it with .venv's Python after changing them."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import bundled_games
from deckbuilder.validation import validate

SHOWN = {
    "eights": ("red-8", "blue-draw-two", "wild"),
    "hearts": ("two-of-clubs", "queen-of-spades", "ace-of-hearts"),
    "market": ("fishmonger", "royal-charter", "lantern", "windmill", "alley-cat", "treasure-ship"),
}
CARD = (250, 350)
GAP = 18
COLUMNS = 6


def main() -> None:
    size = (COLUMNS * (CARD[0] + GAP) + GAP, 2 * (CARD[1] + GAP) + GAP)
    table = ImageOps.colorize(Image.radial_gradient("L").resize(size), "#8d96a3", "#5a6270")
    outline = Image.new("L", (750, 1050))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, 749, 1049), 38, fill=255)
    faces = []
    for game, shown in SHOWN.items():
        catalogue = validate(bundled_games()[game]).sound_catalogue()
        renderer, cards = Renderer(catalogue), {card.id: card for card in catalogue.cards}
        faces += [renderer.face(cards[name]) for name in shown]
    for index, face in enumerate(faces):
        small, mask = (image.resize(CARD, Image.Resampling.LANCZOS) for image in (face, outline))
        table.paste(small, (GAP + index % COLUMNS * (CARD[0] + GAP), GAP + index // COLUMNS * (CARD[1] + GAP)), mask)
    table.save(Path(__file__).with_name("starters.jpg"), quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
