import json

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.tts.install.saves_folder import Computer
from tests.tts.games import entry, every_link, linked_files, snapshot, write_game


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A game in the working folder, on a pretend computer: no test may find a real Saves folder."""
    write_game(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Computer, "this_one", lambda: Computer("linux", tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def saves(home):
    path = home / ".local/share/Tabletop Simulator/Saves"
    path.mkdir(parents=True)
    return path


def install(*arguments):
    return CliRunner().invoke(main, ["install", *map(str, arguments)], catch_exceptions=False)


def test_the_mod_goes_into_the_saves_folder_with_its_own_images(saves):
    result = install()
    assert result.exit_code == 0
    assert (saves / "tiny.png").is_file()
    links = linked_files(saves / "tiny.json")
    assert links
    assert all(path.is_file() and path.is_relative_to(saves.resolve()) for path in links)
    assert "other players cannot see" in result.stdout


def test_installing_again_replaces_the_mod_and_keeps_its_old_images(saves, tmp_path):
    install()
    old = linked_files(saves / "tiny.json")
    write_game(tmp_path, [entry(7)])
    install()
    assert [path.name for path in saves.glob("*.json")] == ["tiny.json"]
    assert linked_files(saves / "tiny.json") != old
    assert all(path.is_file() for path in old)


@pytest.mark.parametrize("name", ["tiny.json", "tiny.png"])
@pytest.mark.parametrize("was_ours", [False, True])
def test_a_file_that_is_not_as_we_wrote_it_is_left_alone(saves, name, was_ours):
    if was_ours:
        install()
    (saves / name).write_bytes(b"somebody's evening")
    for _ in range(2):
        assert f"Left {name} alone" in install().stdout
    assert (saves / name).read_bytes() == b"somebody's evening"
    assert [path.name for path in saves.glob("tiny (*).json")] == ["tiny (2).json"]


def test_it_takes_a_folder_and_builds_options(tmp_path):
    install("--saves-dir", "elsewhere", "--base-url", "https://example.com/m", "--out", "site")
    save = (tmp_path / "elsewhere/tiny.json").read_bytes()
    assert save == (tmp_path / "site/tiny.json").read_bytes()
    assert {link.rpartition("/")[0] for link in every_link(json.loads(save))} == {"https://example.com/m/images"}


def test_under_proton_the_links_are_on_drive_z(home, needs):
    needs("POSIX paths")
    prefix = home / ".steam/steam/steamapps/compatdata/286160/pfx"
    data = prefix / "drive_c/users/steamuser/Documents/My Games/Tabletop Simulator"
    data.mkdir(parents=True)
    install()
    assert {link[:11] for link in every_link(json.loads((data / "Saves/tiny.json").read_bytes()))} == {"file:///Z:\\"}


def test_without_the_game_it_says_so_and_makes_no_folder(home):
    result = install()
    assert (result.exit_code, home.exists()) == (1, False)
    assert "--saves-dir" in result.stderr


def test_a_broken_game_changes_nothing(saves, tmp_path):
    install()
    before = snapshot(saves)
    write_game(tmp_path, [entry(1, count=-1)])
    assert install().exit_code == 1
    assert snapshot(saves) == before
