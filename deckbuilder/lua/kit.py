"""Finding a game that is written on the kit, and the modules that are generated for it."""

import re
from pathlib import Path

from deckbuilder.resources import GameFolder

GAME_FILE = "game.lua"
# Finds the name under which a file knows the kit. A bundle renames `require`.
KIT_NAME = re.compile(r"""local\s+(\w+)\s*=\s*\w+\W+deckbuilder\.kit["']""")

_RULES = 'require("game")\nreturn require("deckbuilder.kit.rules").read({seats})\n'
_MODULES = {
    "rules.bots": (
        'local rules = require("rules")\n'
        "return {\n"
        '  eager = require("deckbuilder.kit.eager").bot(rules),\n'
        '  search = require("deckbuilder.kit.search").bot(rules),\n'
        "}\n"
    ),
    "table": 'require("deckbuilder.table").start(require("deckbuilder.kit.table"))\n',
    "verify": 'return require("deckbuilder.kit.referee")\n',
    "verify.audit": "return function()\n  return nil\nend\n",
    "rules.playtest": 'require("rules")\nreturn require("deckbuilder.kit.playtest")\n',
    "rules.check": (
        "return function(catalogue)\n"
        '  return require("deckbuilder.settings").check(require("rules").settings, catalogue.rules)\n'
        "end\n"
    ),
}


def game_file(folder: GameFolder) -> Path:
    return folder.export / GAME_FILE


def is_kit_game(folder: GameFolder) -> bool:
    """A hand-written game may have a module called `game` too, so the file must name the kit."""
    file = game_file(folder)
    try:
        # Opening a pipe would wait for ever.
        return file.is_file() and b"deckbuilder.kit" in file.read_bytes().replace(b"\0", b"")
    except OSError:
        return False


def has_own_module(folder: GameFolder, name: str) -> bool:
    stem = name.replace(".", "/")
    return any((folder.export / file).exists() for file in (f"{stem}.lua", f"{stem}/init.lua"))


def kit_modules(folder: GameFolder, *, has_plan: bool = False) -> dict[str, str]:
    """The source of each module that a kit game has no file for. Any other game gets none."""
    if not is_kit_game(folder):
        return {}
    modules = {"rules": _RULES.format(seats='require("plan").seats' if has_plan else "nil"), **_MODULES}
    return {name: source for name, source in modules.items() if not has_own_module(folder, name)}
