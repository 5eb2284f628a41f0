"""`deckbuilder check`: find the faults in any Tabletop Simulator save."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.output import json_option, print_json, print_problems
from deckbuilder.errors import has_errors

if TYPE_CHECKING:
    from deckbuilder.tts.check.report import Report


@click.command("check")
@click.argument("save", type=click.Path(path_type=Path))
@click.option("--online", is_flag=True, help="Fetch each web link, to confirm that it serves an image.")
@click.option("--allow-private", is_flag=True, help="With --online, also fetch from this computer and its network.")
@click.option("--timeout", type=click.IntRange(1, 3600), default=20, metavar="SECONDS", help="For each link (20).")
@json_option
@click.pass_context
def command(ctx: click.Context, save: Path, online: bool, allow_private: bool, timeout: int, as_json: bool) -> None:
    """Find what will go wrong in any save or saved object."""
    from deckbuilder.tts.check.report import check_save
    from deckbuilder.tts.check.web import Limits, is_public

    if allow_private and not online:
        raise click.UsageError("--allow-private needs --online.")
    limits = Limits(timeout, (lambda _address: True) if allow_private else is_public)
    report = check_save(save, limits if online else None)
    if as_json:
        print_json(report.as_json())
    else:
        _print(report)
    if has_errors(group.problem for group in report.groups):
        ctx.exit(1)


def _print(report: "Report") -> None:
    severities: Counter[str] = Counter()
    for group in report.groups:
        severities[group.fault.severity] += len(group.findings)
        print_problems([group.problem])
        for line in group.lines():
            click.echo(f"  {line}", err=True)
    tally = " and ".join(_counted(number, severity) for severity, number in severities.items())
    click.secho(
        f"Found {tally or 'no problems'} in {_counted(report.objects, 'object')}.", fg=None if tally else "green"
    )
    if report.web_links and not report.online:
        click.echo(f"Add --online to check its {_counted(report.web_links, 'web link')} too.")


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
