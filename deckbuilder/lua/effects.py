"""Asks a game's rules which effects they declare."""

from dataclasses import replace
from pathlib import Path

from deckbuilder.catalogue.effects import UNREAD, DeclaredEffects, without_effects
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import ProblemError
from deckbuilder.lua.kit import is_kit_game
from deckbuilder.readers.text import read_text
from deckbuilder.resources import GameFolder

# A game may well keep something else under the name `effects`, so only entries with a text count.
_QUESTION = """
local effects = require("deckbuilder.effects")
local declared = require("rules").effects
local takes_amount = {}
for name, effect in pairs(declared) do
  if type(name) == "string" and type(effect) == "table" and effect.text and effect.run then
    takes_amount[name] = effect.amount and true or false
  end
end
return { takes_amount, function(listed) return effects.text(declared, listed) end }
"""


def _rules_files(folder: GameFolder) -> list[Path]:
    return [file for name in ("game.lua", "rules.lua", "rules/init.lua") if (file := folder.export / name).is_file()]


def has_rules(folder: GameFolder) -> bool:
    return bool(_rules_files(folder))


def mentions_effects(folder: GameFolder) -> bool:
    """For `import`, which has no catalogue yet to load the rules with."""
    return any("effect" in read_text(file) for file in _rules_files(folder))


def declared_effects(catalogue: Catalogue) -> DeclaredEffects | None:
    """Rules that do not load declare none. Their own check reports why."""
    if not has_rules(catalogue.folder):
        return None  # Lua is slow to import.
    from deckbuilder.lua.game import bundle_game
    from deckbuilder.lua.sandbox import Sandbox

    unread = replace(catalogue, cards=tuple(map(without_effects, catalogue.cards)))
    try:
        takes_amount, text = Sandbox(seconds=0.5).run(bundle_game(unread, "question", {"question": _QUESTION}))
    except ProblemError:
        return UNREAD if is_kit_game(catalogue.folder) else None
    if not takes_amount:
        return None
    return DeclaredEffects(
        dict(sorted(takes_amount.items())), lambda effects: str(text([effect.as_data() for effect in effects]))
    )
