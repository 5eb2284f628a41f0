"""Reading a game's `table.yaml` into a plan, and finding all that is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.files import path_inside
from deckbuilder.plan import stock
from deckbuilder.plan.checks import check_contents, check_names, check_printing, check_room, check_seats
from deckbuilder.plan.file import PlaceEntry, PlanFile, SeatEntry
from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.models import Mat, Place, Plan, Seat, Token
from deckbuilder.readers.document import Document
from deckbuilder.readers.schema import parse
from deckbuilder.readers.spelling import match
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.resources import GameFolder

PLAN_NAME = "table.yaml"

_STOCK_SEATS = tuple(
    Seat(colour, Footprint(x, z, 11.8, 4.9, facing))
    for colour, x, z, facing in (
        ("White", 15.2, -20.1, 0),
        ("Red", -15.2, -20.1, 0),
        ("Yellow", -30.2, 0, 90),
        ("Green", -15.2, 20.1, 180),
        ("Blue", 15.2, 20.1, 180),
        ("Purple", 30.2, 0, 270),
    )
)
_POKER_SHAPE = (5, 7)
_PILE_GAP = 1.5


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
    sizes = _CardSizes(catalogue, scenes)
    problems = [*document.problems, *check_names(catalogue, written, document, scenes)]
    plan = _lay_out(written, document, sizes, _tokens(catalogue, written, sizes))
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
    problems += check_room(plan)
    if written.mat and written.mat.print:
        problems += check_printing(plan, document.position(["mat", "print"]))
    return None if has_errors(problems) else replace(plan, notebook=notebook), list(dict.fromkeys(problems))


def seat_colours(catalogue: Catalogue) -> tuple[str, ...]:
    """For a caller that needs the seats alone, and so neither the art nor room on the table."""
    seats: Sequence[Seat | SeatEntry] = _STOCK_SEATS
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


class _CardSizes:
    """How much of the table a card covers. The game fixes its length, and its picture decides its width."""

    def __init__(self, catalogue: Catalogue, scenes: SceneBuilder | None) -> None:
        self._scenes = scenes
        self._pieces = {piece.id: self._width(piece) for piece in catalogue.pieces}
        self._piles: dict[str | None, float] = {}
        widths = [self._width(card) for card in catalogue.cards]
        for card, width in zip(catalogue.cards, widths, strict=True):
            self._piles[card.pile] = max(width, self._piles.get(card.pile, 0))
        self._usual = Counter(widths).most_common(1)[0][0] if widths else self._width(None)

    def _width(self, card: Card | None) -> float:
        width, height = self._scenes.card_size(card) if self._scenes and card else _POKER_SHAPE
        return stock.CARD_LENGTH * width / height

    def size(self, scale: float, *, pile: str | None = None, piece: str | None = None) -> tuple[float, float]:
        width = self._pieces.get(piece or "") or self._piles.get(pile or "") or self._usual
        return round(width * scale, 6), round(stock.CARD_LENGTH * scale, 6)


def _tokens(catalogue: Catalogue, written: PlanFile, sizes: _CardSizes) -> dict[str, Token]:
    """By piece. An entry for its id outranks one for its kind."""
    tokens = {}
    for piece in catalogue.pieces:
        if entry := written.tokens.get(piece.id) or written.tokens.get(piece.kind):
            tokens[piece.id] = Token(*sizes.size(entry.length / stock.CARD_LENGTH, piece=piece.id), entry.shape)
    return tokens


def _lay_out(written: PlanFile, document: Document, sizes: _CardSizes, tokens: dict[str, Token]) -> Plan:
    groups_so_far: Counter[str] = Counter()

    def place(name: str, entry: PlaceEntry, origin: Footprint, position: Position) -> Place:
        token = tokens.get(entry.piece or "")
        scale = token.scale if token else entry.scale or (1 if entry.die else written.card_scale)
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
        card_scale=written.card_scale,
        card=Footprint(0, 0, *sizes.size(written.card_scale)),
        seats=tuple(seats) or (_STOCK_SEATS if written.table == stock.USUAL_TABLE else ()),
        places=tuple(places),
        mat=mat,
        surface=written.surface,
        thumbnail=written.thumbnail,
        tokens=tokens,
    )


def stock_plan(catalogue: Catalogue, scenes: SceneBuilder | None) -> Plan:
    """Piles and pieces in rows in the middle of a stock table, smaller only if they would not fit."""
    contents: list[tuple[str, str | None, str | None]] = [(pile.id, pile.id, None) for pile in catalogue.piles]
    contents += [(copy, None, piece.id) for piece in catalogue.pieces for copy in piece.copy_ids]
    sizes, table = _CardSizes(catalogue, scenes), stock.TABLES[stock.USUAL_TABLE]
    widest = max((sizes.size(1, pile=pile, piece=piece)[0] for _, pile, piece in contents), default=1)
    across, along, scale = widest + _PILE_GAP, stock.CARD_LENGTH + _PILE_GAP, 1.0
    while table.width // (across * scale) * (table.length // (along * scale)) < len(contents):
        scale = round(scale * 0.9, 6)
    columns = max(min(len(contents), int(table.width // (across * scale))), 1)
    rows = ceil(len(contents) / columns)

    places = []
    for index, (name, pile, piece) in enumerate(contents):
        row, column = divmod(index, columns)
        x, z = (column - (columns - 1) / 2) * across * scale, ((rows - 1) / 2 - row) * along * scale
        footprint = Footprint(round(x, 6), round(z, 6), *sizes.size(scale, pile=pile, piece=piece))
        places.append(Place(name, footprint, scale, snap=pile is not None, pile=pile, piece=piece))
    card = Footprint(0, 0, *sizes.size(scale))
    return Plan(stock.USUAL_TABLE, stock.SKIES[0], scale, card, _STOCK_SEATS, tuple(places))
