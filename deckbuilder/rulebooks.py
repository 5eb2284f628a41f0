"""The PDFs that a table's places name: the game's own files, and the one that is made from the notebook."""

from collections.abc import Mapping

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.picture_files import is_pdf
from deckbuilder.plan.models import Plan
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.text.typesetting import TextError
from deckbuilder.resources import GameFolder

NOTEBOOK = "notebook"
MAX_PDF_BYTES = 32 * 2**20


def gather_rulebooks(
    catalogue: Catalogue, plan: Plan, notebook: Mapping[str, str], renderer: Renderer
) -> tuple[dict[str, bytes], list[Problem]]:
    """Each PDF's content by the name that the plan gives it."""
    rulebooks, problems = {}, list[Problem]()
    for name, position in {place.pdf: place.position for place in plan.places if place.pdf}.items():
        try:
            if name.casefold() == NOTEBOOK:
                rulebooks[name] = _typeset(catalogue.name, notebook, renderer, position)
            else:
                rulebooks[name] = _read(catalogue.folder, name, position)
        except ProblemError as error:
            problems += error.problems
        except OSError as error:
            problems.append(Problem(f"'{name}' cannot be read: {error.strerror}.", position))
    return rulebooks, problems


def _read(folder: GameFolder, name: str, position: Position | None) -> bytes:
    path = folder.locate(name, position, start=folder.export)
    if not path.is_file():
        path = folder.locate(name, position)
    if not path.is_file():
        known = [file.name for start in (folder.export, folder.root) for file in start.glob("*.pdf")]
        message = f"There is no file '{name}' in {folder.export.name} or beside {folder.catalogue.name}."
        raise ProblemError(Problem(message, position, suggestion=suggest(name, [*known, NOTEBOOK])))
    if path.stat().st_size > MAX_PDF_BYTES:
        message = f"'{name}' is over {MAX_PDF_BYTES // 2**20} MiB, which is the limit for a PDF."
        raise ProblemError(Problem(message, position, suggestion="Export it with smaller pictures."))
    if not is_pdf(content := path.read_bytes()):
        advice = "Open the document and export it as a PDF."
        raise ProblemError(Problem(f"'{name}' is not a PDF.", position, suggestion=advice))
    return content


def _typeset(game: str, notebook: Mapping[str, str], renderer: Renderer, position: Position | None) -> bytes:
    from deckbuilder.printing.rules import rulebook  # reportlab is slow to import.

    try:
        content = rulebook(game, notebook, renderer)
    except TextError as error:
        advice = "Change it, or add a font that has it under 'fonts:' in card_art/layouts.yaml."
        raise ProblemError(Problem(f"The text of the rules {error}.", position, suggestion=advice)) from None
    if content is None:
        advice = "Name a file of rules under 'notebook:', or give the catalogue a description."
        raise ProblemError(Problem("The notebook has no words to make a PDF of.", position, suggestion=advice))
    return content
