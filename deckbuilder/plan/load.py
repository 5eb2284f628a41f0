"""Reading a game's `table.yaml` into a plan, and finding all that is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.files import path_inside
from deckbuilder.plan import stock
from deckbuilder.plan.checks import check_contents, check_names, check_printing, check_room, check_seats
from deckbuilder.plan.file import PlaceEntry, PlanFile, SeatEntry
from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.models import Mat, Place, Plan, Seat, Token
from deckbuilder.plan.sizes import CardSizes
from deckbuilder.plan.stock_plan import STOCK_SEATS, stock_plan
from deckbuilder.readers.document import Document
from deckbuilder.readers.schema import parse
from deckbuilder.readers.spelling import match
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.resources import GameFolder

PLAN_NAME = "table.yaml"


def load_plan(catalogue: Catalogue, scenes: SceneBuilder | None) -> tuple[Plan | None, list[Problem]]:
    """The game's plan, or a stock one if it has none. With errors there is no plan.

    Without `scenes`, cards are taken to be of poker size, and the names of layouts are not checked.
    """
    folder = catalogue.folder
    if not (folder.export / PLAN_NAME).exists():
        plan = stock_plan(catalogue, scenes)
        problems = list(check_contents(catalogue, plan, Position(folder.catalogue)))
        return None if has_errors(problems) else plan, problems
    try:
        written, document = _read(folder)
    except ProblemError as error:
        return None, list(error.problems)

    written = _in_catalogue_spelling(written, catalogue)
    problems = [*document.problems, *check_names(catalogue, written, document, scenes)]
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
    problems += check_contents(catalogue, plan, document.position(["places"], key=True))
    problems += crowding
    if written.mat and written.mat.print:
        problems += check_printing(plan, document.position(["mat", "print"]))
    return None if has_errors(problems) else replace(plan, notebook=notebook), list(dict.fromkeys(problems))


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
    return plan, problems


def seat_colours(catalogue: Catalogue) -> tuple[str, ...]:
    """For a caller that needs the seats alone, and so neither the art nor room on the table."""
    seats: Sequence[Seat | SeatEntry] = STOCK_SEATS
    if (catalogue.folder.export / PLAN_NAME).exists():
        written, document = _read(catalogue.folder)
        if has_errors(problems := check_seats(catalogue, written, document)):
            raise ProblemError(*problems)
        seats = written.seats or seats
    return tuple(seat.colour for seat in seats)


def _read(folder: GameFolder) -> tuple[PlanFile, Document]:
    path = folder.export / PLAN_NAME
    path_inside(folder.root, PLAN_NAME, Position(path), start=folder.export)
    document = read_yaml(path)
    written, problems = parse(PlanFile, document)
    if written is None:
        raise ProblemError(*document.problems, *problems)
    return written, document


def _in_catalogue_spelling(written: PlanFile, catalogue: Catalogue) -> PlanFile:
    """Piles, and the kinds and ids of tokens, match the catalogue's in any letter case."""
    piles = [pile.id for pile in catalogue.piles]
    pieces = [name for piece in catalogue.pieces for name in (piece.kind, piece.id)]

    def places(entries: Mapping[str, PlaceEntry]) -> dict[str, PlaceEntry]:
        return {
            name: entry.model_copy(update={"pile": entry.pile and (match(entry.pile, piles) or entry.pile)})
            for name, entry in entries.items()
        }

    patterns = {name: places(members) for name, members in written.patterns.items()}
    tokens = {match(name, pieces) or name: entry for name, entry in written.tokens.items()}
    return written.model_copy(update={"places": places(written.places), "patterns": patterns, "tokens": tokens})


def _tokens(catalogue: Catalogue, written: PlanFile, sizes: CardSizes) -> dict[str, Token]:
    """By piece. An entry for its id outranks one for its kind."""
    tokens = {}
    for piece in catalogue.pieces:
        if entry := written.tokens.get(piece.id) or written.tokens.get(piece.kind):
            tokens[piece.id] = Token(*sizes.size(entry.length / stock.CARD_LENGTH, piece=piece.id), entry.shape)
    return tokens


def _lay_out(written: PlanFile, document: Document, sizes: CardSizes, tokens: dict[str, Token]) -> Plan:
    groups_so_far: Counter[str] = Counter()

    def place(name: str, entry: PlaceEntry, origin: Footprint, position: Position) -> Place:
        token = tokens.get(entry.piece or "")
        true_scale = 1 if entry.die else sizes.scale(pile=entry.pile, piece=entry.piece)
        scale = token.scale if token else entry.scale or true_scale
        side = stock.DIE_SIDE * scale
        natural = (side, side) if entry.die else sizes.size(scale, pile=entry.pile, piece=entry.piece)
        if token:
            natural = token.covers
        width, length = entry.size or natural
        if entry.pile or entry.piece or entry.die:
            width, length = max(width, natural[0]), max(length, natural[1])
        x, z = origin.point((entry.at[0], entry.at[1]))
        footprint = Footprint(x, z, width, length, (origin.facing + entry.facing) % 360)
        contents = {key: getattr(entry, key) for key in ("mark", "label", "snap", "pile", "die", "piece")}
        return Place(name, footprint, scale, position, **contents)

    def group(name: str, pattern: str, origin: Footprint, label: str | None, seat: str | None) -> Iterator[Place]:
        groups_so_far[pattern] += 1
        for member, entry in written.patterns.get(pattern, {}).items():
            laid = place(member, entry, origin, document.position(["patterns", pattern, member], key=True))
            yield laid._replace(group=name, number=groups_so_far[pattern], seat=seat, label=laid.label or label)

    places: list[Place] = []
    for name, entry in written.places.items():
        if entry.pattern:
            origin = Footprint(entry.at[0], entry.at[1], 0, 0, entry.facing)
            places += group(name, entry.pattern, origin, entry.label, None)
        else:
            places.append(place(name, entry, Footprint(0, 0, 0, 0), document.position(["places", name], key=True)))

    seats = []
    for index, seat in enumerate(written.seats or ()):
        zone = Footprint(seat.at[0], seat.at[1], seat.width, seat.depth, seat.facing % 360)
        seats.append(Seat(seat.colour, zone, document.position(["seats", index])))
        if seat.pattern:
            places += group(seat.colour, seat.pattern, zone, None, seat.colour)

    mat = None
    if written.mat:
        x, z, width, length = *written.mat.at, *written.mat.size
        position = document.position(["mat"], key=True)
        mat = Mat(written.mat.layout, Footprint(x, z, width, length), position, written.mat.print)
    return Plan(
        table=written.table,
        sky=written.sky,
        card_scale=sizes.scale(),
        card=Footprint(0, 0, *sizes.size(sizes.scale())),
        seats=tuple(seats) or (STOCK_SEATS if written.table == stock.USUAL_TABLE else ()),
        places=tuple(places),
        mat=mat,
        surface=written.surface,
        thumbnail=written.thumbnail,
        tokens=tokens,
        scales=sizes.scales() | {place.piece: place.scale for place in places if place.piece},
    )
