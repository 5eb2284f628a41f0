"""A game with some of its settings changed, and its Lua bundled with the simulator's."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from deckbuilder.catalogue.declarations import setting_name
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.catalogue.reading import untyped
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.lua.bundle import Bundle
from deckbuilder.lua.effects import declared_effects
from deckbuilder.lua.game import bundle_game, check_game, data_modules
from deckbuilder.lua.kit import has_own_module, is_kit_game, kit_modules
from deckbuilder.plan.load import PLAN_NAME, seat_colours
from deckbuilder.plan.seating import CHOSEN_FIRST
from deckbuilder.readers.document import Node
from deckbuilder.resources import GameFolder

_LOOP = Path(__file__).with_name("loop")


@dataclass(frozen=True)
class Variant:
    """`catalogue` has `changes` in its rules already. `new_settings` are those of them that its file lacks."""

    catalogue: Catalogue
    changes: Mapping[str, str]
    new_settings: tuple[str, ...]
    seats: tuple[str, ...]
    warnings: tuple[Problem, ...]

    @property
    def label(self) -> str:
        changes = ", ".join(f"{key}={text}" for key, text in self.changes.items())
        return f"{self.catalogue.name} with {changes}" if changes else self.catalogue.name


def load_variant(folder: GameFolder, changes: Mapping[str, str] | None = None) -> Variant:
    """`changes` are as typed, and are read and checked as if they stood under `rules:`."""
    catalogue, problems = load_catalogue(folder, find_effects=declared_effects)
    if catalogue is None or has_errors(problems):
        raise ProblemError(*problems)
    if not _has_module(folder, "rules"):
        message = f"{catalogue.name} has no rules, so there is nothing to play."
        raise ProblemError(Problem(message, suggestion="docs/script/kit.md describes tts_export/game.lua."))
    typed = {setting_name(key): text for key, text in (changes or {}).items()}
    values = {key: untyped(Node(text, written=text), setting=True) for key, text in typed.items()}
    places = {f"rules.{key}": Position(Path(f"{key}={text}")) for key, text in typed.items()}
    changed = replace(catalogue, rules={**catalogue.rules, **values}, positions={**catalogue.positions, **places})
    problems += check_game(changed)
    if has_errors(problems):
        raise ProblemError(*problems)
    return Variant(
        changed, typed, tuple(key for key in typed if key not in catalogue.rules), _seats(catalogue), (*problems,)
    )


def bundle_simulator(catalogue: Catalogue, entry: str = "simulator", **roots: Path) -> Bundle:
    """Another `entry`, from `roots`, can use the game loop in a way of its own."""
    parts = ", ".join(
        f'{name} = require("rules.{name}")' if _has_module(catalogue.folder, f"rules.{name}") else f"{name} = {{}}"
        for name in ("bots", "playtest")
    )
    modules = {"simulator.parts": f"return {{ {parts} }}"}
    if is_kit_game(catalogue.folder) and (catalogue.folder.export / PLAN_NAME).exists():
        modules |= data_modules({"plan": {"seats": [{"colour": seat} for seat in seat_colours(catalogue)]}})
    return bundle_game(catalogue, entry, modules, {"simulator": _LOOP, **roots})


def _has_module(folder: GameFolder, name: str) -> bool:
    return has_own_module(folder, name) or name in kit_modules(folder)


def _seats(catalogue: Catalogue) -> tuple[str, ...]:
    """A kit game with no plan of its own has the seats that a plan's `players` would give it."""
    if is_kit_game(catalogue.folder) and not (catalogue.folder.export / PLAN_NAME).exists():
        return CHOSEN_FIRST
    return seat_colours(catalogue)
