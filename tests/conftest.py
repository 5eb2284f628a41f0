import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests never touch the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield
