"""Layouts and translations, through the commands that a designer types."""

import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import find_game
from deckbuilder.validation import validate

CARDS = """\
id: tiny
name: Tiny
words: {hint: Hint, mat: Mat}
cards:
  - {id: ace, name: Ace, text: "**Bold** *and* [gem]", star: true}
  - {id: two, name: Two, text: Plain}
translations:
  es:
    name: Chico
    words:
      hint: Pista
      mat: Tapete
    cards:
      ace: {name: As, text: Negrita}
      two: {name: Dos}
"""
LAYOUTS = """\
icons: {gem: gem.png}
layouts:
  label: {boxes: {label: {text: "{{ shown }}", size: 20}}}
  base:
    size: [30mm, 0.5in]
    background: white
    boxes:
      title: {use: label, with: {shown: "{{ name }}"}, box: [0, 0, 150px, 30]}
      rule: {text: "{{ text }}", box: [0, 30, 150, 30], size: 24, min_size: 16}
  card:
    extends: base
    boxes:
      star: {picture: star.jpg, when: star is defined, box: [0, 100, 40, 40]}
      hint: {text: "{{ words.hint }} {{ cards.ace.name }}", box: [0, 60, 150, 30], size: 20}
  mat: {size: [200, 200], boxes: {word: {text: "{{ words.mat }}"}}}
"""
LONG = "Far too many words " * 9


@pytest.fixture(autouse=True)
def in_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("card_art").mkdir()
    Path("cards.yaml").write_text(CARDS)
    Path("card_art/layouts.yaml").write_text(LAYOUTS)
    Image.new("RGB", (8, 8), "red").save("card_art/gem.png")
    Image.radial_gradient("L").save("card_art/star.jpg")


def edit(name, old, new):
    Path(name).write_text(Path(name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.mark.parametrize(("written", "size"), [("[30mm, 0.5in]", (354, 150)), ("[150px, 36pt]", (150, 150))])
def test_a_built_png_sheet_slices_back_into_its_cards(written, size):
    edit("card_art/layouts.yaml", "[30mm, 0.5in]", written)
    assert run("build", "--png").exit_code == 0
    save = json.loads(Path("build/tiny/tiny.json").read_bytes())
    (deck,) = (thing for thing in save["ObjectStates"] if "DeckIDs" in thing)
    (grid,) = deck["CustomDeck"].values()
    sheet = Image.open(io.BytesIO(Path("build/tiny/images", grid["FaceURL"].split("/")[-1]).read_bytes()))
    assert sheet.size == (grid["NumWidth"] * size[0], grid["NumHeight"] * size[1])
    catalogue = validate(find_game(None)).catalogue
    renderer = Renderer(catalogue, use_cache=False)
    faces = {card.name: renderer.face(card) for card in catalogue.cards}
    for card in deck["ContainedObjects"]:
        row, column = divmod(card["CardID"] % 100, grid["NumWidth"])
        cell = sheet.crop((column * size[0], row * size[1], (column + 1) * size[0], (row + 1) * size[1]))
        assert cell.tobytes() == faces.pop(card["Nickname"]).tobytes()
    assert not faces


@pytest.mark.parametrize("command", ["validate", "build"])
@pytest.mark.parametrize(("bad", "cause"), [(LONG, "does not fit"), ("🦇", "U+1F987")], ids=["long", "glyph"])
@pytest.mark.parametrize(
    ("old", "lang", "line", "card"),
    [("Plain", [], 6, "two"), ("Two", [], 6, "two"), ("Dos", ["es"], 15, "two"), ("Pista", ["es"], 11, "ace")],
)
def test_bad_text_names_the_card_and_the_line_where_it_is_written(command, bad, cause, old, lang, line, card):
    edit("cards.yaml", old, bad)
    result = run(command, *(f"--lang={code}" for code in lang))
    (error,) = (text for text in result.stderr.splitlines() if ": error:" in text)
    assert error.startswith(f"cards.yaml:{line}:")
    assert (f"card '{card}'" in error, cause in error) == (True, True)
    assert (result.exit_code, Path("build").exists()) == (1, False)


def test_validate_checks_the_words_on_the_mat():
    Path("tts_export").mkdir()
    plan = "format: 1\nmat: {layout: mat, size: [9, 9]}\nplaces: {a: {at: [0, 0], pile: deck}}"
    Path("tts_export/table.yaml").write_text(plan)
    edit("cards.yaml", "Tapete", LONG)
    assert run("validate").exit_code == 0
    assert "cards.yaml:12:12: error: The text of words.mat does not fit" in run("validate", "--lang=es").stderr


@pytest.mark.parametrize("command", ["validate", "build"])
def test_a_truncated_jpeg_is_named(command):
    picture = Path("card_art/star.jpg")
    picture.write_bytes(picture.read_bytes()[:-500])
    assert f"{picture}: error: card 'ace': The picture is damaged" in run(command).stderr


def test_a_layout_that_names_no_card_says_so():
    edit("card_art/layouts.yaml", "cards.ace", "cards.ice")
    assert "there is no card 'ice'" in run("validate").stderr


def test_missing_translations_are_warnings_in_json():
    result = run("validate", "--lang=es", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, [card["name"] for card in report["cards"]]) == (0, ["As", "Dos"])
    assert [problem["message"] for problem in report["problems"]] == [
        "Not translated into 'es': the text of two.",
        "Not translated into 'es', and so in English: 'Star'.",
    ]


def test_languages_are_built_and_installed_side_by_side():
    Path("Saves").mkdir()
    for lang in ([], ["--lang=es"]):
        assert run("install", "--saves-dir=Saves", *lang).exit_code == 0
    for stem, name in (("tiny", "Tiny"), ("tiny-es", "Chico")):
        for folder in ("Saves", f"build/{stem}"):
            assert json.loads(Path(folder, f"{stem}.json").read_bytes())["SaveName"] == name


def test_a_card_is_drawn_again_only_for_what_it_shows():
    def key():
        catalogue = validate(find_game(None)).catalogue
        return repr(Renderer(catalogue).face_scene(catalogue.cards[1]))

    before = key()
    edit("cards.yaml", "**Bold**", "Other")
    edit("cards.yaml", "mat: Mat", "mat: Rug")
    assert key() == before
    edit("cards.yaml", "name: Ace", "name: One")
    assert key() != before
