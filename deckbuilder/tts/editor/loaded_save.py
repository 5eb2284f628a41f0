"""The file of the save that the game has loaded, into which it writes whatever is pushed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from deckbuilder.errors import ProblemError
from deckbuilder.files import default_output
from deckbuilder.outputs import write_new_files
from deckbuilder.tts.check.local import openable_path
from deckbuilder.tts.install.manifest import Manifest, digest, locked
from deckbuilder.tts.install.saves import LASTING_FOLDER
from deckbuilder.tts.install.saves_folder import Computer, find_saves_folders


def keep_copy(script: str, interface: str) -> Path:
    """Write a script and UI that are about to be replaced to a folder named by their content, and return it."""
    files = {"Global.lua": script.encode(errors="replace"), "Global.xml": interface.encode(errors="replace")}
    folder = default_output("replaced-scripts").absolute() / digest(b"\0".join(files.values()))[:12]
    while any((folder / name).exists() and (folder / name).read_bytes() != kept for name, kept in files.items()):
        folder = folder.with_name(f"{folder.name}+")  # An earlier copy has been edited.
    write_new_files({folder / name: content for name, content in files.items()})
    return folder


@contextmanager
def keeping_ownership(save_path: str, game_id: str) -> Iterator[None]:
    """If the loaded save is as `install` left it, it still counts as that after the push made in this block."""
    ours = [save for save in _candidates(save_path) if Manifest(_record(save, game_id)).is_as_written(save.name, save)]
    yield
    for save in ours:
        with suppress(OSError, ValueError), locked(_record(save, game_id)) as manifest:
            content = save.read_bytes()
            # With a state in it, somebody has saved a game there meanwhile.
            if not json.loads(content).get("LuaScriptState"):
                manifest.announce({save.name: digest(content)})
                manifest.finish(forget_others=False)


def _record(save: Path, game_id: str) -> Path:
    return save.parent / LASTING_FOLDER / game_id


def _candidates(save_path: str) -> list[Path]:
    """Under Proton the game gives a Windows path, so the name is looked for in each Saves folder."""
    if (path := openable_path(save_path)) and path.is_file():
        return [path]
    with suppress(ProblemError):
        return [saves / PureWindowsPath(save_path).name for saves in find_saves_folders(Computer.this_one())]
    return []
