"""Our own script in a save: what may change under it, and keeping its data true.

Its code and its state are never touched, since only that code is known to fit that state. So a card may change only in
what the rules do not go by.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from math import isclose
from typing import Any

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.lua.bundle import Bundle, Module, read_bundle, with_generated
from deckbuilder.lua.literals import to_lua
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.plan.inventory import Item, plan_as_data
from deckbuilder.readers.save_file import Document
from deckbuilder.readers.save_objects import text
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.objects import Json
from deckbuilder.tts.save.stamps import game_of

_NEW_GAME = "Run 'install' and start a new game to play with that change."

_WORDS = ("name", "text")
# The table keeps the copies that it has, where it has them.
_OF_THE_TABLE = ("count", "copies", "pile")
_GROUPS = ("cards", "pieces")
_NAMES_COMPARED = re.compile(r"""\.name\s*(\]|[=~]=)|[=~]=[^=\n]{1,80}\.name\b|["']name["']""")


def is_our_script(source: str) -> bool:
    return bool(game_of(source)) or "\n-- generated: plan (" in source


class SavedScript:
    """`held` says, by id, why a card must stay as it is. Raises ProblemError if no card may change."""

    def __init__(self, document: Document, mod: Mod) -> None:
        self._root, self._position = document.root, document.position(("LuaScript",))
        self._source = text(self._root["LuaScript"])
        modules = read_bundle(self._source).modules
        self._code = [module for module in modules if not module.generated]
        self._modules = {module.file.name.split(" ")[0]: module for module in modules if module.generated}
        self.is_outdated = _own_code(modules) != _own_code(read_bundle(mod.script).modules)
        self._new, self._new_plan = mod.catalogue.as_data(), plan_as_data(mod.catalogue, mod.plan)
        self.has_rules = "button_steps" not in self._modules
        self._plan = self._data("plan", {"objects": list, "card": dict})
        shape = {"id": str, "cards": list, "pieces": list}
        self._old = self._data("catalogue", shape) if "catalogue" in self._modules else None
        self._check_game(mod)
        self._entries = _entries(self._old or {})
        self._new_entries = _entries(self._new)
        self.held: dict[str, str] = {}
        if self.has_rules:
            self._check_settings()
            self.held = dict(self._held_cards())

    def _refusal(self, message: str, suggestion: str = _NEW_GAME) -> ProblemError:
        return ProblemError(Problem(message, self._position, suggestion=suggestion))

    def _data(self, name: str, shape: Mapping[str, type]) -> Json:
        try:
            data = Sandbox(seconds=5).run(Bundle(self._modules[name].text, ()))
            json.dumps(data)
        except (KeyError, ProblemError, TypeError):
            data = None
        if not isinstance(data, dict) or not all(
            isinstance(data.get(key), kind) and (kind is not list or all(map(_has_id, data[key])))
            for key, kind in shape.items()
        ):
            message = f"The save's script has been edited, and its {name} can no longer be read."
            raise self._refusal(message, "Run 'install' and start a new game.")
        return data

    def _check_game(self, mod: Mod) -> None:
        game, found = mod.catalogue.game_id, game_of(self._source) or (self._old or {}).get("id", "")
        # The heading of a translation ends in its language's code.
        is_same = self._old["id"] == game if self._old else re.fullmatch(rf"{re.escape(game)}(-[\w-]+)?", found)
        if not is_same:
            message = f"This save has the script of '{found}', and the game is '{game}'."
            raise self._refusal(message, "Name that game's folder after the save.")

    def _check_settings(self) -> None:
        """Any card may print a setting, so none may be updated once one has changed."""
        old, new = _mapping((self._old or {}).get("rules")), self._new["rules"]
        if changed := [key for key in sorted(old.keys() & new.keys()) if to_lua(old[key]) != to_lua(new[key])]:
            was, now = (" ".join(to_lua(rules[changed[0]]).split()) for rules in (old, new))
            raise self._refusal(f"The saved game is played with rules.{changed[0]} = {was}, and now it is {now}.")
        if not _same_shape(self._plan["card"], self._new_plan["card"]):
            raise self._refusal("The cards have changed shape, and the save's script lays them out by the old one.")

    def _held_cards(self) -> Iterator[tuple[str, str]]:
        values = set(_texts((self._old or {}).get("rules")))
        words = {word for module in self._code for word in re.findall(r"\w+", module.text)} | values
        own_code = _own_code(self._code)
        values |= {said for entry in self._entries.values() for said in _texts(entry | {"name": None, "text": None})}
        values |= set(_texts(self._state()))
        shared = self._entries.keys() & self._new_entries.keys()
        namesakes = _namesakes(self._entries, shared), _namesakes(self._new_entries, shared)
        tokens = _mapping(self._plan.get("tokens")), self._new_plan["tokens"]
        for card, old in self._entries.items():
            if (new := self._new_entries.get(card)) is None:
                continue
            changed = sorted(key for key in {*old, *new} if to_lua(old.get(key)) != to_lua(new.get(key)))
            # A field may be reached by a name that is put together, as in "edge_" .. side.
            read = [key for key in changed if {key, key.split("_")[0] + "_"} & words]
            if read := [key for key in read if key not in (*_WORDS, *_OF_THE_TABLE)]:
                yield card, f"The saved game's rules may go by its old {' and '.join(read)}."
            elif all(card in side for side in tokens) and not _same_shape(tokens[0][card], tokens[1][card]):
                yield card, "It has changed shape, and the save's script goes by the old one."
            elif "name" in changed and namesakes[0][card] != namesakes[1][card] and _NAMES_COMPARED.search(own_code):
                yield card, "The saved game's rules may go by which cards share its name."
            else:
                for key in (key for key in _WORDS if key in changed and isinstance(old.get(key), str) and old[key]):
                    if old[key] in values - {card} or re.search(rf"([\"']){re.escape(old[key])}\1", own_code):
                        yield card, f"The saved game's rules or state go by its old {key}."

    def _state(self) -> Any:
        try:
            return json.loads(text(self._root.get("LuaScriptState")))
        except (ValueError, RecursionError):
            return None

    def store(self, added: list[Item], removed: Set[str | None]) -> bool:
        """Write the cards' new words, and the copies that came and went, into the script. False if it had them."""
        data: dict[str, Json] = {}
        before = to_lua(self._old)
        for card in self._entries.keys() & self._new_entries.keys() - self.held.keys():
            entry = self._entries[card]
            kept = {key: entry.get(key) for key in _OF_THE_TABLE}
            entry.clear()
            entry.update(self._new_entries[card] | kept)
        if self._old and to_lua(self._old) != before:
            data["catalogue"] = self._old
        if added or removed:
            data["plan"] = self._plan | {"objects": self._objects(added, removed)}
        if data:
            modules = {name: f"return {to_lua(value)}\n" for name, value in data.items()}
            self._root["LuaScript"] = with_generated(self._source, modules)
        return bool(data)

    def _objects(self, added: list[Item], removed: Set[str | None]) -> list[Json]:
        """Buttons at rest keep no state, so they need only know each card that is on the table."""
        kept = [record for record in self._plan["objects"] if record["id"] not in removed]
        coming = {item.id for item in added} - {record["id"] for record in kept}
        records = [record for record in self._new_plan["objects"] if record["id"] in coming]
        for record in records:
            if record["place"] not in _mapping(self._plan.get("places")):
                raise self._refusal(f"The save's buttons know no place '{record['place']}' for '{record['id']}'.")
        return kept + records

    def check_copies_may_change(self) -> None:
        if self.has_rules:
            raise self._refusal("The saved game's rules keep track of every card, so none can be added or removed.")
        if _mapping(self._state()).get("presses"):
            message = "This was saved while a button was at work, so no card can be added or removed."
            raise self._refusal(message, "Load it, wait until the cards are still, and save it again.")


def _own_code(modules: Iterable[Module]) -> str:
    """The game's own Lua, without the library's."""
    own = (module for module in modules if not module.generated and module.file.parts[0] != "deckbuilder")
    return "".join(module.text for module in own)


def _has_id(entry: object) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("id"), str) and all(isinstance(key, str) for key in entry)


def _entries(catalogue: Json) -> dict[str, Json]:
    return {entry["id"]: entry for group in _GROUPS for entry in catalogue.get(group, ())}


def _mapping(value: object) -> Json:
    """Lua's empty table comes back as a list."""
    return value if isinstance(value, dict) else {}


def _texts(value: object) -> Iterator[str]:
    """Every text in some data, keys too."""
    waiting = [value]
    while waiting:
        if isinstance(item := waiting.pop(), str):
            yield item
        elif isinstance(item, dict | list):
            waiting += [*item, *item.values()] if isinstance(item, dict) else item


def _namesakes(entries: Mapping[str, Json], cards: Set[str]) -> dict[str, set[str]]:
    by_name = defaultdict(set)
    for card in cards:
        by_name[text(entries[card].get("name"))].add(card)
    return {card: group for group in by_name.values() for card in group}


def _same_shape(old: object, new: Json) -> bool:
    match old:
        case {"width": float(width) | int(width), "length": float(length) | int(length)}:
            return isclose(width * new["length"], new["width"] * length, rel_tol=0.02)
    return False
