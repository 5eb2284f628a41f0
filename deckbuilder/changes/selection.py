"""Which cards a partial print run holds, and which old ones it replaces."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deckbuilder.catalogue.models import Card
from deckbuilder.changes.comparison import compare
from deckbuilder.changes.editions import Edition, open_earlier
from deckbuilder.errors import Problem, ProblemError, suggest
from deckbuilder.game import CheckedGame
from deckbuilder.readers.spelling import match


class Withdrawal(NamedTuple):
    """Copies to take out, of the `printed` that there were. `card` is as it was printed."""

    card: Card
    copies: int
    printed: int


class Selection(NamedTuple):
    """`counts` is the copies to print, by id. `left_out` are the ids of pieces that have changed but were not named."""

    counts: Mapping[str, int]
    take_out: tuple[Withdrawal, ...]
    left_out: tuple[str, ...] = ()


def select(
    game: CheckedGame, since: str | None, only: Sequence[str], *, backs: bool = True, use_cache: bool = True
) -> Selection:
    """Given both, the cards must meet both. Without `backs`, a new back is no reason to print a card."""
    new = Edition.of(game)
    if since is None:
        cards = new.cards
        named = named_cards(only, cards.values())
        counts = {key: count for key, count in new.counts.items() if key in named}
        return Selection(counts, tuple(Withdrawal(cards[key], count, count) for key, count in counts.items()))
    with open_earlier(since, game, use_cache=use_cache) as old:
        changes = compare(old, new).cards
    if only:
        named = named_cards(only, [*old.cards.values(), *new.cards.values()])
        changes = tuple(change for change in changes if change.card.id in named)
    counts, take_out, left_out = {}, [], []
    pieces = set() if only else {piece.id for piece in game.catalogue.pieces}
    for change in changes:
        kept = change.copies_kept(backs=backs)
        if change.new_count > kept and change.card.id in pieces:
            left_out.append(change.card.id)
            continue
        if change.new_count > kept:
            counts[change.card.id] = change.new_count - kept
        if change.old and change.old_count > kept:
            take_out.append(Withdrawal(change.old, change.old_count - kept, change.old_count))
    return Selection(counts, tuple(take_out), tuple(left_out))


def named_cards(words: Iterable[str], cards: Iterable[Card]) -> set[str]:
    """The ids that the words stand for. Each is an id, a kind or a pile, or else a card's name."""
    groups: dict[str, set[str]] = {}
    by_name: dict[str, set[str]] = {}
    for card in cards:
        by_name.setdefault(card.name, set()).add(card.id)
        for word in filter(None, (card.id, card.kind, card.pile)):
            groups.setdefault(word, set()).add(card.id)
    groups = groups | {name: ids for name, ids in by_name.items() if not match(name, groups)}
    named, problems = set[str](), []
    for typed in words:
        for word in (
            [typed] if match(typed, groups) else [part.strip() for part in typed.split(",") if part.strip()] or [""]
        ):
            if found := match(word, groups):
                named |= groups[found]
            else:
                problems.append(
                    Problem(f"No card has the id, kind or pile '{word}'.", suggestion=suggest(word, groups))
                )
    if problems:
        raise ProblemError(*problems)
    return named
