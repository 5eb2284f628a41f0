"""Reading a game's `table.yaml` into a plan, and finding all that is wrong with it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.files import path_inside
from deckbuilder.plan import stock
from deckbuilder.plan.buttons import read_buttons
from deckbuilder.plan.checks import check_contents, check_count, check_names, check_printing, check_seats
from deckbuilder.plan.file import PlaceEntry, PlanFile
from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.kit_plan import check_zones, default_plan, kit_of
from deckbuilder.plan.models import Mat, Plan, Token
from deckbuilder.plan.placing import place_everything
from deckbuilder.plan.room import check_room
from deckbuilder.plan.seating import colours_for
from deckbuilder.plan.sizes import CardSizes
from deckbuilder.plan.stock_plan import STOCK_SEATS, stock_plan
from deckbuilder.readers.document import Document, Node
from deckbuilder.readers.schema import parse
from deckbuilder.readers.spelling import match
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.resources import GameFolder

PLAN_NAME = "table.yaml"
_READY_MADE = {
    "die": (stock.DIE_SIDE, stock.DIE_SIDE),
    "bag": stock.BAG_SIZE,
    "counter": stock.COUNTER_SIZE,
    "pdf": stock.PDF_SIZE,
}


def load_plan(
    catalogue: Catalogue, scenes: SceneBuilder | None, default: dict[str, Any] | None = None
) -> tuple[Plan | None, list[Problem]]:
    """The game's plan. With errors there is none.

    A game without the file gets `default`, which has the file's keys, or else one made from its zones if it
    is on the kit, or else a stock plan.
    Without `scenes`, cards are taken to be of poker size, and the names of layouts are not checked.
    """
    folder = catalogue.folder
    if (kit := kit_of(catalogue)) and default is None:
        sizes = CardSizes(catalogue, scenes)
        default = default_plan(catalogue, kit, sizes.size(sizes.scale()))
    if default is None and not (folder.export / PLAN_NAME).exists():
        plan = stock_plan(catalogue, scenes)
        problems = check_contents(catalogue, plan, Position(folder.catalogue))
        return None if has_errors(problems) else plan, problems
    try:
        written, document = _read(folder, default)
    except ProblemError as error:
        return None, list(error.problems)

    written = _in_catalogue_spelling(written, catalogue)
    problems = [*document.problems, *check_names(catalogue, written, document, scenes)]
    if too_many := check_count(written, document):
        return None, problems + too_many
    plan, crowding = _fitted(catalogue, written, document, scenes)
    notebook = {}
    for title, name in written.notebook.items():
        position = document.position(["notebook", title])
        try:
            notebook[title] = folder.locate(name, position, start=folder.export)
            if not notebook[title].is_file():
                problems.append(Problem(f"There is no file '{name}' in {folder.export.name}.", position))
        except ProblemError as error:
            problems += error.problems
    places = document.position(["places"], key=True)
    # A missing zone's pile has no place either, which is the same mistake.
    problems += list(check_zones(kit, plan, places) if kit else ()) or check_contents(catalogue, plan, places)
    problems += crowding
    buttons, found = read_buttons(catalogue, written.buttons, document, plan)
    plan = replace(plan, buttons=buttons)
    problems += found
    if written.mat and written.mat.print:
        problems += check_printing(plan, document.position(["mat", "print"]))
    plan = replace(plan, notebook=notebook)
    if catalogue.lang and not has_errors(problems):
        from deckbuilder.plan.translated import translated_plan

        plan, found = translated_plan(catalogue, plan, document)
        problems += found
    return None if has_errors(problems) else plan, list(dict.fromkeys(problems))


def _fitted(
    catalogue: Catalogue, written: PlanFile, document: Document, scenes: SceneBuilder | None
) -> tuple[Plan, list[Problem]]:
    """The plan and its want of room. One that has room only for cards of one scale gets those, with a warning."""
    card_scale = written.card_scale if "card_scale" in written.model_fields_set else None

    def lay_out(*, true_sizes: bool) -> tuple[Plan, list[Problem]]:
        sizes = CardSizes(catalogue, scenes, card_scale, true_sizes=true_sizes)
        plan = _lay_out(written, document, sizes, _tokens(catalogue, written, sizes))
        return plan, list(check_room(plan))

    plan, problems = lay_out(true_sizes=True)
    if has_errors(problems) and not has_errors((plain := lay_out(true_sizes=False))[1]):
        first = next(problem for problem in problems if problem.severity == "error")
        message = f"Cards and pieces are not at their true sizes, since then {first.message}"
        return plain[0], [*plain[1], replace(first, message=message, severity="warning")]
    if written.players and has_errors(problems):
        advice = "No arrangement fits. Use fewer places, smaller ones, or a larger table, or move those with an 'at'."
        problems = [replace(problem, suggestion=advice) for problem in problems[:1]] + problems[1:]
    return plan, problems


def seat_colours(catalogue: Catalogue) -> tuple[str, ...]:
    """For a caller that needs the seats alone, and so neither the art nor room on the table."""
    colours: list[str] = []
    if (catalogue.folder.export / PLAN_NAME).exists():
        written, document = _read(catalogue.folder)
        if has_errors(problems := check_seats(catalogue, written, document)):
            raise ProblemError(*problems)
        colours = written.seat_colours
    elif kit := kit_of(catalogue):
        colours = colours_for(kit["players"]["max"])
    return tuple(colours or (seat.colour for seat in STOCK_SEATS))


def _read(folder: GameFolder, default: dict[str, Any] | None = None) -> tuple[PlanFile, Document]:
    path = folder.export / PLAN_NAME
    path_inside(folder.root, PLAN_NAME, Position(path), start=folder.export)
    document = read_yaml(path) if default is None or path.exists() else Document(folder.catalogue, Node(default))
    written, problems = parse(PlanFile, document)
    if written is None:
        raise ProblemError(*document.problems, *problems)
    return written, document


def _in_catalogue_spelling(written: PlanFile, catalogue: Catalogue) -> PlanFile:
    """Piles, pieces, and the kinds and ids of tokens, match the catalogue's in any letter case."""
    piles = [pile.id for pile in catalogue.piles]
    ids = [piece.id for piece in catalogue.pieces]
    pieces = [name for piece in catalogue.pieces for name in (piece.kind, piece.id)]

    def respelt(entry: PlaceEntry) -> dict[str, str]:
        names = (("pile", entry.pile, piles), ("piece", entry.piece, ids), ("bag", entry.bag, ids))
        return {key: match(name, known) or name for key, name, known in names if name}

    def places(entries: Mapping[str, PlaceEntry]) -> dict[str, PlaceEntry]:
        return {name: entry.model_copy(update=respelt(entry)) for name, entry in entries.items()}

    patterns = {name: places(members) for name, members in written.patterns.items()}
    tokens = {match(name, pieces) or name: entry for name, entry in written.tokens.items()}
    return written.model_copy(update={"places": places(written.places), "patterns": patterns, "tokens": tokens})


