"""A whole mod in memory: the save, its pictures and its script."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import orjson

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem
from deckbuilder.game import CheckedGame
from deckbuilder.plan.inventory import is_scripted, list_items, upright
from deckbuilder.plan.models import Plan
from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.plan.texts import as_text
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.tts.links import link_in
from deckbuilder.tts.save.artwork import Artwork, draw_artwork
from deckbuilder.tts.save.markings import outlines
from deckbuilder.tts.save.objects import Json, named
from deckbuilder.tts.save.stamps import stamp_for, with_heading
from deckbuilder.tts.save.table_objects import ObjectBuilder

# Fixed, so that the same input gives the same bytes.
EPOCH_TIME = 1767268800
_DATE = "1/1/2026 12:00:00 PM"
_GAME_VERSION = "v13.3"
_GREY = (0.5, 0.5, 0.5)


@dataclass(frozen=True)
class Mod:
    catalogue: Catalogue
    plan: Plan
    artwork: Artwork
    script: str
    interface: str
    notebook: Mapping[str, str]
    warnings: tuple[Problem, ...] = ()
    image_format: str = "jpg"

    @classmethod
    def draw(cls, game: CheckedGame, image_format: str) -> Self:
        script = game.script and with_heading(game.script, game.catalogue.id)
        artwork = draw_artwork(game, image_format)
        return cls(
            game.catalogue, game.plan, artwork, script, game.interface, game.notebook, game.warnings, image_format
        )

    @property
    def pictures(self) -> list[Picture]:
        """Those that the save links to. Without a script's masters, a piece that has no place is not in it."""
        shown = {item.card.id for item in list_items(self.catalogue, self.plan) if item.card}
        if is_scripted(self.catalogue):
            shown |= {piece.id for piece in self.catalogue.pieces}
        standees = {piece: picture for piece, picture in self.artwork.standees.items() if piece in shown}
        flat = shown - standees.keys()
        sheets = tuple(sheet for sheet in self.artwork.sheets if not flat.isdisjoint(sheet.cards))
        return self.artwork._replace(sheets=sheets, standees=standees).pictures

    @cached_property
    def stamp(self) -> str:
        """Changes whenever a running game would have to load the save again, wherever the pictures are kept."""
        return stamp_for(self._save("", None), self.image_format)

    def save(self, images_url: str) -> Json:
        """The save, for pictures that will be found by their names under `images_url`."""
        return self._save(images_url, self.stamp if self.script else None)

    def _save(self, images_url: str, stamp: str | None) -> Json:
        def link(picture: Picture) -> str:
            return link_in(images_url, picture.name)

        catalogue, plan, surface = self.catalogue, self.plan, self.artwork.surface
        return {
            "SaveName": as_text(catalogue.title),
            "EpochTime": EPOCH_TIME,
            "Date": _DATE,
            "VersionNumber": _GAME_VERSION,
            "GameMode": as_text(catalogue.name),
            "GameType": "",
            "GameComplexity": "",
            "Tags": [],
            "Gravity": 0.5,
            "PlayArea": 0.5,
            "Table": plan.table,
            **({"TableURL": link(surface)} if surface else {}),
            "Sky": plan.sky,
            "Note": "",
            "TabStates": self._tabs(),
            **_stock_settings(),
            "LuaScript": self.script,
            "LuaScriptState": "",
            "XmlUI": self.interface,
            "SnapPoints": self._snap_points(),
            **({"VectorLines": lines} if (lines := outlines(plan)) else {}),
            "ObjectStates": ObjectBuilder(catalogue, plan, self.artwork, link, stamp).all_objects(),
        }

    def save_bytes(self, images_url: str) -> bytes:
        return orjson.dumps(self.save(images_url), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

    def _tabs(self) -> Json:
        """The public tabs, then a private one for each seat."""
        tabs = [(title, body, "Grey", _GREY) for title, body in self.notebook.items()]
        tabs += [
            (self.catalogue.language.word(seat.colour), "", seat.colour, SEAT_TINTS[seat.colour])
            for seat in self.plan.seats
        ]
        return {
            str(index): {"title": title, "body": body, "color": owner, "visibleColor": named("rgb", tint), "id": index}
            for index, (title, body, owner, tint) in enumerate(tabs)
        }

    def _snap_points(self) -> list[Json]:
        return [
            {
                "Position": named("xyz", (place.footprint.x, self.plan.top_at(place.footprint), place.footprint.z)),
                "Rotation": named(
                    "xyz", upright(place.footprint.facing, face_down=bool(place.pile) and not place.face_up)
                ),
            }
            for place in self.plan.places
            if place.snap
        ]


def _stock_settings() -> Json:
    return {
        "Grid": {
            "Type": 0,
            "Lines": False,
            "Color": named("rgb", (0, 0, 0)),
            "Opacity": 0.75,
            "ThickLines": False,
            "Snapping": False,
            "Offset": False,
            "BothSnapping": False,
            "xSize": 2.0,
            "ySize": 2.0,
            "PosOffset": named("xyz", (0, 1, 0)),
        },
        "Lighting": {
            "LightIntensity": 0.54,
            "LightColor": named("rgb", (1, 0.9804, 0.8902)),
            "AmbientIntensity": 1.3,
            "AmbientType": 0,
            "AmbientSkyColor": named("rgb", _GREY),
            "AmbientEquatorColor": named("rgb", _GREY),
            "AmbientGroundColor": named("rgb", _GREY),
            "ReflectionIntensity": 1.0,
            "LutIndex": 0,
            "LutContribution": 1.0,
            "LutURL": "",
        },
        # An empty seat's zone stays on, or the cards of a player who has left would drop face up.
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "ComponentTags": {"labels": []},
        "Turns": {
            "Enable": False,
            "Type": 0,
            "TurnOrder": [],
            "Reverse": False,
            "SkipEmpty": False,
            "DisableInteractions": False,
            "PassTurns": True,
            "TurnColor": "",
        },
        "DecalPallet": [],
    }
