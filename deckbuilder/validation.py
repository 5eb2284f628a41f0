"""Every check of a game that needs no build: its catalogue, art, rules and table."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem, ProblemError, has_errors
from deckbuilder.resources import GameFolder

Check = Callable[[Catalogue], list[Problem]]


class Report(NamedTuple):
    catalogue: Catalogue | None
    problems: list[Problem]

    def sound_catalogue(self) -> Catalogue:
        """The catalogue, for a command that cannot go on beside errors."""
        if self.catalogue is None or has_errors(self.problems):
            raise ProblemError(*self.problems)
        return self.catalogue


def validate(folder: GameFolder, *, lang: str | None = None) -> Report:
    catalogue, problems = load_catalogue(folder, lang=lang)
    if catalogue is None or catalogue.doubtful:
        return Report(catalogue, problems)

    from deckbuilder.plan.load import check_plan
    from deckbuilder.render.check import check_art
    from deckbuilder.render.layout.scene_builder import NO_SUCH_CARD

    art = _run(check_art, _without_faulty_cards(catalogue, problems))
    if has_errors(problems):
        # The card that a layout misses may be one of the broken ones.
        art = [problem for problem in art if NO_SUCH_CARD not in problem.message]
    found = [*problems, *art, *_certain(check_rules, catalogue), *_certain(check_plan, catalogue)]
    if not has_errors(found):
        found += _run(_check_table_art, catalogue)
    return Report(catalogue, list(dict.fromkeys(found)))


def check_rules(catalogue: Catalogue) -> list[Problem]:
    if not (catalogue.folder.export / "rules").is_dir():
        return []  # Lua is slow to import.
    from deckbuilder.lua.game import check_game

    return check_game(catalogue)


def _check_table_art(catalogue: Catalogue) -> list[Problem]:
    """What would stop the mat, the table top or the thumbnail from being drawn."""
    from deckbuilder.plan.load import load_plan
    from deckbuilder.render.proofreader import Proofreader
    from deckbuilder.tts.save.artwork import draw_table_art

    proofreader = Proofreader(catalogue)
    if plan := load_plan(catalogue, proofreader)[0]:
        draw_table_art(replace(catalogue, cards=(), pieces=()), plan, proofreader, "jpg")
    return proofreader.problems


def _run(check: Check, catalogue: Catalogue) -> list[Problem]:
    try:
        return check(catalogue)
    except ProblemError as error:
        return list(error.problems)


def _certain(check: Check, catalogue: Catalogue) -> list[Problem]:
    """The problems that would remain however the broken cards were mended."""
    problems = _run(check, catalogue)
    if problems and catalogue.guesses:
        remaining = _run(check, replace(catalogue, cards=catalogue.cards + catalogue.guesses))
        return [problem for problem in problems if problem in remaining]
    return problems


def _without_faulty_cards(catalogue: Catalogue, problems: list[Problem]) -> Catalogue:
    """A card that has lost its picture is whole to the rules, but its layout would miss the picture again."""
    faulty = {problem.card for problem in problems if problem.severity == "error"}
    return replace(
        catalogue,
        cards=tuple(card for card in catalogue.cards if faulty.isdisjoint((card.id, card.name))),
        pieces=tuple(piece for piece in catalogue.pieces if faulty.isdisjoint((piece.id, piece.name))),
    )
