"""`deckbuilder validate`: check a game, and show what its deck is made of."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.output import game_argument, json_option, lang_option, print_json, print_problems
from deckbuilder.errors import ProblemError, has_errors, printable
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.catalogue.models import Card, Catalogue


@click.command("validate")
@game_argument
@lang_option
@json_option
@click.pass_context
def command(ctx: click.Context, game: str | None, lang: str | None, as_json: bool) -> None:
    """Check the deck list and print its make-up."""
    from deckbuilder.plan.inventory import totals_in_set
    from deckbuilder.validation import CheckResult, check

    try:
        report = check(find_game(game), lang=lang)
    except ProblemError as error:
        report = CheckResult(None, list(error.problems))
    catalogue, problems = report.catalogue, report.problems
    if as_json:
        print_json(
            {
                "format": 1,
                "total": catalogue.total if catalogue else 0,
                "cards": [card.as_data() for card in catalogue.cards] if catalogue else [],
                "pieces": [piece.as_data() for piece in catalogue.pieces] if catalogue else [],
                "problems": [problem.as_json() for problem in problems],
                **({"untranslated": _untranslated(catalogue)} if catalogue and catalogue.lang else {}),
            }
        )
    else:
        if catalogue and not has_errors(problems):
            click.echo("\n".join(_summary(catalogue)))
            if report.game and any(place.own_copy for place in report.game.plan.places):
                cards, pieces = totals_in_set(catalogue, report.game.plan)
                also = f" and {_counted(pieces, 'piece')}" if pieces else ""
                click.echo(f"With each seat's copies: {_counted(cards, 'card')}{also}")
        print_problems(problems)
        severities = Counter(problem.severity for problem in problems)
        tally = " and ".join(_counted(number, severity) for severity, number in sorted(severities.items()))
        click.secho(f"Found {tally or 'no problems'}.", fg=None if problems else "green", err=bool(problems))
    if has_errors(problems):
        ctx.exit(1)


def _untranslated(catalogue: "Catalogue") -> list[dict[str, object]]:
    from deckbuilder.translating.finding import untranslated

    return [sentence.as_json() for sentence in untranslated(catalogue)]


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _contents(catalogue: "Catalogue") -> tuple[str, tuple["Card", ...]]:
    return ("piece", catalogue.pieces) if catalogue.pieces and not catalogue.cards else ("card", catalogue.cards)


def _summary(catalogue: "Catalogue") -> Iterator[str]:
    noun, entries = _contents(catalogue)
    total = sum(entry.count for entry in entries)
    yield click.style(f"{printable(catalogue.name)}: {_counted(total, noun)}", bold=True)
    yield ""
    yield from _table(catalogue)
    yield ""
    if len(catalogue.piles) > 1:
        for pile in catalogue.piles:
            size = sum(card.count for card in catalogue.cards if card.pile == pile.id)
            yield f"{printable(pile.name)}: {_counted(size, 'card')}"
    if catalogue.cards and catalogue.pieces:
        yield f"Outside the deck: {_counted(sum(piece.count for piece in catalogue.pieces), 'piece')}"


def _table(catalogue: "Catalogue") -> Iterator[str]:
    """Drawn in ASCII, which every console and redirected file can show."""
    from deckbuilder.catalogue.makeup import make_up

    rows = make_up(catalogue)
    colours = [colour for colour in catalogue.colours if any(colour in row.by_colour for row in rows)]
    heading = ["Kind", *(printable(colour.capitalize()) for colour in colours), "Total", "Designs"]
    noun, entries = _contents(catalogue)
    footing = [f"All {noun}s", *[""] * len(colours), str(sum(entry.count for entry in entries)), str(len(entries))]
    body = [
        [
            printable(f"  {row.label}" if row.detail else row.label),
            *(_figure(row.by_colour.get(colour)) for colour in colours),
            _figure(row.total),
            _figure(row.designs),
        ]
        for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(heading, footing, *body, strict=True)]

    def line(cells: list[str]) -> str:
        figures = (cell.rjust(width) for cell, width in zip(cells[1:], widths[1:], strict=True))
        return "   ".join([cells[0].ljust(widths[0]), *figures]).rstrip()

    rule = click.style("-" * len(line(heading)), dim=True)
    yield from (click.style(line(heading), bold=True), rule)
    yield from (click.style(line(cells), dim=row.detail) for row, cells in zip(rows, body, strict=True))
    yield from (rule, click.style(line(footing), bold=True))


def _figure(number: float | None) -> str:
    return "" if number is None else str(round(number, 2))
