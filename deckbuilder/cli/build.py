"""`deckbuilder build`, and the options that `install` and `publish` share with it."""

import gc
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, urlsplit

import click

from deckbuilder.cli.output import game_argument, lang_option, print_problems
from deckbuilder.errors import printable, shown_path
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.build import Built
    from deckbuilder.tts.save.mod import Mod


def web_address(_ctx: click.Context, _parameter: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    address = value.strip()
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = None
    if not parts or parts.scheme not in ("http", "https") or not parts.hostname or set(address) & set("?#"):
        raise click.BadParameter("Give a folder's web address with no ? or # part, like https://example.com/my-game.")
    if parts.username is not None:
        raise click.BadParameter("Leave out the user name and password: every player could read them in the save.")
    return parts._replace(path=quote(parts.path, safe="/%@:+,=!$&'()*;")).geturl()


def options_for_building(base_url_help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    options = (
        game_argument,
        click.option(
            "--out",
            type=click.Path(file_okay=False, path_type=Path),
            metavar="DIR",
            help="Where to write the mod.  [default: build/<the game's id>]",
        ),
        click.option("--base-url", metavar="URL", callback=web_address, help=base_url_help),
        click.option(
            "--object", "as_object", is_flag=True, help="Make a saved object of the cards alone, for any table."
        ),
        lang_option,
        click.option("--no-cache", is_flag=True, help="Draw everything afresh."),
        click.option("--png", is_flag=True, help="Write lossless PNG images instead of JPEG."),
    )
    return lambda function: reduce(lambda so_far, option: option(so_far), reversed(options), function)


build_options = options_for_building(
    "The web address to which you will upload DIR, so that other players see the images."
)


def build_and_report(
    game: str | None,
    out: Path | None,
    base_url: str | None,
    no_cache: bool,
    png: bool,
    lang: str | None = None,
    as_object: bool = False,
    before_writing: Callable[["Mod"], None] | None = None,
) -> "Built":
    # Nearly all that one build makes lives until it ends, so a search for garbage finds little.
    gc.set_threshold(100_000)
    from deckbuilder.build import build_game
    from deckbuilder.plan.inventory import is_scripted, totals_in_set

    built = build_game(
        find_game(game),
        out,
        base_url=base_url,
        use_cache=not no_cache,
        image_format="png" if png else "jpg",
        lang=lang,
        as_object=as_object,
        before_writing=before_writing,
    )
    print_problems(built.warnings)
    catalogue = built.mod.catalogue
    cards, pieces = totals_in_set(catalogue, built.mod.plan)
    total = cards or pieces
    contents = f"{total} {'piece' if total and not cards else 'card'}{'' if total == 1 else 's'}"
    sort = "with buttons" if built.mod.plan.buttons else "scripted" if built.mod.script else "unscripted"
    sort = "saved object" if as_object else sort
    click.echo(f"Built {printable(catalogue.name)} ({contents}, {sort}): {shown_path(built.save)}")
    if as_object and is_scripted(catalogue):
        click.echo("A saved object holds only the piles and pieces. The script, and so the rules, stay with the mod.")
    return built


def explain_sharing(built: "Built", base_url: str | None) -> None:
    if base_url:
        from deckbuilder.tts.install.output import images_url

        address = images_url(built.save.parent, base_url)
        click.echo(f"Before you play, upload the files in {shown_path(built.images)} to {address}/")
    else:
        click.echo(
            "The images are local files, so other players cannot see them. To play online, either load the mod,\n"
            "upload them all in Modding > Cloud Manager and save again, or use 'publish', or host them with --base-url."
        )


@click.command("build")
@build_options
def command(
    game: str | None,
    out: Path | None,
    base_url: str | None,
    no_cache: bool,
    png: bool,
    lang: str | None,
    as_object: bool,
) -> None:
    """Build the Tabletop Simulator mod."""
    built = build_and_report(game, out, base_url, no_cache, png, lang, as_object)
    place = "Saved Objects" if as_object else "list of saves"
    click.echo(f"Run 'install' in place of 'build' to put it in Tabletop Simulator's {place}.")
    explain_sharing(built, base_url)
