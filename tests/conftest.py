import os
from functools import cache

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests never touch the user's own cache. Workers share one, which CI warms, so a picture is drawn once."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "picture-cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKBUILDER_CACHE_DIR", os.environ.get("DECKBUILDER_TEST_CACHE_DIR") or str(shared))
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
