"""A real browser that can reach nothing but this computer."""

import os
import shutil
from contextlib import contextmanager

import pytest

CHOICE = "DECKBUILDER_BROWSER"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def find_browser():
    """A browser that is asked for by name must be there, which is how CI makes sure that nothing skips."""
    if chosen := os.environ.get(CHOICE):
        return shutil.which(chosen) or pytest.fail(f"{CHOICE} names '{chosen}', which is not a program.")
    found = next(filter(None, map(shutil.which, _NAMES)), None)
    return found or pytest.skip(f"No Chromium or Chrome is on PATH. Install one, or set {CHOICE} to its path.")


@contextmanager
def launch():
    program = find_browser()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def open_page(browser, width=1440, height=900):
    """Fails if the page's script throws, or if the page tries what its content security policy forbids."""
    faults = []
    with browser.new_context(viewport={"width": width, "height": height}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: faults.append(line.text) if "Content Security Policy" in line.text else None)
        yield page
    assert faults == []
