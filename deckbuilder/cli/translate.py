"""`deckbuilder translate`."""

import click

from deckbuilder.cli.output import game_argument, json_option, print_json, print_problems
from deckbuilder.errors import Problem, ProblemError, shown_path
from deckbuilder.resources import PACKAGE, find_game


@click.command("translate")
@click.argument("code")
@game_argument
@json_option
def command(code: str, game: str | None, as_json: bool) -> None:
    """Start a translation, such as es or pt-BR, or add what it lacks."""
    from deckbuilder.catalogue.language_files import CODE, code_named
    from deckbuilder.translating.finding import untranslated
    from deckbuilder.translating.writing import extend_translation
    from deckbuilder.validation import check

    if not CODE.fullmatch(code):
        raise click.BadParameter("write a language's code, such as es or pt-BR.", param_hint="CODE")
    if meant := code_named(code):
        raise click.BadParameter(f"write the code of {code}, which is {meant}.", param_hint="CODE")
    folder = find_game(game)
    if folder.root.is_relative_to(PACKAGE):
        advice = "Name a game's folder, or make a copy with 'deckbuilder new'."
        raise ProblemError(Problem("A game that came with deckbuilder cannot be changed.", suggestion=advice))
    checked = check(folder, lang=code, may_be_new=True).sound_game()
    path, added = extend_translation(checked.catalogue)
    missing = untranslated(checked.catalogue)
    # The list of what is missing is this command's own report; a page is not on it.
    warnings = [each for each in checked.warnings if "Not translated" not in each.message or "the page" in each.message]
    if as_json:
        report = {"file": shown_path(path), "added": len(added), "untranslated": [each.as_json() for each in missing]}
        print_json({"format": 1, **report, "problems": [problem.as_json() for problem in warnings]})
        return
    print_problems(warnings)
    if added:
        click.echo(f"Added {len(added):,} {'sentence' if len(added) == 1 else 'sentences'} to {shown_path(path)}.")
    if missing:
        click.echo(f"Still to translate in {shown_path(path)}: {len(missing):,}.")
        click.echo(f"Fill in the empty quotes, then run 'deckbuilder validate --lang {checked.catalogue.lang}'.")
    else:
        click.echo(f"Every sentence has a translation into '{checked.catalogue.lang}'.")
