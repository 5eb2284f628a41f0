"""Links to files on a disk. A network share or device that a save names is never opened."""

import os
import posixpath
import re
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from deckbuilder.tts.check.findings import Fault
from deckbuilder.tts.check.images import Verdict, judge_image, judge_pdf
from deckbuilder.tts.links import is_windows_link

LOCAL = Fault(
    "local-link",
    "A link is to a local file, which other players cannot see.",
    "To play online, upload it with the game's Cloud Manager or host it.",
    "warning",
)
ELSEWHERE = Fault("other-computer", "A file seems to be on another computer, so it was not checked.", None, "warning")
NOT_OPENED = Fault("not-opened", "A link names a network share or a device, so it was not opened.", None, "warning")
MISSING = Fault("missing-file", "A linked file is missing.")
ENCODED = Fault(
    "encoded-link",
    "A Windows link has percent escapes such as %20, which the game does not decode, so the file will not load.",
    "Write the path as Explorer shows it. If deckbuilder installed this save, run 'install' again.",
)
UNREADABLE = Fault("unreadable-file", "A linked file cannot be read.")

_DRIVE = re.compile(r"[A-Za-z]:/")
_ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")
_SYSTEM = re.compile(r"//|/(\?\?|dev|proc|sys|net|network|afs|smb)(/|$)|/run/user/\d+/gvfs", re.I)
_WINDOWS_DEVICE = re.compile(r"/(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *([.:/]|$)", re.I)
_OWNER = re.compile(r"([A-Za-z]:)?/(home|users|media|mnt|volumes)/[^/]+(?=/)|[A-Za-z]:/|/[^/]+(?=/)", re.I)
_REMOTE_DRIVE = 4


def is_local(link: str) -> bool:
    return bool(re.match(r"file:|[A-Za-z]:[/\\]|[/\\]", link, re.I))


def local_path(link: str) -> str | None:
    """The path with forward slashes, or None for a share or a device. Only the text is looked at."""
    path = link.replace("\\", "/")
    if path[:5].lower() == "file:":
        # The game's picker may write a fourth slash on macOS and Linux.
        path = re.sub(r"^//(localhost)?(?=/)|^//(?=[A-Za-z]:/)", "", path[5:], count=1, flags=re.I)
        path = re.sub(r"^/(?=[A-Za-z]:/|/(Users|home|tmp)/)", "", path)
    if path.startswith("//"):
        return None
    drive = path[:2] if _DRIVE.match(path) else ""
    rest = posixpath.normpath("/" + path[len(drive) :].lstrip("/"))
    # Proton shows the whole of a Linux disk as Z.
    if drive.upper() in ("", "Z:") and _SYSTEM.match(rest):
        return None
    return None if drive and _WINDOWS_DEVICE.search(rest) else drive + rest


def openable_path(link: str) -> Path | None:
    """The path on this computer, unless it is another system's, a share or a device."""
    path = local_path(link)
    path = path and _on_this_system(path)
    return Path(path) if path and not _is_remote_drive(path) else None


def judge_local(link: str, advised_side: int | None, *, pdf: bool = False) -> Iterator[Verdict]:
    """`advised_side` is None for a file that need not be an image."""
    yield LOCAL, ""
    # Only on macOS and Linux does the game decode percent escapes.
    on_windows = is_windows_link(link) or bool(_DRIVE.match(link.replace("\\", "/")))
    verdicts = list(_judge_file([link] if on_windows else [unquote(link), link], advised_side, pdf))
    if on_windows and _ESCAPE.search(link) and verdicts in ([(MISSING, "")], [(ELSEWHERE, "")]):
        verdicts = [(ENCODED, "")]
    yield from verdicts


def _judge_file(links: list[str], advised_side: int | None, pdf: bool) -> Iterator[Verdict]:
    """Judge the first of these spellings that names a file."""
    spellings = list(map(local_path, links))
    paths = [_on_this_system(path) for path in spellings if path is not None]
    if None in spellings or any(_is_remote_drive(path) for path in paths if path):
        yield NOT_OPENED, ""
        return
    here = [path for path in paths if path and _owner_is_here(path)]
    if not here:
        yield ELSEWHERE, ""
        return
    for path in map(Path, here):
        try:
            mode = path.stat().st_mode
            if stat.S_ISDIR(mode):
                yield UNREADABLE, "It is a folder."
            elif not stat.S_ISREG(mode):
                yield NOT_OPENED, ""
            elif pdf:
                with path.open("rb") as stream:
                    yield from judge_pdf(stream.read(1024))
            elif advised_side:
                with path.open("rb") as stream:
                    yield from judge_image(stream, advised_side)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            continue
        except OSError as error:
            yield UNREADABLE, f"{error.strerror}."
        return
    yield MISSING, ""


def _on_this_system(path: str) -> str | None:
    if os.name == "nt":
        return path if _DRIVE.match(path) else None
    if re.match(r"[Zz]:/(home|tmp|var|mnt|media|run)/", path):
        return path[2:]
    return None if _DRIVE.match(path) else path


def _is_remote_drive(path: str) -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(f"{path[:2]}\\") == _REMOTE_DRIVE)
    return False


def _owner_is_here(path: str) -> bool:
    """Whether this computer has the home folder, drive or top folder that the path starts with."""
    owner = _OWNER.match(path)
    try:
        return owner is None or Path(owner[0]).is_dir()
    except OSError:
        return False
