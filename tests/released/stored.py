"""What is compared between a stored game as the release read it and as it is read today."""

import json
from io import BytesIO

from PIL import Image

from deckbuilder.build import assemble_game
from deckbuilder.resources import find_game
from tests.tts.games import every_object

GAMES = ("new", "imported", "live", "tutorial", "windows-1252")
CELL = (100, 140)


def read_game(folder):
    """Each object's words and place, and a strip of every face and back, small."""
    mod = assemble_game(find_game(str(folder)))
    pictures = {f"x/{picture.name}": picture for picture in mod.pictures}
    words, cells = [], {}
    for thing in every_object(mod.save("x")):
        place = [round(thing["Transform"][key], 2) for key in ("posX", "posZ", "rotY", "rotZ")]
        words.append(json.dumps([*(thing[key] for key in ("Name", "GUID", "Nickname", "GMNotes")), *place]))
        if "CardID" in thing:
            words.append(json.dumps([thing["GUID"], thing["Description"]]))
            key, index = divmod(thing["CardID"], 100)
            sheet = thing["CustomDeck"][str(key)]
            face, back = (Image.open(BytesIO(pictures[sheet[side]].content)) for side in ("FaceURL", "BackURL"))
            width, height = face.width // sheet["NumWidth"], face.height // sheet["NumHeight"]
            top, left = divmod(index, sheet["NumWidth"])
            box = (left * width, top * height, (left + 1) * width, (top + 1) * height)
            cells.setdefault(thing["Nickname"], face.resize(CELL, box=box))
            cells.setdefault("~back", back.resize(CELL))
    strip = Image.new("RGB", (CELL[0] * len(cells), CELL[1]))
    for number, name in enumerate(sorted(cells)):
        strip.paste(cells[name], (number * CELL[0], 0))
    return sorted(set(words)), strip
