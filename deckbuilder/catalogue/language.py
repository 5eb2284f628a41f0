"""The language of a build: what players read in place of each English sentence, and which were asked for."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from deckbuilder.errors import Position

# As `lang.fill` reads them in Lua.
PLACEHOLDER = re.compile(r"\{([^}]*)\}")
TAG_START = re.compile(r"\[(?=(?:/?(?:[bcisu]|su[bp]|url)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]|url=)", re.I)
TAG = re.compile(TAG_START.pattern + r"[^\[\]]*\]", re.I)
_LONGEST_FILLED = 1_000_000


class Sentence(NamedTuple):
    """English that players read. A plural is known by its plural form, and has its singular as `one`."""

    text: str
    position: Position | None = None
    one: str | None = None
    # A card's or a pile's words take no translation from the package: a card may be called "Pass".
    of_catalogue: bool = False

    def as_json(self) -> dict[str, object]:
        return {"sentence": self.text, "singular": self.one, **(self.position.as_json() if self.position else {})}


class Entry(NamedTuple):
    """A sentence's translation; a plural has one for each category. `is_own` if the game's folder gives it."""

    words: str | Mapping[str, str]
    position: Position
    is_own: bool


@dataclass(frozen=True, eq=False)
class Language:
    """With no `code`, it is the game's own, and changes nothing."""

    code: str | None = None
    entries: Mapping[str, Entry] = field(default_factory=dict)
    # The plural category of 0 to 199, from which that of any count follows; and all that the language has.
    categories: tuple[str, ...] = ()
    known_categories: tuple[str, ...] = ()
    asked: dict[str, Sentence] = field(default_factory=dict, repr=False)
    # What players read for each text of a card that is kept because something goes by it, such as an icon's name.
    kept: dict[str, str] = field(default_factory=dict, repr=False)
    # The field and the original of each text of a card that the translation has replaced.
    replaced: set[tuple[str, str]] = field(default_factory=set, repr=False)

    def entry(self, sentence: Sentence) -> Entry | None:
        entry = self.entries.get(sentence.text.strip())
        return entry if entry and (entry.is_own or not sentence.of_catalogue) else None

    def ask(self, sentence: Sentence) -> str | Mapping[str, str] | None:
        """Its translation, if there is one. Either way, it is now among the game's sentences."""
        if self.code and (bare := sentence.text.strip()) != sentence.text:
            # A translator would not see the spaces around a sentence, so they are put back.
            before, _, after = sentence.text.partition(bare) if bare else ("", "", "")
            words = self.ask(sentence._replace(text=bare))
            if isinstance(words, Mapping):
                return {name: before + form + after for name, form in words.items()}
            return words and before + words + after
        # Word order alone may differ, but nobody is asked to translate "{a}: {b}".
        if not self.code or not (sentence.text in self.entries or has_words(sentence.text)):
            return None
        known = self.asked.setdefault(sentence.text, sentence)
        if known.one is None and (sentence.one is not None or known.position is None):
            self.asked[sentence.text] = sentence
        entry = self.entry(sentence)
        return entry.words if entry else None

    def word(self, text: str, position: Position | None = None, *, of_catalogue: bool = False) -> str:
        """A label or a name, in which nothing is filled in."""
        words = self.ask(Sentence(text, position, of_catalogue=of_catalogue)) or text
        return words if isinstance(words, str) else words.get("other", text)

    def label(self, key: str, position: Position | None = None) -> str:
        """A field's key as players read it: "Hit points" for `hit_points`."""
        return self.word(key[:1].upper() + key[1:].replace("_", " "), position)

    def say(self, sentence: str, /, **values: object) -> str:
        return _filled(self.word(sentence), values)

    def plural(self, n: int, one: str, other: str, /, **values: object) -> str:
        forms, count = self.ask(Sentence(other, one=one)), abs(int(n))
        template = one if n == 1 else other
        if isinstance(forms, Mapping):
            template = forms.get(self.categories[count if count < 200 else 100 + count % 100], template)
        return _filled(template, {**values, "n": n})

    def for_templates(self) -> dict[str, Callable[..., str]]:
        return {
            "_": lambda sentence, /, **values: self.say(str(sentence), **values),
            "plural": lambda n, one, other, /, **values: self.plural(n, str(one), str(other), **values),
            "seat_name": lambda colour: self.word(str(colour)),
        }


ENGLISH = Language()


def has_words(text: str) -> bool:
    return any(map(str.isalpha, PLACEHOLDER.sub("", text)))


def fallbacks(code: str) -> list[str]:
    """`pt-BR`, then `pt`."""
    parts = re.split("[-_]", code)
    return [code[: len("-".join(parts[:length]))] for length in range(len(parts), 0, -1)]


def _filled(template: str, values: Mapping[str, object]) -> str:
    texts = {name: str(value) for name, value in values.items()}
    if template.count("{") * max(map(len, texts.values()), default=0) > _LONGEST_FILLED:
        raise ValueError("the sentence is too long")
    return PLACEHOLDER.sub(lambda found: texts.get(found[1], found[0]), template)
