"""The `deckbuilder` command. Each subcommand is a module here that imports its heavy libraries only when it runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from deckbuilder import __version__
from deckbuilder.cli.output import print_failure
from deckbuilder.errors import ProblemError, system_problem
from deckbuilder.files import with_home

COMMANDS = (
    "new",
    "import",
    "theme",
    "translate",
    "validate",
    "render",
    "print",
    "diff",
    "build",
    "install",
    "publish",
    "update",
    "verify",
    "simulate",
    "check",
    "studio",
    "push",
)


class _PathWithHome(click.Path):
    """Another path type, which also reads `~`. Shells leave it alone in quotes, after `=` and on Windows."""

    def __init__(self, original: click.Path) -> None:
        vars(self).update(vars(original))

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(with_home(os.fspath(value)), param, ctx)


class Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        # On Windows, Click would take `~$cards.xlsx` for the home folder of a user called `$cards.xlsx`.
        if any(word.startswith("~") and with_home(word) == word for word in sys.argv[1:]):
            options.setdefault("windows_expand_args", False)
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        for parameter in command.params:
            if type(parameter.type) is click.Path:
                parameter.type = _PathWithHome(parameter.type)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except ProblemError as error:
            print_failure(ctx, error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            print_failure(ctx, [system_problem(error)])
        raise click.exceptions.Exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="deckbuilder")
def main() -> None:
    """Turn a card catalogue into card art and a Tabletop Simulator mod.

    GAME is a folder, a catalogue file or a bundled game's name. Left out, it is ./cards.yaml if there is one, else
    The Vampires.
    """
    # Spares the search for garbage at exit.
    atexit.register(gc.freeze)
    # We use none, and the search for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # The system keeps Pillow's usual 16 MiB blocks for the thread that freed them, where small ones are used again.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "1m")
    for stream in (sys.stdout, sys.stderr):
        # A redirected Windows console is not UTF-8, and a card's name must not crash the report.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
