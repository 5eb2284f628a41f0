"""The pictures that a mod needs: its sheets, its standees, its mat, its table top and its thumbnail."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image, ImageOps

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.plan.models import Mat, Place, Plan
from deckbuilder.plan.stock import STANDEE, TABLES, seat_hex
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.renderer import Overlay, Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.sheets import Sheet
from deckbuilder.render.values import Size

MARK_MARGIN = 0.15
_LONGEST_SIDE = 4096
_MAT_PIXELS_PER_UNIT = 100
# Only a border of the table shows around a mat, so it need not be as sharp.
_COVERED_SURFACE_SIDE = 2048
_STANDEE_SIDE = 2048
_THUMBNAIL_SIZE = (256, 256)
_THUMBNAIL_BACKDROP = (34, 34, 40)


class Artwork(NamedTuple):
    sheets: tuple[Sheet, ...]
    mat: Picture | None
    surface: Picture | None
    thumbnail: bytes
    standees: Mapping[str, Picture]

    @property
    def pictures(self) -> list[Picture]:
        """Each picture that the save links to, once."""
        linked = [picture for sheet in self.sheets for picture in (sheet.face, sheet.back)]
        linked += self.standees.values()
        return list({picture.name: picture for picture in (*linked, self.mat, self.surface) if picture}.values())


def draw_table_art(catalogue: Catalogue, plan: Plan, renderer: Renderer, image_format: str) -> Artwork:
    """Everything but the sheets, which need no plan."""
    return Artwork(
        sheets=(),
        mat=_draw_mat(plan, plan.mat, renderer, image_format) if plan.mat else None,
        surface=_draw_surface(plan, plan.surface, renderer, image_format) if plan.surface else None,
        thumbnail=_draw_thumbnail(catalogue, plan, renderer),
        standees={
            piece.id: _draw_standee(piece, renderer) for piece in catalogue.pieces if plan.shape_of(piece.id) == STANDEE
        },
    )


def _draw_standee(piece: Card, renderer: Renderer) -> Picture:
    width, height = renderer.card_size(piece)
    shrink = min(1, _STANDEE_SIDE / max(width, height))
    size = (max(1, round(width * shrink)), max(1, round(height * shrink)))
    return renderer.clear_picture("standee", renderer.face_scene(piece), size)


class _Resizer(Renderer):
    """Lays a picture out as usual and paints it at another size, so that it differs only in sharpness."""

    def __init__(self, catalogue: Catalogue, size: Size, *, use_cache: bool) -> None:
        super().__init__(catalogue, use_cache=use_cache)
        self._size = size

    def scene_picture(self, stem: str, scene: Scene, size: Size, image_format: str) -> Picture:
        return super().scene_picture(stem, scene, self._size, image_format)


def draw_printed_mat(catalogue: Catalogue, plan: Plan, mat: Mat, size: Size, *, use_cache: bool = True) -> Picture:
    """Lossless, since it is still to be cut into tiles."""
    return _draw_mat(plan, mat, _Resizer(catalogue, size, use_cache=use_cache), "png")


def _mark_context(place: Place) -> dict[str, object]:
    return {
        "label": place.label,
        "place": place.name,
        "group": place.group,
        "number": place.number,
        "seat": place.seat,
        "seat_hex": seat_hex(place.seat) if place.seat else None,
    }


def _draw_mat(plan: Plan, mat: Mat, renderer: Renderer, image_format: str) -> Picture:
    area = mat.footprint
    density = min(_LONGEST_SIDE / max(area.width, area.length), _MAT_PIXELS_PER_UNIT)

    def pixels(units: float) -> int:
        return round(units * density)

    overlays = []
    for place in plan.places:
        if place.mark:
            bounds = place.footprint.bounds
            width, length = bounds.width + 2 * MARK_MARGIN, bounds.length + 2 * MARK_MARGIN
            left = bounds.x - area.x + (area.width - width) / 2
            top = area.z - bounds.z + (area.length - length) / 2
            box = (pixels(left), pixels(top), pixels(width), pixels(length))
            overlays.append(Overlay(place.mark, _mark_context(place), box))
    return renderer.composite("mat", mat.layout, (pixels(area.width), pixels(area.length)), overlays, image_format)


def _draw_surface(plan: Plan, layout: str, renderer: Renderer, image_format: str) -> Picture:
    table = TABLES[plan.table]
    width = _COVERED_SURFACE_SIDE if plan.mat else _LONGEST_SIDE
    return renderer.picture("table", layout, {}, (width, round(width * table.length / table.width)), image_format)


def _draw_thumbnail(catalogue: Catalogue, plan: Plan, renderer: Renderer) -> bytes:
    if plan.thumbnail:
        return renderer.picture("thumbnail", plan.thumbnail, {}, _THUMBNAIL_SIZE, "png").content
    faces = [
        (renderer.face_scene(card), renderer.card_size(card)) for card in (*catalogue.cards, *catalogue.pieces)[:1]
    ]

    def draw() -> Image.Image:
        image = Image.new("RGB", _THUMBNAIL_SIZE, _THUMBNAIL_BACKDROP)
        for scene, size in faces:
            whole = renderer.cell(scene, size)
            # Averaging whole pixels first spares most of the slow filter's work.
            face = ImageOps.contain(whole.reduce(max(1, max(size) // 500)), (image.width - 16, image.height - 16))
            image.paste(face, ((image.width - face.width) // 2, (image.height - face.height) // 2))
        return image

    return renderer.cached_picture("thumbnail", ("thumbnail", faces), _THUMBNAIL_SIZE, "png", draw).content
