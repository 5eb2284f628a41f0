"""A game's piles and pieces alone, as a saved object that can be brought to any table."""

from dataclasses import dataclass
from typing import Self

from deckbuilder.game import CheckedGame
from deckbuilder.plan.stock_plan import side_by_side
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.objects import Json

FOLDER = "Saved Objects"

_CARD_TYPES = ("Card", "CardCustom")
_KEPT_TYPES = (*_CARD_TYPES, "Deck", "Figurine_Custom")


@dataclass(frozen=True)
class SavedObject(Mod):
    @classmethod
    def draw(cls, game: CheckedGame, image_format: str) -> Self:
        """The game's own plan is for its own table, so these lie side by side."""
        plan = side_by_side(game.catalogue, game.renderer.scenes, game.plan)
        scenes = game.table_scenes._replace(mat=None, surface=None)
        return super().draw(game._replace(plan=plan, table_scenes=scenes, script=""), image_format)

    def save(self, images_url: str) -> Json:
        things = [thing for thing in super().save(images_url)["ObjectStates"] if thing["Name"] in _KEPT_TYPES]
        return {
            **dict.fromkeys(("SaveName", "Date", "VersionNumber", "GameMode", "GameType", "GameComplexity"), ""),
            "Tags": [],
            "Gravity": 0.5,
            "PlayArea": 0.5,
            **dict.fromkeys(("Table", "Sky", "Note"), ""),
            "TabStates": {},
            **dict.fromkeys(("LuaScript", "LuaScriptState", "XmlUI"), ""),
            # A locked piece would hang in the air where it was spawned.
            "ObjectStates": [thing | {"Locked": False, "Hands": thing["Name"] in _CARD_TYPES} for thing in things],
        }
