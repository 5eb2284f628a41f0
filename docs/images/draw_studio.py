"""Photograph the studio's Cards tab on a copy of The Vampires, edited since its last commit."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from deckbuilder.resources import GameFolder, find_game
from deckbuilder.studio.app import open_studio

EDITS = {
    "1\n    text: Keeps her fangs in a glass.": "2\n    text: Keeps her best fangs in a jar.",
    "batty-bramble\n": "batty-briar\n",
    "Batty Bramble": "Batty Briar",
}
ALL_DRAWN = """() => [...document.querySelectorAll('.picture')].every(picture => {
    const {top, bottom, height} = picture.getBoundingClientRect();
    return !height || top > innerHeight || bottom < 200 || picture.querySelector('img');
})"""


def edited_copy(root: Path) -> GameFolder:
    game, copy = find_game("vampires"), GameFolder(root / "cards.yaml")
    shutil.copy(game.catalogue, copy.catalogue)
    shutil.copytree(game.art, copy.art)
    shutil.copytree(game.export, copy.export)
    git = ["git", "-C", str(root), "-c", "user.name=Example", "-c", "user.email=example@example.invalid"]
    for words in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "A playtest"]):
        subprocess.run([*git, *words], check=True)
    text = copy.catalogue.read_text(encoding="utf-8")
    for old, new in EDITS.items():
        text = text.replace(old, new)
    copy.catalogue.write_text(text, encoding="utf-8")
    return copy


if __name__ == "__main__":
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        open_studio(edited_copy(Path(folder).resolve())) as studio,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(viewport={"width": 1600, "height": 730})
        page.goto(studio.url)
        page.get_by_label("Changes since").select_option("HEAD")
        page.locator('.tile[data-mark="changed"]').first.click()
        page.get_by_label("Zoom").fill("21")
        page.locator(".scroller").evaluate("element => element.scrollTo(0, 0)")
        page.wait_for_function(ALL_DRAWN)
        page.screenshot(path=Path(__file__).with_name("studio.jpg"), quality=80)
