"""A renderer for pictures that are not cards, such as a mat, which checks them and draws nothing."""

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem
from deckbuilder.render.check import check_scene
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Scene
from deckbuilder.render.values import Size


class Proofreader(Renderer):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue, use_cache=False)
        self.problems: list[Problem] = []

    def scene_picture(self, stem: str, scene: Scene, size: Size, image_format: str) -> Picture:
        self.problems += check_scene(scene, set())
        return self.finished.add(stem, b"", size, image_format)
