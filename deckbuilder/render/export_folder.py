"""The folder that `deckbuilder render` writes, and the record by which a later run knows its own files."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

from deckbuilder.cache import digest
from deckbuilder.files import holds, reported_as, tidy, write_atomically
from deckbuilder.outputs import check_replaceable, delete_stale, sole_use
from deckbuilder.resources import GameFolder

RECORD = ".rendered"

# A record can arrive with a stranger's folder, so it may name only the sort of file that we write.
_OUR_NAME = re.compile(r"(sheets|cards|backs|board)/[a-z0-9-]+\.(jpg|png)|order\.csv|contact-sheet\.jpg")


def write_export(out: Path, files: Iterable[tuple[str, bytes]], game: GameFolder, *, keep_others: bool = False) -> None:
    """Write all the files, or none if any is in the way, and delete what is left of earlier runs."""
    with sole_use(out), ExitStack() as stack:
        with reported_as(out):
            # Until all are drawn they wait in a file with no name, since a large deck's would fill the memory.
            waiting = stack.enter_context(TemporaryFile(dir=out))
        digests, lengths = {}, {}
        for name, content in files:
            digests[name] = digest(content)
            if name not in lengths and not holds(out / name, content):
                lengths[name] = waiting.write(content)
        earlier = _as_written(out)
        ours = {out / name for name in earlier}
        check_replaceable([out / name for name in lengths], game, ours.__contains__)
        # Claimed first, so that they are still known to be ours if the process is killed.
        _store(out, files=earlier, coming=digests)
        tidy(*{(out / name).parent for name in (*earlier, *digests)})
        waiting.seek(0)
        for name, length in lengths.items():
            write_atomically(out / name, waiting.read(length))
        if keep_others:
            digests = earlier | digests
        delete_stale([out / name for name in earlier.keys() - digests.keys()], game, ours.__contains__)
        _store(out, files=digests)


def _as_written(out: Path) -> dict[str, str]:
    """The hash of each recorded file that is still as we wrote it, or that a crash has left empty."""
    try:
        record = json.loads((out / RECORD).read_bytes())
        claims = [*record["files"].items(), *record.get("coming", {}).items()]
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    found = {}
    for name, claimed in claims:
        if _OUR_NAME.fullmatch(name) and (out / name).is_file():
            actual = digest((out / name).read_bytes())
            if actual in (claimed, digest(b"")):
                found[name] = actual
    return found


def _store(out: Path, **lists: Mapping[str, str]) -> None:
    with reported_as(out):
        write_atomically(out / RECORD, json.dumps({"format": 1, **lists}, indent=1, sort_keys=True).encode())
