"""Collects all that a player could read: at a table on the stand-in, in the save and in the pictures."""

from xml.etree import ElementTree

from deckbuilder.render.scene import Scene


class Watched:
    """Goes before a `BaseTable` among a class's bases. Whenever time has passed, what is shown is added to `read`."""

    def __init__(self, read, *arguments, **options):
        self.read = read
        super().__init__(*arguments, **options)

    def step(self, frames):
        super().step(frames)
        for colour in ("White", "Red", "Grey"):
            for element in self.remote["elements"](colour):
                shown = [element.get("text"), *map(dict(element["attributes"]).get, ("text", "tooltip"))]
                self.read.update(line for text in shown if text for line in text.splitlines())
        self.read.update(message["text"] for message in self.messages() if message["kind"] != "chat")
        self.read.update(item["label"] for name in ("menu", "hotkeys") for item in self.remote["read"](name))


def texts_in(value, keys=None):
    """Every text in nested data or, with `keys`, those kept under one of them."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from texts_in(item, None if keys and key in keys else keys)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts_in(item, keys)
    elif isinstance(value, str) and keys is None:
        yield value


def texts_saved(save):
    read = set(texts_in(save, {"SaveName", "GameMode", "Note", "title", "body", "Nickname", "Description", "Text"}))
    for element in ElementTree.fromstring(f"<all>{save['XmlUI']}</all>").iter():
        read |= {element.get("text", ""), element.get("tooltip", ""), element.text or ""}
    return read


def texts_drawn(game):
    """On a checked game's cards, pieces and table."""
    entries = (*game.catalogue.cards, *game.catalogue.pieces)
    sides = [side(card) for card in entries for side in (game.renderer.face_scene, game.renderer.back_scene)]
    sides += [scene for scene, _ in filter(None, game.table_scenes)]
    return {text for scene in sides for text in _texts_of(scene)}


def _texts_of(scene):
    for box in scene.boxes:
        if isinstance(box.content, Scene):
            yield from _texts_of(box.content)
        elif box.origin:
            yield box.origin.text
