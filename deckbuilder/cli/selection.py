"""`--changed-since` and `--only`, which `print` and `render` share."""

from typing import TYPE_CHECKING

import click

from deckbuilder.errors import printable

if TYPE_CHECKING:
    from deckbuilder.changes.selection import Selection

changed_since_option = click.option(
    "--changed-since", metavar="OLD", help="Only what looks different from that game or git revision."
)
only_option = click.option(
    "--only", multiple=True, metavar="NAMES", help="Only these ids, kinds or piles, with commas."
)


def print_take_out(selection: "Selection", since: str | None) -> None:
    from deckbuilder.changes.reports import card_title

    if selection.take_out:
        click.echo("Take out these old cards" + (", if you have them:" if since is None else ":"))
    elif selection.counts:
        click.echo("There are no old cards to take out.")
    for card, copies, printed in selection.take_out:
        part = f"{copies} of the {printed}" if copies < printed else f"all {copies}" if copies > 1 else "1 copy"
        click.echo(printable(f"  {card_title(card)}: {part}"))
    if selection.left_out:
        click.echo(printable(f"Pieces have changed too. For those, use --only {','.join(selection.left_out)}"))
