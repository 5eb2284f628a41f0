import pytest

from tests.changes.games import make_game


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    """The working folder, with an equal game in `../old`."""
    make_game(tmp_path / "top" / "old")
    monkeypatch.chdir(make_game(tmp_path / "top" / "game"))
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    return tmp_path / "top" / "game"
