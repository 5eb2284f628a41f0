"""The Cards tab beside a git revision."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.changes.games import commit, git
from tests.studio.cards_page import captions, served_colour, tile
from tests.studio.games import ask, edit, write_game


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    return write_game(tmp_path / "top" / "game")


def test_changes_are_marked_filtered_shown_and_followed(page, serve, folder):
    commit(folder.root.parent)
    git("tag", "first", cwd=folder.root)
    edit(folder.catalogue, "Crisp", "Crisp and <i>sour</i>")
    edit(folder.art / "apple.svg", "#c8202f", "#00ff00")
    edit(folder.catalogue, "id: spade, name: Spade", "id: rake, name: Rake")
    page.goto(serve(folder).url)
    since, marks = page.get_by_label("Changes since"), page.locator(".marks .mark")
    expect(since.locator("option")).to_contain_text(["last commit", "Since first", "A playtest", "another"])
    since.select_option("first")
    expect(marks).to_have_text(["1 added", "1 changed", "1 removed"])
    page.get_by_label("Only these").check()
    expect(captions(page)).to_have_text(["Apple", "Rake", "Spade"])
    expect(page.locator(".tile .mark")).to_have_text(["changed", "added", "removed"])
    expect(page.locator(".tally")).to_have_text("3 cards in 2 designs")
    expect(tile(page, "Spade").locator("img")).to_be_visible()

    tile(page, "Apple").click()
    expect(page.locator(".changes .difference > span")).to_have_text(["Crisp", "Crisp and <i>sour</i>"])
    expect(page.locator(".changes ins")).to_have_text("and <i>sour</i>")
    assert served_colour(page, page.locator(".before img")) == pytest.approx((0xC8, 0x20, 0x2F), abs=4)
    assert served_colour(page, page.locator(".after img")) == pytest.approx((0, 255, 0), abs=4)

    edit(folder.catalogue, "count: 2", "count: lots")
    expect(page.locator(".advice")).to_contain_text("when the mistakes are mended")
    expect(marks).to_have_count(3)
    edit(folder.catalogue, "count: lots", "count: 3")
    edit(folder.catalogue, "Orchard", "Grove")
    expect(page.locator(".changes .difference").last).to_have_text("23")
    expect(captions(page)).to_have_text(["Apple", "Rake", "Spade", "default-back"])
    expect(page.locator(".settings dt")).to_contain_text(["name"])

    page.once("dialog", lambda dialog: dialog.accept("HEAD^{commit}"))
    since.select_option(label="Since another revision\u2026")
    expect(marks).to_have_count(3)
    commit(folder.root.parent)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".marks")).to_have_text("No card has changed")


def test_with_no_history_the_page_says_why(page, serve, folder, monkeypatch):
    git("--version")
    studio = serve(folder)
    page.goto(studio.url)
    page.get_by_label("Changes since").select_option("HEAD")
    expect(page.locator(".advice")).to_contain_text("because the game is in no git repository.")
    expect(captions(page)).to_have_count(5)
    git("init", cwd=folder.root)
    assert b"Nothing has been committed yet." in ask(studio, "/api/changes?since=HEAD")[2]
    monkeypatch.setenv("PATH", "")
    assert b"because git is not installed." in ask(studio, "/api/changes?since=HEAD")[2]


def test_a_name_is_only_ever_a_revision(serve, folder, tmp_path, monkeypatch):
    commit(folder.root)
    other = write_game(tmp_path / "other")
    edit(other.catalogue, "Crisp", "Private")
    monkeypatch.chdir(tmp_path)
    studio = serve(folder)
    for name in (str(other.root), str(other.catalogue), "other", "vamps", "--all", ""):
        status, _, body = ask(studio, f"/api/changes?since={quote(name)}")
        assert (status, b"Git knows no revision" in body) == (422, True)
    git("tag", "other", cwd=folder.root)
    assert json.loads(ask(studio, "/api/changes?since=other")[2]) == {"cards": [], "settings": []}
