import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from deckbuilder.build import assemble_game, build_game
from deckbuilder.errors import ProblemError
from deckbuilder.resources import find_game
from deckbuilder.tts.install import manifest
from deckbuilder.tts.install.output import write_mod
from tests.tts.games import PLAN, SCRIPT, entry, linked_files, of_type, snapshot, write_game

BASE_URL = "https://example.com/mod"

KILLED_BUILD = """
import os, pathlib, sys
from deckbuilder.build import build_game
from deckbuilder.resources import find_game
replace = pathlib.Path.replace
pathlib.Path.replace = lambda self, target: os._exit(9) if target.suffix == sys.argv[3] else replace(self, target)
build_game(find_game(sys.argv[1]), pathlib.Path(sys.argv[2]))
"""


@pytest.fixture
def out(tmp_path):
    return tmp_path / "my öut"


@pytest.fixture
def game(tmp_path):
    """Writes one version or another of the same game."""
    return lambda version=1, **options: write_game(
        tmp_path / "game", [entry(version, count=2)], script=f"{SCRIPT[:-1]}, {version}\n", **options
    )


def test_the_vampires_builds(out):
    built = build_game(find_game("vampires"), out)
    save = json.loads(built.save.read_bytes())
    assert [len(deck["DeckIDs"]) for deck in of_type(save, "Deck")] == [13, 77]
    assert sum(item["Name"] == "Die_6" for item in save["ObjectStates"]) == 12
    for path in linked_files(built.save):
        with Image.open(path) as image:
            assert (image.format, image.mode) == ("JPEG", "RGB")
            assert max(image.size) <= 4096
    with Image.open(out / "vampires.png") as thumbnail:
        assert (thumbnail.format, thumbnail.size) == ("PNG", (256, 256))


def test_a_build_writes_the_save_its_images_and_its_script(game, out):
    built = build_game(game(plan=PLAN), out)
    assert list(out.glob("*.json")) == [built.save]
    assert linked_files(built.save) == set(built.images.resolve().iterdir())
    assert (out / "tiny.lua").read_bytes().decode() == json.loads(built.save.read_bytes())["LuaScript"] != ""


def test_the_same_input_gives_the_same_bytes_whatever_came_before(game, out, tmp_path):
    build_game(game(2, id="older"), out, image_format="png")
    build_game(game(), out, base_url=BASE_URL)
    build_game(game(), tmp_path / "clean", base_url=BASE_URL, use_cache=False)
    assert snapshot(out) == snapshot(tmp_path / "clean")


def test_unchanged_images_are_not_rewritten_and_damaged_ones_are(game, out):
    kept, damaged = sorted(build_game(game(), out).images.iterdir())
    before, identity = snapshot(out), kept.stat().st_ino
    damaged.write_bytes(b"")
    build_game(game(), out)
    assert (snapshot(out), kept.stat().st_ino) == (before, identity)


@pytest.mark.parametrize("fault", [{"cards": [entry(1, kind="nonsense")]}, {"script": "local = 1"}])
def test_a_game_with_an_error_writes_nothing(game, out, tmp_path, fault):
    build_game(game(), out)
    before = snapshot(out)
    with pytest.raises(ProblemError):
        build_game(write_game(tmp_path / "game", **fault), out)
    assert snapshot(out) == before


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("suffix", [".jpg", ".png", ".lua", ".json"])
def test_a_failed_write_leaves_the_last_build_whole(game, out, monkeypatch, suffix, error):
    build_game(game(), out)
    before = snapshot(out)
    del before[manifest.MANIFEST_NAME]
    write = manifest.write_atomically

    def failing(path, content):
        if path.suffix == suffix:
            raise error
        write(path, content)

    monkeypatch.setattr(manifest, "write_atomically", failing)
    with pytest.raises(type(error)):
        build_game(game(2), out)
    assert before.items() <= snapshot(out).items()


@pytest.mark.parametrize("suffix", [".jpg", ".json"])
def test_a_killed_build_leaves_the_last_one_playable_and_the_next_tidies_up(game, out, suffix):
    built = build_game(game(), out)
    before = snapshot(out)
    killed = subprocess.run([sys.executable, "-c", KILLED_BUILD, game(2).root, out, suffix], check=False)
    assert killed.returncode == 9
    assert built.save.read_bytes() == before["tiny.json"]
    assert all(path.is_file() for path in linked_files(built.save))
    build_game(game(), out)
    assert snapshot(out) == before


def test_builds_at_once_leave_one_whole_mod(game, out):
    mods = [assemble_game(game(version)) for version in range(4)]
    with ThreadPoolExecutor(4) as pool:
        (save,) = set(pool.map(lambda mod: write_mod(mod, out), mods * 5))
    assert linked_files(save) == set((out / "images").resolve().iterdir())
    assert (out / "tiny.lua").read_bytes().decode() == json.loads(save.read_bytes())["LuaScript"]


def test_other_peoples_files_are_kept(game, out):
    theirs = {"notes.json": b"{}", "images/main-1-0123456789ab.jpg": b"photo", "images/.draft.partial": b"x"}
    (out / "images").mkdir(parents=True)
    for name, content in theirs.items():
        (out / name).write_bytes(content)
    build_game(game(), out)
    build_game(game(2), out)
    assert theirs.items() <= snapshot(out).items()


@pytest.mark.parametrize("name", ["tiny.json", "tiny.png", "tiny.lua"])
def test_a_file_in_the_way_stops_the_build(game, out, name):
    out.mkdir()
    (out / name).write_bytes(b"mine")
    with pytest.raises(ProblemError, match="did not write it"):
        build_game(game(), out)
    (out / manifest.LOCK_NAME).unlink(missing_ok=True)
    assert snapshot(out) == {name: b"mine"}


def test_a_save_that_was_saved_over_is_neither_replaced_nor_pruned(game, out):
    save = build_game(game(), out).save
    save.write_bytes(b"a game in progress")
    with pytest.raises(ProblemError, match="changed since"):
        build_game(game(), out)
    build_game(game(id="renamed"), out)
    assert save.read_bytes() == b"a game in progress"


def test_a_manifest_cannot_reach_outside_its_folder(game, out, tmp_path):
    outside = tmp_path / "diary.json"
    outside.write_bytes(b"{}")
    out.mkdir()
    files = {name: [manifest.digest(b"{}")] for name in ("../diary.json", str(outside))}
    (out / manifest.MANIFEST_NAME).write_text(json.dumps({"format": 1, "finished": True, "files": files}))
    build_game(game(), out)
    assert outside.exists()


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1, "files": 3}', b"\xff"])
def test_a_damaged_manifest_is_made_again(game, out, damage):
    build_game(game(), out)
    before = snapshot(out)
    (out / manifest.MANIFEST_NAME).write_bytes(damage)
    build_game(game(), out)
    assert snapshot(out) == before
