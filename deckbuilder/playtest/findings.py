"""What a study found, in plain sentences, with the most useful first."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from deckbuilder.playtest.estimates import CONFIDENCE, FEWEST_GAMES, adjusted, p_of_gap
from deckbuilder.playtest.results import CardUse, Result
from deckbuilder.playtest.strength import Strength
from deckbuilder.playtest.study import Side, Study, typical_change

_MOST_NAMED = 5
_VERBS = {"gained": "gaining", "drawn": "drawing"}


def findings(study: Study) -> list[str]:
    """Those about a single side are about the main one."""
    results = study.main.results
    own = [*_cards(study.main.middle), *_seats(results), *_bots(results), *_length(results)]
    if not study.against:
        return own
    return [*_changes(study, study.against), f"The rest is about {study.main.label}. {own[0]}", *own[1:]]


def _listed(items: Sequence[str]) -> str:
    if len(items) > _MOST_NAMED + 1:
        items = [*items[:_MOST_NAMED], f"{len(items) - _MOST_NAMED} more"]
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def _cards(result: Result) -> Iterator[str]:
    measured = [(use, use.strength) for use in result.cards if use.strength and use.strength.estimate.interval]
    standing_out = sorted((each for each in measured if each[1].stands_out), key=lambda e: -abs(e[1].estimate.value))
    for sign, most, change, more in ((1, "strongest", "raises", "strong"), (-1, "weakest", "lowers", "weak")):
        if found := [each for each in standing_out if each[1].estimate.value * sign > 0]:
            (use, strength), *rest = found
            # A rarer card may have a larger figure that is too uncertain to stand out.
            is_outermost = all(sign * each.estimate.value <= sign * strength.estimate.value for _, each in measured)
            yield (
                f"{use.label} is {f'the {most} card' if is_outermost else f'clearly {more}'}."
                f" With {result.players} players, {_VERBS[strength.when]} it in place of"
                f" an average card {change} a seat's chance of winning by {100 * abs(strength.estimate.value):.1f}"
                " percentage points."
            )
            if rest:
                yield f"Also {more}: {_listed([f'{use.label} ({each.estimate.text})' for use, each in rest])}."
    if lagging := _weak_for_their_kind(measured):
        yield f"Weak beside others of the same kind: {_listed(lagging)}."
    elif measured and not standing_out:
        errors = sorted(strength.estimate.error or 0 for _, strength in measured)
        yield (
            f"No card is clearly stronger or weaker than the rest with {result.players} players. A difference of under"
            f" about {math.ceil(400 * errors[len(errors) // 2])} percentage points could be missed in so many games."
        )
    elif not measured and any(use.strength for use in result.cards):
        yield "There were too few games to judge the cards."
    if stuck := [use.label for use in result.cards if _is_stuck(use)]:
        yield f"{_listed(stuck)} could never be played."


def _weak_for_their_kind(measured: Sequence[tuple[CardUse, Strength]]) -> list[str]:
    """A useless card of a small, strong kind may be no worse than the deck's middle card."""
    kinds: dict[tuple[str, str], list[float]] = {}
    for use, strength in measured:
        kinds.setdefault((use.card.kind, strength.when), []).append(strength.estimate.value)
    sizes, tested = Counter(strength.when for _, strength in measured), []
    for use, strength in sorted(measured, key=lambda each: each[1].estimate.value):
        peers, estimate = kinds[use.card.kind, strength.when], strength.estimate
        is_minority = 2 < len(peers) < sizes[strength.when] / 2
        if is_minority and estimate.error and not strength.stands_out:
            # The kind's median is uncertain too.
            error = estimate.error * math.sqrt(1 + math.pi / 2 / len(peers))
            tested.append((f"{use.label} ({estimate.text})", p_of_gap(min(0, estimate.value - median(peers)), error)))
    p_values = adjusted([p for _, p in tested])
    return [name for (name, _), p in zip(tested, p_values, strict=True) if p < 1 - CONFIDENCE]


def _is_stuck(use: CardUse) -> bool:
    return bool(use.dead and use.dead.interval and use.dead.value == 1 and not use.played.value)


def _seats(results: Sequence[Result]) -> Iterator[str]:
    tested = []
    for result in results:
        fair = result.fair_seat_wins
        if result.players > 1 and fair * result.players * result.games >= FEWEST_GAMES:
            error = math.sqrt(fair * (1 - 1 / result.players) / result.games)
            tested += [
                (result, seat, p_of_gap(wins.value - fair, error)) for seat, wins in enumerate(result.seat_wins, 1)
            ]
    uneven: dict[int, Result] = {}
    for (result, *_), p in zip(tested, adjusted([p for *_, p in tested]), strict=True):
        if p < 1 - CONFIDENCE:
            uneven[result.players] = result
    for result in uneven.values():
        (least, worst), *_, (most, best) = sorted((wins.value, seat) for seat, wins in enumerate(result.seat_wins, 1))
        yield (
            f"The seats are uneven with {result.players} players: {_seat(best)} wins {most:.0%} of games,"
            f" and {_seat(worst)} wins {least:.0%}."
        )
    if tested and not uneven:
        yield "No seat has a clear advantage."


def _seat(number: int) -> str:
    return "the seat that starts" if number == 1 else f"seat {number}"


def _bots(results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        if len(result.bot_wins) > 1:
            bot = result.bots[0]
            yield (
                f"With {result.players} players, the {bot} bot wins {result.bot_wins[bot].value:.0%} of games."
                f" An even share would be {result.fair_share(bot):.0%}."
            )


def _length(results: Sequence[Result]) -> Iterator[str]:
    ends = {each.players: f"{each.mean_turns.value:.0f} turns with {each.players} players" for each in results}
    yield f"On average a game lasts {', and '.join(dict.fromkeys((ends[min(ends)], ends[max(ends)])))}."
    worst = max(results, key=lambda result: result.endings["unfinished"].value)
    if (unfinished := worst.endings["unfinished"]).value:
        yield f"With {worst.players} players, {unfinished.text} of games had not ended after {worst.max_turns} turns."


def _changes(study: Study, against: Side) -> Iterator[str]:
    ours, real = study.main.middle, study.real_differences
    if not real:
        yield f"{against.label} shows no clear difference."
        return
    whole = [each for each in real if not each.key.startswith("cards.")]
    players = ours.players if any(each.players == ours.players for each in whole) or not whole else whole[0].players
    moves = [
        f"{each.label.lower()} from {each.first.text} to {each.second.text}"
        for each in whole
        if each.players == players
    ]
    if moves:
        yield f"With {players} players, {against.label} changes {_listed(moves)}."
    factor = typical_change(ours, against.middle, "played")
    if any(each.key == "mean_turns" for each in whole) and round(factor, 2) != 1:
        yield f"A typical card is played {abs(factor - 1):.0%} {'more' if factor > 1 else 'less'} often there."
    cards = sorted((each for each in real if each.key.startswith("cards.")), key=lambda each: each.p)
    names = list(dict.fromkeys(each.label.rpartition(": ")[0] for each in cards))
    if names:
        yield f"{_listed(names)} change{'s' * (len(names) == 1)} in a way that the other cards do not."
