import pytest

from deckbuilder.plan.inventory import plan_as_data
from deckbuilder.resources import find_game
from tests.tts.games import PLAN, write_game

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

PATIENCE = 30_000
XML = """\
<VerticalLayout id="box" rectAlignment="UpperRight" offsetXY="-100 -50" width="400" height="500" color="#202040"
    padding="10 10 20 20" spacing="10" childForceExpandHeight="false">
  <Text id="ticks" text="&lt;img src=x&gt;" color="White" preferredHeight="40" />
  <Text id="long" text="A few words that are too long for their box" preferredHeight="30" resizeTextForBestFit="true" />
  <InputField id="name" onEndEdit="told" preferredHeight="40" />
  <Toggle id="tick" onValueChanged="told" preferredHeight="30">Tick</Toggle>
  <Dropdown id="pick" onValueChanged="told" preferredHeight="30"><Option>One</Option><Option>Two</Option></Dropdown>
  <GridLayout cellSize="150 20" preferredHeight="40"><Image id="first" /><Image /><Image id="third" /></GridLayout>
  <TableLayout columnWidths="100 0" preferredHeight="30">
    <Row><Cell><Image id="narrow" /></Cell><Cell><Image id="wide" /></Cell></Row>
  </TableLayout>
  <VerticalScrollView id="scroll" preferredHeight="50"><Panel height="300" /></VerticalScrollView>
</VerticalLayout>
"""
SCRIPT = """\
local ticks = 0
function told(_, value, id)
  broadcastToAll(id .. " is " .. value)
end
function pressed(_, colour)
  broadcastToAll(colour .. " pressed")
end
function onObjectRandomize(object)
  broadcastToAll(object.type .. " randomized")
end
function onChat()
  error("oh dear")
end
function onLoad()
  for _, object in ipairs(getObjects()) do
    if object.type == "Card" then
      object.createButton({ click_function = "pressed", label = "Press", width = 600, height = 300 })
    end
  end
  Wait.time(function()
    ticks = ticks + 1
    UI.setAttribute("name", "placeholder", "tick " .. ticks)
  end, 0.1, -1)
end
"""
# What a player would see before choosing a move, read in one go.
LOOK = """() => {
  const shown = (id) => document.querySelector(`[data-id^="${id}"]`);
  const button = ["again", "roll", "pass", "swap_"].map(shown).find(Boolean);
  const isMine = shown("headline").textContent === "White's turn" && !document.querySelector(".tt-held");
  const things = [...document.querySelectorAll(".tt-piece")].map((piece) => piece.thing);
  if (!(button || isMine) || things.some((thing) => thing.moving)) return null;
  return { button: button?.dataset.id, instruction: shown("instruction").textContent, things };
}"""
HINT = """() => {
  const words = document.querySelector("[data-id=fits_White]")?.textContent;
  const bright = [...document.querySelectorAll("[data-id^=fit_White]")]
    .filter((cell) => cell.style.backgroundColor === "rgb(124, 255, 107)");
  return words && { words, places: bright.map((cell) => cell.dataset.id.replace(/fit_White_(.)_/, "cross$1.")) };
}"""


def xml(page, name):
    return page.locator(f'[data-id="{name}"]')


def point_at(page, selector):
    box = page.evaluate("(selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON()", selector)
    if box:
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return box


@pytest.fixture
def tiny(tmp_path, serve, page):
    studio = serve(write_game(tmp_path, plan=PLAN, script=SCRIPT, files={"tts_export/ui.xml.j2": XML}))
    page.goto(f"{studio.url}#table")
    xml(page, "box").wait_for()
    return studio


def test_the_panel_is_laid_out_as_the_xml_says_and_its_inputs_reach_the_script(tiny, page):
    page.get_by_role("button", name="Overlay").click()
    area = page.locator(".tt-area").bounding_box()
    scale = min(area["width"] / 1920, area["height"] / 1080)

    def box(name):
        found = xml(page, name).bounding_box()
        right, top = area["width"] - found["x"] - found["width"], found["y"] - area["y"]
        return [round(length / scale) for length in (right, top, found["width"], found["height"])]

    assert (box("box"), box("ticks")) == ([100, 50, 400, 500], [110, 70, 380, 40])
    assert (box("third")[0], box("third")[1] - box("first")[1]) == (box("first")[0], 20)
    assert (box("narrow")[2:], box("wide")[2:]) == ([100, 30], [280, 30])
    assert xml(page, "scroll").evaluate("(view) => [view.offsetHeight, view.scrollHeight]") == [50, 300]
    assert 300 < xml(page, "long").locator("span").evaluate("(words) => words.scrollWidth") <= 380
    expect(xml(page, "ticks")).to_have_text("<img src=x>")
    field = xml(page, "name").locator("input")
    field.press_sequentially("Vlad r", delay=80)
    field.press("Enter")
    xml(page, "tick").click()
    xml(page, "pick").locator("select").select_option("Two")
    page.get_by_role("button", name="Press", exact=True).click()
    point_at(page, "[data-type=Dice]")
    page.keyboard.press("r")
    said = ["name is Vlad r", "tick is True", "pick is Two", "White pressed", "Dice randomized"]
    expect(page.locator(".tt-lines p")).to_have_text(said)


