"""Who sits where, in Chromium: tabs that close, reload, crash and come back."""

from contextlib import suppress

import pytest

from deckbuilder.studio.app import open_studio
from tests.kit.table_game import GAME, write_table_game
from tests.studio.browser import open_page
from tests.studio.test_table_page import xml
from tests.tts.games import PLAN, entry, write_game

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

SCRIPT = """\
function onLoad(saved)
  if saved == "" then
    for _, object in ipairs(getObjects()) do
      if object.type == "Deck" then
        Wait.frames(function()
          object.deal(1, "White")
          object.deal(2, "Red")
        end, 1)
      end
    end
  end
end
function onSave()
  return "dealt"
end
"""
HOUSE_RULE = 'game.setting("long", { default = false, label = "Long game" })\n'
SEEN = """() => [...document.querySelectorAll(".tt-piece, .tt-tray > *")]
  .filter(({ thing }) => thing.type === "Card" && thing.hand && thing.notes).map(({ thing }) => thing.hand)"""


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game", [entry(number) for number in range(1, 8)], plan=PLAN, script=SCRIPT)


@pytest.fixture
def other_browser(browser):
    with open_page(browser) as page:
        yield page.context


@pytest.fixture(autouse=True)
def short_reloads(monkeypatch):
    monkeypatch.setattr("deckbuilder.studio.visitors._RELOAD_SECONDS", 0)


def visit(context, studio):
    tab = context.new_page()
    tab.goto(f"{studio.url}#table")
    tab.locator(".tt-name").wait_for()
    return tab


def button(tab, name):
    return tab.get_by_role("button", name=name, exact=True)


def close(tab):
    """As a person does it: `close` alone may not let the page say goodbye."""
    tab.goto("about:blank")
    tab.close()


def rename(tab, name):
    tab.locator(".tt-name").click()
    tab.get_by_label("Name", exact=True).fill(name)
    tab.keyboard.press("Enter")


def sit(tab, name, seat=None):
    rename(tab, name)
    if seat:
        button(tab, seat).click()
    expect_person(tab, name, seat or "White", host=not seat)
    return tab


def expect_person(tab, name, seat, *, host):
    """It also waits until the hands on show are those of that seat alone."""
    expect(tab.locator(".tt-name")).to_have_text(name)
    expect(button(tab, seat)).to_have_attribute("aria-pressed", "true")
    expect(button(tab, "Restart")).to_be_enabled(enabled=host)
    wanted = "" if seat == "Watch" else seat
    tab.wait_for_function(f"(seat) => [...new Set(({SEEN})())].join() === seat", arg=wanted)


def expect_told(tab, words):
    expect(tab.locator(".tt-lines")).to_contain_text(words)


def test_two_tabs_of_one_browser_are_asked_who_has_come_back(game, serve, page):
    studio = serve(game)
    ben = sit(visit(page.context, studio), "Ben")
    ana = visit(page.context, studio)
    expect(ana.locator(".tt-notices")).to_have_text("You are watching. To sit down, click a colour above.")
    rename(ana, "Red")
    expect(ana.locator(".tt-refusal")).to_have_text("A name cannot be the colour of a seat.")
    button(ana, "Cancel").click()
    sit(ana, "<i>[b]Ana", "Red")
    expect_told(ben, "<i>[b]Ana takes the Red seat.")
    ana.reload()
    expect_person(ana, "<i>[b]Ana", "Red", host=False)
    close(ana)
    close(ben)
    ana = visit(page.context, studio)
    expect_person(ana, "Player 1", "Watch", host=False)
    button(ana, "Go on as <i>[b]Ana, Red?").click()
    expect_person(ana, "<i>[b]Ana", "Red", host=False)
    ben = visit(page.context, studio)
    expect_person(ben, "Player 1", "Watch", host=False)
    button(ben, "Go on as Ben, White?").click()
    expect_person(ben, "Ben", "White", host=True)
    expect_told(ana, "Ben is back in the White seat, as the host.")


@pytest.mark.long
def test_a_browser_of_ones_own_is_known_and_the_host_is_host_again(game, serve, page, other_browser):
    studio = serve(game)
    ben, ana = sit(visit(page.context, studio), "Ben"), sit(visit(other_browser, studio), "Ana", "Red")
    close(ben)
    close(ana)
    ana = visit(other_browser, studio)
    expect_person(ana, "Ana", "Red", host=False)
    ana.reload()
    expect_person(ana, "Ana", "Red", host=False)
    button(ana, "Be the host").click()
    expect_person(ana, "Ana", "Red", host=True)
    ben = visit(page.context, studio)
    expect_person(ben, "Ben", "White", host=True)
    expect_person(ana, "Ana", "Red", host=False)
    expect_told(ben, "Ana is now the host.")
    # A window that a page opens gets a copy of its session storage, as a duplicated tab does.
    with ben.expect_popup() as opened:
        ben.evaluate("() => { open(location.href); }")
    expect_person(opened.value, "Player 1", "Watch", host=False)
    expect_person(ben, "Ben", "White", host=True)


