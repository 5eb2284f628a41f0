"""Small saves to check."""

import io
import json

from PIL import Image

from deckbuilder.tts.check.report import check_save


def picture(format="PNG", mode="RGB", size=(40, 40)):
    stream = io.BytesIO()
    Image.new(mode, size).save(stream, format)
    return stream.getvalue()


def tile(link):
    return {"Name": "Custom_Tile", "CustomImage": {"ImageURL": str(link)}}


def write(folder, *objects, **keys):
    file = folder / "save.json"
    file.write_text(json.dumps({"ObjectStates": objects, **keys}, indent=2), encoding="utf-8")
    return file


def codes(file):
    return {group.fault.code for group in check_save(file).groups}
