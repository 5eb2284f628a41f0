"""A plan in the language of the build: its labels, captions, buttons and notebook."""

from dataclasses import replace
from pathlib import Path

from deckbuilder.catalogue.language import Language, fallbacks
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.plan.models import Place, Plan
from deckbuilder.readers.document import Document
from deckbuilder.resources import GameFolder


def translated_plan(catalogue: Catalogue, plan: Plan, document: Document) -> tuple[Plan, list[Problem]]:
    language, problems = catalogue.language, list[Problem]()
    notebook: dict[str, Path] = {}
    for title, page in plan.notebook.items():
        position = document.position(["notebook", title], key=True)
        if (words := language.word(title, position)) in notebook:
            problems.append(Problem(f"In '{language.code}', two tabs have the title '{words}'.", position))
        try:
            notebook[words] = _page(catalogue.folder, page, language, position, problems)
        except ProblemError as error:
            problems += error.problems
    buttons = tuple(
        button._replace(label=language.word(button.label, document.position(["buttons", button.label], key=True)))
        for button in plan.buttons
    )
    places = tuple(_place(place, catalogue) for place in plan.places)
    return replace(plan, places=places, buttons=buttons, notebook=notebook), problems


def _place(place: Place, catalogue: Catalogue) -> Place:
    if place.mark and place.label in catalogue.words:
        return place  # Its layout looks the label up in `words`.
    language = catalogue.language
    # A counter and a PDF are named after their place, unless they have a label.
    label = place.label or (place.title if place.counter is not None or place.pdf else place.label)
    caption = place.caption and place.caption._replace(words=language.word(place.caption.words, place.position))
    return place._replace(label=label and language.word(label, place.position), caption=caption)


def _page(folder: GameFolder, page: Path, language: Language, position: Position, problems: list[Problem]) -> Path:
    """`rules.es.txt` for `rules.txt`, or else the page itself, with a warning unless it translates its sentences."""
    stem, dot, suffixes = page.name.partition(".")
    names = [f"{stem}.{code}{dot}{suffixes}" for code in fallbacks(language.code or "")]
    for name in names:
        if (found := folder.locate(name, position, start=page.parent)).is_file():
            return found
    if b"_(" not in page.read_bytes():
        message = f"Not translated into '{language.code}': the page {page.name}."
        advice = f"Copy it to {names[0]}, and translate that."
        problems.append(Problem(message, position, suggestion=advice, severity="warning"))
    return page
