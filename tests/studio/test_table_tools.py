"""The notebook, the ruler, the search window and the keys, in the browser."""

import pytest

from tests.studio.browser import open_page
from tests.studio.test_table_components import middle, piece
from tests.tts.games import entry, write_game

expect = pytest.importorskip("playwright.sync_api").expect

PLAN = """\
format: 1
table: Table_Custom
surface: plain
mat: {layout: plain, at: [0, 4], size: [12, 8]}
notebook: {Rules: rules.txt}
seats:
  - {colour: White, at: [8, -10]}
  - {colour: Red, at: [-8, -10]}
places:
  deck: {at: [-3, -3], pile: main}
  bank: {at: [4, -3], bag: aid}
"""
RULES = "[b]Bold [i]both[/b][/i] [ff0000]red[-] <img src=x> [d6]\n"
XML = """\
<VerticalLayout id="box" rectAlignment="UpperLeft" width="300" height="200">
  <InputField id="name" onEndEdit="told" />
  <Dropdown id="pick"><Option>One</Option><Option>Red</Option></Dropdown>
  <Slider id="slide" />
  <Button id="news" onClick="write_news" text="News" />
</VerticalLayout>
"""
SCRIPT = """\
local shuffles = 0
function told(_, value)
  printToAll("named " .. value)
end
function write_news()
  Notes.addNotebookTab({ title = "News", body = "[u]Fresh[/u]" })
  Notes.editNotebookTab({ index = 2, body = "for Red alone" })
end
function onLoad()
  for _, at in ipairs({ { -2, 1.1, 1 }, { 1, 1.1, 5 } }) do
    local figure = { Name = "Figurine_Custom", Transform = { scaleX = 1, scaleY = 1, scaleZ = 1 } }
    spawnObjectData({ data = figure, position = at })
  end
end
function onObjectRandomize()
  shuffles = shuffles + 1
  printToAll("shuffle " .. shuffles)
end
function onObjectSearchStart(_, colour)
  printToAll("start " .. colour)
end
function onObjectSearchEnd(_, colour)
  printToAll("end " .. colour)
end
"""


@pytest.fixture
def url(tmp_path, serve, page):
    files = {"tts_export/ui.xml.j2": XML, "tts_export/rules.txt": RULES}
    cards = [entry(number) for number in range(1, 5)]
    pieces = [entry(5, id="aid", count=2)]
    url = serve(write_game(tmp_path, cards, plan=PLAN, script=SCRIPT, files=files, pieces=pieces)).url + "#table"
    page.goto(url)
    deck(page).wait_for()
    return url


def deck(page):
    return page.locator('.tt-piece[data-type="Deck"]')


def said(page, words):
    expect(page.locator(".tt-lines")).to_contain_text(words)


def test_the_notebook_is_formatted_follows_the_script_and_keeps_a_seats_tab(url, page):
    page.locator('[data-id="news"]').click()
    page.keyboard.press("n")
    notebook = page.get_by_role("region", name="Notebook")
    words = notebook.get_by_role("tabpanel")
    expect(notebook.get_by_role("tab")).to_have_text(["Rules", "White", "News"])
    expect(words).to_have_text("Bold both red <img src=x> [d6]")
    expect(words.locator("b")).to_have_text(["Bold ", "both"])
    expect(words.locator("i")).to_have_text("both")
    expect(words.get_by_text("red")).to_have_css("color", "rgb(255, 0, 0)")
    notebook.get_by_role("tab", name="News").click()
    expect(words.locator("u")).to_have_text("Fresh")
    expect(notebook.get_by_role("button", name="Write")).to_be_hidden()

    notebook.get_by_role("tab", name="White").click()
    page.get_by_role("button", name="Pause").click()
    notebook.get_by_role("button", name="Write").click()
    page.keyboard.type("[b]mn")
    notebook.get_by_role("button", name="Done").click()
    expect(words.locator("b")).to_have_text("mn")
    page.get_by_role("button", name="Red", exact=True).click()
    expect(notebook.get_by_role("tab")).to_have_text(["Rules", "Red", "News"])
    notebook.get_by_role("tab", name="Red").click()
    expect(words).to_have_text("for Red alone")
    page.keyboard.press("Escape")
    expect(notebook).to_be_hidden()


