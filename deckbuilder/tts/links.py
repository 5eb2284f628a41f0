"""Links to files on this computer, as Tabletop Simulator writes and reads them.

On Windows, and so under Proton, the game strips `file:///` and opens the rest as a plain path. It decodes no `%20`.
"""

import re
import sys
from pathlib import Path
from urllib.parse import quote, unquote

_SCHEME = "file:///"
_WINDOWS_LINK = re.compile(rf"{_SCHEME}([A-Za-z]:[/\\]|\\\\)", re.IGNORECASE)
_PROTON_DRIVE = "Z:"


def is_windows_link(link: str) -> bool:
    return bool(_WINDOWS_LINK.match(link))


def file_link(path: Path, platform: str = sys.platform) -> str:
    """The link that the game's own picker would give. A path inside a Proton prefix is on that prefix's drive Z."""
    real = path.resolve()
    if platform == "win32":
        return f"{_SCHEME}{real}"
    if "drive_c" in (*path.parts, *real.parts):
        return _SCHEME + _PROTON_DRIVE + str(real).replace("/", "\\")
    return real.as_uri()


def link_in(folder: str, name: str) -> str:
    """The link of a file, given that of its folder, which may be on the web."""
    if is_windows_link(folder):
        return folder.rstrip("/\\") + "\\" + name
    return f"{folder.rstrip('/')}/{quote(name)}"


def linked_file(link: str) -> Path | None:
    """The file that the game would open, which may not exist. None if the link is not to a file."""
    if not link.lower().startswith(_SCHEME):
        return None
    rest = link[len(_SCHEME) :]
    if sys.platform == "win32":
        return Path(rest)
    if is_windows_link(link):
        return Path(rest.removeprefix(_PROTON_DRIVE).replace("\\", "/"))
    return Path("/", unquote(rest).lstrip("/"))
