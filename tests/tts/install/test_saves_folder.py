import os

import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.tts.install.saves_folder import Computer, find_saves_folders

GAME = "Tabletop Simulator"
PREFIX = "steamapps/compatdata/286160/pfx/drive_c/users/steamuser"
FLATPAK = ".var/app/com.valvesoftware.Steam"


def made(path):
    path.mkdir(parents=True)
    return path


@pytest.mark.parametrize(
    ("platform", "parent"),
    [
        ("win32", "Documents/My Games"),
        ("win32", "OneDrive/Documents/My Games"),
        ("darwin", "Library"),
        ("linux", ".local/share"),
        ("linux", f"{FLATPAK}/.local/share"),
        ("linux", "snap/steam/common/.local/share"),
        ("linux", f".local/share/Steam/{PREFIX}/Documents/My Games"),
        ("linux", f".steam/steam/{PREFIX}/My Documents/My Games"),
        ("linux", f"{FLATPAK}/.local/share/Steam/{PREFIX}/Documents/My Games"),
        ("linux", f"snap/steam/common/.local/share/Steam/{PREFIX}/Documents/My Games"),
    ],
)
def test_r16_the_folder_is_found(tmp_path, platform, parent):
    data = made(tmp_path / parent / GAME)
    assert find_saves_folders(Computer(platform, tmp_path)) == [data / "Saves"]


def test_windows_prefers_its_known_folder_then_onedrive(tmp_path):
    homes = ("D/Dokumente", "OneDrive - Work/Documents", "Documents")
    expected = [made(tmp_path / name / "My Games" / GAME) / "Saves" for name in homes]
    computer = Computer("win32", tmp_path, {"OneDrive": str(tmp_path / "OneDrive - Work")}, tmp_path / homes[0])
    assert find_saves_folders(computer) == expected


def test_r16_proton_in_another_library_wins_if_it_was_used_last(tmp_path, needs):
    needs("symbolic links")
    needs("POSIX paths")
    native = made(tmp_path / ".local/share" / GAME / "Saves")
    proton = made(tmp_path / "big disk" / PREFIX / "Documents/My Games" / GAME / "Saves")
    listing = f'"libraryfolders"\n{{\n\t"1"\n\t{{\n\t\t"path"\t\t"{tmp_path}/big disk"\n\t}}\n}}\n'
    (made(tmp_path / ".local/share/Steam/steamapps") / "libraryfolders.vdf").write_text(listing)
    (made(tmp_path / ".steam") / "steam").symlink_to(tmp_path / ".local/share/Steam")
    for saves, moment in ((native, 1000), (proton, 2000)):
        (saves / "TS_AutoSave.json").touch()
        os.utime(saves / "TS_AutoSave.json", (moment, moment))
    assert find_saves_folders(Computer("linux", tmp_path)) == [proton, native]


def test_with_no_game_the_message_says_what_to_do(tmp_path):
    with pytest.raises(ProblemError, match="--saves-dir"):
        find_saves_folders(Computer("linux", tmp_path))
    assert list(tmp_path.iterdir()) == []
