"""What can be wrong with a plan that has the right shape: its names, its contents and the room that they take."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from math import atan2

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, suggest
from deckbuilder.plan import stock
from deckbuilder.plan.file import PlaceEntry, PlanFile
from deckbuilder.plan.inventory import HAND, MASTERS, MAT, is_scripted
from deckbuilder.plan.models import Plan
from deckbuilder.readers.document import Document
from deckbuilder.render.layout.scene_builder import SceneBuilder

Keys = Sequence[str | int]

MAX_PLACES = 2000
_MAX_OVERLAPS = 20
# The least and the most inches on paper.
_PRINTED_MAT = (1.0, 100.0)
_PRINTED_TOKEN = (0.2, 20.0)
_NAME = re.compile(r"[^\W\d][\w-]*")
_KEYS_OF_ONE_PLACE = ("die", "mark", "piece", "pile", "scale", "size", "snap")


class _NameChecker:
    """Collects a problem for each name in the file that refers to nothing."""

    def __init__(
        self, catalogue: Catalogue, written: PlanFile, document: Document, scenes: SceneBuilder | None
    ) -> None:
        self.catalogue, self.written, self.document, self.scenes = catalogue, written, document, scenes
        self.problems: list[Problem] = []

    def report(self, keys: Keys, message: str, suggestion: str | None = None, *, key: bool = False) -> None:
        self.problems.append(Problem(message, self.document.position(keys, key=key), suggestion=suggestion))

    def choice(self, keys: Keys, what: str, name: str | None, choices: Collection[str]) -> None:
        if name is not None and name not in choices:
            self.report(keys, f"There is no {what} '{name}'.", suggest(name, choices))

    def layout(self, keys: Keys, name: str | None) -> None:
        if self.scenes:
            self.choice(keys, "layout", name, self.scenes.layouts.by_name)

    def table(self) -> None:
        written = self.written
        self.choice(["table"], "table", written.table, stock.TABLES)
        self.choice(["sky"], "sky", written.sky, stock.SKIES)
        self.layout(["surface"], written.surface)
        self.layout(["thumbnail"], written.thumbnail)
        self.layout(["mat", "layout"], written.mat.layout if written.mat else None)
        table = stock.TABLES.get(written.table)
        if table and table.takes_picture and not written.surface:
            self.report(["table"], f"{written.table} needs a picture.", "Name a layout for it in 'surface'.")
        if table and written.surface and not table.takes_picture:
            self.report(["surface"], f"{written.table} takes no picture.", "Use Table_Custom, or remove 'surface'.")
        if written.table == stock.NO_TABLE and not written.mat:
            self.report(["table"], "With no table, everything would fall.", "Add a 'mat'.")

    def seats(self) -> None:
        if self.written.seats is None and self.written.table != stock.USUAL_TABLE:
            self.report(["table"], "This table has no seats.", "List them under 'seats'.")
        taken = set()
        for index, seat in enumerate(self.written.seats or ()):
            self.choice(["seats", index, "colour"], "seat colour", seat.colour, stock.SEAT_TINTS)
            self.choice(["seats", index, "pattern"], "pattern", seat.pattern, self.written.patterns)
            if seat.colour in taken:
                self.report(["seats", index, "colour"], f"{seat.colour} has two seats.", "Give each its own colour.")
            taken.add(seat.colour)

    def tokens(self) -> None:
        names = list(dict.fromkeys(name for piece in self.catalogue.pieces for name in (piece.kind, piece.id)))
        dealt = {name for card in self.catalogue.cards for name in (card.kind, card.id)}
        for name, entry in self.written.tokens.items():
            if name not in names:
                advice = "Only the catalogue's 'pieces' can be tokens." if name in dealt else suggest(name, names)
                self.report(["tokens", name], f"No piece has the kind or id '{name}'.", advice, key=True)
            self.choice(["tokens", name, "shape"], "shape", entry.shape, stock.TOKEN_SHAPES)

    def is_token(self, piece_id: str | None) -> bool:
        piece = next((piece for piece in self.catalogue.pieces if piece.id == piece_id), None)
        return piece is not None and (piece.id in self.written.tokens or piece.kind in self.written.tokens)

    def place(self, keys: Keys, entry: PlaceEntry, reserved: Collection[str]) -> None:
        name = str(keys[-1])
        if not _NAME.fullmatch(name):
            advice = "Start with a letter, then use letters, digits, '-' and '_'."
            self.report(keys, f"'{name}' cannot name a place.", advice, key=True)
        elif name in reserved:
            self.report(keys, f"The name '{name}' is taken by the table itself.", "Choose another.", key=True)
        self.layout([*keys, "mark"], entry.mark)
        self.choice([*keys, "pile"], "pile", entry.pile, [pile.id for pile in self.catalogue.piles])
        self.choice([*keys, "piece"], "piece", entry.piece, [piece.id for piece in self.catalogue.pieces])
        self.choice([*keys, "die"], "die", entry.die, stock.DIE_FACES)
        contents = [key for key in ("pile", "die", "piece") if getattr(entry, key)]
        if len(contents) > 1:
            message = f"'{name}' starts with both a {contents[0]} and a {contents[1]}."
            self.report([*keys, contents[1]], message, "Give each a place of its own.", key=True)
        if entry.scale and not (entry.die or entry.piece):
            advice = "Use 'size' for the place, or 'card_scale' for all cards."
            self.report([*keys, "scale"], "Only a piece or a die has a scale.", advice, key=True)
        if entry.scale and self.is_token(entry.piece):
            advice = "Remove 'scale', or change the token's 'length'."
            self.report([*keys, "scale"], f"'{entry.piece}' takes its size from 'tokens'.", advice, key=True)
        if entry.mark and not self.written.mat:
            self.report([*keys, "mark"], "Marks are drawn on the mat, and there is none.", "Add a 'mat'.", key=True)

    def places(self) -> None:
        for pattern, members in self.written.patterns.items():
            seated = any(seat.pattern == pattern for seat in self.written.seats or ())
            for name, member in members.items():
                self.place(["patterns", pattern, name], member, [HAND] if seated else [])
        for name, entry in self.written.places.items():
            self.place(["places", name], entry, [MAT, MASTERS, *(stock.SEAT_TINTS if entry.pattern else ())])
            self.choice(["places", name, "pattern"], "pattern", entry.pattern, self.written.patterns)
            if entry.pattern:
                for key in (key for key in _KEYS_OF_ONE_PLACE if getattr(entry, key)):
                    advice = f"Move it to a place in the pattern '{entry.pattern}'."
                    self.report(["places", name, key], f"A group has no '{key}' of its own.", advice, key=True)


def check_names(
    catalogue: Catalogue, written: PlanFile, document: Document, scenes: SceneBuilder | None
) -> list[Problem]:
    names = _NameChecker(catalogue, written, document, scenes)
    names.table()
    names.seats()
    names.tokens()
    names.places()
    return names.problems


def check_seats(catalogue: Catalogue, written: PlanFile, document: Document) -> list[Problem]:
    names = _NameChecker(catalogue, written, document, None)
    names.seats()
    return names.problems


def check_contents(catalogue: Catalogue, plan: Plan, places: Position) -> Iterator[Problem]:
    """Each pile lies in exactly one place, there are enough pieces, and a script can tell everything apart."""
    counts = {piece.id: piece.count for piece in catalogue.pieces}
    piles: dict[str, str] = {}
    pieces: Counter[str] = Counter()
    for place in plan.places:
        if place.pile and (first := piles.setdefault(place.pile, place.id)) != place.id:
            message = f"The pile '{place.pile}' is at both '{first}' and '{place.id}'."
            yield Problem(message, place.position, suggestion="Give it one place.")
        if place.piece in counts:
            pieces[place.piece] += 1
            if pieces[place.piece] == counts[place.piece] + 1:
                message = f"No '{place.piece}' is left for '{place.id}': the catalogue has {counts[place.piece]}."
                yield Problem(message, place.position, suggestion="Raise the piece's count.")
    filled = {card.pile for card in catalogue.cards}
    for pile in catalogue.piles:
        if pile.id in filled and pile.id not in piles:
            yield Problem(f"The pile '{pile.id}' has no place.", places, suggestion=f"Give a place 'pile: {pile.id}'.")
    if is_scripted(catalogue):
        taken = {place.id for place in plan.places if place.die} | ({MAT} if plan.mat else set())
        for card in (*catalogue.cards, *catalogue.pieces):
            if card.id in taken:
                yield Problem("Something on the table has this id too.", card.position, card.id, "Choose another.")


def check_room(plan: Plan) -> Iterator[Problem]:
    """Nothing overlaps, hangs over an edge, or lies where a hand would sweep it up."""
    if len(plan.places) > MAX_PLACES:
        message = f"The plan has {len(plan.places)} places; the limit is {MAX_PLACES}."
        yield Problem(message, plan.places[MAX_PLACES].position)
        return
    yield from _check_edges(plan)
    yield from _check_order(plan)
    things = [(f"{seat.colour}'s hand zone", seat.footprint, seat.position) for seat in plan.seats]
    things += [(f"'{place.id}'", place.footprint, place.position) for place in plan.places]
    found = 0
    for (first, one, _), (second, other, position) in combinations(things, 2):
        if one.overlaps(other):
            yield Problem(f"{second} overlaps {first}.", position, suggestion="Move one, or make it smaller.")
            if (found := found + 1) == _MAX_OVERLAPS:
                return


def check_printing(plan: Plan, position: Position) -> Iterator[Problem]:
    """The mat and its tokens come out at sizes that can be cut out and taped together."""
    if not (plan.mat and plan.mat.printed):
        return
    lengths = [("The mat", side, _PRINTED_MAT) for side in (plan.mat.footprint.width, plan.mat.footprint.length)]
    lengths += [(f"'{piece}'", token.length, _PRINTED_TOKEN) for piece, token in plan.tokens.items()]
    for name, length, (least, most) in lengths:
        if not least <= (inches := round(length * plan.mat.printed, 3)) <= most:
            message = f"{name} would measure {inches:g} inches on paper; it must be from {least:g} to {most:g}."
            yield Problem(message, position, suggestion="'print' is the inches for one unit of the table, such as 0.5.")
            return


def _check_edges(plan: Plan) -> Iterator[Problem]:
    table = stock.TABLES.get(plan.table)
    if table is None:
        return
    on_table = f"{plan.table} is about {table.width:g} by {table.length:g}, centred on [0, 0]."
    if plan.mat and not all(table.holds(*corner) for corner in plan.mat.footprint.corners):
        yield Problem("The mat leaves the table.", plan.mat.position, suggestion=on_table)
    for place in plan.places:
        corners = place.footprint.corners
        if plan.mat and (place.mark or plan.table == stock.NO_TABLE or place.footprint.overlaps(plan.mat.footprint)):
            mat = plan.mat.footprint
            if not all(mat.holds(*corner) for corner in corners):
                (left, near), *_, (right, far) = mat.corners
                extent = f"The mat covers x from {left:g} to {right:g} and z from {near:g} to {far:g}."
                if not place.mark and plan.table != stock.NO_TABLE:
                    extent += " Put the place wholly on it or wholly beside it."
                yield Problem(f"'{place.id}' leaves the mat.", place.position, suggestion=extent)
        elif not all(table.holds(*corner) for corner in corners):
            yield Problem(f"'{place.id}' leaves the table.", place.position, suggestion=on_table)


def _check_order(plan: Plan) -> Iterator[Problem]:
    """Scripts pass the turn down the list of seats, so it should go once round the table."""
    angles = [atan2(-seat.footprint.x, -seat.footprint.z) for seat in plan.seats]
    if sum(angle < angles[index - 1] for index, angle in enumerate(angles)) > 1:
        advice = "Along the near side, clockwise runs from right to left."
        yield Problem("The seats are not listed clockwise.", plan.seats[0].position, None, advice, "warning")