def test_the_ruler_reads_the_tables_units_at_any_zoom_and_moves_nothing(url, page):
    mat, reading = page.locator('.tt-piece[data-type="Tile"]'), page.locator(".tt-ruler-reading")

    def measure(start, end):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()
        return float(reading.text_content().split()[0])

    page.get_by_role("button", name="Ruler").click()
    assert measure(middle(deck(page)), middle(piece(page, "Bag", "Card 5"))) == pytest.approx(7, abs=0.05)
    width = mat.bounding_box()["width"]
    page.mouse.wheel(0, 100)
    page.wait_for_function("([mat, was]) => mat.getBoundingClientRect().width < was", arg=[mat.element_handle(), width])
    box = mat.bounding_box()
    assert page.locator(".tt-ruler-line").bounding_box()["width"] == pytest.approx(box["width"] * 7 / 12, abs=2)
    corners = (box["x"], box["y"]), (box["x"] + box["width"], box["y"] + box["height"])
    assert measure(*corners) == pytest.approx((12**2 + 8**2) ** 0.5, abs=0.05)
    first, second = map(middle, page.locator('.tt-piece[data-type="Figurine"]').all())
    measure((first[0] + 4, first[1]), (second[0], second[1] - 4))
    expect(reading).to_have_text("5.00 in, 4.00 between edges")
    expect(deck(page).locator(".tt-count")).to_have_text("4")
    page.keyboard.press("m")
    expect(reading).to_be_hidden()


def test_a_search_shows_faces_to_the_searcher_alone_and_gives_what_is_chosen(url, browser, page):
    deck(page).click(button="right")
    page.get_by_role("button", name="Search").click()
    window = page.get_by_role("region", name="Search")
    expect(window.locator("li")).to_have_count(4)
    said(page, "start White")
    window.locator("li", has_text="Card 3").get_by_text("To hand").click()
    expect(page.locator(".tt-tray").get_by_label("Card 3")).to_be_visible()

    with open_page(browser) as other:
        with other.expect_response("**/api/table/view") as sent:
            other.goto(url)
        assert not any(f"Card {number}" in sent.value.text() for number in range(1, 5))
        said(other, "White is searching a pile.")
        deck(other).hover()
        other.keyboard.press("s")
        expect(other.locator(".tt-toasts")).to_contain_text("cannot touch")

    window.locator("li", has_text="Card 2").get_by_text("To table").click()
    expect(piece(page, "Card", "Card 2")).to_have_count(1)
    expect(window.locator("li")).to_have_count(2)
    page.keyboard.press("Escape")
    said(page, "end White")
    piece(page, "Bag", "Card 5").hover()
    page.keyboard.press("s")
    expect(window.locator("li b")).to_have_text(["Card 5"] * 2)


def test_the_keys_are_the_tables_after_any_control_and_never_while_typing(url, page):
    def type_over_the_pile(field):
        field.click()
        deck(page).hover()
        page.keyboard.type("rf2 nms")

    def shuffle(number):
        deck(page).hover()
        page.keyboard.press("r")
        said(page, f"shuffle {number}")

    chat, name = page.get_by_role("textbox", name="Chat"), page.locator('[data-id="name"] input')
    type_over_the_pile(chat)
    page.keyboard.press("Enter")
    said(page, "rf2 nms")
    shuffle(1)
    expect(chat).to_have_value("")
    page.keyboard.press("Enter")
    expect(chat).to_be_focused()
    page.keyboard.press("Escape")
    shuffle(2)
    type_over_the_pile(name)
    page.keyboard.press("Enter")
    said(page, "named rf2 nms")
    shuffle(3)

    pick = page.locator('[data-id="pick"] select')
    pick.focus()
    page.keyboard.press("r")
    expect(pick).to_have_value("Red")
    pick.hover()
    shuffle(4)
    for number, control in enumerate((page.locator('[data-id="slide"] input'), page.locator('[data-id="news"]')), 5):
        control.click()
        shuffle(number)
    expect(page.locator(".tt-lines")).not_to_contain_text("shuffle 7")
    expect(page.locator(".tt-window:visible, .tt-ruler:visible, .tt-tray > *")).to_have_count(0)
