"""Putting a mod where the game lists it, without touching anybody's saved game."""

import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from deckbuilder.files import tidy
from deckbuilder.outputs import objections_to
from deckbuilder.resources import GameFolder
from deckbuilder.tts.install.manifest import Manifest, digest, locked, write_if_changed
from deckbuilder.tts.install.output import images_url
from deckbuilder.tts.links import file_link
from deckbuilder.tts.save.mod import Mod

LASTING_FOLDER = "deckbuilder-images"


@dataclass(frozen=True)
class Installed:
    """`spared` is the file that had the save's usual name and was not ours to replace."""

    save: Path
    images: Path
    spared: Path | None


def install_mod(mod: Mod, saves: Path, *, base_url: str | None = None, platform: str = sys.platform) -> Installed:
    """Copy the pictures to a folder that is never pruned, since saved games link to them, then write the save."""
    stem, game = mod.catalogue.id, mod.catalogue.folder
    images = saves / LASTING_FOLDER / stem
    save = mod.save_bytes(images_url(images, base_url) if base_url else file_link(images, platform))

    with locked(images) as manifest:
        tidy(saves)
        for picture in mod.pictures:
            write_if_changed(images / picture.name, picture.content)
        names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        name = next(name for name in names if not _in_the_way(saves, name, game, manifest))
        spared = _in_the_way(saves, stem, game, manifest)
        files = {f"{name}.png": mod.artwork.thumbnail, f"{name}.json": save}
        manifest.announce({file_name: digest(content) for file_name, content in files.items()})
        for file_name, content in files.items():
            write_if_changed(saves / file_name, content)
        manifest.finish(forget_others=False)
    return Installed(saves / f"{name}.json", images, spared)


def _in_the_way(saves: Path, stem: str, game: GameFolder, manifest: Manifest) -> Path | None:
    """The save or thumbnail of this name, if there is one and it may not be replaced."""
    paths = (saves / f"{stem}.json", saves / f"{stem}.png")
    return next(iter(objections_to(paths, game, lambda path: manifest.is_as_written(path.name, path))), None)
