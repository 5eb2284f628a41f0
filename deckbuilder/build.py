"""A game's folder in; a mod out, in memory or on disk."""

from dataclasses import dataclass, replace
from pathlib import Path

from deckbuilder.errors import Problem
from deckbuilder.resources import GameFolder
from deckbuilder.tts.mod import Mod, assemble
from deckbuilder.tts.output import IMAGES, write_mod
from deckbuilder.validation import validate


@dataclass(frozen=True)
class Built:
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
    """Validate the game and make its mod in memory."""
    report = validate(folder, lang=lang)
    mod = assemble(report.sound_catalogue(), use_cache=use_cache, image_format=image_format)
    return replace(mod, warnings=tuple(report.problems))


def build_game(
    folder: GameFolder,
    out: Path | None = None,
    *,
    base_url: str | None = None,
    use_cache: bool = True,
    image_format: str = "jpg",
    lang: str | None = None,
) -> Built:
    """Write the game's mod to `out`, by default `build/<its id>`. Nothing is written unless all of it can be made."""
    mod = assemble_game(folder, use_cache=use_cache, image_format=image_format, lang=lang)
    return Built(mod, write_mod(mod, (out or Path("build", mod.catalogue.id)).absolute(), base_url))
