"""The Cards tab's preview of the deck in a theme."""

import json

import pytest
from playwright.sync_api import expect

from deckbuilder.catalogue.models import THEMES
from tests.studio.cards_page import tile
from tests.studio.games import ask, edit, news, write_game


def test_a_game_with_its_own_layouts_is_previewed_as_the_advice_would_make_it(page, serve, tmp_path):
    folder = write_game(tmp_path)

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    written, studio = files(), serve(folder)
    page.goto(studio.url)
    picture, advice = tile(page, "Apple").locator("img"), page.locator(".advice")
    own = picture.get_attribute("src")
    page.get_by_label("Theme").select_option("draft")
    expect(advice).to_contain_text("add this line to cards.yaml: theme: draft")
    expect(advice).to_contain_text("stop using these: fruit.")
    expect(picture).not_to_have_attribute("src", own)
    previewed = picture.get_attribute("src")
    assert files() == written

    (folder.art / "layouts.yaml").unlink()
    edit(folder.catalogue, "cards:", "theme: draft\ncards:")
    expect(advice).to_have_text("Line 2 of cards.yaml already has theme: draft")
    assert previewed == f"/cards/{news(studio)['cards'][0]['face']['key']}.jpg"
    edit(folder.catalogue, "Crisp", "Sour")
    expect(picture).not_to_have_attribute("src", previewed)


@pytest.mark.parametrize(
    ("written", "line", "key"), [("theme: classic", 2, "theme"), ("theme:\n  size: mini\n  name: classic", 4, "name")]
)
def test_each_theme_is_offered_with_its_line_though_a_layout_extends_another(serve, tmp_path, written, line, key):
    folder = write_game(tmp_path)
    edit(folder.catalogue, "cards:", f"{written}\ncards:")
    (folder.art / "layouts.yaml").write_text("layouts: {default: {extends: classic}}")
    studio, faces = serve(folder), set()
    for theme in THEMES:
        preview = json.loads(ask(studio, f"/api/theme?name={theme}")[2])
        assert (preview["choice"]["line"], preview["choice"]["text"]) == (line, f"{key}: {theme}")
        assert preview["own"] == ["default"]
        faces.add(preview["cards"][0]["face"]["key"])
    assert len(faces) == len(THEMES)
    assert ask(studio, "/api/theme?name=../parts")[0] == 404
