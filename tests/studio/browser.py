"""A real browser that can reach nothing but this computer."""

import atexit
import os
import shutil
from contextlib import ExitStack, contextmanager
from functools import cache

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
# The first line would load pages of Chromium's own for every window, which takes longer than most tests do.
# This list replaces Playwright's, so the rest repeats what matters of that.
_UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess,"
    "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,Translate,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,"
    "AimEnabled,NetworkTimeServiceQuerying,PreconnectToSearch,ThirdPartyStoragePartitioning"
)
_FRUGAL = ("--disable-gpu", "--disable-software-rasterizer", f"--disable-features={_UNUSED_FEATURES}")

running = ExitStack()
"""Holds the browser until the tests' session, or else the process, ends."""
atexit.register(running.close)


def find_browser():
    """A browser that is asked for by name must be there, which is how CI makes sure that nothing skips."""
    if chosen := os.environ.get(CHOICE):
        return shutil.which(chosen) or pytest.fail(f"{CHOICE} names '{chosen}', which is not a program.")
    found = next(filter(None, map(shutil.which, _NAMES)), None)
    return found or pytest.skip(f"No Chromium or Chrome is on PATH. Install one, or set {CHOICE} to its path.")


@cache
def _shared_browser():
    program = find_browser()
    from playwright.sync_api import sync_playwright

    playwright = running.enter_context(sync_playwright())
    return running.enter_context(playwright.chromium.launch(executable_path=program, args=[*_OFFLINE, *_FRUGAL]))


@contextmanager
def launch():
    """One browser serves all the tests of a process. The windows that are opened within the block close with it."""
    browser = _shared_browser()
    earlier = list(browser.contexts)
    try:
        yield browser
    finally:
        for context in [context for context in browser.contexts if context not in earlier]:
            context.close()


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
