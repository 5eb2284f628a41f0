"""Writing an updated save: its pictures first, then a copy of what it replaces, then the save."""

from itertools import count
from pathlib import Path

import orjson

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import holds
from deckbuilder.outputs import OutputFile, write_new_files
from deckbuilder.readers.save_file import Document, SpeltNumber
from deckbuilder.tts.install.manifest import Manifest, digest, locked, write_if_changed
from deckbuilder.tts.install.saves import LASTING_FOLDER
from deckbuilder.tts.links import link_in
from deckbuilder.tts.save.mod import Mod


def lasting_folder(save: Path, mod: Mod) -> Path:
    """Beside the save, where `install` keeps its own pictures. Nothing there is ever deleted."""
    return save.parent / LASTING_FOLDER / mod.catalogue.id


def write_save(document: Document, mod: Mod, target: Path, images_url: str) -> Path | None:
    """Returns the copy of the file that was at `target`, if there was one."""
    content, images = _as_bytes(document), lasting_folder(target, mod)
    # Under a name of its own in the record, or `install` would take a game in progress for its own save.
    record = f"updated/{target.name}"

    def is_replaceable(present: bytes) -> bool:
        if target == document.file.resolve():
            return present == document.content
        return digest(present) in Manifest(images).files.get(record, ())

    output = OutputFile(target, mod.catalogue.folder, is_replaceable)
    with locked(images) as manifest:
        for picture in mod.artwork.pictures:
            if orjson.dumps(link_in(images_url, picture.name)) in content:
                write_if_changed(images / picture.name, picture.content)
        if holds(target, content):
            return None
        backup = _keep_copy(target) if target.is_file() and target.stat().st_size else None
        is_installed = target == document.file.resolve() and manifest.is_as_written(target.name, target)
        manifest.announce({target.name if is_installed else record: digest(content)})
        output.write(content)
        manifest.finish(forget_others=False)
    return backup


def _keep_copy(save: Path) -> Path:
    """The name does not end in .json, so that the game does not list it."""
    content = save.read_bytes()
    names = (save.with_name(f"{save.name}.{number}.bak") for number in count(1))
    backup = next(path for path in names if holds(path, content) or not (path.exists() or path.is_symlink()))
    write_new_files({backup: content})
    return backup


def _as_bytes(document: Document) -> bytes:
    """Laid out as the game does it, with the file's own line ends."""

    def as_spelt(number: SpeltNumber) -> orjson.Fragment:
        return orjson.Fragment(number.spelling)

    try:
        content = orjson.dumps(document.root, as_spelt, orjson.OPT_INDENT_2)
    except orjson.JSONEncodeError:
        message = "A text in this save has half of a character, so it cannot be written back as it is."
        suggestion = "Load it in Tabletop Simulator, and save it again."
        raise ProblemError(Problem(message, Position(document.file), suggestion=suggestion)) from None
    content += b"\n" * document.content.endswith(b"\n")
    return content.replace(b"\n", b"\r\n") if b"\r\n" in document.content else content
