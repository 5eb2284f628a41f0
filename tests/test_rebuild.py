"""A build that uses the cache gives the bytes of one that starts from nothing."""

import io
import os
import subprocess
import sys
from importlib import import_module

import pytest
from PIL import Image

from deckbuilder import cache
from deckbuilder.build import build_game
from deckbuilder.errors import ProblemError
from deckbuilder.render.encode import pictures
from deckbuilder.render.paint import painter
from deckbuilder.resources import GameFolder
from tests.render.games import HALVES, make_game, unit
from tests.tts.games import snapshot

URL = "https://example.com/mod"
FONTS = import_module("fontpkg_alegreya_sans").ROOT / "files"
BOXES = {
    "ground": {"picture": "halves.svg", "fit": "cover"},
    "photo": {"picture": "photo.png", "box": [0, 0, 20, 20]},
    "pips": {"shape": "ellipse", "repeat": 12, "box": ["{{ index * 8 }}", 90, 6, 6], "fill": "white"},
    "name": {"text": "{{ name }}", "font": "own", "size": 30},
}


def photo(colour):
    """Large enough for each card to be kept whole."""
    buffer = io.BytesIO()
    Image.new("RGB", (420, 420), colour).save(buffer, "PNG", compress_level=0)
    return buffer.getvalue()


def build(root, out="out"):
    build_game(GameFolder(root / "game/cards.yaml"), root / out, base_url=URL)
    return snapshot(root / out)


def clean_build(root):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKBUILDER_CACHE_DIR", str(root / "empty"))
        return build(root, "clean")


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path / "cache"))
    files = {
        "halves.svg": HALVES,
        "photo.png": photo("red"),
        "own.ttf": (FONTS / "AlegreyaSans-Medium.ttf").read_bytes(),
    }
    cards = [{"id": name.lower(), "name": name} for name in ("Ace", "Two", "Six")]
    make_game(tmp_path / "game", unit(**BOXES), cards, files, fonts={"own": {"regular": "own.ttf"}})
    return tmp_path


def edit(root, name, change):
    """Keeps the file's time, as a copy from an archive does."""
    path = root / "game" / name
    status = path.stat()
    path.write_bytes(change(path.read_bytes()))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


EDITS = {
    "data": ("cards.yaml", lambda old: old.replace(b"Two", b"Ten")),
    "layout": ("card_art/layouts.yaml", lambda old: old.replace(b"index * 8", b"index * 7")),
    "drawing": ("card_art/halves.svg", lambda old: old.replace(b"#f00", b"#0f0")),
    "photo": ("card_art/photo.png", lambda old: photo("blue")),
    "font": ("card_art/own.ttf", lambda old: (FONTS / "AlegreyaSans-Black.ttf").read_bytes()),
}


@pytest.mark.parametrize("name", EDITS)
def test_after_an_edit(root, name):
    before = build(root)
    edit(root, *EDITS[name])
    after = build(root)
    assert after == clean_build(root)
    assert after.keys() != before.keys()


def test_after_the_tool_changes(root, monkeypatch):
    before = build(root)
    draw_art = painter.draw_art
    monkeypatch.setattr(painter, "draw_art", lambda *arguments: draw_art(*arguments).faded(0.5))
    assert build(root) == before
    monkeypatch.setattr(cache, "tool_digest", lambda: "next version")
    assert build(root) == clean_build(root) != before


def test_the_tool_is_known_by_its_source_and_its_libraries(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    monkeypatch.syspath_prepend(tmp_path)
    digests = [cache.tool_digest.__wrapped__()]
    for name in ("module.py", "pillow-99.dist-info"):
        (tmp_path / name).touch()
        digests.append(cache.tool_digest.__wrapped__())
    assert len(set(digests)) == 3


def test_only_the_edited_card_is_drawn_again(root, monkeypatch):
    build(root)
    edit(root, *EDITS["data"])
    drawn, paint = [], painter.Painter.paint
    monkeypatch.setattr(painter.Painter, "paint", lambda *arguments: drawn.append(1) or paint(*arguments))
    build(root)
    assert len(drawn) == 1


@pytest.mark.parametrize("damage", [lambda old: old[: len(old) // 2], lambda old: old[:-1] + bytes([old[-1] ^ 1])])
def test_with_every_entry_damaged(root, damage):
    before = build(root)
    entries = list((root / "cache/format-1").iterdir())
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert entries
    assert build(root, "again") == before


def test_with_two_processes_at_once(root):
    command = [sys.executable, "-m", "deckbuilder", "build", root / "game", "--out", root / "out", "--base-url", URL]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert snapshot(root / "out") == build(root, "again") == clean_build(root)


def test_when_the_pictures_outgrow_memory(root, monkeypatch):
    before = build(root)
    monkeypatch.setattr(pictures, "_MEMORY_BYTES", 1)
    assert build(root, "again") == before


def test_a_build_lists_every_fault_although_it_stops_at_the_first(root):
    build(root)
    edit(root, "card_art/photo.png", lambda old: old[:-14] + b"??" + old[-12:])
    edit(root, "cards.yaml", lambda old: old.replace(b"Two", b"W" * 40))
    with pytest.raises(ProblemError, match=r"(?s)damaged.*does not fit"):
        build(root)
