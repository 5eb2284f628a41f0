"""What can be wrong with a plan that has the right shape: its names, its keys and its contents."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from deckbuilder.catalogue.declarations import MAX_CARDS
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, suggest
from deckbuilder.plan import stock
from deckbuilder.plan.file import USUAL_SEAT_PATTERN, PlaceEntry, PlanFile, TokenEntry
from deckbuilder.plan.inventory import HAND, MASTERS, MAT, Item, is_scripted, list_items
from deckbuilder.plan.models import Place, Plan
from deckbuilder.readers.document import Document
from deckbuilder.render.layout.scene_builder import SceneBuilder

Keys = Sequence[str | int]

MAX_PLACES = 2000
# The least and the most inches on paper.
_PRINTED_MAT = (1.0, 100.0)
_PRINTED_TOKEN = (0.2, 20.0)
_NAME = re.compile(r"[^\W\d][\w-]*")
_KEYS_OF_ONE_PLACE = sorted(PlaceEntry.model_fields.keys() - {"at", "facing", "label"})
# Keys that mean nothing without one of some others.
_NEEDS = {
    "shuffle": ("pile",),
    "face_up": ("pile",),
    "endless": ("bag",),
    "loose": ("piece",),
    "stack": ("piece",),
    "gap": ("row", "grid"),
}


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
        written = self.written
        if not written.seat_colours and written.table != stock.USUAL_TABLE:
            self.report(["table"], "This table has no seats.", "Give the number of 'players', or list the 'seats'.")
        if written.players and written.seats:
            self.report(["players"], "The plan has both 'players' and 'seats'.", "Remove one of them.", key=True)
        if written.seat and not written.players:
            advice = "Add 'players', or give each of the 'seats' a 'pattern'."
            self.report(["seat"], "'seat' is the pattern for 'players', which is missing.", advice, key=True)
        self.choice(["seat"], "pattern", written.seat, written.patterns)
        used = {*written.seat_patterns, *(entry.pattern for entry in written.places.values())}
        unused = [name for name in written.patterns if name not in used]
        if written.players and not written.seat and USUAL_SEAT_PATTERN not in written.patterns and unused:
            advice = f"Rename '{unused[0]}' to 'seat', or add 'seat: {unused[0]}'."
            self.report(["players"], "There is no pattern 'seat' for the players.", advice, key=True)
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

    def token(self, piece_id: str | None) -> TokenEntry | None:
        piece = next((piece for piece in self.catalogue.pieces if piece.id == piece_id), None)
        return (self.written.tokens.get(piece.id) or self.written.tokens.get(piece.kind)) if piece else None

    def key_combinations(self, keys: Keys, entry: PlaceEntry) -> None:
        def refuse(key: str, message: str, advice: str) -> None:
            self.report([*keys, key], message, advice, key=True)

        if len(contents := entry.contents) > 1:
            message = f"'{keys[-1]}' starts with both a {contents[0]} and a {contents[1]}."
            refuse(contents[1], message, "Give each a place of its own.")
        for key, others in _NEEDS.items():
            if entry.has(key) and not any(map(entry.has, others)):
                refuse(
                    key, f"'{key}' is for a place with a {' or a '.join(others)}.", f"Add '{others[0]}', or remove it."
                )
        if entry.row and entry.grid:
            refuse("grid", f"'{keys[-1]}' is both a row and a grid.", "Remove one of them.")
        for key in ("pile", "bag", "pdf") if entry.cells else ():
            if entry.has(key):
                refuse(key, f"A row or a grid cannot start with a {key}.", f"Give the {key} a place of its own.")
        if entry.scale and not (entry.die or entry.piece or entry.bag or entry.has("counter") or entry.pdf):
            advice = "Use 'size' for the place, or 'card_scale' for all cards."
            refuse("scale", "Only a piece, a die, a bag, a counter or a PDF has a scale.", advice)
        if token := self.token(entry.piece):
            if entry.scale:
                advice = "Remove 'scale', or change the token's 'length'."
                refuse("scale", f"'{entry.piece}' takes its size from 'tokens'.", advice)
            if entry.stack and token.shape == stock.STANDEE:
                refuse("stack", "Standees cannot be stacked.", f"Use 'bag: {entry.piece}'.")
        if entry.mark and not self.written.mat:
            refuse("mark", "Marks are drawn on the mat, and there is none.", "Add a 'mat', or use 'outline: true'.")

    def place(self, keys: Keys, entry: PlaceEntry, reserved: Collection[str]) -> None:
        name = str(keys[-1])
        if not _NAME.fullmatch(name):
            advice = "Start with a letter, then use letters, digits, '-' and '_'."
            self.report(keys, f"'{name}' cannot name a place.", advice, key=True)
        elif name in reserved:
            self.report(keys, f"The name '{name}' is taken by the table itself.", "Choose another.", key=True)
        self.layout([*keys, "mark"], entry.mark)
        self.choice([*keys, "pile"], "pile", entry.pile, [pile.id for pile in self.catalogue.piles])
        for key, piece_id in (("piece", entry.piece), ("bag", entry.bag)):
            if any(card.id == piece_id for card in self.catalogue.cards):
                advice = "Move it to the catalogue's 'pieces', or place its pile with 'pile'."
                self.report([*keys, key], f"There is no piece '{piece_id}': it is one of the cards.", advice)
            else:
                self.choice([*keys, key], "piece", piece_id, [piece.id for piece in self.catalogue.pieces])
        self.choice([*keys, "die"], "die", entry.die, stock.DIE_FACES)
        self.key_combinations(keys, entry)

    def places(self) -> None:
        for pattern, members in self.written.patterns.items():
            seated = pattern in self.written.seat_patterns
            for name, member in members.items():
                self.place(["patterns", pattern, name], member, [HAND] if seated else [])
        for name, entry in self.written.places.items():
            self.place(
                ["places", name], entry, [MAT, MASTERS, *(stock.SEAT_TINTS if entry.pattern or entry.cells else ())]
            )
            self.choice(["places", name, "pattern"], "pattern", entry.pattern, self.written.patterns)
            if entry.pattern:
                for key in (key for key in _KEYS_OF_ONE_PLACE if entry.has(key)):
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


def check_count(written: PlanFile, document: Document) -> list[Problem]:
    if (count := written.place_count) <= MAX_PLACES:
        return []
    position = document.position(["places" if written.places else "patterns"], key=True)
    return [Problem(f"The plan has {count} places; the limit is {MAX_PLACES}.", position)]


def check_contents(catalogue: Catalogue, plan: Plan, places: Position) -> list[Problem]:
    """Each pile has its place, there are enough pieces, and a script can tell everything apart."""
    problems = [*_check_piles(catalogue, plan, places), *_check_pieces(catalogue, plan)]
    # Places that come from one line are reported once.
    unowned = {place.position: place for place in reversed(plan.places) if place.private and not place.seat}
    for place in unowned.values():
        message = f"'{place.id}' is private, but belongs to no seat."
        problems.append(Problem(message, place.position, suggestion="Move it to a seat's pattern."))
    if is_scripted(catalogue):
        taken = {place.id for place in plan.places if place.die} | ({MAT} if plan.mat else set())
        for card in (*catalogue.cards, *catalogue.pieces):
            if card.id in taken:
                message = "Something on the table has this id too."
                problems.append(Problem(message, card.position, card.id, "Choose another."))
    return problems or list(_check_items(catalogue, plan, places))


def _check_piles(catalogue: Catalogue, plan: Plan, places: Position) -> Iterator[Problem]:
    found: dict[str, list[Place]] = {}
    for place in plan.places:
        if place.pile:
            others = found.setdefault(place.pile, [])
            if clash := next((other for other in others if not _are_seats_own(other, place)), None):
                message = f"The pile '{place.pile}' is at both '{clash.id}' and '{place.id}'."
                yield Problem(message, place.position, suggestion="Give it one place.")
            others.append(place)
    filled = {card.pile for card in catalogue.cards}
    for pile in catalogue.piles:
        if pile.id in filled and pile.id not in found:
            yield Problem(f"The pile '{pile.id}' has no place.", places, suggestion=f"Give a place 'pile: {pile.id}'.")


def _are_seats_own(one: Place, other: Place) -> bool:
    return one.own_copy and other.own_copy and one.seat != other.seat


def _check_pieces(catalogue: Catalogue, plan: Plan) -> Iterator[Problem]:
    counts = {piece.id: piece.count for piece in catalogue.pieces}
    taken: Counter[tuple[str, str | None]] = Counter()
    holders: dict[tuple[str, str | None], Place] = {}
    for place in sorted(plan.places, key=lambda place: place.takes_the_rest):
        piece = place.piece or place.bag
        if piece not in counts or place.endless:
            continue
        source, count = (piece, place.seat if place.own_copy else None), counts[piece]
        left = count - taken[source]
        taken[source] += place.stack or 1
        if place.takes_the_rest and (first := holders.setdefault(source, place)) is not place:
            message = f"Both '{first.id}' and '{place.id}' hold every '{piece}'."
            yield Problem(
                message, place.position, suggestion="Give one a number, such as 'stack: 5', or make it endless."
            )
        elif 0 <= left < (place.stack or 1):
            message = (
                f"{f'Only {left} of' if left else 'No'} '{piece}' is left for '{place.id}': the catalogue has {count}."
            )
            yield Problem(message, place.position, suggestion="Raise the piece's count.")


def _check_items(catalogue: Catalogue, plan: Plan, places: Position) -> Iterator[Problem]:
    seen: dict[str, Item] = {}
    copies = 0
    for item in list_items(catalogue, plan):
        position = item.place.position if item.place else places
        if (first := seen.setdefault(item.id, item)) is not item:
            named = next((thing.place for thing in (first, item) if thing.place and not thing.card), item.place)
            message = f"Two things on the table would have the id '{item.id}'."
            yield Problem(message, named.position if named else places, suggestion="Rename this place.")
            return
        if (copies := copies + bool(item.card)) > MAX_CARDS:
            message = f"With each seat's copies, the table has more than {MAX_CARDS:,} cards and pieces."
            yield Problem(message, position, suggestion="Use fewer seats, or fewer cards for each.")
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
