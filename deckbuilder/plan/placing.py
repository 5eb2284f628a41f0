"""Giving every seat and place of a written plan its position, and choosing those that the plan leaves open."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice, product
from math import inf

from deckbuilder.errors import Position
from deckbuilder.plan import stock
from deckbuilder.plan.file import CONTENTS, PlaceEntry, PlanFile
from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.lines import GAP, LINE_GAP, Block, extent, in_lines, moved, shifted
from deckbuilder.plan.models import Caption, Place, Plan, Seat
from deckbuilder.plan.room import check_room
from deckbuilder.plan.seating import colours_for, round_circle, round_rectangle
from deckbuilder.readers.document import Document

Measure = Callable[[PlaceEntry], tuple[float, tuple[float, float]]]
"""The scale of what starts at a place, and the width and length that it covers."""

_AS_WRITTEN = (*CONTENTS, "mark", "label", "shuffle", "face_up", "endless", "loose", "stack", "private")
_MOST_AT_USUAL_TABLE = 8
# Over all the arrangements on one table, so that a huge plan that cannot fit is refused quickly.
_PLACES_TRIED = 6000
# How many cards wide an empty private area is, unless it has a size.
_PRIVATE_CARDS = 2.5
_ROW_GAP = 0.4
_CAPTION_DISTANCE = 0.55
# The shares of the room that lines are tried at, until nothing is in the way.
_LINE_WIDTHS = (1, 0.7, 0.5, 0.35)


def place_everything(bare: Plan, written: PlanFile, document: Document, measure: Measure) -> Plan:
    """`bare` with seats and places: the first arrangement that fits, or else the roomiest, to report its faults."""
    placer = _Placer(bare, written, document, measure)
    if not placer.has_choices:
        return next(placer.arrangements(bare.table))
    for table in placer.tables:
        for plan in islice(placer.arrangements(table), _PLACES_TRIED // max(written.place_count, 1)):
            if not any(problem.severity == "error" for problem in check_room(plan)):
                return plan
    return next(placer.arrangements(placer.tables[-1]))


class _Placer:
    def __init__(self, bare: Plan, written: PlanFile, document: Document, measure: Measure) -> None:
        self.bare, self.written, self.document, self.measure = bare, written, document, measure
        entries = [*written.places.values(), *(entry for own in written.patterns.values() for entry in own.values())]
        self.has_choices = bool(written.players) or any(entry.at is None for entry in entries)
        self.tables = [written.table]
        if written.players and "table" not in written.model_fields_set:
            is_large = written.surface or written.players > _MOST_AT_USUAL_TABLE
            self.tables = [stock.LARGEST_TABLE] if is_large else [stock.USUAL_TABLE, stock.LARGEST_TABLE]

    def arrangements(self, table_name: str) -> Iterator[Plan]:
        table = stock.TABLES.get(table_name, stock.TABLES[stock.LARGEST_TABLE])
        top = Footprint(0, 0, table.width, table.length)
        if table_name == stock.NO_TABLE and self.bare.mat:
            top = self.bare.mat.footprint
        entries = self.written.places
        blocks = {name: self.shared(name, top.width / 2) for name in entries}
        fixed = [place for name, block in blocks.items() if entries[name].at for place in block]
        free = [block for name, block in blocks.items() if not entries[name].at]
        middles = [in_lines(free, share * (top.width - 2 * GAP)) for share in _LINE_WIDTHS[: 4 if free else 1]]
        for seats, seated in self.seatings(top, is_round=2 * table.corner == table.width):
            for middle in sorted(middles, key=partial(_crowds, seated, top)):
                for z in _beside(fixed, middle, top.z):
                    places = _numbered([*fixed, *shifted(middle, top.x, z), *seated], self.written)
                    yield replace(
                        self.bare, table=table_name, seats=seats, places=_with_own_copies(places, self.written)
                    )

    def seatings(self, top: Footprint, *, is_round: bool) -> Iterator[tuple[tuple[Seat, ...], Block]]:
        written, players = self.written, self.written.players
        options: list[tuple[list[Seat], float]] = []
        if players:
            position = self.document.position(["players"])
            ends = range(min((players - 1) // 2, 2) + 1)
            spacings = [round_circle(top, players)] if is_round else [round_rectangle(top, players, n) for n in ends]
            for hands, room in spacings:
                seats = [Seat(*seat, position) for seat in zip(colours_for(players), hands, strict=True)]
                options.append((seats, room - 2 * GAP))
        elif written.seats:
            seats = []
            for index, entry in enumerate(written.seats):
                zone = Footprint(entry.at[0], entry.at[1], entry.width, entry.depth, entry.facing % 360)
                seats.append(Seat(entry.colour, zone, self.document.position(["seats", index])))
            options.append((seats, top.width / 2))
        else:
            yield self.bare.seats, []
        for share, (seats, room) in product(_LINE_WIDTHS, options):
            places: Block = []
            for seat, pattern in zip(seats, written.seat_patterns, strict=True):
                members = self.pattern(pattern, share * room, seat.footprint.length / 2)
                places += (_in_group(place, seat.colour, seat=seat.colour) for place in moved(members, seat.footprint))
            yield tuple(seats), places

    def shared(self, name: str, width: float) -> Block:
        entry = self.written.places[name]
        if not entry.pattern:
            return self.block(name, entry, self.document.position(["places", name], key=True))
        members = moved(self.pattern(entry.pattern, width, None), _origin(entry))
        return [_in_group(place, name, label=entry.label) for place in members]

    def pattern(self, name: str | None, width: float, hand_edge: float | None) -> Block:
        """Those with no `at` go beyond the others, and beyond the hand zone if there is one."""
        fixed: Block = []
        free = []
        for member, entry in self.written.patterns.get(name or "", {}).items():
            block = self.block(member, entry, self.document.position(["patterns", name or "", member], key=True))
            if entry.at:
                fixed += block
            else:
                free.append(block)
        lines, taken = in_lines(free, width, away=True), extent(fixed)
        edge = max(taken.z + taken.length / 2 if fixed else -inf, -inf if hand_edge is None else hand_edge)
        return fixed + (lines if edge == -inf else shifted(lines, 0, edge + LINE_GAP + extent(lines).length / 2))

    def block(self, name: str, entry: PlaceEntry, position: Position) -> Block:
        """One place, or those of a row or a grid in reading order."""
        scale, natural = self.measure(entry)
        is_private_area = entry.private and not (entry.contents or entry.cells)
        width, length = entry.size or ((_PRIVATE_CARDS * natural[0], natural[1]) if is_private_area else natural)
        if entry.contents:
            width, length = max(width, natural[0]), max(length, natural[1])
        # A plan that places everything by hand gets only the marks and snap points that it asks for.
        assisted = bool(self.written.players or self.written.buttons or entry.cells or not entry.at)
        for_cards = not entry.contents or bool(entry.pile or entry.stack or entry.loose)
        shown = assisted and not self.written.mat if entry.outline is None else entry.outline
        snap = assisted and for_cards and not (entry.size or is_private_area) if entry.snap is None else entry.snap
        keys = {key: getattr(entry, key) for key in _AS_WRITTEN}
        outline = shown and (for_cards or bool(entry.outline))
        place = Place(name, Footprint(0, 0, width, length), scale, position, snap=snap, outline=outline, **keys)

        block = [place]
        if entry.cells:
            (columns, rows), gap = entry.cells, _ROW_GAP if entry.gap is None else entry.gap
            block = []
            for index, (row, column) in enumerate(product(range(rows), range(columns)), 1):
                x, z = (column - (columns - 1) / 2) * (width + gap), ((rows - 1) / 2 - row) * (length + gap)
                block += shifted([place._replace(name=str(index), group=name)], x, z)
        words = place.title if entry.label is None else entry.label
        if shown and words.strip():
            whole, first = extent(block), block[0].footprint
            offset = (-first.x, -first.z - whole.length / 2 - _CAPTION_DISTANCE)
            block[0] = block[0]._replace(caption=Caption(words, offset, whole.width + GAP / 2))
        return moved(block, _origin(entry))


def _origin(entry: PlaceEntry) -> Footprint:
    x, z = entry.at or (0, 0)
    return Footprint(x, z, 0, 0, entry.facing)


def _in_group(place: Place, group: str, *, seat: str | None = None, label: str | None = None) -> Place:
    return place._replace(
        group=f"{group}.{place.group}" if place.group else group, seat=seat, label=place.label or label
    )


def _crowds(seated: Block, top: Footprint, middle: Block) -> bool:
    whole = extent(middle)
    with_margin = Footprint(top.x, top.z, whole.width + 2 * GAP, whole.length + 2 * LINE_GAP)
    return any(with_margin.overlaps(place.footprint) for place in seated)


def _beside(fixed: Block, middle: Block, centre: float) -> list[float]:
    """Where to try the middle lines: at the centre, and then on either side of what was placed by hand."""
    if not (fixed and middle):
        return [centre]
    taken = extent(fixed)
    distance = (taken.length + extent(middle).length) / 2 + LINE_GAP
    return [centre, taken.z - distance, taken.z + distance]


def _numbered(places: Block, written: PlanFile) -> Block:
    """Each group's places have its number among the groups that use its pattern."""
    patterns: Mapping[str, str | None] = {
        **{name: entry.pattern for name, entry in written.places.items() if entry.pattern},
        **dict(zip(written.seat_colours, written.seat_patterns, strict=True)),
    }
    so_far: Counter[str | None] = Counter()
    numbers = {}
    for group, pattern in patterns.items():
        so_far[pattern] += 1
        numbers[group] = so_far[pattern]
    return [place._replace(number=numbers.get((place.group or "").partition(".")[0])) for place in places]


def _with_own_copies(places: Block, written: PlanFile) -> tuple[Place, ...]:
    """A pile that only one listed seat starts with is the pile itself, and its cards keep their plain ids."""
    seats = Counter(pile for pile, _ in {(place.pile, place.seat) for place in places if place.pile and place.seat})
    return tuple(
        place._replace(own_copy=True)
        if place.seat and (place.takes_the_rest or (place.pile and (written.players or seats[place.pile] > 1)))
        else place
        for place in places
    )
