"""The order of the hand, toasts and the board's size, in the browser."""

import pytest

from tests.studio.test_table_page import xml
from tests.studio.test_table_room import IS_STILL
from tests.tts.games import PLAN, entry, write_game

expect = pytest.importorskip("playwright.sync_api").expect

XML = """\
<VerticalLayout rectAlignment="UpperLeft" width="300" height="100">
  <Button id="deal" onClick="deal" text="Deal" />
  <Button id="tell" onClick="tell" text="Tell" />
</VerticalLayout>
"""
SCRIPT = """\
function deal()
  for _, object in ipairs(getObjects()) do
    if object.type == "Deck" then
      object.shuffle()
      object.deal(object.getQuantity(), "White")
    end
  end
end
function tell()
  broadcastToColor("Your turn.", "White")
  Wait.frames(function() printToAll("Later.") end, 5)
end
"""


@pytest.fixture
def open_table(tmp_path, serve, page):
    """The page's timers run only when a test moves its clock."""

    def open_with(cards=None):
        studio = serve(write_game(tmp_path, cards, plan=PLAN, script=SCRIPT, files={"tts_export/ui.xml.j2": XML}))
        page.clock.install(time=0)
        page.goto(f"{studio.url}#table")
        xml(page, "deal").wait_for()
        page.clock.pause_at(3600)

    return open_with


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.long
def test_a_hand_is_shown_in_the_decks_order_across_its_sheets(open_table, page):
    cards = [entry(number) for number in range(72, 0, -1)]
    open_table(cards)
    xml(page, "deal").click()
    hand = page.locator(".tt-tray > *")
    expect(hand).to_have_count(len(cards))
    shown = hand.evaluate_all("(cards) => cards.map(({ thing }) => thing)")
    assert [card["label"] for card in shown] == [card["name"] for card in cards]
    assert len({card["image"] for card in shown}) > 1


def test_a_toast_is_said_once_clear_of_the_chats_input_and_then_joins_the_chat(open_table, page):
    open_table()
    xml(page, "tell").click()
    toast, lines = page.locator(".tt-toasts p"), page.locator(".tt-lines p:visible")
    expect(toast).to_have_text("Your turn.")
    expect(lines).to_have_text(["Later."])
    box = toast.bounding_box()
    assert box["y"] + box["height"] <= page.get_by_label("Chat").bounding_box()["y"]
    page.clock.run_for(5000)
    expect(lines).to_have_text(["Your turn.", "Later."])
    expect(toast).to_have_count(0)


@pytest.mark.long
def test_what_a_seat_was_told_earlier_is_no_toast_for_whoever_sits_down(open_table, page):
    open_table()
    xml(page, "tell").click()
    expect(page.locator(".tt-lines")).to_contain_text("Later.")
    button(page, "Watch").click()
    expect(page.locator(".tt-lines")).to_contain_text("leaves")
    page.clock.run_for(5000)
    button(page, "White").click()
    expect(page.locator(".tt-toasts p")).to_have_text(["Player 1 takes the White seat."])


def test_a_click_in_a_pause_is_answered(open_table, page):
    open_table()
    button(page, "Pause").click()
    xml(page, "tell").click()
    expect(page.locator(".tt-toasts")).to_contain_text("Not possible: the game is paused.")


def camera(page):
    page.wait_for_function(IS_STILL)
    return page.locator(".tt-stage").get_attribute("style")


@pytest.mark.long
def test_the_board_draws_back_only_for_a_piece_that_stays_out_of_sight(open_table, page):
    page.set_viewport_size({"width": 1366, "height": 500})  # A taller window would have room to spare.
    open_table()
    felt, mat, die = (page.locator(name) for name in (".tt-felt", "[data-type=Tile]", "[data-type=Dice]"))

    def drop_die(on, x, y):
        die.hover()
        page.mouse.down()
        on.hover(position={"x": x, "y": y}, force=True)
        page.locator(".tt-held").wait_for()
        page.mouse.up()
        page.wait_for_function(IS_STILL)

    first, width = camera(page), mat.bounding_box()["width"]
    drop_die(felt, 30, 4)
    drop_die(mat, 30, 30)
    page.clock.run_for(5000)
    assert camera(page) == first
    drop_die(felt, 30, 4)
    page.clock.resume()
    expect(page.locator(".tt-stage")).not_to_have_attribute("style", first)
    assert mat.bounding_box()["width"] < width


def test_the_board_is_fitted_to_pieces_that_are_still_landing(open_table, page):
    def set_moving(route):
        view = route.fetch().json()
        route.fulfill(json=view | {"objects": [thing | {"moving": True} for thing in view["objects"]]})

    page.route("**/view", set_moving, times=1)
    open_table()
    xml(page, "tell").click()
    first = camera(page)
    button(page, "Fit").click()
    assert camera(page) == first
