import shutil
import threading
from contextlib import closing, contextmanager

import pytest

from deckbuilder import watching
from deckbuilder.resources import GameFolder


def write(root, *names, text="x"):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@contextmanager
def watch(root):
    """Gives a function that waits for the next burst. The timer ends a watch that has missed one."""
    stop = threading.Event()
    timer = threading.Timer(20, stop.set)
    timer.start()
    try:
        with closing(watching.changes(GameFolder(root / "cards.yaml"), stop)) as bursts:
            yield lambda: {path.relative_to(root).as_posix() for path in next(bursts)}
    finally:
        timer.cancel()


@pytest.mark.parametrize("whole_tree", [False, True])
def test_only_the_games_own_files_count(tmp_path, monkeypatch, whole_tree):
    monkeypatch.setattr(watching, "WATCH_WHOLE_TREE", whole_tree)
    write(tmp_path, "cards.yaml")
    with watch(tmp_path) as burst:
        write(tmp_path, "build/a.png", ".git/HEAD", ".venv/a.svg", "notes.csv", "card_art/.a.svg.swp", "card_art/a~")
        write(tmp_path, "card_art/new/a.svg", "tts_export/rules/init.lua", "translations/de.yaml")
        assert burst() == {"card_art/new/a.svg", "tts_export/rules/init.lua", "translations/de.yaml"}
        for text in ("first", "then again"):
            write(tmp_path, "cards.yaml.new", text=text)
            (tmp_path / "cards.yaml.new").replace(tmp_path / "cards.yaml")
            assert burst() == {"cards.yaml"}
        # On Windows a folder that is watched by name cannot be removed, which is why the whole tree is watched there.
        shutil.rmtree(tmp_path / "card_art", ignore_errors=not whole_tree)
        assert burst() == {"card_art/new/a.svg"}


@pytest.mark.parametrize(
    "source", ["source: lists/a.csv", "cards: [a]\nsource: {sheets: [file], file: lists/a.csv}\n]"]
)
def test_the_live_spreadsheet_counts(tmp_path, source):
    write(tmp_path, "cards.yaml", text=source)
    with watch(tmp_path) as burst:
        write(tmp_path, "lists/other.csv", "lists/a.csv")
        assert burst() == {"lists/a.csv"}
