import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.files import path_inside, write_atomically


def test_writing_replaces_the_file_and_leaves_nothing_else(tmp_path):
    path = tmp_path / "new" / "file"
    write_atomically(path, b"first")
    write_atomically(path, b"second")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"second", [path])


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError):
        write_atomically(tmp_path / "folder", b"content")
    assert list(tmp_path.iterdir()) == [tmp_path / "folder"]


@pytest.mark.parametrize("name", ["art/a é.png", "art\\a é.png", "other/../art/a é.png"])
def test_names_inside_the_folder_resolve(tmp_path, name):
    assert path_inside(tmp_path, name) == tmp_path.resolve() / "art" / "a é.png"


@pytest.mark.parametrize("name", ["../a", "..\\a", "/a", "C:\\a", "a\0"])
def test_names_outside_the_folder_are_refused(tmp_path, name):
    with pytest.raises(ProblemError, match="outside the game's folder"):
        path_inside(tmp_path, name)


def test_a_link_out_of_the_folder_is_refused(tmp_path, needs):
    needs("symbolic links")
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "link").symlink_to(tmp_path, target_is_directory=True)
    with pytest.raises(ProblemError, match="outside the game's folder"):
        path_inside(tmp_path / "game", "link/a")
