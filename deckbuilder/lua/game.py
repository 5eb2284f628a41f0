"""A game's own Lua: bundled with its catalogue, and asked for the checks that need its rules."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from deckbuilder.cache import Cache, cache_key
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.files import path_inside
from deckbuilder.lua.bundle import Bundle, Module, bundle
from deckbuilder.lua.kit import is_kit_game, kit_modules
from deckbuilder.lua.kit_check import CHECKER, check_kit
from deckbuilder.lua.literals import to_lua
from deckbuilder.lua.portability import check_portability
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import GameFolder

_LIBRARY = Path(__file__).with_name("lib")
_FINDING_KEYS = ("message", "suggestion", "card", "field", "setting", "severity")


def game_roots(folder: GameFolder) -> dict[str, Path]:
    """Where a game's modules are, for `bundle` and `read_bundle`."""
    path_inside(folder.root, folder.export.name, Position(folder.export))
    return {"": folder.export, "deckbuilder": _LIBRARY}


def bundle_game(
    catalogue: Catalogue,
    entry: str,
    generated: Mapping[str, str] | None = None,
    roots: Mapping[str, Path] | None = None,
) -> Bundle:
    """Bundle one of a game's modules, refusing Lua that the game's interpreter would run differently.

    `generated` holds whole modules, such as `"return " + to_lua(data)`.
    """
    of_kit = kit_modules(catalogue.folder, has_plan="plan" in (generated or {}))
    modules = {"catalogue": f"return {to_lua(catalogue.as_data())}", **of_kit, **(generated or {})}
    folders = {**game_roots(catalogue.folder), **(roots or {})}
    bundled = bundle(entry, folders, modules)
    # Our own library is held to the same rules by its tests.
    written = [module for module in bundled.modules if not (module.generated or module.file.is_relative_to(_LIBRARY))]
    if problems := [problem for module in written for problem in _unportable(module)]:
        raise ProblemError(*problems)
    if catalogue.lang and any(module.file == _LIBRARY / "translation.lua" for module in bundled.modules):
        from deckbuilder.lua.sentences import translation_module

        modules["deckbuilder.translation"] = translation_module(catalogue, bundled)
        return bundle(entry, folders, modules)
    return bundled


def data_modules(data: Mapping[str, object]) -> dict[str, str]:
    """A module for each value, as `bundle_game` takes them."""
    return {name: f"return {to_lua(value)}\n" for name, value in data.items()}


def _unportable(module: Module) -> list[Problem]:
    """A module that has passed is not read again until it changes."""
    cache, key = Cache(), cache_key("portable", module.text)
    if cache.get(key) is not None:
        return []
    if not (problems := check_portability(module.text, module.file)):
        cache.put(key, b"")
    return problems


def read_kit(catalogue: Catalogue) -> dict[str, Any]:
    """`rules.kit` of a game on the kit: its players, zones, moves and counters."""
    kit: dict[str, Any] = Sandbox(seconds=0.5).run(
        bundle_game(catalogue, "rules.kit", {"rules.kit": 'return require("rules").kit'})
    )
    return kit


def check_game(catalogue: Catalogue) -> list[Problem]:
    """What the game's `rules/check.lua` finds wrong with the catalogue, and what is wrong with it or with game.lua."""
    script = catalogue.folder.export / "rules" / "check.lua"
    if not script.exists() and not is_kit_game(catalogue.folder):
        return []
    try:
        of_kit = _check_kit(catalogue)
        if has_errors(of_kit):
            return of_kit
        # The sandbox looks at the clock once a second, so this stops within two.
        check = Sandbox(seconds=0.5).run(bundle_game(catalogue, "rules.check"))
        findings = check(catalogue.as_data()) if callable(check) else None
    except ProblemError as error:
        return list(error.problems)
    if not isinstance(findings, list) or not all(map(_is_finding, findings)):
        message = "This must return a function that takes the catalogue and returns a list of findings."
        suggestion = f"A finding has a message, and may have: {', '.join(_FINDING_KEYS[1:])}. All are text."
        return [Problem(message, Position(script), suggestion=suggestion)]
    return of_kit + [
        Problem(
            finding["message"],
            _position(catalogue, finding),
            finding.get("card"),
            finding.get("suggestion"),
            finding.get("severity", "error"),
        )
        for finding in findings
    ]


def _check_kit(catalogue: Catalogue) -> list[Problem]:
    if not is_kit_game(catalogue.folder):
        return []
    return check_kit(catalogue.folder, bundle_game(catalogue, "kit_checker", {"kit_checker": CHECKER}))


def _is_finding(finding: Any) -> bool:
    return (
        isinstance(finding, dict)
        and "message" in finding
        and all(key in _FINDING_KEYS and isinstance(value, str) for key, value in finding.items())
        and finding.get("severity", "error") in ("error", "warning")
    )


def _position(catalogue: Catalogue, finding: Mapping[str, str]) -> Position:
    for card in (*catalogue.cards, *catalogue.pieces):
        if card.id == finding.get("card"):
            return card.field_positions.get(finding.get("field", ""), card.position)
    keys = [f"rules.{finding['setting']}", "rules"] if "setting" in finding else ["cards"]
    known = (catalogue.positions[key] for key in keys if key in catalogue.positions)
    return next(known, Position(catalogue.folder.catalogue))
