"""The words on a table: its notebook and its screen interface."""

import re
from collections.abc import Mapping
from typing import Any
from xml.parsers import expat

from deckbuilder.catalogue.language import TAG_START
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import path_inside
from deckbuilder.plan.kit_plan import kit_of
from deckbuilder.plan.models import Plan
from deckbuilder.readers.text import read_text

INTERFACE_NAME = "ui.xml.j2"

# XML has no way to write these, and the game has nothing to show for them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_text(words: str) -> str:
    """Keep the game from reading words as BBCode. It has no escape, so a zero-width space breaks each tag."""
    return TAG_START.sub("[\u200b", _UNPRINTABLE.sub("", words))


def _all_as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_all_as_text(key): _all_as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_all_as_text(item) for item in value]
    return as_text(value) if isinstance(value, str) else value


def render_notebook(catalogue: Catalogue, plan: Plan, plan_data: Mapping[str, Any]) -> dict[str, str]:
    """Each public tab's words by its title. The file's own BBCode counts; the catalogue's does not."""
    if not plan.notebook:
        return {catalogue.language.say("Rules"): as_text(catalogue.description)}
    from deckbuilder.templates import render_template

    context = _all_as_text({"catalogue": catalogue.as_data(), "plan": plan_data}) | catalogue.language.for_templates()
    return {title: render_template(read_text(path), context, path).strip() for title, path in plan.notebook.items()}


def render_buttons(catalogue: Catalogue, plan: Plan) -> str:
    """The XML of the plan's buttons. The game reads tags even in escaped text, so a zero-width space breaks them."""
    if not plan.buttons:
        return ""
    from deckbuilder.templates import render_template

    labels = [as_text(" ".join(button.label.split())).replace("<", "<\u200b") for button in plan.buttons]
    source = '{% include "buttons.xml.j2" %}'
    context = {"labels": labels, **catalogue.language.for_templates()}
    return render_template(source, context, catalogue.folder.catalogue, autoescape=True)


def render_interface(catalogue: Catalogue, plan_data: Mapping[str, Any]) -> str:
    """The screen's XML, checked: the game shows nothing at all for XML that does not parse."""
    folder = catalogue.folder
    path = folder.export / INTERFACE_NAME
    kit = kit_of(catalogue)
    if path.exists():
        source = read_text(path_inside(folder.root, INTERFACE_NAME, Position(path), start=folder.export))
    elif kit:
        source = '{% include "kit.xml.j2" %}'
    else:
        return ""
    from deckbuilder.templates import render_template

    context = {"catalogue": catalogue.as_data(), "plan": plan_data, "kit": kit, **catalogue.language.for_templates()}
    xml = _UNPRINTABLE.sub("", render_template(source, context, path, autoescape=True))
    try:
        # The game allows several elements at the top. Inside one, no entity can be declared either.
        expat.ParserCreate().Parse(f"<interface>{xml}</interface>", True)
    except expat.ExpatError as error:
        line = xml.split("\n")[error.lineno - 1 :][:1]
        # Loops and conditions move lines, so the source's is named only where it can be found.
        numbers = [number for number, text in enumerate(source.split("\n"), 1) if [text] == line]
        position = Position(path, numbers[0] if len(numbers) == 1 else 0)
        message = f"The XML does not parse: {expat.ErrorString(error.code)}."
        near = "".join(line).strip()[:120]
        raise ProblemError(Problem(message, position, suggestion=f"Look near: {near}" if near else None)) from error
    return xml
