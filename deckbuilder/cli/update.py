"""`deckbuilder update`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckbuilder.cli.build import web_address
from deckbuilder.cli.output import game_argument, json_option, lang_option, print_json, print_problems
from deckbuilder.errors import Position, Problem, printable, shown_path
from deckbuilder.resources import find_game

if TYPE_CHECKING:
    from deckbuilder.tts.update.changes import Changes

_MOST_NAMED = 12


@click.command("update")
@click.argument("save", type=click.Path(path_type=Path))
@game_argument
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="Write here, and leave SAVE alone."
)
@click.option("--add", is_flag=True, help="Put in the cards that the save lacks.")
@click.option("--remove", is_flag=True, help="Take out the cards that the game no longer has.")
@click.option("--base-url", metavar="URL", callback=web_address, help="Link to the images at URL/images, as in build.")
@lang_option
@click.option("--png", is_flag=True, help="Write lossless PNG images instead of JPEG.")
@json_option
def command(
    save: Path,
    game: str | None,
    out: Path | None,
    add: bool,
    remove: bool,
    base_url: str | None,
    lang: str | None,
    png: bool,
    as_json: bool,
) -> None:
    """Give the cards of a save their new art, names and text."""
    from deckbuilder.build import assemble_game
    from deckbuilder.readers.save_file import Document
    from deckbuilder.readers.save_objects import misnamed_objects
    from deckbuilder.tts.check.report import check_save
    from deckbuilder.tts.install.output import images_url
    from deckbuilder.tts.links import file_link
    from deckbuilder.tts.update.changes import update_cards
    from deckbuilder.tts.update.matching import language_of
    from deckbuilder.tts.update.writing import lasting_folder, write_save
    from deckbuilder.validation import check

    document, folder, target = Document(save, keep_spelling=True), find_game(game), (out or save).resolve()
    lang = lang or language_of(document.root, folder)
    mod = assemble_game(folder, image_format="png" if png else "jpg", lang=lang)
    original = check(folder).sound_game().catalogue if lang else mod.catalogue
    names = {card.id: card.name for card in (*original.cards, *original.pieces)}
    images = lasting_folder(target, mod)
    address = images_url(images, base_url) if base_url else file_link(images)
    misnamed = list(misnamed_objects(document))
    changes = update_cards(document, mod, address, other_names=names, add=add, remove=remove)
    is_written = changes.any or target != save.resolve()
    backup = write_save(document, mod, target, address) if is_written else None

    problems = [*mod.warnings, *misnamed]
    if is_written and (faults := [group for group in check_save(target).groups if group.fault.severity == "error"]):
        message = f"The save has faults that an update does not mend, such as: {faults[0].fault.message}"
        problems.append(Problem(message, Position(target), suggestion="Run 'check' on it.", severity="warning"))
    if as_json:
        paths = {"written": is_written and target, "backup": backup, "images": is_written and images}
        shown = {key: shown_path(path) if path else None for key, path in paths.items()}
        report = {"format": 1, "file": shown_path(save), **shown, "lang": lang, **asdict(changes)}
        print_json(report | {"problems": [problem.as_json() for problem in problems]})
        return
    print_problems(problems)
    if lang:
        click.echo(f"The cards are in the translation '{lang}'.")
    _print_changes(changes)
    if game is None and not changes.matched:
        click.echo(printable(f"The game is {mod.catalogue.name}. For another, name its folder after the save."))
    click.echo(f"Wrote {shown_path(target)}" if is_written else "Nothing was changed.")
    if backup:
        click.echo(f"Kept the file as it was in {shown_path(backup)}")
    has_new_images = changes.added or any("picture" in entry["changes"] for entry in changes.updated)
    if has_new_images and base_url:
        click.echo(f"Unless 'publish' has sent them, upload the files in {shown_path(images)} to {address}/")
    elif has_new_images:
        click.echo("The new images are local files. To play online, upload them in Cloud Manager, or use --base-url.")


def _print_changes(changes: "Changes") -> None:
    click.echo(f"Matched {changes.matched} of the save's cards.")
    has_rules = changes.script == "rules"
    reworded = [entry for entry in changes.updated if entry["changes"] != ["picture"]]
    for heading, entries in (
        ("New name or text", reworded),
        ("On a new sheet of pictures", [entry for entry in changes.updated if "picture" in entry["changes"]]),
        ("Added", changes.added),
        ("Removed", changes.removed),
        ("Unmatched, and left alone", changes.unmatched),
        ("Not in the save" + ("" if has_rules else " (--add puts them in)"), changes.missing),
        ("No longer in the game" + ("" if has_rules else " (--remove takes them out)"), changes.surplus),
    ):
        if entries:
            more = f" and {len(entries) - _MOST_NAMED} more, which --json lists" if entries[_MOST_NAMED:] else ""
            click.echo(f"{heading}: {', '.join(map(_named, entries[:_MOST_NAMED]))}{more}")
    for entry in changes.ambiguous:
        click.echo(f"Ambiguous, and left alone: {_named(entry)} could be {' or '.join(entry['candidates'])}")
    for entry in changes.held:
        click.echo(f"Held back: {_named(entry)}. {printable(entry['reason'])}")
    if changes.rules_outdated:
        click.echo("The game's Lua has changed since this save was made. New text may describe rules that it lacks.")
    if has_rules:
        click.echo("The save keeps its own rules, panel and notebook. For the game's newest, run 'install'.")


def _named(entry: dict[str, Any]) -> str:
    name = printable(" ".join(entry["name"].split())) or "(no name)"
    return f"{name} x{entry['copies']}" if entry["copies"] > 1 else name
