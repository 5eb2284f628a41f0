"""A deck-builder's table in the browser: counters, bags, stacks, a private area, a rulebook and buttons."""

import pytest

from tests.plan.components import TABLE, write_table
from tests.studio.browser import open_page

expect = pytest.importorskip("playwright.sync_api").expect

MORE = """\
  rules: {pdf: rules.pdf}
buttons:
  Open the market: [fill market from supply]
  Draw: {each_seat: true, steps: [draw 2 from deck]}
"""
PDF = "%PDF-1.4\n%%EOF\n"


def piece(page, kind, label):
    return page.locator(f'.tt-piece[data-type="{kind}"][aria-label="{label}"]')


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, source, point):
    page.mouse.move(*middle(source))
    page.mouse.down()
    page.mouse.move(*point, steps=3)
    page.locator(".tt-held").wait_for()
    page.mouse.up()
    page.wait_for_function("() => [...document.querySelectorAll('.tt-piece')].every((each) => !each.thing.holder)")


def test_the_components_can_be_worked(tmp_path, serve, browser, page):
    plan = TABLE.replace("players: 4", "players: 2") + MORE
    studio = serve(write_table(tmp_path, plan, files={"rules.pdf": PDF}))
    page.goto(f"{studio.url}#table")

    life = piece(page, "Counter", "White: Life")
    for step in ("plus", "minus", "minus"):
        life.get_by_label(step).click()
    expect(life.locator("output")).to_have_text("49")

    bank, gems, stack = piece(page, "Bag", "Card 4"), piece(page, "Infinite", "Card 5"), piece(page, "Deck", "Card 4")
    drag(page, stack, middle(bank))
    expect(bank.locator(".tt-count")).to_have_text("26")
    expect(stack.locator(".tt-count")).to_have_text("4")
    drag(page, bank, middle(stack))
    expect(bank.locator(".tt-count")).to_have_text("25")

    gem = piece(page, "Card", "Card 5")
    drag(page, gems, middle(piece(page, "FogOfWar", "White")))
    expect(gem).to_have_count(1)
    with open_page(browser) as other:
        with other.expect_response("**/api/table/view") as sent:
            other.goto(f"{studio.url}#table")
        cards = [thing.get("label") for thing in sent.value.json()["objects"] if thing["type"] == "Card"]
        assert cards == ["Card 6"]
    drag(page, gem, middle(gems))
    expect(gem).to_have_count(0)

    page.get_by_role("button", name="Open the market").click()
    expect(piece(page, "Card", "Card 1")).to_have_count(2)
    page.get_by_role("button", name="Draw").click()
    expect(page.locator(".tt-tray > *")).to_have_count(2)

    with page.context.expect_event("response", lambda response: response.url.endswith(".pdf")) as opened:
        page.get_by_role("link", name="Open").click()
    assert (opened.value.status, opened.value.headers["content-type"]) == (200, "application/pdf")
