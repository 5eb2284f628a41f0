"""The `deckbuilder` command. Each subcommand is a module here that imports its heavy libraries only when it runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module

import click

from deckbuilder import __version__
from deckbuilder.cli.output import print_failure
from deckbuilder.errors import Position, Problem, ProblemError

COMMANDS = (
    "new",
    "import",
    "validate",
    "render",
    "print",
    "build",
    "install",
    "verify",
    "simulate",
    "check",
    "studio",
    "push",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except ProblemError as error:
            print_failure(ctx, error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            from pathlib import Path

            name = error.filename2 or error.filename
            position = Position(Path(name)) if isinstance(name, str) else None
            print_failure(ctx, [Problem(f"{error.strerror or error}.", position)])
        raise click.exceptions.Exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="deckbuilder")
def main() -> None:
    """Turn a card catalogue into card art and a Tabletop Simulator mod.

    GAME is a folder, a catalogue file or a bundled game's name. Left out, it is ./cards.yaml if there is one, else
    The Vampires.
    """
    # A command makes many lasting objects and few cycles, so most searches for garbage would find nothing.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # We use none, and the search for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        # A redirected Windows console is not UTF-8, and a card's name must not crash the report.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
