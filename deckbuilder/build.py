"""A game's folder in; a mod out, in memory or on disk."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.errors import Problem, ProblemError, has_errors
from deckbuilder.files import default_output
from deckbuilder.resources import GameFolder
from deckbuilder.tts.install.output import IMAGES, write_mod
from deckbuilder.tts.save.mod import Mod, assemble
from deckbuilder.tts.save.saved_object import SavedObject
from deckbuilder.validation import check_rules, validate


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
    """Make the game's mod in memory. Making it meets any fault, so the full check runs only to list them all."""
    catalogue, problems = load_catalogue(folder, lang=lang)
    if catalogue is None:
        raise ProblemError(*problems)
    try:
        if not has_errors(problems):
            problems += check_rules(catalogue)
        if has_errors(problems):
            raise ProblemError(*problems)
        mod = assemble(catalogue, use_cache=use_cache, image_format=image_format)
    except ProblemError:
        validate(folder, lang=lang).sound_catalogue()
        raise
    return replace(mod, warnings=tuple(dict.fromkeys([*problems, *mod.warnings])))


def build_game(
    folder: GameFolder,
    out: Path | None = None,
    *,
    base_url: str | None = None,
    use_cache: bool = True,
    image_format: str = "jpg",
    lang: str | None = None,
    as_object: bool = False,
) -> Built:
    """Write the game's mod to `out`, by default `build/<its id>`. Nothing is written unless all of it can be made."""
    mod = assemble_game(folder, use_cache=use_cache, image_format=image_format, lang=lang)
    if as_object:
        mod, out = SavedObject.of(mod), out or default_output(f"{mod.catalogue.id}-object")
    return Built(mod, write_mod(mod, (out or default_output(mod.catalogue.id)).absolute(), base_url))
