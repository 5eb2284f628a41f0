import json
import sys
from pathlib import Path

import pytest

from deckbuilder.build import assemble_game
from deckbuilder.tts.check.report import check_save
from deckbuilder.tts.install.saves import install_mod
from deckbuilder.tts.links import file_link, link_in, linked_file
from deckbuilder.tts.save.stamps import stamp_in
from tests.tts.games import PLAN, SCRIPT, every_link, write_game

FOLDERS = ["My Games", "Zoë's jeux", "set #2", "100%", "a%20b"]


def opened_on_windows(link):
    """What the game does there, written apart from our own reading of links."""
    path = link.removeprefix("file:///")
    return Path(path if sys.platform == "win32" else path.removeprefix("Z:").replace("\\", "/"))


@pytest.mark.parametrize("name", FOLDERS)
def test_on_windows_and_proton_an_installed_link_is_the_plain_path(tmp_path, name):
    mod = assemble_game(write_game(tmp_path / "game", plan=PLAN, script=SCRIPT))
    save = install_mod(mod, tmp_path / "drive_c" / name / "Saves").save
    links = set(every_link(json.loads(save.read_bytes())))
    assert {opened_on_windows(link).read_bytes() for link in links} == {picture.content for picture in mod.pictures}
    assert all(f"\\{name}\\Saves\\" in link and "/" not in link.removeprefix("file:///") for link in links)
    assert [group.fault.code for group in check_save(save).groups] == ["local-link"]
    assert stamp_in(save.read_text(encoding="utf-8")) == mod.stamp


@pytest.mark.parametrize("top", ["native", "drive_c"])
@pytest.mark.parametrize("name", FOLDERS)
def test_a_link_leads_back_to_its_file(tmp_path, top, name):
    folder = tmp_path.resolve() / top / name
    assert linked_file(link_in(file_link(folder), "a.png")) == folder / "a.png"


def test_escapes_in_a_windows_link_are_not_decoded():
    assert linked_file("file:///Z:/My%20Games/a.png").parts[-2:] == ("My%20Games", "a.png")
    assert linked_file("https://example.com/a.png") is None
