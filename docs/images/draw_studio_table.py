"""Photograph the studio's Table tab on a laptop, in a game of The Vampires, with a card held over the mat."""

import shutil
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from deckbuilder.resources import find_game
from deckbuilder.studio.app import open_studio

BUTTONS = [f"host_bot_{seat}" for seat in ("Blue", "Green", "Red", "Yellow", "Purple")]
BUTTONS += ["shuffle_draw", "shuffle_vampires", "deal", "roll", "host_toggle"]

if __name__ == "__main__":
    with (
        patch("deckbuilder.studio.table.new_seed", return_value=7),
        open_studio(find_game("vampires")) as studio,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(viewport={"width": 1366, "height": 650}, device_scale_factor=1.25)
        page.set_default_timeout(90_000)
        page.goto(f"{studio.url}#table")
        page.locator(".tt-speeds [value='16']").click()
        for name in BUTTONS:
            page.locator(f"[data-id={name}]").wait_for()
            # A button that has just changed ignores a click.
            page.wait_for_timeout(200)
            page.locator(f"[data-id={name}]").click()
        page.locator("[data-id=headline]", has_text="White's turn").wait_for()
        page.locator(".tt-speeds [value='1']").click()
        page.locator(".tt-toasts:empty").wait_for(state="attached")
        page.locator(".tt-tray > [aria-label*=Attack]").first.hover()
        page.mouse.down()
        page.mouse.move(835, 310, steps=5)
        page.locator("[data-id=hint_White]").wait_for()
        page.wait_for_timeout(500)
        page.screenshot(path=Path(__file__).with_name("studio-table.jpg"), quality=82)
