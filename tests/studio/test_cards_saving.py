"""What the Cards tab keeps, and what it lets go, as the game's files are saved."""

import threading

import pytest
from playwright.sync_api import expect

from deckbuilder.errors import ProblemError
from deckbuilder.studio.cards import CardsView
from deckbuilder.validation import check
from tests.studio.cards_page import captions, served_colour, tile
from tests.studio.games import edit, news, write_game

SPADE = "  - {id: spade, name: Spade, kind: tool, text: Digs}\n"


def test_a_card_goes_even_beside_a_mistake_and_the_tally_is_that_of_validate(page, serve, tmp_path):
    folder = write_game(tmp_path)
    page.goto(serve(folder).url)
    tally = page.locator(".tally")
    expect(captions(page)).to_have_text(["Apple", "Pear", "Spade", "Rules", "default-back"])
    expect(tally).to_have_text("4 cards in 3 designs, 1 piece")

    edit(folder.catalogue, "art: pear.svg", "art: pear.svg, count: lots")
    edit(folder.catalogue, "id: apple", "id: pippin")
    edit(folder.catalogue, SPADE, "")
    expect(captions(page)).to_have_text(["Apple", "Pear", "Rules", "default-back"])
    expect(tally).to_have_text(f"{check(folder).catalogue.total} cards in 1 design, 1 piece, 1 unreadable")

    edit(folder.art / "layouts.yaml", "fit:", "fat:")
    edit(folder.catalogue, "  - {id: pippin", "  # {id: pippin")
    expect(captions(page)).to_have_text(["Pear", "Rules", "default-back"])


def test_the_close_up_follows_a_renamed_row(page, serve, tmp_path):
    folder, sheet = write_game(tmp_path), tmp_path / "cards.csv"
    folder.catalogue.write_text("source: cards.csv\n")
    sheet.write_text("Name,Text\nAsh,Tall\nElm,Old\nOak,Wide\n")
    page.goto(serve(folder).url)
    tile(page, "Elm").click()
    for rows, name in [("Ash,Tall\nYew,Older\nOak,Wide", "Yew"), ("Fir,Older\nElm,New\nOak,Wide", "Fir")]:
        sheet.write_text(f"Name,Text\n{rows}\n")
        expect(page.locator(".close-up h2")).to_have_text(name)
        expect(tile(page, name)).to_be_focused()


def test_the_place_and_the_choices_outlast_a_zoom_a_reload_and_a_lost_kind(page, serve, tmp_path):
    folder = write_game(tmp_path)
    edit(folder.catalogue, SPADE, "".join(f"  - {{id: t{n}, name: Tool {n}, kind: tool}}\n" for n in range(30)))
    (folder.art / "layouts.yaml").write_text("layouts: {default: {background: teal}, default-back: {background: red}}")
    page.goto(serve(folder).url)
    kind, search, zoom = page.get_by_label("Kind"), page.get_by_label("Find a card"), page.get_by_label("Zoom")
    kind.select_option(label="tool")
    search.fill("tool")
    chosen = tile(page, "Tool 20")
    chosen.click()
    top = chosen.bounding_box()["y"]
    for size in ("60", "30", "35"):
        zoom.fill(size)
        assert chosen.bounding_box()["y"] == pytest.approx(top, abs=2)

    page.reload()
    expect(page.locator(".close-up h2")).to_have_text("Tool 20")
    assert (kind.input_value(), search.input_value(), zoom.input_value()) == ("kind tool", "tool", "35")
    assert chosen.bounding_box()["y"] == pytest.approx(top, abs=2)

    edit(folder.catalogue, "kind: tool", "kind: toll")
    expect(page.locator(".empty")).to_have_text("No card matches.")
    edit(folder.catalogue, "kind: toll", "kind: tool")
    assert chosen.bounding_box()["y"] == pytest.approx(top, abs=2)
    assert kind.input_value() == "kind tool"


def test_a_spoilt_card_is_dimmed_and_keeps_its_last_good_picture(page, serve, tmp_path):
    folder = write_game(tmp_path)
    edit(folder.art / "layouts.yaml", "fit: cover", "when: art is defined, fit: cover")
    page.goto(serve(folder).url)
    tile(page, "Pear").click()
    ink, picture = page.locator(".close-up .ink").last, page.locator(".close-up img")
    good = picture.get_attribute("src")

    edit(folder.catalogue, "Orchard", "a: b")
    expect(ink).to_have_css("opacity", "0.55")
    edit(folder.catalogue, "a: b", "Orchard")
    expect(ink).to_have_css("opacity", "1")

    (folder.art / "pear.svg").unlink()
    expect(page.locator(".close-up .note").last).to_contain_text("pear.svg")
    page.get_by_label("Cut and safe lines").check()
    page.reload()
    expect(picture).to_have_attribute("src", good)
    expect(ink).to_have_css("opacity", "0.55")
    assert served_colour(page, picture) == pytest.approx((0x20, 0xB2, 0xA0), abs=4)


def test_cards_are_drawn_before_any_page_asks_for_them(page, serve, tmp_path, monkeypatch):
    drawn, draw_ahead = threading.Event(), CardsView._draw_ahead
    monkeypatch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr("deckbuilder.studio.cards._PAUSE_BEFORE_DRAWING_AHEAD", 0)
    monkeypatch.setattr(CardsView, "_draw_ahead", lambda *given: (draw_ahead(*given), drawn.set()))
    studio = serve(write_game(tmp_path / "game"))
    assert drawn.wait(60)
    monkeypatch.delattr("deckbuilder.render.renderer.Renderer.paint")
    page.goto(studio.url)
    tile(page, "Pear").click()
    assert served_colour(page, page.locator(".close-up img")) == pytest.approx((0x20, 0xB2, 0xA0), abs=4)


def test_a_mended_mistake_goes_with_the_first_news_of_the_save(page, serve, tmp_path):
    folder = write_game(tmp_path)
    folder.export.mkdir()
    (folder.export / "table.yaml").write_text("lots: 1")
    studio = serve(folder)
    with pytest.raises(ProblemError, match="lots"):
        studio.watched.mod()
    page.goto(studio.url)
    expect(page.locator(".problems")).to_contain_text("lots")
    (folder.export / "table.yaml").unlink()
    edit(folder.catalogue, "Orchard", "Grove")
    assert news(studio, lambda game: game["name"] == "Grove")["problems"] == []
    expect(page.locator(".problems")).to_be_hidden()


def test_a_text_too_long_is_blamed_on_what_the_user_can_edit(page, serve, tmp_path):
    folder, words = write_game(tmp_path), "Very long words. " * 300
    page.goto(serve(folder).url)
    expect(tile(page, "Apple")).to_be_visible()
    edit(folder.catalogue, "Orchard", words)
    problems = page.locator(".problems li")
    expect(problems).to_contain_text(["cards.yaml:1:1On the back: The game's name does not fit"])
    expect(tile(page, "default-back").locator(".note")).to_be_visible()
    expect(page.locator(".tile .stale")).to_have_count(1)
    expect(tile(page, "Apple").locator(".note")).to_be_hidden()

    edit(folder.catalogue, words, "Orchard")
    edit(folder.catalogue, "Digs", words)
    expect(problems).to_contain_text(["SpadeIts text does not fit"])
    expect(problems.locator("small")).to_have_text(
        "Shorten it, or give it more room with a layout of your own in card_art/layouts.yaml."
    )
