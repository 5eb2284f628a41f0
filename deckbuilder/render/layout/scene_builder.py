"""Binds layouts to cards: a layout and a context in, a scene out. Nothing is drawn here."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.catalogue.theme import SIZES
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.picture_files import PICTURE_SUFFIXES
from deckbuilder.readers.spelling import match
from deckbuilder.render.assets import Assets
from deckbuilder.render.layout.box_keys import COMMON
from deckbuilder.render.layout.load import BoxTemplate, load_layouts, names_read
from deckbuilder.render.layout.scaling import scaled
from deckbuilder.render.layout.text_sources import card_texts, is_cards_name, shared_texts, text_problem
from deckbuilder.render.layout.turning import fits_turned, is_wide, pile_outline, turned
from deckbuilder.render.scene import Art, Box, CatalogueText, Origin, Scene, Shape, Text
from deckbuilder.render.text.keywords import with_bold_keywords
from deckbuilder.render.text.markup import Span, parse_markup, unknown_icons
from deckbuilder.render.text.typesetting import TextError
from deckbuilder.render.values import CLEAR, DPI, Size
from deckbuilder.templates import unknown_card

DEFAULT_SIZE = (750, 1050)
MAX_BOXES = 5000
MAX_NESTING = 8
MAX_CHARACTERS = 20_000

_PLAIN_BACK = (31, 37, 55, 255)
_REPEAT_NAMES = re.compile(r"\b(item|index|total)\b")


class _CardsById(dict[str, Any]):
    def __missing__(self, card_id: object) -> object:
        return unknown_card(card_id)


@dataclass(frozen=True)
class _OpaquePictures:
    """Answers `art in opaque_pictures`. A picture is looked at only when a layout asks."""

    assets: Assets
    position: Position

    def __contains__(self, name: object) -> bool:
        from deckbuilder.render.themes.cutouts import art_style

        try:
            return isinstance(name, str) and art_style(self.assets.find(name, self.position)) == "picture"
        except ProblemError:
            return False  # The box that draws it reports the fault.


@dataclass
class _SceneState:
    """The work on one scene, which goes on past a faulty box so that every fault is told."""

    catalogue_texts: tuple[tuple[CatalogueText, ...], ...]
    problems: list[Problem] = field(default_factory=list)
    boxes: int = 0


class SceneBuilder:
    def __init__(self, catalogue: Catalogue) -> None:
        self._assets = Assets(catalogue.folder)
        self._keywords = catalogue.keywords
        self._pile_backs = {pile.id: pile.back for pile in catalogue.piles}
        self.layouts = load_layouts(catalogue.folder, self._assets, catalogue.theme)
        self._catalogue_texts = tuple(shared_texts(catalogue))
        self._names_read: dict[str, set[str] | None] = {}
        self._shared_backs: dict[tuple[str, tuple[int, int]], Scene] = {}
        # A card's own field hides any of these.
        self._defaults = {
            "cards": _CardsById((card.id, card.as_data()) for card in (*catalogue.cards, *catalogue.pieces)),
            "words": catalogue.words,
            "shown_ids": catalogue.shown_ids,
            **catalogue.language.for_templates(),
            "opaque_pictures": _OpaquePictures(self._assets, Position(catalogue.folder.catalogue)),
            **self.layouts.values,
        }
        self._shared = {
            "colours": catalogue.colours,
            "rules": catalogue.rules,
            "game": {
                "id": catalogue.game_id,
                "name": catalogue.name,
                "description": catalogue.description,
                "version": catalogue.version,
            },
            "values": self.layouts.values,
        }
        self._default_size, self._roles = DEFAULT_SIZE, None
        if theme := catalogue.theme:
            from deckbuilder.render.themes.roles import Roles

            short, long = SIZES[theme.size]
            self._default_size = (long, short) if theme.landscape else (short, long)
            self._roles = Roles(catalogue, theme, self._assets, self.layouts.icons)
            self._shared["theme"] = self._roles.theme
        self._outlines = self._pile_outlines(catalogue)
        self._unturned_backs = {(card.pile, card.back) for card in catalogue.cards if not self._is_turned(card)}

    def _pile_outlines(self, catalogue: Catalogue) -> dict[str | None, tuple[Size, Card]]:
        """Each pile's size, and a card that is designed at it."""
        piles: dict[str | None, list[tuple[Size, Card]]] = {}
        for card in catalogue.cards:
            piles.setdefault(card.pile, []).append((self.designed_size(card), card))
        outlines = {}
        for pile, faces in piles.items():
            back = self.layouts.by_name.get(self._pile_backs.get(pile or "") or "default-back")
            size = pile_outline((size for size, _ in faces), back.size if back else None)
            outlines[pile] = (size, dict(faces)[size])
        return outlines

    def face_layout(self, card: Card) -> str:
        return card.layout or match(card.kind, self.layouts.by_name) or "default"

    def is_picture(self, name: str) -> bool:
        """Whether a card's `layout` or `back` names a finished picture."""
        return name.lower().endswith(PICTURE_SUFFIXES) and name not in self.layouts.by_name

    def designed_size(self, card: Card) -> Size:
        layout = self.layouts.by_name.get(self.face_layout(card))
        return layout.size if layout and layout.size else self._default_size

    def _is_turned(self, card: Card) -> bool:
        return card.pile in self._outlines and fits_turned(self.designed_size(card), self._outlines[card.pile][0])

    def card_size(self, card: Card) -> tuple[int, int]:
        """As it lies in its pile."""
        return self._outlines[card.pile][0] if self._is_turned(card) else self.designed_size(card)

    def inches_long(self, card: Card) -> float | None:
        """None for a size in pixels, which may have been chosen for sharpness alone, unless it is a named size."""
        if self._is_turned(card):
            card = self._outlines[card.pile][1]
        layout, size = self.layouts.by_name.get(self.face_layout(card)), self.designed_size(card)
        return None if layout and layout.in_pixels and tuple(sorted(size)) not in SIZES.values() else size[1] / DPI

    def face(self, card: Card) -> Scene:
        scene = self._side(card, self.face_layout(card), "layout", self.designed_size(card))
        return turned(scene) if self._is_turned(card) else scene

    def back(self, card: Card) -> Scene:
        name = card.back or "default-back"
        size = self.card_size(card)
        if (card.pile, card.back) not in self._unturned_backs and self._is_turned(card):
            # A back of its own is designed as its face is. It turns the other way, so that their tops meet.
            scene = self._side(card, name, "back", self.designed_size(card))
            return scene if is_wide(scene.size) == is_wide(size) else turned(scene, clockwise=True)
        if not self.has_plain_back(card):
            return self._side(card, name, "back", size)
        # It reads nothing of the card, so a deck of thousands works it out once.
        if (key := (name, size)) not in self._shared_backs:
            self._shared_backs[key] = self._side(card, name, "back", size)
        return self._shared_backs[key]

    def has_plain_back(self, card: Card) -> bool:
        """Whether its back shows nothing of the card."""
        name = card.back or "default-back"
        if name not in self._names_read:
            self._names_read[name] = names_read(self.layouts.by_name, name)
        read = self._names_read[name]
        return read is not None and read.isdisjoint(("card", "roles", *card.as_data()))

    def hidden_face(self, card: Card) -> Scene:
        """The pile's back, drawn with no card to tell of. One that needs a card gives way to a plain colour."""
        size = self.card_size(card)
        try:
            name = self._pile_backs.get(card.pile or "") or "default-back"
            return self._checked_scene(name, {**self._defaults, **self._shared}, card.position, size)
        except ProblemError:
            return Scene(*size, _PLAIN_BACK, ())

    def _side(self, card: Card, name: str, key: str, size: Size) -> Scene:
        data = card.as_data()
        context = {**self._defaults, **data, **self._shared, "card": data}
        if self._roles:
            context["roles"] = self._roles.of(card)
        position, own = (card.field_positions.get(key, card.position), tuple(card_texts(card, own=True)))
        try:
            return self._checked_scene(name, context, position, size, own)
        except ProblemError as error:
            raise ProblemError(*(replace(problem, card=card.id) for problem in error.problems)) from None

    def scene(self, name: str, context: Mapping[str, Any], size: tuple[int, int] | None = None) -> Scene:
        """`size` is for a layout that states none."""
        return self._checked_scene(name, {**self._defaults, **self._shared, **context}, None, size or DEFAULT_SIZE)

    def _checked_scene(
        self,
        name: str,
        context: Mapping[str, Any],
        position: Position | None,
        size: tuple[int, int],
        own: tuple[CatalogueText, ...] = (),
    ) -> Scene:
        if position and self.is_picture(name):
            picture = Art(self._assets.find(name, position), fit="cover")
            own_bleed = self.layouts.bleed_of(name) or 0
            box = Box(picture, -own_bleed, -own_bleed, size[0] + 2 * own_bleed, size[1] + 2 * own_bleed, bleed=True)
            return Scene(*size, (255, 255, 255, 255), (box,))
        state = _SceneState((own, self._catalogue_texts))
        scene = self._scene(name, context, position, size, state, 0)
        if state.problems:
            raise ProblemError(*dict.fromkeys(state.problems))
        return scene

    def _scene(
        self,
        name: str,
        outer: Mapping[str, Any],
        position: Position | None,
        size: tuple[int, int],
        state: _SceneState,
        depth: int,
    ) -> Scene:
        if (layout := self.layouts.by_name.get(name)) is None:
            suggestion = suggest(name, self.layouts.by_name)
            raise ProblemError(Problem(f"There is no layout '{name}'.", position, suggestion=suggestion))
        if depth > MAX_NESTING:
            raise ProblemError(Problem(f"The layout '{name}' uses itself, or is over {MAX_NESTING} deep.", position))
        width, height = layout.size or size
        factor = min(width, height) / layout.short_side if layout.short_side else 1
        room = (width, height) if factor == 1 else (round(width / factor), round(height / factor))
        context = {**outer, "width": room[0], "height": room[1]}
        for key, setting in layout.let.items():
            context[key] = setting.value(context)
        background = layout.background.value(context) if layout.background else CLEAR
        boxes = []
        for template in layout.boxes:
            try:
                for each in _repeats(template, context, state):
                    boxes.append(self._box(template, each, room, state, depth))
            except ProblemError as error:
                if state.boxes > MAX_BOXES:
                    raise
                state.problems += error.problems
        return Scene(
            width, height, background, tuple(box if factor == 1 else scaled(box, factor) for box in boxes if box)
        )

    def _box(
        self, template: BoxTemplate, context: Mapping[str, Any], size: tuple[int, int], state: _SceneState, depth: int
    ) -> Box | None:
        settings = template.settings
        own = {key: setting.value(context) for key, setting in settings.items() if key not in ("when", "repeat")}
        common = {key: own.pop(key) for key in COMMON if key in own}
        x, y, width, height = common.pop("box", (0, 0, *size))
        main = settings[template.kind]
        if not (width and height and own[template.kind]):
            return None
        origin = Origin(template.name, main.position, str(main.written), own.get("text", ""), state.catalogue_texts)
        content: Art | Shape | Text | Scene
        if template.kind == "picture":
            content = Art(self._assets.find(own.pop("picture"), main.position), **own)
            if content.recolour and not content.picture.is_svg:
                raise ProblemError(Problem("Only an SVG can be recoloured.", settings["recolour"].position))
        elif template.kind == "shape":
            content = Shape(**own)
            if (content.shape == "polygon") != bool(content.points):
                raise ProblemError(Problem("A polygon needs 'points', and no other shape has any.", main.position))
        elif template.kind == "text":
            content = self._text(own, template, origin)
        else:
            inner, room = ({**context, **own.get("with", {})}, (max(1, round(width)), max(1, round(height))))
            content = self._scene(own["use"], inner, main.position, room, state, depth + 1)
        return Box(content, x, y, width, height, **common, origin=origin)

    def _text(self, own: dict[str, Any], template: BoxTemplate, origin: Origin) -> Text:
        source, name = own.pop("text"), own.pop("font", "body")
        if name not in self.layouts.fonts:
            position, suggestion = (template.settings["font"].position, suggest(name, self.layouts.fonts))
            raise ProblemError(Problem(f"There is no font '{name}'.", position, suggestion=suggestion))
        if len(source) > MAX_CHARACTERS:
            fault = TextError(f"is longer than the limit of {MAX_CHARACTERS:,} characters", "Shorten it.")
            raise ProblemError(text_problem(fault, origin))
        source = source.strip()
        spans = [Span(source)]
        if own.pop("markup", True):
            spans = parse_markup(source, self.layouts.icons)
            own["unknown_icons"] = unknown_icons(source, self.layouts.icons)
            if self._keywords and not is_cards_name(origin):
                spans = list(with_bold_keywords(spans, self._keywords))
        bold, italic = own.pop("bold", False), own.pop("italic", False)
        # Emphasis inside italics is upright.
        styled = tuple(Span(span.content, span.bold or bold, span.italic != italic) for span in spans)
        return Text(styled, self.layouts.fonts[name], **own)


def _repeats(template: BoxTemplate, context: Mapping[str, Any], state: _SceneState) -> Iterator[Mapping[str, Any]]:
    """A context for each time that the box is drawn."""
    when, repeat = template.settings.get("when"), template.settings.get("repeat")
    # Asked first where it can be, so that `when: points is defined` guards `repeat: points`.
    for_each = bool(when and repeat and _REPEAT_NAMES.search(str(when.written)))
    if when and not for_each and not when.value(context):
        return
    items = repeat.value(context) if repeat else [None]
    for index, item in enumerate(items):
        state.boxes += 1
        if state.boxes > MAX_BOXES:
            position = template.settings[template.kind].position
            raise ProblemError(Problem(f"The layout draws more than {MAX_BOXES} boxes.", position))
        each = {**context, "item": item, "index": index, "total": len(items)} if repeat else context
        if not (when and for_each) or when.value(each):
            yield each
