"""`deckbuilder diff`."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import click

from deckbuilder.cli.output import json_option, lang_option, print_json
from deckbuilder.errors import shown_path
from deckbuilder.marks import are_our_notes, is_our_picture, marked_notes, marked_picture
from deckbuilder.outputs import OutputFile
from deckbuilder.resources import find_game

_FILE = click.Path(dir_okay=False, path_type=Path)


def _ending_in(*suffixes: str) -> Callable[[click.Context, click.Parameter, Path | None], Path | None]:
    def check(_ctx: click.Context, _parameter: click.Parameter, value: Path | None) -> Path | None:
        if value and value.suffix.lower() not in suffixes:
            raise click.BadParameter(f"'{value}' does not end in {' or '.join(suffixes)}.")
        return value

    return check


@click.command("diff")
@click.argument("old")
@click.argument("new", required=False)
@click.option("--notes", type=_FILE, callback=_ending_in(".md", ".txt"), help="Write patch notes, in Markdown.")
@click.option("--picture", type=_FILE, callback=_ending_in(".png", ".jpg"), help="Draw the cards before and after.")
@json_option
@lang_option
def command(
    old: str, new: str | None, notes: Path | None, picture: Path | None, as_json: bool, lang: str | None
) -> None:
    """List the cards and settings that have changed.

    OLD is another game, or a git revision of this one, such as HEAD or a tag. NEW may be either too; without it,
    OLD is compared with the game as it is now.
    """
    from deckbuilder.changes import reports
    from deckbuilder.changes.comparison import compare
    from deckbuilder.changes.editions import Edition, is_game, open_earlier
    from deckbuilder.changes.picture import before_and_after
    from deckbuilder.render.encode.pictures import encode
    from deckbuilder.validation import check

    revision = new if new and not is_game(new) and is_game(".") else None
    game = check(find_game(None if revision else new), lang=lang).sound_game()
    folder = game.catalogue.folder
    with (
        open_earlier(old, game) as earlier,
        open_earlier(revision, game) if revision else nullcontext(Edition.of(game)) as later,
    ):
        folder.located.update(earlier.catalogue.folder.located)
        notes_file = OutputFile(notes, folder, are_our_notes) if notes else None
        picture_file = OutputFile(picture, folder, is_our_picture) if picture else None
        comparison = compare(earlier, later)
        if picture_file:
            picture_file.write(
                marked_picture(encode(before_and_after(comparison), picture_file.path.suffix.lower()[1:]))
            )
    if notes_file:
        notes_file.write(marked_notes(reports.as_notes(comparison).encode(errors="replace")))
    if as_json:
        print_json(reports.as_json(comparison))
        return
    click.echo("\n".join(reports.as_lines(comparison)))
    for path in filter(None, (notes, picture)):
        click.echo(f"Wrote {shown_path(path.absolute())}")
