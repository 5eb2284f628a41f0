"""Draw Mr. Vampire from a game on the stand-in. Run it with .venv's Python after changing the art or table."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from deckbuilder.build import build_game
from deckbuilder.headless.screenshot import draw_table
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import find_game

SEED = 4
TURN = 4
WIDTH = 1360


def main() -> None:
    with TemporaryDirectory() as folder:
        verifier = Verifier(build_game(find_game("mr-vampire"), Path(folder)))
        moment = verifier.report(SEED, unruly=False, players=3, moment={"turn": TURN})["moment"]
        picture = draw_table(moment["snapshot"], verifier.save, verifier.images)
    picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    picture.save(Path(__file__).with_name("mr-vampire.jpg"), quality=78, optimize=True)


if __name__ == "__main__":
    main()