@pytest.mark.long
def test_a_silent_tab_frees_its_seat_and_has_it_back_unless_it_was_taken(game, serve, page, monkeypatch):
    monkeypatch.setattr("deckbuilder.studio.table._PAGE_WAIT_SECONDS", 0.2)
    studio = serve(game)
    ben, ana = sit(visit(page.context, studio), "Ben"), sit(visit(page.context, studio), "Ana", "Red")
    monkeypatch.setattr("deckbuilder.studio.visitors._PAGE_SILENT_SECONDS", 0.7)

    def freeze():
        ana.evaluate("""() => {
          const real = fetch, thawed = new Promise((wake) => (window.thaw = () => wake(window.fetch = real)));
          window.fetch = (...given) => thawed.then(() => real(...given));
        }""")
        expect(button(ben, "Red")).to_be_enabled()

    freeze()
    expect_told(ben, "Ana is away.")
    ana.evaluate("() => thaw()")
    expect(button(ben, "Red")).to_be_disabled()
    expect_person(ana, "Ana", "Red", host=False)
    freeze()
    button(ben, "Red").click()
    button(ben, "Take the seat").click()
    expect_told(ben, "Ben takes the Red seat, while Ana is away.")
    ana.evaluate("() => thaw()")
    expect_person(ana, "Ana", "Watch", host=False)
    expect(ana.locator(".tt-notices")).to_contain_text("Somebody took the Red seat while you were away.")
    with ben.expect_event("crash"), suppress(playwright.Error):
        ben.goto("chrome://crash")
    button(ana, "Go on as Ben, Red?").click()
    expect_person(ana, "Ben", "Red", host=True)


@pytest.mark.long
def test_a_game_is_paused_saved_and_taken_up_in_another_studio(game, serve, page):
    with open_studio(game) as studio:
        ben, ana = sit(visit(page.context, studio), "Ben"), sit(visit(page.context, studio), "Ana", "Red")
        button(ana, "Pause").click()
        expect(ben.locator(".tt-notices")).to_contain_text("The game is paused.")
        button(ben, "Save").click()
        button(ben, "Save the game").click()
        expect_told(ana, "Ben has saved the game.")
        close(ben)
        close(ana)
    ana = visit(page.context, studio := serve(game))
    button(ana, "Take up").click()
    button(ana, "Take it up").click()
    expect_person(ana, "Player 1", "Watch", host=True)
    button(ana, "Go on as Ana, Red?").click()
    expect_person(ana, "Ana", "Red", host=True)
    close(ana)
    ben = visit(page.context, studio)
    expect_person(ben, "Player 1", "Watch", host=False)
    button(ben, "Go on as Ben, White?").click()
    expect_person(ben, "Ben", "White", host=True)
    button(ben, "Resume").click()
    expect(ben.locator(".tt-notices")).to_be_hidden()


def test_restart_asks_and_keeps_the_bots_and_the_house_rules(tmp_path, serve, page):
    studio = serve(write_table_game(tmp_path, **{"game.lua": GAME + HOUSE_RULE}))
    page.set_viewport_size({"width": 960, "height": 650})
    page.goto(f"{studio.url}#table")
    button(page, "16×").click()  # noqa: RUF001
    for control, words in (choices := {"host_bot_Red": "Remove bot: Red", "host_setting_1": "Long game: on"}).items():
        xml(page, control).click()
        expect(xml(page, control)).to_have_text(words)
    xml(page, "deal").click()
    expect(page.locator(".tt-tray > *")).to_have_count(4)
    bar = page.locator(".tt-bar").evaluate("(bar) => [bar.scrollWidth, bar.offsetHeight]")
    assert bar[0] <= 960 and bar[1] < 40
    button(page, "Restart").click()
    button(page, "Cancel").click()
    expect(page.locator(".tt-tray > *")).to_have_count(4)
    button(page, "Restart").click()
    button(page, "Restart the game").click()
    expect(page.locator(".tt-tray > *")).to_have_count(0)
    for control, words in choices.items():
        expect(xml(page, control)).to_have_text(words)
    button(page, "Red").click()
    expect_told(page, "Player 1 takes the Red seat from the bot.")
