"""The whole PDF: sheets of cards and pieces, each followed by its backs, and then the rules."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from math import ceil

from deckbuilder.catalogue.models import Card
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.game import CheckedGame
from deckbuilder.plan.inventory import counts_in_set, plan_as_data
from deckbuilder.plan.texts import render_notebook
from deckbuilder.printing import standee
from deckbuilder.printing.board import Crop, draw_tiles, printed_mat, printed_size
from deckbuilder.printing.imposition import Sheet, Slot, behind, impose
from deckbuilder.printing.marks import draw_caption, draw_cut_marks, draw_joins, draw_outline
from deckbuilder.printing.pdf import Pdf
from deckbuilder.printing.rules import draw_icon, draw_rules
from deckbuilder.printing.setup import MM, PIXEL, Setup
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.scene import Scene
from deckbuilder.render.text.typesetting import TextError
from deckbuilder.render.values import Size
from deckbuilder.render.workers import in_parallel

_Side = tuple[str, bool, Crop | None]
"""A card's id, whether it is the back, and a tile's crop."""


class Printout:
    """Laid out when made, so that an impossible layout is told before anything is drawn."""

    def __init__(
        self, game: CheckedGame, setup: Setup, *, rules: bool = True, only: Mapping[str, int] | None = None
    ) -> None:
        """`only` is the copies to print by id, for a part of the set. That has no mat and no rules."""
        catalogue, plan = game.catalogue, game.plan
        self._catalogue, self._setup, self._tokens = catalogue, setup, plan.tokens
        self._game = game
        self._board = board = printed_mat(game) if only is None else None
        whole = counts_in_set(catalogue, plan)
        self._counts = whole if only is None else {key: only.get(key, 0) for key in whole}
        self._standees = {piece for piece, token in plan.tokens.items() if token.stands}
        self._bleed = ceil(setup.bleed / PIXEL)
        self._renderer, self._unbled = game.renderer.with_bleed(self._bleed), game.renderer
        self._cards = {card.id: card for card in (*catalogue.cards, *catalogue.pieces) if self._counts[card.id]}
        data = {**plan_as_data(catalogue, plan), "printed": True}
        self._notebook = render_notebook(catalogue, plan, data) if rules and only is None else {}
        self.sheets = impose(catalogue, self._size, setup, board, self._counts)
        if not self.sheets:
            raise ProblemError(Problem("There are no cards or pieces to print.", Position(catalogue.folder.catalogue)))
        two_sided = ([slot for slot in sheet if slot.card.id not in self._standees] for sheet in self.sheets)
        self._backs = [behind(sheet, setup) if setup.backs else [] for sheet in two_sided]
        self._sides = dict.fromkeys(
            _side(slot, back) for back in (False, True) for sheet in (self.sheets, self._backs)[back] for slot in sheet
        )
        self.steps = len(self._sides)
        self.pages = 0

    def pdf(self, step: Callable[[], None] = lambda: None) -> bytes:
        return self.draw(step).finish()

    def draw(self, step: Callable[[], None] = lambda: None) -> Pdf:
        """Afterwards `pages` is the document's length."""
        catalogue, renderer, setup = self._catalogue, self._renderer, self._setup
        pictures = {}
        for side, picture in self._pictures():
            pictures[side] = picture
            step()
        pdf = Pdf(catalogue.name, setup, renderer.font("body"), partial(draw_icon, self._unbled))
        try:
            for number, (fronts, backs) in enumerate(zip(self.sheets, self._backs, strict=True), 1):
                with pdf.page(catalogue.language.say("Sheet {number}", number=number)):
                    for slot in fronts:
                        self._place(pdf, slot, pictures[_side(slot, False)])
                        draw_joins(pdf, slot, setup.bleed, catalogue.language)
                    for slot in fronts:
                        if slot.card.id in self._tokens and not slot.tile:
                            draw_outline(pdf, slot, self._tokens[slot.card.id].shape)
                    draw_cut_marks(pdf, fronts, setup.bleed)
                    draw_caption(pdf, fronts, setup.bleed, self._caption(number, fronts))
                if setup.backs:
                    with pdf.page():
                        for slot in backs:
                            self._place(pdf, slot, pictures[_side(slot, True)])
            draw_rules(
                pdf,
                catalogue.name,
                self._notebook,
                renderer.font("title"),
                renderer.scenes.layouts.icons,
                language=catalogue.language,
            )
        except TextError as error:
            message = f"The text of the rules, or a name in a caption, {error}."
            suggestion = "Change it, or add a font that has it under 'fonts:' in card_art/layouts.yaml."
            raise ProblemError(Problem(message, Position(catalogue.folder.root), suggestion=suggestion)) from None
        if setup.backs and pdf.pages % 2:
            with pdf.page():
                pass  # Or a second copy would start on the back of the first one's last page.
        self.pages = pdf.pages
        return pdf

    def summary(self) -> str:
        """What `draw` has made."""
        cards = sum(self._counts[card.id] for card in self._catalogue.cards)
        totals = ((cards, "card"), (sum(self._counts.values()) - cards, "piece"))
        parts = [_counted(number, noun) for number, noun in totals if number]
        *others, last = [*parts, "the mat"] if self._board else parts
        things = f"{', '.join(others)} and {last}" if others else last
        return f"Laid out {things} on {_counted(len(self.sheets), 'sheet')}; {_counted(self.pages, 'page')} in all."

    def _size(self, card: Card) -> Size:
        """Once it is cut out."""
        size = printed_size(self._game, card)
        return standee.unfolded_size(size) if card.id in self._standees else size

    def _grown(self, size: Size) -> Size:
        return (size[0] + 2 * self._bleed, size[1] + 2 * self._bleed)

    def _scene(self, card: Card, back: bool) -> Scene:
        scene = self._unbled.back_scene(card) if back else self._unbled.face_scene(card)
        if card.id in self._standees:
            scene = standee.unfolded(scene)
        return scene.with_bleed(self._bleed)

    def _pictures(self) -> Iterator[tuple[_Side, Picture]]:
        yield from self._card_pictures()
        if board := self._board:
            tiles = {side: side[2] for side in self._sides if side[0] == board.id and side[2]}
            yield from zip(tiles, draw_tiles(board, tiles.values(), self._bleed, self._renderer), strict=True)

    def _card_pictures(self) -> Iterator[tuple[_Side, Picture]]:
        renderer = self._renderer
        renderer.expect(self._cards.values())
        designs: dict[tuple[Scene, Size], list[_Side]] = {}
        for side in self._sides:
            if card := self._cards.get(side[0]):
                designs.setdefault((self._scene(card, side[1]), self._grown(self._size(card))), []).append(side)

        def draw(design: tuple[Scene, Size]) -> list[tuple[_Side, Picture]]:
            whole = cache(lambda: renderer.paint(*design))

            @cache
            def part(back: bool, crop: Crop | None) -> Picture:
                if crop is None:
                    return renderer.scene_picture("card", *design, "jpg")
                left, top, right, bottom = crop
                size = self._grown((right - left, bottom - top))
                if back:
                    left = design[1][0] - left - size[0]
                box = (left, top, left + size[0], top + size[1])
                return renderer.cached_picture("tile", (design, box), size, "jpg", lambda: whole().crop(box))

            return [(side, part(*side[1:])) for side in designs[design]]

        for drawn in in_parallel(draw, designs):
            yield from drawn

    def _place(self, pdf: Pdf, slot: Slot, picture: Picture) -> None:
        with pdf.at(slot.x, slot.y, slot.turn):
            if bleed := self._setup.bleed:  # The picture's bleed is rounded up to whole pixels.
                pdf.clip(slot.size[0] + 2 * bleed, slot.size[1] + 2 * bleed)
            pdf.picture(picture, *(side + 2 * self._bleed * PIXEL for side in slot.size))

    def _caption(self, number: int, sheet: Sheet) -> str:
        first, language = sheet[0], self._catalogue.language
        parts = [
            self._catalogue.title,
            language.say("Sheet {number} of {total}", number=number, total=len(self.sheets)),
        ]
        if tile := first.tile:
            name = language.say("Mat") if self._board and first.card.id == self._board.id else first.card.name
            values = {"name": name, "tile": tile.name, "columns": tile.columns, "rows": tile.rows}
            parts.append(language.say("{name}, tile {tile} ({columns} across, {rows} down)", **values))
        width, height = (side / MM for side in first.size)
        alike = all(slot.size == first.size for slot in sheet)
        parts.append(language.say("Print at actual size") + f" ({width:.1f} \u00d7 {height:.1f} mm)" * alike)
        if self._setup.backs:
            is_long = self._setup.duplex == "long"
            parts.append(language.say("Flip on the long edge") if is_long else language.say("Flip on the short edge"))
        return " \u00b7 ".join(parts)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _side(slot: Slot, back: bool) -> _Side:
    return (slot.card.id, back, slot.tile.crop if slot.tile else None)
