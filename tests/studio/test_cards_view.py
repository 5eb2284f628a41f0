import io

import pytest
from coloraide import Color
from PIL import Image
from playwright.sync_api import expect

from tests.studio.games import edit, write_game

expect.set_options(timeout=15_000)


def tile(page, name):
    return page.locator(f'.tile[aria-label="{name}"]')


def middle_colour(locator):
    image = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return image.getpixel((image.width // 2, image.height // 2))


def test_looking_at_cards(page, serve, tmp_path):
    page.goto(serve(write_game(tmp_path)).url)
    captions, search = page.locator(".caption span"), page.get_by_label("Find a card")
    expect(captions).to_have_text(["Apple", "Pear", "Spade", "Rules", "default-back"])
    search.fill("MURE")
    expect(captions).to_have_text(["Pear"])
    search.fill("")
    page.get_by_label("Kind").select_option(label="fruit")
    expect(captions).to_have_text(["Apple", "Pear"])

    tile(page, "Pear").click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".close-up dl")).to_contain_text("Crisp")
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
    expect(page.locator(".close-up dl")).to_contain_text(markup)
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
