"""What only a browser can tell: that the words fit their buttons, and that the rings and the Vampire can be seen."""

import io

import pytest
from PIL import Image

from deckbuilder.resources import bundled_games
from deckbuilder.studio.app import open_studio
from tests.studio.browser import launch, open_page

expect = pytest.importorskip("playwright.sync_api").expect

PATIENCE = 120_000
CUT_OFF = """() => [...document.querySelectorAll("[data-id^=offer_]")].filter((button) => {
  const words = document.createRange();
  words.selectNodeContents(button);
  const [inner, outer] = [words.getBoundingClientRect(), button.getBoundingClientRect()];
  return inner.height > outer.height + 1 || inner.width > outer.width + 1 || outer.bottom > innerHeight;
}).map((button) => button.textContent)"""
# Found and measured in one step, since the picture is redrawn when its piece is let go.
PICTURE_BOX = "(piece) => piece.querySelector('.tt-pictured').getBoundingClientRect().toJSON()"


def xml(page, name):
    return page.locator(f'[data-id="{name}"]')


def piece(page, name):
    return page.locator(f'.tt-loose[aria-label="{name}"]')


def middle(page, name):
    piece(page, name).hover(trial=True)
    box = piece(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def page():
    with open_studio(bundled_games()["mr-vampire"]) as studio, launch() as browser:  # noqa: SIM117
        with open_page(browser, 1920, 1130) as page:
            page.set_default_timeout(PATIENCE)
            page.goto(f"{studio.url}#table")
            page.get_by_role("button", name="Overlay").click()
            yield page


@pytest.mark.long
def test_the_rings_the_buttons_and_the_vampire_can_be_read(page):
    xml(page, "start").click()
    expect(xml(page, "offer_turn_1")).to_have_text("Begin the turn", timeout=PATIENCE)
    house_x, house_y = middle(page, "The House")
    inch = (house_x - middle(page, "The Woods")[0]) / 11
    # A button that has just changed ignores a click.
    page.wait_for_timeout(1000)
    xml(page, "offer_turn_1").click()
    xml(page, "offer_turn_2").wait_for()

    def carry(name, east, north):
        page.mouse.move(*middle(page, name))
        page.mouse.down()
        page.mouse.move(house_x + (east - 18) * inch, house_y - (north - 10) * inch, steps=6)

    carry("Uncle Kau", 17, 4)
    page.locator(".tt-rings polyline[style*='255, 153, 51']").wait_for(state="attached")
    # Twelve inches north of where he stood, on the roof of the House.
    clip = {"x": house_x - 2 * inch, "y": house_y - 3.5 * inch - 4, "width": 1, "height": 8}
    column = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")
    assert any(red > 200 and blue < 100 for red, _, blue in (column.getpixel((0, y)) for y in range(column.height)))
    page.mouse.up()
    expect(xml(page, "log")).to_contain_text("Uncle Kau walks", timeout=PATIENCE)

    xml(page, "correct").click()
    xml(page, "concede").wait_for()
    for name, east, north in (
        ("Sheng", 19.1, 10),
        ("Man Choi", 18, 8.9),
        ("Uncle Kau", 16.9, 10),
        ("The Vampire", 16.9, 11.1),
    ):
        carry(name, east, north)
        page.mouse.up()
        expect(xml(page, "log")).to_contain_text(f"{name}, corrected", timeout=PATIENCE)
    expect(page.get_by_text("Find rice (cooked)")).to_have_count(3)
    assert page.evaluate(CUT_OFF) == []
    vampire, kau = (piece(page, name).evaluate(PICTURE_BOX) for name in ("The Vampire", "Uncle Kau"))
    assert kau["y"] - vampire["y"] > vampire["height"] / 2
