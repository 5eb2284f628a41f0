import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from deckbuilder.cache import Cache, digest

KEY = digest("key")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path))
    return tmp_path / "format-1"


def test_a_digest_depends_on_where_its_parts_end():
    assert digest("ab", "c") != digest("a", "bc")


def test_a_result_is_made_once(folder):
    assert [Cache().fetch(KEY, lambda made=made: made) for made in (b"first", b"second")] == [b"first", b"first"]


def test_a_disabled_cache_neither_reads_nor_writes(folder):
    Cache().put(KEY, b"old")
    assert Cache(enabled=False).fetch(KEY, lambda: b"new") == b"new"
    assert Cache().get(KEY) == b"old"


@pytest.mark.parametrize("damage", [lambda stored: b"", lambda stored: stored[:-1], lambda stored: stored[:-1] + b"?"])
def test_a_damaged_entry_is_a_miss(folder, damage):
    Cache().put(KEY, b"content")
    (folder / KEY).write_bytes(damage((folder / KEY).read_bytes()))
    assert Cache().get(KEY) is None


def test_a_folder_that_cannot_be_written_does_no_harm(folder):
    folder.write_text("a file is in the way")
    assert Cache().fetch(KEY, lambda: b"content") == b"content"


def test_writers_at_once_never_show_half_an_entry(folder):
    content = bytes(200_000)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: Cache().put(KEY, content) or Cache().fetch(KEY, lambda: content), range(20))) == {
            content
        }
    assert [path.name for path in folder.iterdir()] == [KEY]


def test_pruning_drops_the_oldest_entries_and_nothing_else(folder):
    cache, old = Cache(), digest("old")
    for key in (old, KEY):
        cache.put(key, bytes(100))
    (folder / "notes.txt").write_bytes(bytes(500))
    os.utime(folder / old, (1, 1))
    cache.prune(150)
    assert {path.name for path in folder.iterdir()} == {KEY, "notes.txt"}


def test_the_cache_stays_near_its_limit_however_much_is_written(folder, monkeypatch):
    monkeypatch.setattr("deckbuilder.cache.MAX_BYTES", 8000)
    cache = Cache()
    for number in range(100):
        cache.put(digest(str(number)), bytes(400))
    assert 4000 < sum(path.stat().st_size for path in folder.iterdir()) < 10_000


def test_short_runs_prune_hourly(folder, monkeypatch):
    pruned, prune = [], Cache.prune
    monkeypatch.setattr(Cache, "prune", lambda *arguments: pruned.append(1) or prune(*arguments))

    def prunings_after_a_run():
        monkeypatch.setattr("deckbuilder.cache._written", {})
        Cache().put(KEY, b"content")
        return len(pruned)

    assert [prunings_after_a_run(), prunings_after_a_run()] == [1, 1]
    os.utime(folder.with_suffix(".pruned"), (0, 0))
    assert prunings_after_a_run() == 2
