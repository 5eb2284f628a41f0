"""What the commands share: the GAME argument, `--json`, `--lang`, and the way problems are printed."""

import json
from collections.abc import Iterable, Mapping, Sequence

import click

from deckbuilder.cli.repeats import without_repeats
from deckbuilder.errors import Problem

_WANTS_JSON = "deckbuilder.json"


def _remember_json(ctx: click.Context, _parameter: click.Parameter, value: bool) -> bool:
    ctx.meta[_WANTS_JSON] = value
    return value


game_argument = click.argument("game", required=False)
json_option = click.option("--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON document.")
lang_option = click.option("--lang", metavar="CODE", help="Use one of the game's translations, such as es.")


def print_json(document: Mapping[str, object]) -> None:
    click.echo(json.dumps(document, indent=2))


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in without_repeats(problems):
        click.secho(str(problem), fg="red" if problem.severity == "error" else "yellow", err=True)


def print_failure(ctx: click.Context, problems: Sequence[Problem]) -> None:
    """Report what stopped a command. Under `--json`, standard output still gets its one document."""
    if ctx.meta.get(_WANTS_JSON):
        print_json({"problems": [problem.as_json() for problem in problems]})
    else:
        print_problems(problems)