def _tokens(catalogue: Catalogue, written: PlanFile, sizes: CardSizes) -> dict[str, Token]:
    """By piece. An entry for its id outranks one for its kind."""
    tokens = {}
    for piece in catalogue.pieces:
        if entry := written.tokens.get(piece.id) or written.tokens.get(piece.kind):
            scale = entry.length / stock.CARD_LENGTH if entry.length else sizes.scale(piece=piece.id)
            tokens[piece.id] = Token(*sizes.size(scale, piece=piece.id), entry.shape)
    return tokens


def _lay_out(written: PlanFile, document: Document, sizes: CardSizes, tokens: dict[str, Token]) -> Plan:
    def measure(entry: PlaceEntry) -> tuple[float, tuple[float, float]]:
        if token := tokens.get(entry.piece or ""):
            return token.scale, token.covers
        if ready_made := next((_READY_MADE[key] for key in entry.contents if key in _READY_MADE), None):
            scale = entry.scale or 1
            return scale, (ready_made[0] * scale, ready_made[1] * scale)
        scale = entry.scale or sizes.scale(pile=entry.pile, piece=entry.piece)
        return scale, sizes.size(scale, pile=entry.pile, piece=entry.piece)

    mat = None
    if written.mat:
        x, z, width, length = *written.mat.at, *written.mat.size
        position = document.position(["mat"], key=True)
        mat = Mat(written.mat.layout, Footprint(x, z, width, length), position, written.mat.print)
    bare = Plan(
        table=written.table,
        sky=written.sky,
        card_scale=sizes.scale(),
        card=Footprint(0, 0, *sizes.size(sizes.scale())),
        seats=STOCK_SEATS if written.table == stock.USUAL_TABLE else (),
        places=(),
        mat=mat,
        surface=written.surface,
        thumbnail=written.thumbnail,
        tokens=tokens,
    )
    plan = place_everything(bare, written, document, measure)
    return replace(plan, scales=sizes.scales() | {place.piece: place.scale for place in plan.places if place.piece})
