"""Draw the README's picture of the four themes. Run it with .venv's Python after changing one."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont, ImageOps

from deckbuilder.render.renderer import Renderer
from deckbuilder.render.text.fonts import built_in_files
from deckbuilder.resources import GameFolder
from deckbuilder.starter import STARTER
from deckbuilder.validation import validate

CATALOGUE = """
name: Sun and Moon
theme: classic
colours: {Dawn: "#C8202F", Dusk: "#2A48B8", Grove: "#20B2A0", Storm: "#FFD030"}
keywords: [Guard, Swift]
cards:
  - {name: First Light, cost: 2, type: Spell, faction: Dawn, art: sun.svg, text: "Draw a card and gain 2 [coin].",
     flavour: The owls go quiet.}
  - {name: Moonrise, cost: 3, type: Omen, faction: Dusk, art: moon.svg, text: This trick counts **twice**.}
  - {name: Thorn Warden, cost: 4, type: Creature, faction: Grove, attack: 2, health: 5,
     text: "Guard. When this is attacked, draw a card."}
  - {name: Lightning Fox, cost: 1, type: Creature, faction: Storm, attack: 3, health: 1, text: Swift.,
     flavour: Gone before the thunder.}
  - {name: Seven of Hearts, faction: Hearts, rank: 7}
  - {name: Reverse, faction: Dusk, symbol: reverse}
"""
# The cards that each theme shows, before its back.
SHOWN = {"classic": (0, 2), "full-art": (1, 3), "playing-card": (4, 5), "draft": (2, 3)}
CARD = (250, 350)
GAP = 14
MARGIN = 36
CAPTION = 54


def main() -> None:
    across, down = 3 * CARD[0] + 2 * GAP + MARGIN, CAPTION + CARD[1] + GAP
    size = (2 * across + MARGIN, 2 * down + MARGIN)
    table = ImageOps.colorize(Image.radial_gradient("L").resize(size), "#8d96a3", "#5a6270")
    font = ImageFont.truetype(built_in_files("title")["regular"].path, 30, layout_engine=ImageFont.Layout.BASIC)
    outline = Image.new("L", (750, 1050))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, 749, 1049), 38, fill=255)
    with TemporaryDirectory() as folder:
        game = GameFolder(Path(folder) / "cards.yaml")
        game.catalogue.write_text(CATALOGUE, encoding="utf-8")
        shutil.copytree(STARTER.art, game.art)
        catalogue = validate(game).sound_catalogue()
        for place, (theme, shown) in enumerate(SHOWN.items()):
            renderer = Renderer(catalogue.with_theme(theme))
            cards = [catalogue.cards[index] for index in shown]
            x, y = MARGIN + place % 2 * across, CAPTION + GAP + place // 2 * down
            ImageDraw.Draw(table).text((x, y - 12), theme, "white", font, "ls")
            for index, side in enumerate([*map(renderer.face, cards), renderer.back(cards[0])]):
                small, mask = (image.resize(CARD, Image.Resampling.LANCZOS) for image in (side, outline))
                table.paste(small, (x + index * (CARD[0] + GAP), y), mask)
    table.save(Path(__file__).with_name("themes.jpg"), quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
