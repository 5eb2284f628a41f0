"""A game's folder in; a mod out, in memory or on disk."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from deckbuilder.errors import Problem
from deckbuilder.files import default_output
from deckbuilder.resources import GameFolder
from deckbuilder.tts.install.output import IMAGES, write_mod
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.saved_object import SavedObject
from deckbuilder.validation import check


class Built(NamedTuple):
    mod: Mod
    save: Path

    @property
    def images(self) -> Path:
        return self.save.parent / IMAGES

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self.mod.warnings


def assemble_game(
    folder: GameFolder, *, use_cache: bool = True, image_format: str = "jpg", lang: str | None = None
) -> Mod:
    """Make the game's mod in memory."""
    return Mod.draw(check(folder, lang=lang, use_cache=use_cache).sound_game(), image_format)


def build_game(
    folder: GameFolder,
    out: Path | None = None,
    *,
    base_url: str | None = None,
    use_cache: bool = True,
    image_format: str = "jpg",
    lang: str | None = None,
    as_object: bool = False,
    before_writing: Callable[[Mod], None] | None = None,
) -> Built:
    """Write the game's mod to `out`, by default `build/<its id>`. Nothing is written unless all of it can be made."""
    game = check(folder, lang=lang, use_cache=use_cache).sound_game()
    mod = (SavedObject if as_object else Mod).draw(game, image_format)
    if before_writing:
        before_writing(mod)
    out = out or default_output(f"{game.catalogue.id}-object" if as_object else game.catalogue.id)
    return Built(mod, write_mod(mod, out.absolute(), base_url))
