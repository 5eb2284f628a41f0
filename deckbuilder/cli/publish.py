"""`deckbuilder publish`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.cli.build import build_and_report, options_for_building
from deckbuilder.cli.install import install_and_report, saves_dir_option
from deckbuilder.cli.output import print_problems
from deckbuilder.errors import Problem, ProblemError, printable

if TYPE_CHECKING:
    from deckbuilder.publishing.remote import Remote
    from deckbuilder.tts.save.mod import Mod


@click.command("publish")
@options_for_building("The web address at which the host serves the branch. For GitHub it is worked out.")
@saves_dir_option
@click.option("--remote", metavar="NAME|ADDRESS", help="The git repository.  [default: the working folder's origin]")
@click.option("--branch", metavar="NAME", default="deckbuilder-images", show_default=True, help="Its images' branch.")
@click.option("--yes", is_flag=True, help="Agree that the art becomes public, without being asked. Needs --remote.")
@click.option("--no-check", is_flag=True, help="Do not try a link afterwards.")
def command(
    *,
    game: str | None,
    out: Path | None,
    base_url: str | None,
    no_cache: bool,
    png: bool,
    lang: str | None,
    as_object: bool,
    saves_dir: Path | None,
    remote: str | None,
    branch: str,
    yes: bool,
    no_check: bool,
) -> None:
    """Put the images online with git, and install the mod with their links."""
    from deckbuilder.publishing.remote import find_remote

    if yes and not remote:
        # A folder that came from a stranger may bring an `origin` of its own.
        raise click.UsageError("With --yes nobody sees where the art goes, so say where: --remote origin, for example.")
    place = find_remote(remote or "origin", branch, Path.cwd())
    if not (address := base_url.rstrip("/") if base_url else place.base_url):
        advice = "Give it with --base-url. Only GitHub's is worked out."
        raise ProblemError(Problem(f"The web address of {place} is not known.", suggestion=advice))
    built = build_and_report(
        game, out, address, no_cache, png, lang, as_object, lambda mod: _send(mod, place, address, ask=not yes)
    )
    if not no_check:
        _try_a_link(built.mod, address)
    install_and_report(built, saves_dir, address, as_object=as_object)


def _send(mod: "Mod", place: "Remote", address: str, *, ask: bool) -> None:
    from deckbuilder.publishing.branch import add_files
    from deckbuilder.tts.install.output import IMAGES

    files = {f"{IMAGES}/{picture.name}": lambda picture=picture: picture.content for picture in mod.pictures}
    rulebooks = " and rulebook" if mod.artwork.rulebooks else ""
    click.echo(printable(f"The art{rulebooks} of {mod.catalogue.name} will go to {place}."))
    click.echo(f"It becomes public: anybody can download it from {address}/{IMAGES}/, and git keeps old versions.")
    if ask:
        click.confirm("Publish it?", abort=True)
    sent = add_files(place, files, f"Add images of {mod.catalogue.id}")
    click.echo(f"Sent {len(sent)} new file{'s' * (len(sent) != 1)}; {len(files) - len(sent)} already there.")


def _try_a_link(mod: "Mod", address: str) -> None:
    """A push to a private repository succeeds, but nobody can see its images."""
    from deckbuilder.tts.check.web import Limits, judge_web
    from deckbuilder.tts.install.output import IMAGES
    from deckbuilder.tts.links import link_in

    advice = "The repository must be public, and some hosts take minutes. Try again with 'check SAVE --online'."
    for link in (link_in(f"{address}/{IMAGES}", picture.name) for picture in mod.pictures[:1]):
        # The user chose this address, so it may be on their own network.
        for fault, detail in judge_web(link, None, Limits(seconds=10, allows=lambda _address: True)):
            print_problems([Problem(f"{link}: {fault.message} {detail}", suggestion=advice, severity="warning")])
