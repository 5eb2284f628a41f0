"""The pictures that a mod needs: its sheets, its standees, its mat, its table top, its thumbnail and its PDFs."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import PureWindowsPath
from typing import NamedTuple

from PIL import Image, ImageOps

from deckbuilder.catalogue.models import Card
from deckbuilder.game import CheckedGame
from deckbuilder.plan.scenes import THUMBNAIL_SIZE
from deckbuilder.plan.stock import STANDEE
from deckbuilder.render.encode.pictures import FinishedPictures, Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.sheets import Sheet, render_sheets

_STANDEE_SIDE = 2048
_THUMBNAIL_BACKDROP = (34, 34, 40)


class Artwork(NamedTuple):
    sheets: tuple[Sheet, ...]
    mat: Picture | None
    surface: Picture | None
    thumbnail: bytes
    standees: Mapping[str, Picture]
    # A PDF is named, hosted and installed as a picture is. It has no size in pixels.
    rulebooks: Mapping[str, Picture]

    @property
    def pictures(self) -> list[Picture]:
        """Each picture that the save links to, once."""
        linked = [picture for sheet in self.sheets for picture in (sheet.face, sheet.back)]
        linked += [*self.standees.values(), *self.rulebooks.values()]
        return list({picture.name: picture for picture in (*linked, self.mat, self.surface) if picture}.values())


def draw_artwork(game: CheckedGame, image_format: str) -> Artwork:
    renderer, table = game.renderer, game.table_scenes
    standing = [piece for piece in game.catalogue.pieces if game.plan.shape_of(piece.id) == STANDEE]
    # The table's pictures are few and large, so they are drawn beside the sheets.
    with ThreadPoolExecutor(1) as pool:
        mat = table.mat and pool.submit(renderer.scene_picture, "mat", *table.mat, image_format)
        surface = table.surface and pool.submit(renderer.scene_picture, "table", *table.surface, image_format)
        thumbnail = pool.submit(draw_thumbnail, game)
        standees = {piece.id: pool.submit(_draw_standee, piece, renderer) for piece in standing}
        return Artwork(
            tuple(render_sheets(renderer, game.sheets, image_format)),
            mat.result() if mat else None,
            surface.result() if surface else None,
            thumbnail.result(),
            {piece: picture.result() for piece, picture in standees.items()},
            _name_rulebooks(game),
        )


def _name_rulebooks(game: CheckedGame) -> dict[str, Picture]:
    files, names = FinishedPictures(), {place.pdf for place in game.plan.places}
    return {
        name: files.add(PureWindowsPath(name).stem, content, (0, 0), "pdf")
        for name, content in game.rulebooks.items()
        if name in names
    }


def _draw_standee(piece: Card, renderer: Renderer) -> Picture:
    width, height = renderer.card_size(piece)
    shrink = min(1, _STANDEE_SIDE / max(width, height))
    size = (max(1, round(width * shrink)), max(1, round(height * shrink)))
    return renderer.clear_picture("standee", renderer.face_scene(piece), size)


def draw_thumbnail(game: CheckedGame) -> bytes:
    catalogue, renderer = game.catalogue, game.renderer
    if game.table_scenes.thumbnail:
        return renderer.scene_picture("thumbnail", *game.table_scenes.thumbnail, "png").content
    faces = [
        (renderer.face_scene(card), renderer.card_size(card)) for card in (*catalogue.cards, *catalogue.pieces)[:1]
    ]

    def draw() -> Image.Image:
        image = Image.new("RGB", THUMBNAIL_SIZE, _THUMBNAIL_BACKDROP)
        for scene, size in faces:
            whole = renderer.cell(scene, size)
            # Averaging whole pixels first spares most of the slow filter's work.
            face = ImageOps.contain(whole.reduce(max(1, max(size) // 500)), (image.width - 16, image.height - 16))
            image.paste(face, ((image.width - face.width) // 2, (image.height - face.height) // 2))
        return image

    return renderer.cached_picture("thumbnail", ("thumbnail", faces), THUMBNAIL_SIZE, "png", draw).content
