"""Each bundled game can be read and played on a laptop, and in half of a large screen, without zooming."""

import re
from pathlib import Path

import pytest

from deckbuilder.resources import bundled_games
from tests.marks import one_in
from tests.plan.components import TABLE, write_table
from tests.studio.test_table_page import XML, xml

expect = pytest.importorskip("playwright.sync_api").expect

PATIENCE = 60_000
WINDOWS = [(1366, 650), (960, 1000)]
MEASURE = Path(__file__).with_name("measure_table.js").read_text(encoding="utf-8")
IS_STILL = """() => !document.getAnimations().length
  && [...document.querySelectorAll(".tt-piece")].every(({ thing }) => !thing.moving && !thing.holder)"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
BUTTONS = "buttons:\n  Deal: [fill market from supply, deal 3 from deck]\n  New game: [put everything back]\n"
BOTS = ["host_bot_Red", "host_bot_Green"]
IN_HAND = ".tt-tray > :nth-child(3)"
# The buttons that begin each game, and what shows that it has begun.
OPENINGS = {
    "vampires": ([*BOTS, "shuffle_draw", "shuffle_vampires", "deal"], "[data-id=roll]"),
    "vamps": ([*BOTS, "start", "found_White"], "[data-id=confirm_White]"),
    "mr-vampire": (["start", "offer_turn_1"], "[data-id=offer_turn_2]"),
    "eights": ([*BOTS, "deal"], "[data-id=say_White]"),
    "hearts": ([*BOTS, "host_bot_Blue", "deal"], "[data-id=say_White]"),
    "market": ([*BOTS, "deal"], "[data-id=say_White]"),
    "buttons": (["button_1"], IN_HAND),
}
HANDLESS = {"vamps", "mr-vampire"}


def measure(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(IS_STILL)
    page.evaluate(TWO_FRAMES)
    return page.evaluate(MEASURE)


def check_each_window(page, *, has_hand):
    for window in WINDOWS:
        seen = measure(page, *window)
        assert seen["text"] >= 12, seen
        assert seen["card"] >= 27, seen
        # The board has much of the window, and spans that unless it is only a pile or two, drawn very large.
        assert seen["share"] >= 40, seen
        assert seen["fill"] >= 90 or seen["card"] >= 120, seen
        assert seen["covered"] == seen["cut"] == seen["unreachable"] == [], seen
        assert [name for name in seen["scrolledTo"] if not name.startswith("host_")] == [], seen
        assert seen["hand"] >= 75 if has_hand else seen["zones"] == 0, seen


def open_table(page, studio):
    page.set_default_timeout(PATIENCE)
    page.goto(f"{studio.url}#table")
    page.get_by_role("button", name="16×").click()  # noqa: RUF001
    page.locator(".tt-xml").first.wait_for()


@pytest.mark.parametrize("game", one_in(6, [*bundled_games(), "buttons"]))
def test_a_game_can_be_read_and_reached_in_the_lobby_and_in_play(game, serve, page, tmp_path, monkeypatch):
    monkeypatch.setattr("deckbuilder.studio.table.new_seed", lambda: 7)
    open_table(page, serve(write_table(tmp_path, TABLE + BUTTONS) if game == "buttons" else bundled_games()[game]))
    check_each_window(page, has_hand=False)
    buttons, sign = OPENINGS[game]
    for name in buttons:
        xml(page, name).wait_for()
        # A button that has just changed ignores a click.
        page.wait_for_timeout(100)
        xml(page, name).click()
    if game == "vamps":
        expect(xml(page, "headline")).to_contain_text("White chooses", timeout=PATIENCE)
        page.wait_for_timeout(100)
        page.locator("[data-id^=settle_]:not(.tt-off)").first.click()
    page.locator(sign).wait_for()
    page.wait_for_function(IS_STILL)
    page.locator(".tt-felt").hover()
    page.mouse.wheel(0, -100)
    page.locator(".tt-felt:not(.tt-fitted)").wait_for()
    page.get_by_role("button", name="Fit").click()
    check_each_window(page, has_hand=game not in HANDLESS)


def test_seats_at_the_ends_of_a_table_and_every_kind_of_element_have_room(serve, page, tmp_path):
    plan = "format: 1\nplayers: 8\ntable: Table_Circular\nplaces:\n  supply: {pile: main}\n  other: {pile: starter}\n"
    open_table(
        page, serve(write_table(tmp_path, plan, script="function told() end", files={"tts_export/ui.xml.j2": XML}))
    )
    page.get_by_role("button", name="Orange").click()
    page.locator("[data-type=Deck]").first.hover()
    page.keyboard.press("2")
    expect(page.locator(".tt-tag")).to_have_attribute("data-side", re.compile("left|right"))
    for window in WINDOWS:
        seen = measure(page, *window)
        assert seen["text"] >= 12, seen
        assert seen["covered"] == seen["cut"] == seen["unreachable"] == [], seen
    assert xml(page, "scroll").evaluate("(view) => [view.offsetHeight, view.scrollHeight]") == [40, 240]


def carry(page, source, target):
    source.hover()
    page.mouse.down()
    page.mouse.move(600, 200)
    page.locator(".tt-held").wait_for()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.up()
    page.wait_for_function(IS_STILL)


def test_a_first_card_can_be_taken_into_the_hand_and_passed_to_a_tag(serve, page, tmp_path):
    open_table(page, serve(write_table(tmp_path, TABLE + BUTTONS)))
    hand, tags = page.get_by_label("Your hand"), page.locator(".tt-tag")
    expect(hand).to_be_hidden()
    carry(page, page.locator("[data-type=Deck][aria-label=Market]"), hand)
    expect(tags).to_have_text(["White · 1 card"])
    page.get_by_role("button", name="Red").click()
    expect(tags).to_have_count(2)
    xml(page, "button_1").click()
    expect(tags.filter(has_text="Red")).to_have_text("Red · 3 cards")
    carry(page, hand.locator("> *").first, tags.filter(has_text="White"))
    expect(tags.filter(has_text="White")).to_have_text("White · 2 cards")
