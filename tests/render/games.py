"""Small games on disk, for the renderer's tests."""

import yaml

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.render.export import Export
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import GameFolder
from deckbuilder.validation import check_catalogue

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def svg(body, root='viewBox="0 0 20 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


HALVES = svg('<rect width="10" height="10" fill="#f00"/><rect x="10" width="10" height="10" fill="#0000FF"/>')


def make_game(root, layouts=None, cards=None, files=None, **sections):
    """`layouts` is a file's text, or the mapping under its `layouts:`. Cards are of the kind `unit`."""
    cards = [{"kind": "unit", "name": "Ace", **card} for card in ([{}] if cards is None else cards)]
    if not isinstance(layouts, str):
        layouts = yaml.safe_dump({"format": 1, "layouts": layouts or {}, **sections}, sort_keys=False)
    catalogue = yaml.safe_dump({"format": 1, "id": "trial", "name": "Trial", "cards": cards}, sort_keys=False)
    for name, content in {"../cards.yaml": catalogue, "layouts.yaml": layouts, **(files or {})}.items():
        path = (root / "card_art" / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    loaded, problems = load_catalogue(GameFolder(root / "cards.yaml"))
    assert loaded and len(loaded.cards) == len(cards), problems
    return loaded


def check_art(catalogue):
    return check_catalogue(catalogue).problems


def export_of(catalogue, image_format, **options):
    game = check_catalogue(catalogue, **options).sound_game()
    return Export(game.renderer, game.sheets, image_format)


def unit(**boxes):
    return {"unit": {"size": [100, 100], "background": "white", "boxes": boxes}}


def face_of(catalogue, **options):
    return Renderer(catalogue, **options).face(catalogue.cards[0])


def ink_bounds(image):
    """Where a picture is not white."""
    return image.point(lambda value: 255 - value).getbbox()