def test_errors_seats_and_restarting(tiny, page, tmp_path):
    page.get_by_label("Chat").fill("hello")
    page.keyboard.press("Enter")
    expect(page.locator(".tt-errors")).to_contain_text("init.lua:12 Lua error: oh dear")
    expect(page.locator(".tt-errors code")).to_have_text('error("oh dear")')
    other = page.context.new_page()
    other.goto(f"{tiny.url}#table")
    other.get_by_role("button", name="Red").click()
    expect(page.get_by_role("button", name="Red")).to_be_disabled()
    expect(other.get_by_role("button", name="Red")).to_have_attribute("aria-pressed", "true")
    other.reload()
    expect(other.get_by_role("button", name="Red")).to_have_attribute("aria-pressed", "true")
    (tmp_path / "tts_export/table/init.lua").write_text(SCRIPT + 'printToAll("second edition")\n', encoding="utf-8")
    expect(page.locator(".tt-notices")).to_contain_text("files have changed", timeout=PATIENCE)
    page.get_by_role("button", name="Restart").click()
    expect(other.locator(".tt-lines")).to_have_text("second edition")
    expect(page.locator(".tt-errors")).to_be_hidden()


def take_turn(page, sight, places):
    """Lift each card in turn, and drop it where the mod's own hint says that it fits."""
    mat = page.locator("[data-type=Tile]").bounding_box()
    tile = next(thing for thing in sight["things"] if thing["type"] == "Tile")
    scale = mat["width"] / tile["size"][0]

    def move(x, z):
        across, down = x - tile["position"][0], tile["position"][2] - z
        page.mouse.move(mat["x"] + mat["width"] / 2 + across * scale, mat["y"] + mat["height"] / 2 + down * scale)

    def is_astray(thing):
        x, _, z = thing["position"]
        return thing["type"] == "Card" and -16 < z < 3 and all(abs(x - a) + abs(z - b) > 1 for a, b in places.values())

    hand = [thing for thing in sight["things"] if thing["type"] == "Card" and thing.get("hand") == "White"]
    cards = [f'.tt-tray [data-handle="{thing["handle"]}"]' for thing in hand]
    if "displaced" in sight["instruction"]:
        cards = [f'[data-handle="{thing["handle"]}"]' for thing in sight["things"] if is_astray(thing)]
    for card in cards:
        # Pieces glide on the page for a moment after they have stopped on the stand-in.
        page.wait_for_function("() => !document.getAnimations().length")
        if not point_at(page, card):
            return
        page.mouse.down()
        move(0, -18)
        try:
            hint = page.wait_for_function(HINT, timeout=3000).json_value()
        except playwright.TimeoutError:
            # The table changed under the pointer: let go, and look again.
            point_at(page, ".tt-tray")
            page.mouse.up()
            page.get_by_role("button", name="Fit").click()
            return
        fallback = "discard" if "discard pile" in hint["words"] else "vampires" if "pile" in hint["words"] else None
        if place := next(iter(hint["places"]), fallback):
            move(*places[place])
        else:
            point_at(page, ".tt-tray")
        page.mouse.up()
        page.wait_for_function("() => !document.querySelector('.tt-held, [data-id=hint_White]')")
        if place:
            return
        page.wait_for_function(LOOK)


@pytest.mark.long
def test_a_whole_game_of_the_vampires_is_played_by_mouse(serve, page, monkeypatch):
    monkeypatch.setattr("deckbuilder.studio.table.new_seed", lambda: 7)
    studio = serve(find_game("vampires"))
    mod = studio.watched.mod().mod
    places = {name: (at["x"], at["z"]) for name, at in plan_as_data(mod.catalogue, mod.plan)["places"].items()}
    page.goto(f"{studio.url}#table")
    page.get_by_role("button", name="16×").click()  # noqa: RUF001
    for name in ("bot_Red", "bot_Green", "bot_Blue", "setting_1", "setting_1", "setting_1"):
        xml(page, f"host_{name}").click()
    expect(xml(page, "target")).to_have_text("First to 4 points")
    for pile in page.locator("[data-type=Deck]").all():
        pile.hover()
        page.keyboard.press("r")
    expect(xml(page, "headline")).to_have_text("Ready to deal")
    xml(page, "deal").click()
    turns = 0
    while (sight := page.wait_for_function(LOOK).json_value()).get("button") != "again":
        if sight.get("button"):
            if point_at(page, f'[data-id="{sight["button"]}"]'):
                page.mouse.down()
                page.mouse.up()
        else:
            take_turn(page, sight, places)
            turns += 1
            assert turns < 150, "The game is not moving on."
    expect(xml(page, "headline")).to_contain_text("wins!")
    assert turns > 1
    expect(page.locator(".tt-errors")).to_be_hidden()
