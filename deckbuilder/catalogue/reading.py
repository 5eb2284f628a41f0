"""Reads single values from a document. A bad one is reported and gives None, so that reading can go on."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from deckbuilder.catalogue.ids import id_fault, slug
from deckbuilder.errors import Problem, suggest
from deckbuilder.readers.document import Document, Node
from deckbuilder.readers.spelling import MAX_SLIPS, described, fold, match, nearest
from deckbuilder.readers.yaml_tree import COMMA_ADVICE, plain_value

MAX_KEYS = 1000
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def is_blank(node: Node) -> bool:
    return node.value is None if node.written is None else not node.written.strip()


@dataclass
class Keys:
    """A group's values by their proper keys, blank ones left out."""

    values: dict[str, Node] = field(default_factory=dict)
    # Keys that an unknown one was probably meant to be. Their absence is not a second problem.
    misspelt: set[str] = field(default_factory=set)

    def get(self, key: str) -> Node | None:
        return self.values.get(key)

    def lacks(self, key: str) -> bool:
        return key not in self.values and key not in self.misspelt


@dataclass
class Reader:
    document: Document
    problems: list[Problem] = field(default_factory=list)
    card: str | None = None

    def report(
        self, node: Node, message: str, suggestion: str | None = None, severity: Literal["error", "warning"] = "error"
    ) -> None:
        self.problems.append(Problem(message, self.document.position_of(node), self.card, suggestion, severity))

    def refuse(self, node: Node, label: str, wanted: str, suggestion: str | None = None) -> None:
        self.report(node, f"'{label}' must be {wanted}, not {described(node.written or node.value)}.", suggestion)

    def entries(self, node: Node | None, label: str) -> Iterator[tuple[str, Node, Node]]:
        """Each name, key and value of a group whose keys the writer chooses."""
        if node is None:
            return
        if not isinstance(node.value, dict):
            self.refuse(node, label, "a group of keys", "Write one 'name: value' a line, indented under it.")
            return
        seen: dict[str, Node] = {}
        for name, key in node.keys.items():
            first = seen.setdefault(fold(str(name)), key)
            if first is key:
                yield str(name), key, node.children[name]
            else:
                message = f"The key '{name}' repeats '{first.written}' on line {first.line}."
                self.report(key, message, "Remove or rename one of them.")

    def keys(self, node: Node, label: str, known: Collection[str], *, any_other: bool = False) -> Keys:
        keys = Keys()
        if not is_blank(node) and not isinstance(node.value, dict):
            keys.misspelt.update(known)
        if len(node.keys) > MAX_KEYS:
            message = f"There are {len(node.keys):,} keys here; the limit is {MAX_KEYS:,}."
            self.report(node, message, "Check the indentation, and that each entry of a list starts with a dash.")
            return Keys(misspelt=set(known))
        unknown = []
        for name, key, child in self.entries(None if is_blank(node) else node, label):
            proper = match(name, known)
            if proper is None and not any_other:
                unknown.append((name, key))
            elif not is_blank(child):
                keys.values[proper or name] = child
        unused = [name for name in known if name not in keys.values]
        if rest := unknown[MAX_SLIPS:]:
            self.report(rest[0][1], f"Unknown keys from here on are not listed: there are {len(rest):,} more.")
            keys.misspelt.update(unused)
        for name, key in unknown[:MAX_SLIPS]:
            if meant := nearest(name, unused):
                keys.misspelt.add(meant)
            suggestion = suggest(name, [meant] if meant else known)
            self.report(key, f"Unknown key '{name}'.", COMMA_ADVICE if self.take_comma_warning(key) else suggestion)
        return keys

    def take_comma_warning(self, key: Node) -> bool:
        """Whether a comma between braces cut this key off a text. If so, the caller's error replaces that warning."""
        wanted = (self.document.position_of(key), COMMA_ADVICE)
        found = [problem for problem in self.document.problems if (problem.position, problem.suggestion) == wanted]
        for warning in found:
            self.document.problems.remove(warning)
        return bool(found)

    def items(self, node: Node, label: str) -> list[Node] | None:
        """A list's items. Text is split at its commas, as a spreadsheet's cell would be."""
        if isinstance(node.value, list):
            return list(node.children.values())
        if node.written is None:
            self.refuse(node, label, "a list", "Write it as [first, second].")
            return None
        return [Node(part, node.line, node.column, part) for part in node.written.split(",") if part.strip()]

    def text(self, node: Node | None, label: str) -> str | None:
        if node is None:
            return None
        if node.written is None or is_blank(node):
            self.refuse(node, label, "text", "Put text that has a colon or brackets in quotes.")
            return None
        return unicodedata.normalize("NFC", node.written.strip())

    def identifier(self, node: Node | None, label: str) -> str | None:
        text = self.text(node, label)
        if node and text and (fault := id_fault(text)):
            self.report(node, f"The {label} {described(text)} {fault}.", f"Try '{slug(text)}'.")
            return None
        return text

    def choice(self, node: Node | None, noun: str, choices: Collection[str]) -> str | None:
        text = self.text(node, noun)
        if node is None or text is None:
            return None
        if (chosen := match(text, choices)) is None:
            self.report(node, f"Unknown {noun} {described(text)}.", suggest(text, choices))
        return chosen

    def boolean(self, node: Node | None, label: str) -> bool | None:
        if node is None:
            return None
        value = (TRUTH | {"1": True, "0": False}).get((node.written or "").strip().lower())
        if value is None:
            self.refuse(node, label, "true or false")
        return value

    def number(
        self, node: Node | None, label: str, low: float | None = None, high: float | None = None, *, whole: bool = False
    ) -> float | None:
        if node is None:
            return None
        text = re.sub(r"^([-+]?)0+(?=[0-9])", r"\1", (node.written or "").strip().replace("\u2212", "-"))
        value: Any = plain_value(text)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) not in ((int,) if whole else (int, float)):
            suggestion = "Write it in digits, such as 2." if whole else "Write it in digits, such as 2 or 1.5."
            self.refuse(node, label, "a whole number" if whole else "a number", suggestion)
            return None
        if (low is not None and value < low) or (high is not None and value > high):
            bounds = f"at most {high}" if low is None else f"at least {low}" if high is None else f"{low} to {high}"
            closest = low if low is not None and value < low else high
            self.report(node, f"'{label}' must be {bounds}, not {value}.", f"The nearest allowed is {closest}.")
            return None
        return value  # type: ignore[no-any-return]

    def count(self, node: Node | None, high: int) -> int | None:
        value = self.number(node, "count", 0, high, whole=True)
        return None if value is None else int(value)

    def hex_colour(self, node: Node | None, label: str) -> str | None:
        if node is None:
            return None
        digits = (node.written or "").strip().removeprefix("#")
        if not re.fullmatch(r"([0-9A-Fa-f]{3}){1,2}", digits):
            self.refuse(node, label, "a colour code", 'Write it like "#C8202F".')
            return None
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)).upper()


def untyped(node: Node, *, setting: bool = False) -> Any:
    """A value with no declared type. It is a number only if it would print as it was written, or as 2 for 2.0.

    A setting is never printed, so there every spelling of a number, of true and of false counts.
    """
    if isinstance(node.value, dict):
        return {key: untyped(child, setting=setting) for key, child in node.children.items()}
    if isinstance(node.value, list):
        return [untyped(child, setting=setting) for child in node.children.values()]
    text = unicodedata.normalize("NFC", (node.written or "").strip())
    value = plain_value(text)
    if node.value is None or (isinstance(node.value, bool) and not setting):
        return node.value
    if setting and text.lower() in TRUTH:
        return TRUTH[text.lower()]
    if type(value) in (int, float) and (setting or str(value) == text):
        return int(value) if value == int(value) else value
    return text
