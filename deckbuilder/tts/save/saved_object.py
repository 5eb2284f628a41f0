"""A game's piles and pieces alone, as a saved object that can be brought to any table."""

from dataclasses import dataclass, fields, replace

from deckbuilder.plan.load import stock_plan
from deckbuilder.render.renderer import Renderer
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.objects import Json

FOLDER = "Saved Objects"

_CARD_TYPES = ("Deck", "Card", "CardCustom")


@dataclass(frozen=True)
class SavedObject(Mod):
    @classmethod
    def of(cls, mod: Mod) -> "SavedObject":
        """The mod's own plan is for its own table, so these lie side by side."""
        plan = replace(stock_plan(mod.catalogue, Renderer(mod.catalogue)), tokens=mod.plan.tokens)
        bare = replace(mod, plan=plan, artwork=mod.artwork._replace(mat=None, surface=None), script="")
        return cls(**{field.name: getattr(bare, field.name) for field in fields(Mod)})

    def save(self, images_url: str) -> Json:
        things = [thing for thing in super().save(images_url)["ObjectStates"] if thing["Name"] in _CARD_TYPES]
        return {
            **dict.fromkeys(("SaveName", "Date", "VersionNumber", "GameMode", "GameType", "GameComplexity"), ""),
            "Tags": [],
            "Gravity": 0.5,
            "PlayArea": 0.5,
            **dict.fromkeys(("Table", "Sky", "Note"), ""),
            "TabStates": {},
            **dict.fromkeys(("LuaScript", "LuaScriptState", "XmlUI"), ""),
            # A locked piece would hang in the air where it was spawned.
            "ObjectStates": [thing | {"Locked": False, "Hands": thing["Name"] != "Deck"} for thing in things],
        }
