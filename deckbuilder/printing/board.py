"""A game's mat on paper, in tiles."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from math import sqrt

from PIL import Image, ImageOps

from deckbuilder.catalogue.models import Card
from deckbuilder.game import CheckedGame
from deckbuilder.printing.setup import DPI
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.export import Shop
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.values import Size

Crop = tuple[int, int, int, int]

# A board is seen from further off than a card, and it is drawn whole, so a large one is coarser still.
_SHARPEST_DPI = 200
_MOST_PIXELS = 20_000_000


@dataclass(frozen=True)
class Board:
    """`draw` makes the whole picture with the given pixels. The rest lets it lie on a sheet as a piece does."""

    inches: tuple[float, float]
    draw: Callable[[Size], Picture]
    id: str = "the mat"
    name: str = "Mat"
    back: None = None

    @property
    def size(self) -> Size:
        """In the pixels of a card, by which sheets are laid out."""
        return (max(1, round(self.inches[0] * DPI)), max(1, round(self.inches[1] * DPI)))


def printed_mat(game: CheckedGame) -> Board | None:
    mat, drawn = game.plan.mat, game.table_scenes.mat
    if not (mat and mat.printed and drawn):
        return None
    inches = (mat.footprint.width * mat.printed, mat.footprint.length * mat.printed)
    # Lossless, since it is still to be cut into tiles.
    return Board(inches, lambda size: game.renderer.scene_picture("mat", drawn[0], size, "png"))


def printed_size(game: CheckedGame, card: Card) -> Size:
    """Its layout's size, unless it is a token that must fit a printed mat."""
    width, height = game.renderer.card_size(card)
    if (token := game.plan.tokens.get(card.id)) and game.plan.mat and game.plan.mat.printed:
        length = token.length * game.plan.mat.printed * DPI
        return (max(1, round(length * width / height)), max(1, round(length)))
    return (width, height)


def shop_order(game: CheckedGame, bleed_inches: float) -> Shop:
    board, drawn = printed_mat(game), game.table_scenes.mat
    sizes = {card.id: printed_size(game, card) for card in (*game.catalogue.cards, *game.catalogue.pieces)}
    return Shop(bleed_inches * DPI, (drawn[0], board.size) if board and drawn else None, sizes)


def draw_tiles(board: Board, crops: Iterable[Crop], bleed: int, renderer: Renderer) -> Iterator[Picture]:
    """A tile's bleed is its neighbour's edge, or else blank. `crops` and `bleed` are in the pixels of `board.size`."""
    share = min(_SHARPEST_DPI, sqrt(_MOST_PIXELS / (board.inches[0] * board.inches[1]))) / DPI
    width, height = (max(1, round(side * share)) for side in board.size)
    picture, border = board.draw((width, height)), round(bleed * share)

    @cache
    def whole() -> Image.Image:
        image = Image.open(BytesIO(picture.content))
        return ImageOps.expand(image, border, "white") if border else image

    def tile(crop: Crop) -> Picture:
        left, top, right, bottom = (round(edge * share) for edge in crop)
        box = (left, top, right + 2 * border, bottom + 2 * border)
        size = (box[2] - left, box[3] - top)
        return renderer.cached_picture("tile", (picture.name, border, box), size, "jpg", lambda: whole().crop(box))

    return map(tile, crops)
