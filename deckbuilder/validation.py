"""Reading a game and checking it: its catalogue, art, rules, table and script. Nothing is drawn or written."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.game import CheckedGame
from deckbuilder.lua.effects import declared_effects
from deckbuilder.lua.kit import game_file, has_own_module, is_kit_game
from deckbuilder.plan.buttons import script_data
from deckbuilder.plan.inventory import SCRIPT_MODULE, is_scripted, plan_as_data
from deckbuilder.plan.load import load_plan
from deckbuilder.plan.models import Plan
from deckbuilder.plan.scenes import table_scenes
from deckbuilder.plan.stock import STANDEE
from deckbuilder.plan.texts import render_buttons, render_interface, render_notebook
from deckbuilder.render.check import CheckedCard, SceneChecker
from deckbuilder.render.picture_bleed import undeclared_bleed
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.sheets import SheetPlan, plan_sheets
from deckbuilder.resources import GameFolder
from deckbuilder.rulebooks import gather_rulebooks
from deckbuilder.tts.save.identity import MAX_SHEETS

_BUTTONS_MODULE = "deckbuilder.buttons"


class Report(NamedTuple):
    catalogue: Catalogue | None
    problems: list[Problem]

    def sound_catalogue(self) -> Catalogue:
        """The catalogue, for a command that cannot go on beside errors."""
        if self.catalogue is None or has_errors(self.problems):
            raise ProblemError(*self.problems)
        return self.catalogue


class CheckResult(NamedTuple):
    """As much of a game as could be read. There is a `game` only if there are no errors."""

    catalogue: Catalogue | None
    problems: list[Problem]
    renderer: Renderer | None = None
    cards: tuple[CheckedCard, ...] = ()
    game: CheckedGame | None = None
    catalogue_has_errors: bool = True

    def sound_game(self) -> CheckedGame:
        if self.game is None:
            raise ProblemError(*self.problems)
        return self.game


def validate(folder: GameFolder, *, lang: str | None = None) -> Report:
    result = check(folder, lang=lang)
    return Report(result.catalogue, result.problems)


def check(
    folder: GameFolder, *, lang: str | None = None, use_cache: bool = True, may_be_new: bool = False
) -> CheckResult:
    catalogue, problems = load_catalogue(folder, lang=lang, find_effects=declared_effects, may_be_new=may_be_new)
    if catalogue is None or catalogue.doubtful:
        return CheckResult(catalogue, problems)
    return check_catalogue(catalogue, problems, use_cache=use_cache)


def check_catalogue(catalogue: Catalogue, known: Sequence[Problem] = (), *, use_cache: bool = True) -> CheckResult:
    """Every step goes on past the faults of those before it, as far as it can, so that one run tells them all."""
    problems = list(known)
    renderer = checker = game = None
    cards: tuple[CheckedCard, ...] = ()
    with _collecting(problems):
        renderer = Renderer(_without_faulty_cards(catalogue, known), use_cache=use_cache)
        checker = SceneChecker(renderer)
        cards = tuple(_check_cards(catalogue, checker, known))
        problems += _each_once(problem for card in cards for problem in card.problems)
        problems += undeclared_bleed(cards, renderer.scenes)
    in_rules = check_rules(catalogue)
    problems += _certain(in_rules, catalogue, check_rules)
    problems += _check_game_file_is_used(catalogue)

    scenes = renderer.scenes if renderer else None
    # A kit game's plan follows from its description, so it would only repeat the mistakes in that.
    described = game_file(catalogue.folder)
    in_description = [each for each in in_rules if each.position and each.position.file == described]
    plan, found = (None, []) if has_errors(in_description) else load_plan(catalogue, scenes)
    problems += _certain(found, catalogue, lambda mended: load_plan(mended, scenes)[1])
    script, interface, notebook, found = _texts(catalogue, plan)
    problems += _certain(found, catalogue, lambda mended: _texts(mended, plan)[3])
    rulebooks: dict[str, bytes] = {}
    if renderer and plan and notebook:
        rulebooks, found = gather_rulebooks(catalogue, plan, notebook, renderer)
        problems += found

    if renderer and checker and plan and not has_errors(problems):
        with _collecting(problems):
            table = table_scenes(plan, renderer.scenes)
            sheets = plan_sheets(renderer, [*catalogue.cards, *catalogue.pieces])
            stand_ins = [(sheet.back, sheet.cell) for sheet in sheets if sheet.own_backs]
            for scene, size in filter(None, table):
                problems += checker.scene(scene, size)
            # A stand-in may be a back at a size that it was not designed for, so only its errors count.
            for scene, size in stand_ins:
                problems += (problem for problem in checker.scene(scene, size) if problem.severity == "error")
            problems += _check_sheet_count(catalogue, plan, sheets)
            problems += _check_translation(catalogue, plan, script)
            if not has_errors(problems):
                warnings = tuple(dict.fromkeys(problems))
                game = CheckedGame(
                    catalogue, renderer, sheets, plan, table, script, interface, notebook, warnings, rulebooks
                )
    if checker:
        checker.remember()
    return CheckResult(catalogue, list(dict.fromkeys(problems)), renderer, cards, game, has_errors(known))


def check_rules(catalogue: Catalogue) -> list[Problem]:
    if not (catalogue.folder.export / "rules").is_dir() and not is_kit_game(catalogue.folder):
        return []  # Lua is slow to import.
    from deckbuilder.lua.game import check_game

    return check_game(catalogue)


def _check_game_file_is_used(catalogue: Catalogue) -> Iterator[Problem]:
    file = game_file(catalogue.folder)
    if file.is_file() and not is_scripted(catalogue) and not has_own_module(catalogue.folder, "rules"):
        message = "This file does not name the kit, so the game has no rules."
        advice = 'Start it with: local game = require("deckbuilder.kit")'
        yield Problem(message, Position(file, 1), suggestion=advice, severity="warning")


def _check_translation(catalogue: Catalogue, plan: Plan, script: str) -> list[Problem]:
    if not catalogue.lang:
        return []
    from deckbuilder.translating.checks import compared_texts, translation_problems
    from deckbuilder.translating.finding import complete_sentences

    complete_sentences(catalogue, plan)
    return [*translation_problems(catalogue), *compared_texts(catalogue, script)]


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        problems += error.problems


def _without_faulty_cards(catalogue: Catalogue, problems: Sequence[Problem]) -> Catalogue:
    """A card that has lost its picture is whole to the rules, but layouts would miss the picture again."""
    faulty = {problem.card for problem in problems if problem.severity == "error"}
    return replace(
        catalogue,
        cards=tuple(card for card in catalogue.cards if faulty.isdisjoint((card.id, card.name))),
        pieces=tuple(piece for piece in catalogue.pieces if faulty.isdisjoint((piece.id, piece.name))),
    )


def _check_cards(catalogue: Catalogue, checker: SceneChecker, known: Sequence[Problem]) -> Iterator[CheckedCard]:
    """Less the problems that only follow from the catalogue's own errors."""
    faulty = {problem.card for problem in known if problem.severity == "error"}
    for card in (*catalogue.cards, *catalogue.pieces):
        checked = checker.card(card)
        own = checked.problems if faulty.isdisjoint((card.id, card.name)) else ()
        # The card that a layout misses may be one of the broken ones.
        yield checked._replace(problems=tuple(problem for problem in own if not (faulty and problem.unknown_card)))


