"""Draw each game's table from a game on the stand-in. Run it with .venv's Python after changing the art or table."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from deckbuilder.build import build_game
from deckbuilder.headless.screenshot import draw_table
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import find_game

SEED = 4


def draw(game: str, name: str, players: int, moment: dict[str, int], width: int, subsampling: int = 2) -> None:
    with TemporaryDirectory() as folder:
        verifier = Verifier(build_game(find_game(game), Path(folder)))
        snapshot = verifier.report(SEED, unruly=False, players=players, moment=moment)["moment"]["snapshot"]
        picture = draw_table(snapshot, verifier.save, verifier.images)
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.save(Path(__file__).with_name(name), quality=78, subsampling=subsampling, optimize=True)


if __name__ == "__main__":
    draw("vampires", "table.jpg", 6, {}, 1800, subsampling=0)
    draw("vamps", "vamps.jpg", 6, {"turn": 4}, 1360)
    draw("mr-vampire", "mr-vampire.jpg", 3, {"turn": 4}, 1360)
