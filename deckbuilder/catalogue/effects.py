"""A card's `effects`, such as `draw 2, skip`: read, checked against those that the game declares, and put in words."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from deckbuilder.catalogue.models import Card, Catalogue, Effect
from deckbuilder.errors import Problem, ProblemError, suggest
from deckbuilder.readers.spelling import MAX_SLIPS, described, match

EFFECTS = "effects"
MAX_EFFECTS = 20
_NAME_AND_AMOUNT = re.compile(r"(.*[^\s:]):? ([-+]?[0-9][0-9.]*)")
_AMOUNT = re.compile(r"[-+]?[0-9]{1,4}")


class DeclaredEffects(NamedTuple):
    # By name.
    takes_amount: Mapping[str, bool]
    # The words for a card's effects. Raises ProblemError.
    text: Callable[[Sequence[Effect]], str]


# For rules that may declare effects but do not load. Cards keep theirs unchecked, so that the mistake is told alone.
UNREAD = DeclaredEffects({}, lambda _: "")
# Gives None for a game that declares no effects, where a field of that name is like any other.
EffectFinder = Callable[[Catalogue], DeclaredEffects | None]


def has_effects_field(catalogue: Catalogue) -> bool:
    return any(match(EFFECTS, card.fields) for card in (*catalogue.cards, *catalogue.pieces))


def settle_effects(catalogue: Catalogue, declared: DeclaredEffects, problems: list[Problem]) -> Catalogue:
    """Turns each card's field into its `effects`, and into its text unless it has one.

    A card with a faulty effect joins the guesses, so that the rules do not blame it for what it then lacks.
    """
    texts: dict[tuple[Effect, ...], str] = {}
    before = len(problems)

    def settled(card: Card) -> Card:
        if (key := match(EFFECTS, card.fields)) is None:
            return card
        fields, position = dict(card.fields), card.field_positions.get(key, card.position)
        phrases, effects = list(_phrases(fields.pop(key))), []
        if len(phrases) > MAX_EFFECTS:
            problems.append(Problem(f"It has {len(phrases):,} effects; the limit is {MAX_EFFECTS}.", position, card.id))
            phrases = []
        for phrase in phrases:
            if isinstance(read := _read(phrase, declared, advise=len(problems) < MAX_SLIPS), Effect):
                effects.append(read)
            else:
                problems.append(Problem(read[0], position, card.id, read[1]))
        positions = {**card.field_positions, EFFECTS: position}
        if effects and "text" not in fields:
            if (listed := tuple(effects)) not in texts:
                texts[listed] = declared.text(listed)
            if texts[listed]:
                fields["text"], positions["text"] = texts[listed], position
        return replace(card, effects=tuple(effects), fields=fields, field_positions=positions)

    try:
        cards, pieces = tuple(map(settled, catalogue.cards)), tuple(map(settled, catalogue.pieces))
    except ProblemError as error:
        problems += error.problems
        return replace(catalogue, doubtful=True)
    faulty = {problem.card for problem in problems[before:]}
    guesses = (*map(without_effects, catalogue.guesses), *(card for card in cards if card.id in faulty))
    return replace(
        catalogue, cards=tuple(card for card in cards if card.id not in faulty), pieces=pieces, guesses=guesses
    )


def without_effects(card: Card) -> Card:
    key = match(EFFECTS, card.fields)
    return replace(card, fields={name: value for name, value in card.fields.items() if name != key}) if key else card


def _phrases(value: Any) -> Iterator[str]:
    """YAML makes a group of `draw: 2`, which means the same as `draw 2`."""
    if isinstance(value, list):
        for item in value:
            yield from _phrases(item)
    elif isinstance(value, dict):
        for name, amount in value.items():
            yield from _phrases(name if amount is None else f"{name} {amount}")
    elif value is not None:
        yield from filter(None, (" ".join(part.split()).rstrip(".") for part in re.split(r"[,;\n]", str(value))))


def _read(phrase: str, declared: DeclaredEffects, *, advise: bool) -> Effect | tuple[str, str | None]:
    """The effect, or else what is wrong with it and what to do."""
    names = declared.takes_amount
    parts = None if match(phrase, names) else _NAME_AND_AMOUNT.fullmatch(phrase)
    word, amount = (parts[1], parts[2]) if parts else (phrase, None)
    if (name := match(word, names)) is None:
        first, _, rest = phrase.partition(" ")
        if (meant := match(first, names)) and names[meant]:
            advice = f"Write it like '{meant} 2', with a comma before the next effect."
            return f"The amount of '{meant}' must be a whole number, not {described(rest)}.", advice
        return f"Unknown effect {described(word)}.", suggest(word, names) if advise else None
    if not names[name]:
        return Effect(name) if amount is None else (f"The effect '{name}' takes no amount.", f"Write just '{name}'.")
    if amount is None:
        return f"The effect '{name}' needs an amount.", f"Write it like '{name} 2'."
    if not _AMOUNT.fullmatch(amount):
        message = f"The amount of '{name}' must be a whole number of at most four digits, not {described(amount)}."
        return message, f"Write it like '{name} 2'."
    return Effect(name, int(amount))
