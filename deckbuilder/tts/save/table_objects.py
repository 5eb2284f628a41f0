"""The plan's items as the save's objects."""

from collections.abc import Callable

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.plan import stock
from deckbuilder.plan.inventory import HAND_HEIGHT, PRIVATE_HEIGHT, REPLACEABLE, Item, list_items, master_notes, upright
from deckbuilder.plan.models import Mat, Place, Plan
from deckbuilder.plan.texts import as_text
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.tts.save import objects
from deckbuilder.tts.save.artwork import Artwork
from deckbuilder.tts.save.identity import assign_guids, assign_sheet_keys
from deckbuilder.tts.save.markings import caption
from deckbuilder.tts.save.objects import Cell, Json, Label, Pose
from deckbuilder.tts.save.stamps import stamp_line
from deckbuilder.tts.save.tooltips import describe

Link = Callable[[Picture], str]

# Room for a pile to settle: one that starts inside the table is thrown out of it.
_DROP = 0.05


def _cells(plan: Plan, artwork: Artwork, link: Link) -> dict[str, Cell]:
    """A key has one definition, which includes the shape. So a sheet has a key for each shape that is cut from it."""
    found: dict[str, tuple[str, int, Json]] = {}
    for sheet in artwork.sheets:
        face, back = link(sheet.face), link(sheet.back)
        name = f"{sheet.face.name} {sheet.back.name} {sheet.columns} {sheet.rows}"
        for index, card in enumerate(sheet.cards):
            shape = plan.shape_of(card)
            if shape == stock.STANDEE:
                continue
            entry = objects.sheet(face, back, sheet.columns, sheet.rows, unique_backs=sheet.unique_backs, shape=shape)
            found[card] = name if shape == stock.USUAL_SHAPE else f"{name} {shape}", index, entry
    keys = assign_sheet_keys(name for name, _, _ in found.values())
    return {card: Cell(keys[name], index, entry) for card, (name, index, entry) in found.items()}


def _pile_name(place: Place) -> str:
    return f"pile at {place.id}" if place.own_copy or place.stack else f"pile {place.pile}"