def _each_once(problems: Iterable[Problem]) -> list[Problem]:
    """A fault in a layout or a picture is told with the first card that meets it."""
    first: dict[Problem, Problem] = {}
    for problem in problems:
        first.setdefault(replace(problem, card=None), problem)
    return list(first.values())


def _certain(found: list[Problem], catalogue: Catalogue, again: Callable[[Catalogue], list[Problem]]) -> list[Problem]:
    """The problems that would remain however the broken cards were mended."""
    if not (found and catalogue.guesses):
        return found
    remaining = again(replace(catalogue, cards=catalogue.cards + catalogue.guesses))
    return [problem for problem in found if problem in remaining]


def _texts(catalogue: Catalogue, plan: Plan | None) -> tuple[str, str, Mapping[str, str], list[Problem]]:
    """The script, the interface and the notebook, and their problems. Lua can be checked without a plan."""
    script, interface, notebook, problems = "", "", dict[str, str](), list[Problem]()
    data: dict[str, Any] = plan_as_data(catalogue, plan) if plan else {}
    if plan:
        with _collecting(problems):
            notebook = render_notebook(catalogue, plan, data)
        with _collecting(problems):
            interface = render_interface(catalogue, data) + render_buttons(catalogue, plan)
    if is_scripted(catalogue) or (plan and plan.needs_script):
        from deckbuilder.lua.game import bundle_game, data_modules

        with _collecting(problems):
            modules = data_modules(script_data(catalogue, plan) if plan else {"plan": {}})
            script = bundle_game(
                catalogue, SCRIPT_MODULE if is_scripted(catalogue) else _BUTTONS_MODULE, modules
            ).source
    return script, interface, notebook, problems


def _check_sheet_count(catalogue: Catalogue, plan: Plan, sheets: list[SheetPlan]) -> Iterator[Problem]:
    """A save lists a sheet once for each shape that is cut from it."""
    count = sum(len({plan.shape_of(card.id) for card in sheet.cards} - {STANDEE}) for sheet in sheets)
    if count > MAX_SHEETS:
        message = f"The cards need {count:,} sheets, and a save may have {MAX_SHEETS:,}."
        advice = "Use fewer sizes of card, or split the game in two."
        yield Problem(message, Position(catalogue.folder.catalogue), suggestion=advice)
