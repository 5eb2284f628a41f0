import json
from pathlib import Path

import pytest
import yaml
from PIL import Image

from deckbuilder.catalogue.models import THEMES
from deckbuilder.render.scene import Text
from deckbuilder.resources import find_game
from deckbuilder.validation import check
from tests.changes.games import CATALOGUE, SVG, changed, diff, edit, run

LAYOUTS = "card_art/layouts.yaml"


def test_cards_pieces_and_settings():
    edit("id: fox, name: Fox", "id: owl, name: Owl")
    edit("power: 5", "power: 6")
    edit("note: old", "note: new")
    edit("count: 5", "count: 6")
    edit("hand_size: 5", "hand_size: 6")
    report = diff("../old")
    assert [[card["id"] for card in report[key]] for key in ("added", "removed")] == [["owl"], ["fox"]]
    assert [(card["id"], card["fields"], card["picture"], card["copies"]["new"]) for card in report["changed"]] == [
        ("wolf", {"power": {"old": 5, "new": 6}}, True, 4),
        ("oak", {"note": {"old": "old", "new": "new"}}, False, 3),
        ("coin", {}, False, 6),
    ]
    assert report["settings"] == [{"id": "rules.hand_size", "old": 5, "new": 6}]
    assert "  Wolf (wolf)\n    power: 5 -> 6\n" in run("diff", "../old")


def test_files_that_were_only_saved_again_are_no_change():
    Path("cards.yaml").write_text(yaml.safe_dump(yaml.safe_load(CATALOGUE)), newline="\r\n")
    Path("card_art/fox.svg").write_text(SVG, newline="\r\n")
    Image.new("RGB", (8, 8), "grey").save("card_art/wolf.png", compress_level=0)
    assert not any(diff("../old").values())


def test_a_picture_or_a_layout_counts_for_the_cards_that_it_draws():
    Image.new("RGB", (8, 8), "black").save("card_art/wolf.png")
    assert changed("../old") == ["wolf"]
    edit("[0, 0, 100, 100]", "[0, 0, 90, 90]", LAYOUTS)
    assert changed("../old") == ["wolf", "fox"]


def test_a_shared_back_is_told_once():
    edit("navy", "red", LAYOUTS)
    assert [(card["picture"], card["back"]) for card in diff("../old")["changed"]] == [(False, True)] * 4
    assert run("diff", "../old").startswith("Backs\n  default-back: changed, on Wolf, Fox, Oak, Coin\n")


def test_a_copy_of_a_game_that_its_folder_names_is_no_change():
    for file in ("cards.yaml", "../old/cards.yaml"):
        edit("name: Woods\n", "", file)
    assert not any(diff("../old").values())


def test_an_earlier_game_may_have_a_card_that_cannot_be_drawn_but_not_a_broken_catalogue():
    edit(", power: 3", "", "../old/cards.yaml")
    assert changed("../old", "--picture", "changes.jpg") == ["fox"]
    edit("count: 4", "count: many", "../old/cards.yaml")
    assert "The earlier game, '../old', cannot be read." in run("diff", "../old", code=1)


def test_notes_keep_text_as_text_and_are_kept_once_edited():
    edit("name: Wolf", "name: '<b>*Wolf*'")
    run("diff", "../old", "--notes", "notes.md")
    assert "## Changed\n\n- \\<b\\>\\*Wolf\\*\n" in Path("notes.md").read_text()
    edit("## Changed", "## Mine", "notes.md")
    assert "changed since" in run("diff", "../old", "--notes", "notes.md", code=1)


def test_the_picture_has_the_old_card_left_of_the_new():
    Image.new("RGB", (8, 8), "blue").save("card_art/wolf.png")
    run("diff", "../old", "--picture", "changes.png")
    with Image.open("changes.png") as picture:
        row = [picture.getpixel((x, 260)) for x in range(picture.width)]
    assert row.index((128, 128, 128)) < row.index((0, 0, 255))


def printed_words():
    game = check(find_game(".")).sound_game()
    boxes = game.renderer.face_scene(game.catalogue.cards[0]).all_boxes()
    return [span.content for box in boxes if isinstance(box.content, Text) for span in box.content.spans]


def test_a_version_is_text_that_shows_everywhere_and_changes_no_card():
    edit("1.9", "1.10")
    assert "1.10" in printed_words()
    assert diff("../old")["settings"] == [{"id": "version", "old": "1.9", "new": "1.10"}]
    assert changed("../old") == []
    run("build", "--out", "out")
    assert json.loads(Path("out/woods.json").read_bytes())["SaveName"] == "Woods 1.10"
    edit("1.10", "x" * 41)
    assert "cards.yaml:2:10: error: The version is longer" in run("validate", code=1)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_prints_the_version_unless_told_not_to(theme):
    Path(LAYOUTS).unlink()
    Path("cards.yaml").write_text(f"version: 1.10\ntheme: {{name: {theme}}}\ncards: [Wolf]")
    assert "1.10" in printed_words()
    edit("}", ", show_version: false}")
    assert "1.10" not in printed_words()


def test_a_version_that_the_old_layout_has_no_room_for():
    edit("[0, 300, 300, 100]", "[0, 300, 70, 60], min_size: 40", f"../old/{LAYOUTS}")
    edit("1.9", "1.10.2000")
    assert changed("../old") == ["wolf", "fox", "oak", "coin"]


def test_a_translation_is_compared_with_the_old_one_or_else_with_the_original():
    for root, words in ((".", "Fuchs"), ("../old", "Reineke")):
        Path(root, "translations").mkdir()
        Path(root, "translations/de.yaml").write_text(f"sentences:\n  Fox: {words}\n")
        assert changed("../old") == []
        (fox,) = diff("../old", "--lang", "de")["changed"]
        assert fox["fields"] == {"name": {"old": "Fox" if root == "." else words, "new": "Fuchs"}}


def test_the_tables_keys_are_settings():
    places = "places: {deck: {pile: deck}, land: {pile: land}}"
    for root, players in (("../old", 2), (".", 3)):
        Path(root, "tts_export").mkdir()
        Path(root, "tts_export/table.yaml").write_text(f"format: 1\nplayers: {players}\n{places}")
    assert diff("../old")["settings"] == [{"id": "table.players", "old": 2, "new": 3}]


def test_a_change_that_cannot_be_seen_is_named():
    edit("note: old", "note: very old", "../old/cards.yaml")
    edit("note: old", "note: very\u00a0old")
    assert "note: only the spacing changed" in run("diff", "../old")
