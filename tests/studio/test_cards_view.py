import pytest
from coloraide import Color
from playwright.sync_api import expect

from tests.studio.cards_page import captions, middle_colour, tile
from tests.studio.games import edit, write_game


def test_looking_at_cards(page, serve, tmp_path):
    page.goto(serve(write_game(tmp_path)).url)
    search = page.get_by_label("Find a card")
    expect(captions(page)).to_have_text(["Apple", "Pear", "Spade", "Rules", "default-back"])
    search.fill("MURE")
    expect(captions(page)).to_have_text(["Pear"])
    search.fill("")
    page.get_by_label("Kind").select_option(label="fruit")
    expect(captions(page)).to_have_text(["Apple", "Pear"])

    tile(page, "Pear").click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".close-up .facts")).to_contain_text("Crisp")
    page.keyboard.press("Escape")
    expect(page.locator(".close-up")).to_be_hidden()

    page.get_by_label("Zoom").fill("40")
    page.get_by_label("Cut and safe lines").check()
    apple = tile(page, "Apple").locator("img.with-bleed")
    bleed, cut = apple.bounding_box(), tile(page, "Apple").locator(".lines").bounding_box()
    assert (cut["width"], bleed["width"], cut["y"] - bleed["y"]) == pytest.approx((300, 330.4, 15.2), abs=0.5)

    for vision in ("protan", "deutan", "tritan"):
        page.get_by_label("Vision").select_option(vision)
        wanted = Color("#c8202f").filter(vision, method="machado").convert("srgb").clip().coords()
        assert middle_colour(apple) == pytest.approx([255 * part for part in wanted], abs=10)


def test_saves_and_mistakes_keep_the_scroll_and_the_choice(page, serve, tmp_path):
    folder = write_game(tmp_path)
    page.goto(serve(folder).url)
    page.get_by_label("Zoom").fill("70")
    tile(page, "Pear").click()
    picture, scroller = tile(page, "Pear").locator("img"), page.locator(".scroller")
    first, scrolled = picture.get_attribute("src"), scroller.evaluate("element => element.scrollTop")
    assert scrolled > 0

    markup = "<img src=x onerror=alert(1)>"
    edit(folder.catalogue, "Mûre", f"'{markup}'")
    expect(picture).not_to_have_attribute("src", first)
    expect(page.locator(".close-up .facts")).to_contain_text(markup)
    good = picture.get_attribute("src")

    edit(folder.catalogue, "pear.svg", "<b>.svg")
    expect(tile(page, "Pear").locator(".note")).to_contain_text("cards.yaml:4")
    expect(page.locator(".problems")).to_contain_text("<b>.svg")
    expect(picture).to_have_attribute("src", good)
    expect(tile(page, "Pear")).to_be_focused()
    assert scroller.evaluate("element => element.scrollTop") == scrolled


def test_starting_on_a_broken_game(page, serve, tmp_path):
    folder = write_game(tmp_path)
    edit(folder.catalogue, "Orchard", "a: b")
    page.goto(serve(folder).url)
    expect(page.locator(".problems")).to_contain_text("cards.yaml:1")
    edit(folder.catalogue, "a: b", "<i>Grove</i>")
    expect(page.locator("#game-name")).to_have_text("<i>Grove</i>")
    expect(tile(page, "Apple").locator("img")).to_be_visible()
    expect(page.locator(".problems")).to_be_hidden()


def test_the_close_up_is_whole_and_large_in_a_low_window_and_in_a_narrow_one(page, serve, tmp_path):
    page.goto(serve(write_game(tmp_path)).url)
    tile(page, "Pear").click()
    picture = page.locator(".close-up .picture").last
    for width, height, least in [(1366, 650, 500), (960, 1000, 620)]:
        page.set_viewport_size({"width": width, "height": height})
        assert picture.bounding_box()["height"] >= least
        expect(picture).to_be_in_viewport(ratio=1)
        expect(page.locator(".close-up").get_by_text("Mûre")).to_be_in_viewport(ratio=1)
    picture.click(position={"x": 50, "y": 600})
    box = picture.bounding_box()
    assert (box["height"], box["y"] + box["height"] <= 1000) == (pytest.approx(1050), True)
    page.keyboard.press("Escape")
    expect(picture).to_be_in_viewport(ratio=1)


def test_the_keys_work_from_anywhere(page, serve, tmp_path):
    page.goto(serve(write_game(tmp_path)).url)
    title, search, press = page.locator(".close-up h2"), page.get_by_label("Find a card"), page.keyboard.press
    tile(page, "Pear").focus()
    press("ArrowRight")
    expect(title).to_have_text("Spade")
    press("Tab")
    expect(page.get_by_role("button", name="Show back")).to_be_focused()
    press("b")
    expect(page.get_by_role("button", name="Show face")).to_be_visible()

    for label in ("Find a card", "Kind", "Zoom", "Cut and safe lines", "Vision", "Theme"):
        control = page.get_by_label(label)
        value = control.input_value()
        tile(page, "Pear").click()
        control.press("ArrowLeft")
        expect(title).to_have_text("Apple")
        control.press("Escape")
        expect(title).to_be_hidden()
        control.press("/")
        expect(search).to_be_focused()
        assert control.input_value() == value

    page.keyboard.type("dgs")
    for key in ("ArrowLeft", "ArrowLeft", "i", "Enter"):
        press(key)
    expect(title).to_have_text("Spade")
    press("Escape")
    expect(search).not_to_be_focused()
    press("Escape")
    expect(captions(page)).to_have_count(5)
