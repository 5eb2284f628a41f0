"""Each starter is played to its end by mouse, going only by what the page shows."""

import re
import shutil
from contextlib import suppress

import pytest

from deckbuilder.resources import GameFolder, find_game
from tests.kit.table_game import GAME, write_table_game
from tests.studio.test_table_page import point_at, xml

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

# What White sees once the table is still and there is something to do.
LOOK = """() => {
  const shown = (id) => document.querySelector(`[data-id="${id}"]`);
  const things = [...document.querySelectorAll(".tt-piece")].map((piece) => piece.thing);
  if (shown("again")) return { over: true };
  if (!shown("say_White") || things.some((thing) => thing.moving || thing.holder)) return null;
  const buttons = [...document.querySelectorAll("[data-id^=pick_White]")].map((button) => button.dataset.id);
  const [say, news, held] = ["say_White", "log", "held_White"].map((id) => shown(id)?.textContent);
  return { say, news, held, buttons, things };
}"""
HAS_CHANGED = """({ say, news, held }) => {
  const words = (id) => document.querySelector(`[data-id="${id}"]`)?.textContent;
  return words("say_White") !== say || words("log") !== news || words("held_White") !== held;
}"""
DRAG = re.compile(r"drag a card from (your hand|“.*?”) to (your )?“(.*?)”\.(?: Allowed: (.*?)(?:,|\.$))?", re.MULTILINE)


class Mouse:
    def __init__(self, page, plan):
        self.page = page
        self.labelled = {
            place.caption.words: place for place in plan.places if place.caption and place.seat in (None, "White")
        }

    def move_to(self, x, z):
        """White's hand zone gives the page's scale."""
        point = self.page.evaluate(
            """([x, z]) => {
              const zones = [...document.querySelectorAll("[data-type=Hand]")];
              const piece = zones.find((zone) => zone.thing.hand === "White");
              const box = piece.getBoundingClientRect(), { position, size } = piece.thing, scale = box.width / size[0];
              const across = (x - position[0]) * scale, down = (position[2] - z) * scale;
              return [box.x + box.width / 2 + across, box.y + box.height / 2 + down];
            }""",
            [x, z],
        )
        self.page.mouse.move(*point)

    def drag(self, card, x, z):
        self.page.wait_for_function("() => !document.getAnimations().length")
        within = ".tt-tray " if card.get("hand") else ""
        if point_at(self.page, f'{within}[data-handle="{card["handle"]}"]'):
            self.page.mouse.down()
            self.move_to(x, z)
            self.page.mouse.up()

    def act(self, sight):
        cards = [thing for thing in sight["things"] if thing["type"] == "Card"]
        hand = [card for card in cards if card.get("hand") == "White"]
        drag = DRAG.search(sight["say"])
        if drag and (drag[1] == "your hand" or "Buy" in sight["say"]):
            loose = (
                hand if drag[1] == "your hand" else [card for card in cards if not (card["locked"] or card.get("hand"))]
            )
            allowed = [card for card in loose if card.get("label") and drag[4] in (None, card["label"])]
            goal = self.labelled[drag[3]].footprint
            if allowed:
                self.drag(
                    min(allowed, key=lambda card: abs(card["position"][2]) * (drag[1] != "your hand")), goal.x, goal.z
                )
        elif "to choose it" in sight["say"] and hand:
            self.drag(hand[0], 0, -5)
        elif point_at(self.page, f'[data-id="{sight["buttons"][0]}"]'):
            self.page.mouse.down()
            self.page.mouse.up()


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "bots", "rule", "value"),
    [
        ("eights", ["Red"], "hand_size", 3),
        ("hearts", ["Red", "Green", "Blue"], "hands", 1),
        ("market", ["Red"], "target_score", 2),
    ],
)
def test_a_starter_is_played_to_its_end_by_mouse(serve, page, monkeypatch, tmp_path, game, bots, rule, value):
    monkeypatch.setattr("deckbuilder.studio.table.new_seed", lambda: 7)
    catalogue = shutil.copytree(find_game(game).root, tmp_path / game) / "cards.yaml"
    text, count = re.subn(rf"\b{rule}: \d+", f"{rule}: {value}", catalogue.read_text(encoding="utf-8"))
    assert count == 1
    catalogue.write_text(text, encoding="utf-8")
    studio = serve(GameFolder(catalogue))
    mouse = Mouse(page, studio.watched.mod().mod.plan)
    page.goto(f"{studio.url}#table")
    page.get_by_role("button", name="16×").click()  # noqa: RUF001
    for seat in bots:
        xml(page, f"host_bot_{seat}").click()
    expect(xml(page, "headline")).to_have_text("Ready to deal")
    xml(page, "deal").click()
    plays = 0
    while not (sight := page.wait_for_function(LOOK).json_value()).get("over"):
        mouse.act(sight)
        # If the table changed under the pointer, look again.
        with suppress(playwright.TimeoutError):
            page.wait_for_function(HAS_CHANGED, arg=sight | {"things": []}, timeout=2000)
        plays += 1
        assert plays < 400, "The game is not moving on."
    expect(xml(page, "headline")).to_contain_text("win")
    assert plays > 0
    expect(page.locator(".tt-errors")).to_be_hidden()


def test_a_piles_count_includes_the_card_that_lies_loose_on_top(serve, page, tmp_path):
    """Of 30 cards, two seats hold four each and three are in the shop."""
    game = write_table_game(tmp_path / "game", **{"game.lua": GAME.replace("turn == 1", "turn == 0")})
    page.goto(f"{serve(game).url}#table")
    page.get_by_role("button", name="16×").click()  # noqa: RUF001
    xml(page, "host_bot_Red").click()
    expect(xml(page, "headline")).to_have_text("Ready to deal")
    xml(page, "deal").click()
    page.wait_for_function(LOOK)
    expect(page.locator("[data-type=Card] > .tt-count")).to_have_text("19")
    expect(page.locator(".tt-count")).to_have_count(1)
