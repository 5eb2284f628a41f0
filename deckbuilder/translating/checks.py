"""What is wrong with a translation, now that the game's sentences are known."""

import re
from collections.abc import Iterator, Mapping

from deckbuilder.catalogue.language import PLACEHOLDER, Entry, Language, Sentence
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, suggest
from deckbuilder.lua.bundle import read_bundle
from deckbuilder.readers.spelling import MAX_SLIPS, described
from deckbuilder.translating.finding import untranslated

_MOST_NAMED = 3
_COMPARISON = re.compile(r"""\.(\w+)\s*[=~]=\s*(["'])(.+?)\2""")

Fault = tuple[str, str | None]


def translation_problems(catalogue: Catalogue) -> list[Problem]:
    language = catalogue.language
    problems = [
        # A game cannot mend the tool's own sentences, only override them.
        Problem(message, entry.position, suggestion=advice, severity="error" if entry.is_own else "warning")
        for sentence in language.asked.values()
        if (entry := language.entry(sentence))
        for message, advice in faults(sentence, entry, language)
    ]
    problems.sort(key=lambda problem: (str(problem.position and problem.position.file), _line(problem)))
    # The catalogue has a warning of its own for its cards.
    missing = [sentence.text for sentence in untranslated(catalogue) if not sentence.of_catalogue]
    problems += _stale(language, missing)
    if missing:
        named = ", ".join(map(described, missing[:_MOST_NAMED]))
        more = f" and {len(missing) - _MOST_NAMED:,} more" if len(missing) > _MOST_NAMED else ""
        message = f"Not translated into '{language.code}', and so in English: {named}{more}."
        advice = f"'deckbuilder translate {language.code}' adds what is missing to this file, for you to fill in."
        position = Position(catalogue.folder.translations / f"{language.code}.yaml")
        problems.append(Problem(message, position, suggestion=advice, severity="warning"))
    return problems


def compared_texts(catalogue: Catalogue, script: str) -> Iterator[Problem]:
    """A rule such as `card.name == "Garlic"` would stop working, and in this language alone."""
    for module in read_bundle(script).modules:
        if module.generated or module.file.parts[0] == "deckbuilder":
            continue
        for number, line in enumerate(module.text.split("\n"), 1):
            for name, _, text in _COMPARISON.findall(line.partition("--")[0]):
                if (name, text) in catalogue.language.replaced:
                    message = f"This goes by the {name} {described(text)}, which is translated in '{catalogue.lang}'."
                    advice = "Go by the card's id, its kind or a field of the type 'choice', which never change."
                    position = Position(catalogue.folder.export / module.file, number)
                    yield Problem(message, position, suggestion=advice, severity="warning")


def _line(problem: Problem) -> int:
    return problem.position.line if problem.position else 0


def _stale(language: Language, missing: list[str]) -> Iterator[Problem]:
    stale = [(text, entry) for text, entry in language.entries.items() if entry.is_own and text not in language.asked]
    for text, entry in stale[:MAX_SLIPS]:
        message = f"The game has no sentence {described(text)}, so this translation is not used."
        advice = suggest(text, missing) if 0 < len(missing) <= _MOST_NAMED else None
        advice = advice or "If the English has changed, move the translation to the new sentence. If not, delete it."
        yield Problem(message, entry.position, suggestion=advice, severity="warning")
    if rest := stale[MAX_SLIPS:]:
        message = f"Unused translations from here on are not listed: there are {len(rest):,} more."
        yield Problem(message, rest[0][1].position, severity="warning")


def faults(sentence: Sentence, entry: Entry, language: Language) -> Iterator[Fault]:
    needed = set(PLACEHOLDER.findall(sentence.text))
    if sentence.one is None:
        if isinstance(entry.words, str):
            yield from _placeholders(entry.words, needed, needed, "This translation")
        else:
            yield "This sentence has no plural forms.", 'Write one translation, in "double quotes".'
    elif isinstance(entry.words, str):
        yield "This sentence needs its plural forms.", f"Write it like {blank_forms(language)}."
    else:
        yield from _forms(entry.words, needed, set(PLACEHOLDER.findall(sentence.one)), language)


def blank_forms(language: Language) -> str:
    forms = (f'{name}: ""' for name in language.known_categories if name in language.categories)
    return f"{{{', '.join(forms)}}}"


def _forms(forms: Mapping[str, str], in_other: set[str], in_one: set[str], language: Language) -> Iterator[Fault]:
    for name in language.known_categories:
        if name in language.categories and name not in forms:
            yield f"The plural form '{name}' is missing.", f"It is for {examples(language, name)}."
    for name, words in forms.items():
        if name not in language.known_categories:
            advice = f"Its forms are: {', '.join(language.known_categories)}."
            yield f"The language '{language.code}' has no plural form {described(name)}.", advice
            continue
        # A form for just one number may spell it out, as "a card" does.
        needed = (in_other & in_one) - {"n"} if language.categories.count(name) == 1 else in_other
        yield from _placeholders(words, needed, in_other | in_one | {"n"}, f"The form '{name}'")


def examples(language: Language, category: str) -> str:
    counts = [str(count) for count, name in enumerate(language.categories) if name == category]
    return ", ".join(counts[:4]) + " and more" * (len(counts) > 4)


def _placeholders(words: str, needed: set[str], allowed: set[str], subject: str) -> Iterator[Fault]:
    found = set(PLACEHOLDER.findall(words))
    if unknown := sorted(found - allowed):
        there = f"Keep those of the English as they are: {_braced(allowed)}." if allowed else "The English has none."
        yield f"{subject} has the unknown placeholder {described(f'{{{unknown[0]}}}')}.", there
    elif dropped := needed - found:
        yield f"{subject} leaves out {_braced(dropped)}.", "Keep every placeholder, wherever the sentence needs it."


def _braced(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))
