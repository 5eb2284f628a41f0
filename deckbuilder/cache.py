"""Results kept on disk under a hash of their inputs. Whatever goes wrong here is only a miss."""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import time

from isal import isal_zlib

from deckbuilder.files import write_atomically

MAX_BYTES = 1024**3

_ENTRY_NAME = re.compile(r"[0-9a-f]{64}|\.[0-9a-f]{12}\.partial")
_CHECKSUM_BYTES = 4
_PRUNED_MARK = ".pruned"
_SECONDS_BETWEEN_PRUNINGS = 3600
_LIBRARY = re.compile(r"(?i)(isal|jinja2|lupa|noto|pillow|python.bidi|resvg|svg2png|tree.sitter|uharfbuzz).*-info")
_WITHOUT_SOURCES = ("__pycache__", "_games")
_written: dict[Path, int] = {}


def digest(*parts: bytes | str) -> str:
    """A hash of the parts, in which no two ways of splitting the same bytes agree."""
    hashed = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hashed.update(b"%d:" % len(content))
        hashed.update(content)
    return hashed.hexdigest()


def _sources(folder: str) -> Iterator[bytes]:
    # Every build waits for this, and `Path.rglob` takes several times as long.
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.endswith(".py"):
            with open(entry.path, "rb", buffering=0) as file:  # noqa: PTH123
                yield file.read()
        elif entry.is_dir() and entry.name not in _WITHOUT_SOURCES:
            yield from _sources(entry.path)


@cache
def tool_digest() -> str:
    """All that decides a result apart from its inputs: our source, Python, and the libraries."""
    sources = _sources(str(Path(__file__).parent))
    # An installed library's folder has its version in its name; importlib.metadata is slow to say the same.
    libraries = set()
    for folder in sys.path:
        with suppress(OSError):
            libraries |= set(filter(_LIBRARY.fullmatch, os.listdir(folder or ".")))  # noqa: PTH208
    return digest(sys.version, *sorted(libraries), *sources)


def cache_key(*inputs: object) -> str:
    return digest(tool_digest(), repr(inputs))


def cache_folder() -> Path:
    if chosen := os.environ.get("DECKBUILDER_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("tts-deckbuilder", appauthor=False)


def _checksum(key: str, content: bytes) -> bytes:
    # The key is in it, so that a whole entry under the wrong name is a miss too.
    return isal_zlib.crc32(content, isal_zlib.crc32(key.encode())).to_bytes(_CHECKSUM_BYTES)


def _was_pruned_lately(folder: Path) -> bool:
    try:
        return 0 <= time() - folder.with_suffix(_PRUNED_MARK).stat().st_mtime < _SECONDS_BETWEEN_PRUNINGS
    except OSError:
        return False


class Cache:
    """Keys come from `cache_key`. Any number of threads and processes may share the folder."""

    def __init__(self, *, enabled: bool = True) -> None:
        self._folder = cache_folder() / "format-1" if enabled else None
        if enabled:
            tool_digest()  # Now, or every thread that starts drawing would work it out.

    def get(self, key: str) -> bytes | None:
        if self._folder is None:
            return None
        path = self._folder / key
        try:
            with path.open("rb") as file:
                checksum, content = file.read(_CHECKSUM_BYTES), file.read()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return content if checksum == _checksum(key, content) else None

    def put(self, key: str, content: bytes) -> None:
        if self._folder is None:
            return
        # Pruning looks at every entry, so it is done hourly, or once this process has written a good share.
        if self._folder not in _written:
            _written[self._folder] = 0 if _was_pruned_lately(self._folder) else MAX_BYTES
        _written[self._folder] += len(content)
        if _written[self._folder] > MAX_BYTES // 8:
            _written[self._folder] = 0
            self.prune(MAX_BYTES)
        with suppress(OSError):
            write_atomically(self._folder / key, _checksum(key, content) + content)

    def fetch(self, key: str, make: Callable[[], bytes]) -> bytes:
        content = self.get(key)
        if content is None:
            content = make()
            self.put(key, content)
        return content

    def prune(self, max_bytes: int = MAX_BYTES) -> None:
        """Delete the entries used longest ago until the rest fit."""
        if self._folder is None:
            return
        with suppress(OSError):
            write_atomically(self._folder.with_suffix(_PRUNED_MARK), b"")
        with suppress(OSError), os.scandir(self._folder) as listing:
            entries = [(entry.stat(), entry.name) for entry in listing if _ENTRY_NAME.fullmatch(entry.name)]
            total = 0
            for status, name in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                total += status.st_size
                if total > max_bytes:
                    (self._folder / name).unlink(missing_ok=True)