class ObjectBuilder:
    def __init__(self, catalogue: Catalogue, plan: Plan, artwork: Artwork, link: Link, stamp: str | None) -> None:
        self.catalogue, self.plan, self.stamp = catalogue, plan, stamp
        self.cells = _cells(plan, artwork, link)
        self.standee_urls = {piece: link(picture) for piece, picture in artwork.standees.items()}
        self.pdf_urls = {name: link(file) for name, file in artwork.rulebooks.items()}
        self.mat_url = link(artwork.mat) if artwork.mat else ""
        self.items = list(list_items(catalogue, plan))
        self.entries = (*catalogue.cards, *catalogue.pieces)
        self.descriptions = {card.id: describe(card, catalogue) for card in self.entries}
        # What starts in a pile, a stack or a bag, by its place.
        self.held: dict[str, list[Item]] = {}
        for item in self.items:
            if item.place and not item.home:
                self.held.setdefault(item.place.id, []).append(item)
        names = [f"object {item.id}" for item in self.items] + [f"pile {pile.id}" for pile in catalogue.piles]
        names += [_pile_name(place) for place in plan.places if place.pile or place.stack]
        names += [f"caption {place.id}" for place in plan.places if place.caption]
        self.is_scripted = any(item.role == "masters" for item in self.items)
        if self.is_scripted:
            names += [f"master {item.master}" for item in self.items] + [f"master {card.id}" for card in self.entries]
        self.guids = assign_guids(catalogue.id, names)

    def all_objects(self) -> list[Json]:
        places = self.plan.places
        loose = [self.loose(item, self.label(item)) for item in self.items if item.home]
        piles = [pile for place in places if place.pile or place.stack for pile in self.pile(place)]
        captions = [caption(self.guids[f"caption {place.id}"], place, self.plan) for place in places if place.caption]
        return loose + piles + captions

    def label(self, item: Item) -> Label:
        return Label(self.guids[f"object {item.id}"], item.notes)

    def master_label(self, master: str) -> Label:
        return Label(self.guids[f"master {master}"], master_notes(master))

    def card(self, card: Card, label: Label, pose: Pose, *, loose: bool = False) -> Json:
        locked = card.pile is None and not loose
        label = label._replace(name=as_text(card.name), description=self.descriptions[card.id])
        if card.id in self.standee_urls:
            return objects.standee(
                label, pose, self.standee_urls[card.id], self.plan.tokens[card.id].length, locked=locked
            )
        return objects.card(label, pose, self.cells[card.id], locked=locked)

    def contents(self, place: Place, pose: Pose) -> list[Json]:
        items = self.held.get(place.id, [])
        return [self.card(item.card, self.label(item), pose, loose=True) for item in items if item.card]

    def name_of(self, place: Place) -> str:
        """The name of the pile or the piece that starts here."""
        if place.pile:
            return next(pile.name for pile in self.catalogue.piles if pile.id == place.pile)
        return next(piece.name for piece in self.catalogue.pieces if piece.id == (place.piece or place.bag))

    def pile(self, place: Place) -> list[Json]:
        area, face_down = place.footprint, bool(place.pile) and not place.face_up
        y = round(self.plan.top_at(area) + len(self.held.get(place.id, [])) * stock.CARD_THICKNESS / 2 + _DROP, 6)
        pose = Pose((area.x, y, area.z), upright(area.facing, face_down=face_down), (place.scale, 1, place.scale))
        label = Label(self.guids[_pile_name(place)], name=as_text(self.name_of(place)))
        # The top of a face-up deck is its last card.
        return objects.pile(label, pose, self.contents(place, pose)[:: 1 if face_down else -1])

    def bag(self, label: Label, pose: Pose, place: Place) -> Json:
        scale = self.plan.scale_of(place.bag or "")
        contents = self.contents(place, Pose(pose.position, upright(place.footprint.facing), (scale, 1, scale)))
        label = label._replace(name=as_text(place.label or self.name_of(place)))
        return objects.bag(label, pose._replace(scale=(place.scale,) * 3), contents, place.seat, endless=place.endless)

    def loose(self, item: Item, label: Label) -> Json:
        assert item.home and item.turn
        pose, place, language = Pose(item.home, item.turn), item.place, self.catalogue.language
        player = language.word(item.seat or "")
        if place and item.card:
            return self.card(item.card, label, pose._replace(scale=(place.scale, 1, place.scale)), loose=place.loose)
        if place and item.role == "private" and item.seat:
            size = (place.footprint.width, PRIVATE_HEIGHT, place.footprint.length)
            return objects.hidden_zone(label, pose._replace(scale=size), item.seat)
        if place and place.bag:
            return self.bag(label, pose, place)
        if place and place.counter is not None:
            name = place.label or place.title
            label = label._replace(name=as_text(f"{player}: {name}" if item.seat else name))
            return objects.counter(label, pose._replace(scale=(place.scale,) * 3), place.counter)
        if place and place.pdf:
            label = label._replace(name=as_text(place.label or place.title))
            return objects.pdf(label, pose._replace(scale=(place.scale, 1, place.scale)), self.pdf_urls[place.pdf])
        if place and place.die:
            name = place.label or (language.say("{player}'s die", player=player) if item.seat else "")
            label = label._replace(name=as_text(name))
            return objects.die(label, pose._replace(scale=(place.scale,) * 3), place.die, item.seat)
        if item.role == "hand" and item.seat:
            zone = next(seat.footprint for seat in self.plan.seats if seat.colour == item.seat)
            if not self.is_scripted:
                # There is no bag of spares to bear the stamp.
                label = label._replace(description=stamp_line(self.stamp).strip())
            return objects.hand_zone(label, pose._replace(scale=(zone.width, HAND_HEIGHT, zone.length)), item.seat)
        if item.role == "mat" and self.plan.mat:
            return self.mat(label, pose, self.plan.mat)
        description = language.say("The script replaces lost pieces from here. Please leave it.")
        label = label._replace(name=language.say("Spares"), description=description + stamp_line(self.stamp))
        return objects.locked_bag(label, pose, self.masters(pose))

    def mat(self, label: Label, pose: Pose, mat: Mat) -> Json:
        across, along = mat.footprint.width / stock.TILE_SIDE, mat.footprint.length / stock.TILE_SIDE
        if self.is_scripted:
            # A stretched tile keeps its length and takes its width from the picture. The script measures the result.
            return objects.mat(label, pose._replace(scale=(along, 1, along)), self.mat_url)
        # Nothing will correct this one, so it is a square tile scaled each way: which side stretches cannot matter.
        return objects.mat(label, pose._replace(scale=(across, 1, along)), self.mat_url, stretch=False)

    def masters(self, bag: Pose) -> list[Json]:
        loose = {place.piece or place.bag for place in self.plan.places if place.loose or place.stack or place.bag}
        masters = []
        for card in self.entries:
            scale = self.plan.scale_of(card.id)
            pose = Pose(bag.position, upright(0, face_down=card.pile is not None), (scale, 1, scale))
            masters.append(self.card(card, self.master_label(card.id), pose, loose=card.id in loose))
        fixtures = [item for item in self.items if item.role in REPLACEABLE]
        return masters + [self.loose(item, self.master_label(item.master)) for item in fixtures]
