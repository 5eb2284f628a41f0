"""A whole mod in memory: the save, its pictures and its script."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import orjson

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.lua.literals import to_lua
from deckbuilder.plan.inventory import SCRIPT_MODULE, is_scripted, list_items, plan_as_data, upright
from deckbuilder.plan.load import load_plan
from deckbuilder.plan.models import Plan
from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.sheets import plan_sheets, render_sheets
from deckbuilder.tts.links import link_in
from deckbuilder.tts.save.artwork import Artwork, draw_table_art
from deckbuilder.tts.save.objects import Json, named
from deckbuilder.tts.save.stamps import put_stamp, stamp_for, with_heading
from deckbuilder.tts.save.table_objects import set_table
from deckbuilder.tts.save.texts import as_text, render_interface, render_notebook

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

    @property
    def stamp(self) -> str:
        """Changes whenever a running game would have to load the save again, wherever the pictures are kept."""
        return stamp_for(self._unstamped_save(""), "", self.image_format)

    def save(self, images_url: str) -> Json:
        """The save, for pictures that will be found by their names under `images_url`."""
        save = self._unstamped_save(images_url)
        if self.script:
            put_stamp(save, stamp_for(save, images_url, self.image_format))
        return save

    def _unstamped_save(self, images_url: str) -> Json:
        def link(picture: Picture) -> str:
            return link_in(images_url, picture.name)

        catalogue, plan, surface = self.catalogue, self.plan, self.artwork.surface
        return {
            "SaveName": as_text(catalogue.name),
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
            "ObjectStates": set_table(catalogue, plan, self.artwork, link),
        }

    def save_bytes(self, images_url: str) -> bytes:
        return orjson.dumps(self.save(images_url), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

    def _tabs(self) -> Json:
        """The public tabs, then a private one for each seat."""
        tabs = [(title, body, "Grey", _GREY) for title, body in self.notebook.items()]
        tabs += [(seat.colour, "", seat.colour, SEAT_TINTS[seat.colour]) for seat in self.plan.seats]
        return {
            str(index): {"title": title, "body": body, "color": owner, "visibleColor": named("rgb", tint), "id": index}
            for index, (title, body, owner, tint) in enumerate(tabs)
        }

    def _snap_points(self) -> list[Json]:
        return [
            {
                "Position": named("xyz", (place.footprint.x, self.plan.top_at(place.footprint), place.footprint.z)),
                "Rotation": named("xyz", upright(place.footprint.facing, face_down=place.pile is not None)),
            }
            for place in self.plan.places
            if place.snap
        ]


def assemble(catalogue: Catalogue, *, use_cache: bool = True, image_format: str = "jpg") -> Mod:
    """Make the mod for a sound catalogue. The script and the table are made while the sheets are drawn."""
    renderer = Renderer(catalogue, use_cache=use_cache)
    # Before the other thread starts: both would only take turns with the interpreter, and delay the drawing.
    plans = plan_sheets(renderer, [*catalogue.cards, *catalogue.pieces])
    with ThreadPoolExecutor(1) as pool:
        rest = pool.submit(_all_but_sheets, catalogue, renderer, image_format)
        sheets = tuple(render_sheets(renderer, plans, image_format))
        mod = rest.result()
    return replace(mod, artwork=mod.artwork._replace(sheets=sheets))


def _all_but_sheets(catalogue: Catalogue, renderer: Renderer, image_format: str) -> Mod:
    plan, problems = load_plan(catalogue, renderer)
    if plan is None:
        raise ProblemError(*problems)
    data = plan_as_data(catalogue, plan)
    script = ""
    if is_scripted(catalogue):
        from deckbuilder.lua.game import bundle_game

        bundled = bundle_game(catalogue, SCRIPT_MODULE, {"plan": f"return {to_lua(data)}\n"})
        script = with_heading(bundled.source, catalogue.id)
    interface = render_interface(catalogue, plan, data)
    notebook = render_notebook(catalogue, plan, data)
    artwork = draw_table_art(catalogue, plan, renderer, image_format)
    return Mod(catalogue, plan, artwork, script, interface, notebook, tuple(problems), image_format)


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
