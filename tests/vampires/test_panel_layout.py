"""The panel as the studio lays it over the table, which has not been compared with the real game."""

import pytest

from deckbuilder.resources import find_game
from deckbuilder.studio.app import open_studio
from tests.studio.browser import launch, open_page

pytestmark = pytest.mark.long
playwright = pytest.importorskip("playwright.sync_api")

PATIENCE = 90_000
BOXES = "(elements) => elements.map((element) => element.getBoundingClientRect().toJSON())"
TEXT_BOX = """(element) => {
  const range = document.createRange();
  range.selectNodeContents(element.querySelector("span"));
  return range.getBoundingClientRect().toJSON();
}"""


@pytest.fixture(scope="module", params=["es", None])
def page(request):
    """Six seats are taken, so that the scores are at their tallest."""
    with (
        launch() as browser,
        open_studio(find_game("vampires"), lang=request.param) as studio,
        open_page(browser, 1920, 1080) as page,
    ):
        page.goto(f"{studio.url}#table")
        page.get_by_role("button", name="Overlay").click()
        for seat in ("Blue", "Green", "Red", "Yellow", "Purple"):
            # Any sooner, and the mod would take this for the second click of a double click.
            page.wait_for_timeout(700)
            page.locator(f"[data-id=host_bot_{seat}]").click(timeout=PATIENCE)
            playwright.expect(page.locator(f"[data-id=row_{seat}]")).to_be_visible()
        yield page


def overlap(first, second):
    across = first["left"] < second["right"] and second["left"] < first["right"]
    return across and first["top"] < second["bottom"] and second["top"] < first["bottom"]


def test_the_scores_and_the_log_cover_no_die(page):
    dice = page.locator("[data-type=Dice]").evaluate_all(BOXES)
    panels = page.locator("[data-id^=row_], [data-id=news]").evaluate_all(BOXES)
    assert (len(dice), len(panels)) == (12, 7)
    assert not [die for die in dice for panel in panels if overlap(die, panel)]


def test_the_words_of_each_button_fit_it(page):
    buttons = page.locator("button[data-id]").all()
    assert len(buttons) == 19
    for button in buttons:
        words, (box,) = button.evaluate(TEXT_BOX), button.evaluate_all(BOXES)
        assert words["width"] <= box["width"] and words["height"] <= box["height"], button.text_content()
