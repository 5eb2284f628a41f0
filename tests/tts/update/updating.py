"""Running `update`, and looking at what a save's cards show."""

import json

from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main
from deckbuilder.readers.save_objects import cards, grid_of
from deckbuilder.tts.check.report import check_save
from deckbuilder.tts.links import linked_file


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def update(save, game, *flags):
    result = run("update", save, game, "--json", *flags)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def refusal(save, game, *flags):
    before = save.read_bytes(), sorted(save.parent.iterdir())
    result = run("update", save, game, *flags)
    assert (result.exit_code, save.read_bytes(), sorted(save.parent.iterdir())) == (1, *before)
    return result.stderr


def read(save):
    return json.loads(save.read_bytes())


def write(save, content):
    save.parent.mkdir(exist_ok=True)
    save.write_text(json.dumps(content, indent=2), encoding="utf-8")
    return save


def copies(entries):
    return {entry["name"]: entry["copies"] for entry in entries}


def errors(save):
    return [group.fault.code for group in check_save(save).groups if group.fault.severity == "error"]


def shown(save):
    """Each card's name and the colour of its cell, which is None where its sheet is on the web."""
    return [(card.piece.data.get("Nickname"), _colour(card)) for card in cards(read(save))]


def _colour(card):
    if not (file := linked_file(card.sheet["FaceURL"])):
        return None
    (columns, rows), face = grid_of(card.sheet), Image.open(file).convert("RGB")
    row, column = divmod(card.cell, columns)
    pixel = face.getpixel((int((column + 0.5) * face.width / columns), int((row + 0.5) * face.height / rows)))
    return "#" + "".join("ff" if level > 127 else "00" for level in pixel)
