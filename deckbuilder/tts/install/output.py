"""Writing a mod to its output folder, in an order that leaves the last good one whole if anything goes wrong."""

import re
from collections.abc import Mapping, Set
from pathlib import Path

from deckbuilder.files import tidy
from deckbuilder.outputs import check_replaceable, delete_stale
from deckbuilder.resources import GameFolder
from deckbuilder.tts.install.manifest import Manifest, digest, holds, locked, write_if_changed
from deckbuilder.tts.links import file_link
from deckbuilder.tts.save.mod import Mod

IMAGES = "images"

# A manifest can arrive with a stranger's folder, so it may name only the sort of file that we write.
_OUR_NAME = re.compile(rf"(?:{IMAGES}/[^/\\:\0]+\.(?:jpg|png|pdf)|[^/\\:\0]+\.(?:json|png|lua))")


def images_url(out: Path, base_url: str | None) -> str:
    """Where the save looks for its pictures. `base_url` is the address that stands for the folder `out`."""
    return f"{base_url.rstrip('/')}/{IMAGES}" if base_url else file_link(out / IMAGES)


def write_mod(mod: Mod, out: Path, base_url: str | None = None) -> Path:
    """Write the mod into `out`, remove what is left of earlier builds, and return the save's path."""
    stem = mod.catalogue.id
    save = f"{stem}.json"
    images = {f"{IMAGES}/{picture.name}": picture for picture in mod.pictures}
    named = {f"{stem}.png": mod.artwork.thumbnail} | ({f"{stem}.lua": mod.script.encode()} if mod.script else {})
    named[save] = mod.save_bytes(images_url(out, base_url))
    digests = {name: picture.digest for name, picture in images.items()}
    digests |= {name: digest(content) for name, content in named.items()}

    with locked(out) as manifest:
        # A picture is read only when it is needed, since a large deck's would fill the memory.
        stale_images = [name for name, picture in images.items() if not holds(out / name, picture.content)]
        stale_others = [name for name, content in named.items() if not holds(out / name, content)]
        stale = {out / name: name for name in stale_images + stale_others}
        check_replaceable(stale, mod.catalogue.folder, lambda path: _is_ours(stale[path], path, manifest))
        tidy(out / IMAGES)
        manifest.announce(digests)
        for name in stale_images:
            write_if_changed(out / name, images[name].content)
        _replace_together(out, named)
        _prune(out, digests.keys(), manifest, mod.catalogue.folder)
        manifest.finish(forget_others=True)
    return out / save


def _is_ours(name: str, path: Path, manifest: Manifest) -> bool:
    # A picture's name holds its content's hash, so one that differs is damaged. So is a file that a crash left empty.
    damaged = name in manifest.files and (name.startswith(f"{IMAGES}/") or not path.stat().st_size)
    return damaged or manifest.is_as_written(name, path)


def _replace_together(out: Path, files: Mapping[str, bytes]) -> None:
    """Replace the files in order. Unless the last is reached, put the others back."""
    *companions, last = files
    before = {name: (out / name).read_bytes() if (out / name).is_file() else None for name in companions}
    try:
        for name, content in files.items():
            write_if_changed(out / name, content)
    except BaseException:
        if not holds(out / last, files[last]):
            for name, old in before.items():
                if old is None:
                    (out / name).unlink(missing_ok=True)
                else:
                    write_if_changed(out / name, old)
        raise


def _prune(out: Path, keep: Set[str], manifest: Manifest, game: GameFolder) -> None:
    old = {out / name: name for name in manifest.files.keys() - keep if _OUR_NAME.fullmatch(name)}

    def is_spare(path: Path) -> bool:
        # Where case is ignored, an old name may be a kept file.
        twins = [out / kept for kept in keep if kept.casefold() == old[path].casefold()]
        return manifest.is_as_written(old[path], path) and not any(map(path.samefile, twins))

    delete_stale(old, game, is_spare)
