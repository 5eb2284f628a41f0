import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.resources import bundled_games, find_game


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", [None, "vampires"])
def test_the_default_game_is_bundled(name):
    assert find_game(name) == bundled_games()["vampires"]
    assert find_game(name).catalogue.is_file()


@pytest.mark.parametrize("name", [None, ".", "cards.yaml"])
def test_a_catalogue_at_hand_comes_first(tmp_path, name):
    (tmp_path / "cards.yaml").touch()
    assert find_game(name).root == tmp_path.resolve()


@pytest.mark.parametrize(("name", "cause"), [("vampirse", "Did you mean 'vampires'"), (".", "has no cards.yaml")])
def test_an_unknown_game_is_explained(name, cause):
    with pytest.raises(ProblemError, match=cause):
        find_game(name)
