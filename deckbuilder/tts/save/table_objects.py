"""The plan's items as the save's objects."""

from collections.abc import Callable

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.plan import stock
from deckbuilder.plan.inventory import HAND_HEIGHT, Item, list_items, master_notes, upright
from deckbuilder.plan.models import Mat, Place, Plan
from deckbuilder.plan.texts import as_text
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.tts.save import objects
from deckbuilder.tts.save.artwork import Artwork
from deckbuilder.tts.save.identity import assign_guids, assign_sheet_keys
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


class ObjectBuilder:
    def __init__(self, catalogue: Catalogue, plan: Plan, artwork: Artwork, link: Link, stamp: str | None) -> None:
        self.catalogue, self.plan, self.stamp = catalogue, plan, stamp
        self.cells = _cells(plan, artwork, link)
        self.standee_urls = {piece: link(picture) for piece, picture in artwork.standees.items()}
        self.mat_url = link(artwork.mat) if artwork.mat else ""
        self.items = list(list_items(catalogue, plan))
        self.entries = (*catalogue.cards, *catalogue.pieces)
        self.descriptions = {card.id: describe(card) for card in self.entries}
        names = [f"object {item.id}" for item in self.items] + [f"pile {pile.id}" for pile in catalogue.piles]
        self.is_scripted = any(item.role == "masters" for item in self.items)
        if self.is_scripted:
            names += [f"master {item.master}" for item in self.items] + [f"master {card.id}" for card in self.entries]
        self.guids = assign_guids(catalogue.id, names)

    def all_objects(self) -> list[Json]:
        loose = [self.loose(item, self.label(item)) for item in self.items if item.role != "card"]
        return loose + [pile for place in self.plan.places if place.pile for pile in self.pile(place)]

    def label(self, item: Item) -> Label:
        return Label(self.guids[f"object {item.id}"], item.notes)

    def master_label(self, master: str) -> Label:
        return Label(self.guids[f"master {master}"], master_notes(master))

    def card(self, card: Card, label: Label, pose: Pose) -> Json:
        label = label._replace(name=as_text(card.name), description=self.descriptions[card.id])
        if card.id in self.standee_urls:
            return objects.standee(label, pose, self.standee_urls[card.id], self.plan.tokens[card.id].length)
        return objects.card(label, pose, self.cells[card.id], locked=card.pile is None)

    def pile(self, place: Place) -> list[Json]:
        items = [item for item in self.items if item.role == "card" and item.place is place]
        area = place.footprint
        y = round(self.plan.top_at(area) + len(items) * stock.CARD_THICKNESS / 2 + _DROP, 6)
        pose = Pose((area.x, y, area.z), upright(area.facing, face_down=True), (place.scale, 1, place.scale))
        name = next(pile.name for pile in self.catalogue.piles if pile.id == place.pile)
        cards = [self.card(item.card, self.label(item), pose) for item in items if item.card]
        return objects.pile(Label(self.guids[f"pile {place.pile}"], name=as_text(name)), pose, cards)

    def loose(self, item: Item, label: Label) -> Json:
        assert item.home and item.turn
        pose, place = Pose(item.home, item.turn), item.place
        if place and item.card:
            return self.card(item.card, label, pose._replace(scale=(place.scale, 1, place.scale)))
        if place and place.die:
            label = label._replace(name=as_text(place.label or (f"{item.seat}'s die" if item.seat else "")))
            return objects.die(label, pose._replace(scale=(place.scale,) * 3), place.die, item.seat)
        if item.role == "hand" and item.seat:
            zone = next(seat.footprint for seat in self.plan.seats if seat.colour == item.seat)
            return objects.hand_zone(label, pose._replace(scale=(zone.width, HAND_HEIGHT, zone.length)), item.seat)
        if item.role == "mat" and self.plan.mat:
            return self.mat(label, pose, self.plan.mat)
        description = "The script replaces lost pieces from here. Please leave it." + stamp_line(self.stamp)
        label = label._replace(name="Spares", description=description)
        return objects.locked_bag(label, pose, self.masters(pose))

    def mat(self, label: Label, pose: Pose, mat: Mat) -> Json:
        across, along = mat.footprint.width / stock.TILE_SIDE, mat.footprint.length / stock.TILE_SIDE
        if self.is_scripted:
            # A stretched tile keeps its length and takes its width from the picture. The script measures the result.
            return objects.mat(label, pose._replace(scale=(along, 1, along)), self.mat_url)
        # Nothing will correct this one, so it is a square tile scaled each way: which side stretches cannot matter.
        return objects.mat(label, pose._replace(scale=(across, 1, along)), self.mat_url, stretch=False)

    def masters(self, bag: Pose) -> list[Json]:
        masters = []
        for card in self.entries:
            scale = self.plan.scale_of(card.id)
            pose = Pose(bag.position, upright(0, face_down=card.pile is not None), (scale, 1, scale))
            masters.append(self.card(card, self.master_label(card.id), pose))
        fixtures = [item for item in self.items if item.role in ("die", "mat", "hand")]
        return masters + [self.loose(item, self.master_label(item.master)) for item in fixtures]
