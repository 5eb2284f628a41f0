import gc
import os
from functools import cache

import pytest

from tests.studio import browser


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Also run the tests that are marked as long.")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would walk through all the modules and tests.


@pytest.fixture(scope="session", autouse=True)
def compiled_once():
    """Containers often set this, and each command that a test starts would then compile the package again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests never touch the user's own cache. Workers share one, so a picture is drawn once."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "picture-cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKBUILDER_CACHE_DIR", os.environ.get("DECKBUILDER_TEST_CACHE_DIR") or str(shared))
        yield


@pytest.fixture(scope="session", autouse=True)
def private_data(tmp_path_factory):
    """Nor do they touch the user's saved games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKBUILDER_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_drawing_ahead():
    """Or each studio would draw every card of its game in the background, while the test looks at the table."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("deckbuilder.studio.cards._PAUSE_BEFORE_DRAWING_AHEAD", 3600)
        yield


@pytest.fixture(scope="session", autouse=True)
def browser_closed():
    with browser.running:
        yield


def _has_symbolic_links(folder):
    (folder / "link").symlink_to(folder, target_is_directory=True)
    return (folder / "link").is_symlink()  # Wine reports success and makes nothing.


def _has_named_pipes(folder):
    os.mkfifo(folder / "pipe")
    return (folder / "pipe").is_fifo()


def _has_posix_paths(folder):
    return str(folder).startswith("/")


def _holds_open_files(folder):
    (folder / "new").touch()
    with (folder / "held").open("wb"):
        try:
            (folder / "new").replace(folder / "held")
        except PermissionError:
            return True
    return False


_PROBES = {
    "symbolic links": _has_symbolic_links,
    "named pipes": _has_named_pipes,
    "POSIX paths": _has_posix_paths,
    "locks on open files": _holds_open_files,
}


@pytest.fixture(scope="session")
def needs(tmp_path_factory):
    """`needs("symbolic links")` skips a test where a trial shows that this system or account lacks them."""

    @cache
    def has(ability):
        try:
            return _PROBES[ability](tmp_path_factory.mktemp("probe"))
        except (OSError, AttributeError):
            return False

    def skip_without(ability):
        if not has(ability):
            pytest.skip(f"There are no {ability} here.")

    return skip_without
