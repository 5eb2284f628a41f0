import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests never touch the user's own cache. Workers share one, which CI warms, so a picture is drawn once."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "picture-cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKBUILDER_CACHE_DIR", os.environ.get("DECKBUILDER_TEST_CACHE_DIR") or str(shared))
        yield
