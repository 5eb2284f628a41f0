"""The deck as a theme would draw it, and how to choose that theme. Nothing of the game is written."""

import threading
from dataclasses import replace
from typing import Any

from deckbuilder.catalogue.models import THEMES, Card, Catalogue
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.check import SceneChecker
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.render.renderer import Renderer
from deckbuilder.studio.gallery import Gallery, Side, entry_as_json, updated_gallery
from deckbuilder.studio.server import Refusal, Request, Response, Route
from deckbuilder.studio.watched_game import WatchedGame
from deckbuilder.validation import CheckResult

_TOKEN = "theme-token"


class ThemePreviews:
    def __init__(self, watched: WatchedGame) -> None:
        self._game = watched
        self._lock = threading.Lock()
        self._galleries: dict[str, Gallery] = {}

    def routes(self) -> list[Route]:
        return [Route("GET", "/api/theme", self._preview)]

    def side(self, key: str) -> Side | None:
        return next((each.sides[key] for each in tuple(self._galleries.values()) if key in each.sides), None)

    def _preview(self, request: Request) -> Response:
        if (name := request.query.get("name", "")) not in THEMES:
            raise Refusal(404, "There is no such theme.")
        result = self._game.checked()
        if not (result.catalogue and result.renderer):
            return Response.json({"message": "The preview will follow when the mistakes are mended."})
        catalogue, scenes = result.catalogue, result.renderer.scenes
        with self._lock:
            last = self._galleries.get(name, Gallery(""))
            gallery = self._galleries[name] = updated_gallery(last, _checked(_in_theme(catalogue, name, scenes)))
        cards = [entry_as_json(entry, catalogue.folder) for entry in gallery.entries]
        return Response.json({"cards": cards, "choice": _choice(catalogue, name), "own": _own(catalogue, scenes)})


def _in_theme(catalogue: Catalogue, name: str, scenes: SceneBuilder) -> Catalogue:
    """A piece with a design of its own is left out: a board or a figure would make no sense as a card."""

    def plain(card: Card) -> Card:
        layout, back = (_TOKEN if each == _TOKEN else None for each in (scenes.face_layout(card), card.back))
        return replace(card, layout=layout, back=back)

    themed = catalogue.with_theme(name)
    assert themed.theme
    pieces = (piece for piece in catalogue.pieces if scenes.face_layout(piece) in ("default", _TOKEN))
    return replace(
        themed,
        theme=replace(themed.theme, alone=True),
        cards=tuple(map(plain, catalogue.cards)),
        pieces=tuple(map(plain, pieces)),
        piles=tuple(replace(pile, back=None) for pile in catalogue.piles),
        unusable=(),
    )


def _checked(catalogue: Catalogue) -> CheckResult:
    renderer = Renderer(catalogue)
    cards = map(SceneChecker(renderer).card, (*catalogue.cards, *catalogue.pieces))
    return CheckResult(catalogue, [], renderer, tuple(cards))


def _choice(catalogue: Catalogue, name: str) -> dict[str, Any]:
    """The text that chooses the theme, and the line that it replaces, if there is one."""
    file = catalogue.folder.catalogue
    document = read_yaml(file)
    keys = next((keys for keys in (["theme", "name"], ["theme"]) if document.node(keys)), None)
    return {
        "file": file.name,
        "text": f"{keys[-1] if keys else 'theme'}: {name}",
        "line": document.position(keys, key=True).line if keys else None,
        "chosen": bool(catalogue.theme and catalogue.theme.name == name),
    }


def _own(catalogue: Catalogue, scenes: SceneBuilder) -> list[str]:
    """The cards' layouts and finished pictures that would still come before the theme."""
    used = dict.fromkeys(
        name for card in catalogue.cards for name in (scenes.face_layout(card), card.back or "default-back")
    )
    return [name for name in used if name in scenes.layouts.own or scenes.is_picture(name)]
