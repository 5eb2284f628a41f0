"""A game that has passed every check: all that the save, the PDF and the pictures are drawn from."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem
from deckbuilder.plan.models import Plan
from deckbuilder.plan.scenes import TableScenes
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.sheets import SheetPlan


class CheckedGame(NamedTuple):
    """Made by `validation.check`. `renderer` already holds the cards' scenes."""

    catalogue: Catalogue
    renderer: Renderer
    sheets: list[SheetPlan]
    plan: Plan
    table_scenes: TableScenes
    script: str
    interface: str
    notebook: Mapping[str, str]
    warnings: tuple[Problem, ...]
    rulebooks: Mapping[str, bytes] = MappingProxyType({})
